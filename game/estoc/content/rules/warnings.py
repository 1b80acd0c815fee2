"""Warnings of what a user's rules files say to no effect."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from estoc.content.formats.toml_files import Source, placed
from estoc.content.rules.loading import Rules
from estoc.content.rules.pictures import picture_names
from estoc.errors import FileError, Problem, did_you_mean
from estoc.resolver.api.schema import Fault, Keys, warnings_in
from estoc.resolver.registry import ruleset_names
from estoc.text import tr


def rules_warnings(rules: Rules) -> list[Problem]:
    """The warnings of every file laid over the shipped rules."""
    theirs = [source for source in rules.sources if not source.shipped]
    found = [*_repeated_keys(theirs), *_misplaced_units(theirs)]
    for source in theirs:
        found += [placed(fault, source) for fault in picture_faults(source.nested())]
    faults = list(warnings_in(rules.board, "board")) if theirs else []
    for name in (name for name in rules.rulesets if any(name in source.nested() for source in theirs)):
        with suppress(FileError):
            faults += [Fault((name, *keys), cause) for keys, cause in rules.ruleset(name).warnings()]
    found += [placed(fault, rules.blamed(fault)) for fault in faults]
    return [Problem(message, "warning") for message in dict.fromkeys(found)]


def picture_faults(table: object) -> Iterator[Fault]:
    """Each `look` and `icon` in some data that names no picture."""
    names = picture_names()
    for keys, value in _values(table):
        if not (isinstance(value, str) and value):
            continue
        if keys[-1] == "look":
            known = [*names["weapon"], *names["body"]]
        elif keys[-1] == "icon" or (keys[-2:-1] == ("look",) and keys[-1] in names):
            known = names[str(keys[-1])]
        else:
            continue
        if value not in known:
            own = tr("A picture of your own goes in a unit's look.image.")
            advice = own if "." in value else did_you_mean(value, known)
            yield Fault(keys, tr('there is no picture "{name}". {advice}', name=value, advice=advice))


def _misplaced_units(sources: Sequence[Source]) -> Iterator[str]:
    for source in sources:
        if len(source.keys) == 1 and source.keys[0] in ruleset_names() and source.table.keys() & {"like", "stands_in"}:
            yield tr("{path}: a unit's file goes in {ruleset}/units/.", path=source.name, ruleset=source.keys[0])


def _repeated_keys(sources: Sequence[Source]) -> Iterator[str]:
    first: dict[tuple[str, Keys], tuple[Source, object]] = {}
    for source in (source for source in sources if source.folder):
        for keys, value in _values(source.nested(), into_lists=False):
            earlier, _ = first.get((source.folder, keys), (source, value))
            first[source.folder, keys] = source, value
            if earlier is not source:
                cause = tr("{other} sets it too, and is overruled. Keep one of the two.", other=earlier.name)
                yield placed(Fault(keys, cause), source)


def _values(data: object, keys: Keys = (), *, into_lists: bool = True) -> Iterator[tuple[Keys, object]]:
    if isinstance(data, dict) or (into_lists and isinstance(data, list)):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data, 1):
            yield from _values(value, (*keys, key), into_lists=into_lists)
    elif keys:
        yield keys, data
