"""A unit's properties that change its sheet: `weapon` under the map's ruleset, or `riposte.weapon`."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from msgspec import inspect
from msgspec.structs import replace

from estoc.content.formats.toml_files import Source, Table, laid_over
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.values import Values, split_list
from estoc.content.maps.interpret.vocabulary import CLASSES
from estoc.content.maps.scenario import Placement
from estoc.content.maps.sheets import sheet_for
from estoc.content.maps.tiled.nodes import parse_number
from estoc.content.rules.own_pictures import data_uri
from estoc.errors import FileError
from estoc.text import folded, tr

_LARGEST_NUMBER = 1_000_000
_FOR_EVERY_RULESET = ("look", "title", "text")


class _Change(NamedTuple):
    table: Table
    number: bool
    """A bad number is an error. Any other property may be another game's."""


def with_sheet_changes(context: MapContext, values: Values, placement: Placement) -> Placement:
    """The unit with those of its changes that suit its sheet. The others are noted."""
    changes: dict[str, list[_Change]] = {}
    for key in sorted(values.given.keys() - CLASSES["unit"], key=lambda key: (key.count("."), key)):
        for ruleset, path in _targets(context, key):
            if change := _read(context, values, key, ruleset, path):
                changes.setdefault(ruleset, []).append(change)
    sheets = {name: _suitable(context, values, placement, name, each) for name, each in changes.items()}
    return replace(placement, sheets={name: table for name, table in sheets.items() if table})


def _targets(context: MapContext, key: str) -> Iterator[tuple[str, list[str]]]:
    """The rulesets whose sheets have a property's key, and the keys that lead to it there."""
    path, rulesets = key.split("."), context.rules.rulesets
    if path[0] in rulesets and path[1:]:
        rulesets, path = (path[0],), path[1:]
    elif path[0] not in _FOR_EVERY_RULESET:
        rulesets = (context.ruleset,)
    return ((ruleset, path) for ruleset in rulesets if path[0] in context.rules.sheet_keys(ruleset))


def _read(context: MapContext, values: Values, key: str, ruleset: str, path: Sequence[str]) -> _Change | None:
    kind, text = context.rules.sheet_keys(ruleset)[path[0]], values.text(key)
    kinds = {type(each) for each in getattr(kind, "types", [kind])}
    numeric = len(path) == 1 and path[0] in context.rules.sheet_numbers(ruleset)
    if numeric and (parse_number(text) is not None or inspect.StrType not in kinds):
        return _Change({path[0]: values.whole(key, 0, -_LARGEST_NUMBER, _LARGEST_NUMBER)}, number=True)
    value: object
    if list(path) == ["look", "image"]:
        if not (value := _picture(context, values, text)):
            return None
    elif path[-1] in ("title", "text"):
        value = text
    elif len(path) == 1 and inspect.VarTupleType in kinds and not text.startswith("["):
        value = [folded(each) for each in split_list(text) if folded(each) != "none"]
    elif kinds == {inspect.BoolType}:
        value = values.optional.flag(key)
    else:
        value = _plain_value(text)
    return _Change(Source("", tuple(path[:-1]), {path[-1]: value}).nested(), number=False)


def _plain_value(text: str) -> object:
    """A number, a truth value, a table or a list as TOML writes them, or else a name. `none` is nothing."""
    if re.fullmatch(r"-?\d{1,9}|true|false|[{\[].{0,500}", text):
        with suppress(ValueError, RecursionError):
            return tomllib.loads(f"value = {text}")["value"]
    return "" if folded(text) == "none" else folded(text)


def _picture(context: MapContext, values: Values, reference: str) -> str:
    files = context.document.files
    try:
        path = files.locate(reference, values.place, tr("image"))
        return data_uri(files.content(path), path)
    except FileError as error:
        context.findings.reject_all(error.problems)
        return ""


def _suitable(context: MapContext, values: Values, unit: Placement, ruleset: str, changes: list[_Change]) -> Table:
    if not unit.unit:
        return {}
    units = context.rules.ruleset(ruleset).data.units
    sheet = units.get(unit.unit) or units.get(context.rules.unit_kinds[unit.unit], {})

    def faults(tables: Sequence[Table]) -> list[str]:
        try:
            sheet_for(context.rules, ruleset, replace(unit, sheets={ruleset: _combined(sheet, tables)}))
        except FileError as error:
            return [problem.message for problem in error.problems]
        return []

    kept = [change.table for change in changes]
    if faults(kept):
        kept = [change.table for change in changes if change.number]
        errors = faults(kept)
        for fault in errors:
            values.error(fault)
        for table in (change.table for change in changes if not change.number and not errors):
            found = faults([*kept, table])
            kept += [] if found else [table]
            for fault in found:
                values.optional.error(fault)
    return _combined(sheet, kept)


def _combined(sheet: Table, tables: Sequence[Table]) -> Table:
    """The changes as one. `weapon.damage` changes the weapon that the unit has, where that is known only by name."""

    def add(whole: Table, table: Table) -> Table:
        ((key, value),) = table.items()
        named = whole.get(key, sheet.get(key))
        if isinstance(value, dict) and isinstance(named, str) and named:
            table = {key: {"like": named} | value}
        return laid_over(whole, table)

    return reduce(add, tables, {})
