"""Bring the French catalogue up to date with the game, and list what is still to be translated.

Run `python tools/translations.py`, then fill in each empty `msgstr` in assets/translations/fr.po.
"""

import ast
import io
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from estoc.content.generator.settings import settings
from estoc.content.maps.loading import find_map, load_map, shipped_maps
from estoc.content.maps.texts import texts_of
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.user.armies import armoury
from estoc.files import write_whole
from estoc.text import catalogue_key
from estoc.ui.messages import key_wording

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "assets" / "translations" / "fr.po"
_MARKERS = {"say": 1, "tr": 1, "phrase": 1, "plural": 2}
"""The functions whose first arguments are translated, and how many of them are."""
# Babel's own header has dates, and blanks for people's names.
_HEADER = rb"""# Estoc in French. tools/translations.py keeps the list of entries up to date.
msgid ""
msgstr ""
"Language: fr\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"

"""


def templates() -> list[str]:
    """All the English that a player can see, sorted."""
    rules = load_rules()
    found = {*_in_code(), *_in_data(rules.data), *_in_menus(rules), *_in_maps(rules), *_in_fields()}
    return sorted(found - {""}, key=lambda template: (template.casefold(), template))


def translations() -> dict[str, str]:
    """What the catalogue holds now, by `catalogue_key`. A singular and its plural are two entries."""
    entries: dict[str, str] = {}
    for each in read_po(io.BytesIO(CATALOGUE.read_bytes())):
        if each.pluralizable:
            entries |= dict(zip(each.id, each.string or (), strict=True))
        elif each.id:
            entries[catalogue_key(str(each.id), each.context)] = str(each.string)
    return entries


def split_key(key: str) -> tuple[str, str]:
    """An entry's context, which may be empty, and its English."""
    context, _, english = key.rpartition("\x04")
    return context, english


def updated(known: Mapping[str, str]) -> dict[str, str]:
    """An entry for all the English in use. Those with a context are written by hand, and last as long as it does."""
    wanted = set(templates())
    entries = {key: known.get(key, "") for key in wanted}
    entries |= {key: french for key, french in known.items() if split_key(key)[1] in wanted}
    return {key: entries[key] for key in sorted(entries, key=_sort_key)}


def _sort_key(key: str) -> tuple[str, ...]:
    context, english = split_key(key)
    return english.casefold(), english, context


def write_catalogue(entries: Mapping[str, str]) -> None:
    """Replace the catalogue with these entries."""
    catalogue, body = Catalog(), io.BytesIO()
    plurals = _plurals()
    for key, french in entries.items():
        context, english = split_key(key)
        if key in plurals:
            catalogue.add((key, plurals[key]), (french, entries[plurals[key]]))
        elif key not in plurals.values():
            catalogue.add(english, french, context=context or None)
    for message in catalogue:
        # Babel takes "5% of" for a printf format.
        message.flags.clear()
    write_po(body, catalogue, width=0, omit_header=True)
    write_whole(CATALOGUE, _HEADER + body.getvalue().strip() + b"\n")


@cache
def _calls() -> list[tuple[str, list[ast.expr]]]:
    """The name and arguments of each call in the game that marks some words for translation."""
    nodes = (node for path in (ROOT / "game").rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes())))
    calls = ((node.func, node.args) for node in nodes if isinstance(node, ast.Call))
    return [(func.id, args) for func, args in calls if isinstance(func, ast.Name) and func.id in _MARKERS]


def _plurals() -> dict[str, str]:
    """The English plural of each singular."""
    return {ast.literal_eval(args[0]): ast.literal_eval(args[1]) for name, args in _calls() if name == "plural"}


def _in_code() -> Iterator[str]:
    for name, arguments in _calls():
        for argument in arguments[: _MARKERS[name]]:
            yield from _literals(argument)


def _literals(node: ast.expr) -> Iterator[str]:
    """The strings that an argument may be, as in `"Hit" if lands else "Miss"` or `title or "Weapon"`."""
    match node:
        case ast.Constant(str(literal)):
            yield literal
        case ast.IfExp(_, one, other):
            yield from (*_literals(one), *_literals(other))
        case ast.BoolOp(_, values):
            for value in values:
                yield from _literals(value)


def _in_data(data: object, key: str = "") -> Iterator[str]:
    match data:
        case str() if key in ("title", "text"):
            yield data
        case dict():
            for name, value in data.items():
                yield from _in_data(value, name)
        case list():
            for value in data:
                yield from _in_data(value)


def _in_menus(rules: Rules) -> Iterator[str]:
    for ruleset in map(rules.ruleset, rules.rulesets):
        yield from map(key_wording, armoury(ruleset))
        for choice in (*ruleset.data.choices.values(), *rules.board.choices.values()):
            yield from map(key_wording, choice.values)


def _in_maps(rules: Rules) -> Iterator[str]:
    for name in shipped_maps():
        yield from texts_of(load_map(find_map(name), rules))


def _in_fields() -> Iterator[str]:
    yield from (goal.briefing for goal in settings().objectives.values())
    yield from (title for look in settings().looks.values() for title in look.titles)


def main() -> int:
    """Update the catalogue. The exit status is 1 while anything is untranslated."""
    entries = updated(translations())
    write_catalogue(entries)
    untranslated = [english for english, french in entries.items() if not french]
    print(*untranslated, f"{len(untranslated)} of {len(entries)} are untranslated.", sep="\n")
    return 1 if untranslated else 0


if __name__ == "__main__":
    sys.exit(main())
