"""The rules in force: ours, with a user's folders and settings laid over them."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from pathlib import Path
from typing import cast

import msgspec

from estoc.content.formats.toml_files import Source, Table, deepest, placed
from estoc.content.rules.every_fault import build_or_report_all
from estoc.content.rules.folder import read_folder
from estoc.content.rules.unit_files import merged, with_likes, with_own_pictures
from estoc.errors import FileError, Problem, UsageError, did_you_mean
from estoc.files import shipped
from estoc.grid.terrain import Terrain
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.fighters import MOUNTED
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.api.schema import Fault, RuleError, convert, look_up, read_each, refuse, under
from estoc.resolver.dice.throws import Throw
from estoc.resolver.registry import ruleset_class, ruleset_names
from estoc.text import tr


class Rules:
    """Checked rules data. A ruleset is built, and so checked, when it is first asked for."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = tuple(sources)
        self.data = merged(sources)
        self._built: dict[str, AnyRuleset] = {}
        self._early_faults: dict[tuple[int, str], list[Fault]] = {}
        with self._checking("terrain"):
            self.terrain = _read_terrain(self.data.get("terrain", {}))
        with self._checking("board"):
            self.board = convert(self.data.get("board", {}), BoardRules)
        names = [name for name in ruleset_names() if name in self.data]
        self.rulesets = tuple(sorted(names, key=lambda name: name != self.board.default_ruleset))
        self._bad_likes: dict[str, list[Fault]] = {}
        for name in names:
            self.data[name], self._bad_likes[name] = with_likes(self.data[name], self.board.shared_units)
        self.data = with_own_pictures(self.data, self.rulesets)

    @classmethod
    def from_data(cls, data: Table, origin: str) -> "Rules":
        """The rules that a save or a batch of battles carries."""
        return cls([Source(origin, (), data)])

    def data_for(self, ruleset: str) -> Table:
        """All the data that a battle under one ruleset needs."""
        return {key: self.data[key] for key in ("terrain", "board", ruleset)}

    def ruleset_name(self, name: str) -> str:
        """A ruleset's name as a user typed it, made exact."""
        exact = name.strip().casefold()
        if exact not in self.rulesets:
            raise UsageError(
                tr('There is no ruleset "{name}". {advice}', name=name, advice=did_you_mean(exact, self.rulesets))
            )
        return exact

    def ruleset(self, name: str) -> AnyRuleset:
        """The ruleset of this name."""
        if name not in self._built:
            with self._checking(self.ruleset_name(name)):
                self._built[name] = self._build_checked(name)
        return self._built[name]

    def _build_checked(self, name: str) -> AnyRuleset:
        if self._bad_likes[name]:
            raise RuleError(*self._bad_likes[name])
        ours = _shipped_rules().data.get(name, {})
        return build_or_report_all(partial(self._build, name), self.data[name], ours)

    def _build(self, name: str, tables: Table) -> AnyRuleset:
        ruleset = ruleset_class(name)(tables, self.board)
        self._check_stand_ins(ruleset)
        return ruleset

    def check_all(self) -> None:
        """Build every ruleset now. Raises `FileError` with the faults of all."""
        problems = list[Problem]()
        for name in self.rulesets:
            try:
                self.ruleset(name)
            except FileError as error:
                problems += error.problems
        if problems:
            raise FileError(*problems)

    @cached_property
    def unit_kinds(self) -> Mapping[str, str]:
        """Every unit of every ruleset, with the shared unit that stands in for it."""
        kinds = {kind: kind for kind in self.board.shared_units}
        for name in self.rulesets:
            units = self.data[name].get("units")
            for kind, sheet in units.items() if isinstance(units, dict) else ():
                kinds.setdefault(kind, str(sheet.get("stands_in", "")) if isinstance(sheet, dict) else "")
        return kinds

    def sheet_numbers(self, ruleset: str) -> Sequence[str]:
        """The keys of a sheet that hold a whole number, but for its cost."""
        return _number_keys(cast(type, self.ruleset(ruleset).sheet_type))

    def sheet_keys(self, ruleset: str) -> Mapping[str, msgspec.inspect.Type]:
        """Every key of a sheet, with the type of its value."""
        return _sheet_keys(cast(type, self.ruleset(ruleset).sheet_type))

    def items(self, ruleset: str) -> Sequence[str]:
        """The items that a map may leave on the ground."""
        return self.ruleset(ruleset).items()

    @cached_property
    def statuses(self) -> Collection[str]:
        """The statuses that a unit may start with under some ruleset."""
        return {status for name in self.rulesets for status in self.ruleset(name).starting_statuses()} | {MOUNTED}

    def options(self, ruleset: str) -> dict[str, str]:
        """The value of each optional rule, the board's included."""
        return {**self.data["board"]["options"], **self.data[ruleset].get("options", {})}

    def with_options(self, ruleset: str, options: Mapping[str, str]) -> "Rules":
        """These rules with some optional ones set."""
        own = self.ruleset(ruleset).data.choices
        choices = {**self.board.choices, **own}
        sources = list(self.sources)
        for key, value in options.items():
            if key not in choices:
                raise UsageError(
                    tr(
                        '{ruleset} has no option "{key}". {advice}',
                        ruleset=ruleset,
                        key=key,
                        advice=did_you_mean(key, choices),
                    )
                )
            if value not in choices[key].values:
                raise UsageError(
                    tr(
                        'Option {key} cannot be "{value}". {advice}',
                        key=key,
                        value=str(value),
                        advice=did_you_mean(str(value), choices[key].values),
                    )
                )
            sources.append(Source(f"option {key}", (ruleset if key in own else "board", "options"), {key: value}))
        return Rules(sources) if options else self

    def with_value(self, keys: Sequence[str], value: object) -> "Rules":
        """These rules with one value changed, under keys that begin with `board`, `terrain` or a ruleset."""
        return Rules([*self.sources, Source(f"{'.'.join(keys)}={value}", tuple(keys[:-1]), {keys[-1]: value})])

    @contextmanager
    def _checking(self, key: str) -> Iterator[None]:
        try:
            with under(key):
                yield
        except RuleError as error:
            raise FileError(*dict.fromkeys(placed(fault, self.blamed(fault)) for fault in error.faults)) from None

    def blamed(self, fault: Fault) -> Source:
        """The file to name for a fault. Shipped files are sound, so it is a user's even if the keys are ours."""
        source, theirs = deepest(fault, self.sources), [each for each in self.sources if not each.shipped]
        if not (source.shipped and theirs):
            return source
        name, ours = str(fault.keys[0]), len(self.sources) - len(theirs)
        if name not in ruleset_names():
            return deepest(fault, theirs)
        counts = range(ours + 1, len(self.sources))
        return theirs[bisect_left(counts, True, key=lambda count: fault in self._faults_of_first(count, name))]

    def _faults_of_first(self, count: int, ruleset: str) -> list[Fault]:
        """A ruleset's errors, or else its warnings, with only the first few sources."""
        if (count, ruleset) not in self._early_faults:
            try:
                faults = tuple(Rules(self.sources[:count])._build_checked(ruleset).warnings())
            except RuleError as error:
                faults = error.faults
            except FileError:
                faults = ()
            self._early_faults[count, ruleset] = [Fault((ruleset, *keys), cause) for keys, cause in faults]
        return self._early_faults[count, ruleset]

    def _check_stand_ins(self, ruleset: AnyRuleset) -> None:
        shared = dict.fromkeys(self.board.shared_units)
        for kind, sheet in ruleset.roster.items():
            if kind in shared:
                continue
            if not sheet.stands_in:
                advice = tr(
                    "Add it, to name the unit that plays this one under other rulesets: {names}.",
                    names=", ".join(shared),
                )
                raise refuse(tr('"stands_in" is missing. {advice}', advice=advice), "units", kind)
            look_up(shared, sheet.stands_in, "units", kind, "stands_in")
        if missing := [kind for kind in shared if kind not in ruleset.roster]:
            raise refuse(tr("lacks the shared units {names}.", names=", ".join(missing)), "units")


def _read_terrain(tables: object) -> dict[str, Terrain]:
    """One without a title is called by its name."""
    terrain = convert(tables, dict[str, Terrain])
    read_each(
        {name: {"damage": each.damage} for name, each in terrain.items()}, partial(convert, kind=dict[str, Throw])
    )
    return {name: msgspec.structs.replace(each, title=each.title or name) for name, each in terrain.items()}


@cache
def _sheet_keys(sheet_type: type) -> Mapping[str, msgspec.inspect.Type]:
    sheet = msgspec.inspect.type_info(sheet_type)
    assert isinstance(sheet, msgspec.inspect.StructType)
    return {field.encode_name: field.type for field in sheet.fields}


@cache
def _number_keys(sheet_type: type) -> Sequence[str]:
    return [
        key
        for key, kind in _sheet_keys(sheet_type).items()
        for member in getattr(kind, "types", [kind])
        if isinstance(member, msgspec.inspect.IntType) and key != "cost"
    ]


@cache
def _shipped_rules() -> Rules:
    return Rules([source._replace(shipped=True) for source in read_folder(shipped("rules"))])


def load_rules(*folders: Path) -> Rules:
    """The shipped rules with these folders laid over them, in order. Raises `FileError`."""
    ours = _shipped_rules()
    theirs = [source for folder in folders for source in read_folder(folder)]
    return Rules([*ours.sources, *theirs]) if theirs else ours
