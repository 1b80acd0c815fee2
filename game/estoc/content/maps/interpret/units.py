"""The units that a map places."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.patrols import read_patrols
from estoc.content.maps.interpret.values import Values, folded
from estoc.content.maps.interpret.vocabulary import CLASSES, MOST_ROUNDS
from estoc.content.maps.scenario import Placement
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place
from estoc.grid.cells import Cell, Direction, parse_direction
from estoc.text import tr

_LARGEST_NUMBER = 1_000_000


class PlacedUnit(NamedTuple):
    """A unit, and where in the file it is."""

    placement: Placement
    place: Place


def team_names(context: MapContext) -> list[str]:
    """The teams, in order of their first unit."""
    teams = (folded(values.text("team")) for _, values in context.objects("unit"))
    return list(dict.fromkeys(filter(None, teams)))


def read_units(context: MapContext) -> list[PlacedUnit]:
    """The units that are on the map, in order of object id."""
    listed = list(context.objects("unit"))
    context.spend(limits.UNITS, len(listed), context.place)
    names = list(_unique_names([each.name or _kind_name(values) for each, values in listed]))
    patrols = read_patrols(context, [each for each, _ in listed], names)
    units = []
    for (each, values), name, patrol in zip(listed, names, patrols, strict=True):
        cell = context.cell_of(each)
        placement = _placement(context, values, name, cell or (0, 0), patrol)
        if cell:
            _check_footing(context, each, cell)
            units.append(PlacedUnit(placement, each.place))
    _check_crowding(context, units)
    return units


def _kind_name(values: Values) -> str:
    return folded(values.text("unit", "unit")).capitalize()


def _unique_names(wanted: Sequence[str]) -> Iterator[str]:
    """Repeats are numbered, passing over any number that a designer has used in a name."""
    names = [unicodedata.normalize("NFC", name) for name in wanted]
    reserved = {name.casefold() for name in names}
    given: set[str] = set()
    for name in names:
        unique = name
        if name.casefold() in given:
            unique = next(each for n in count(2) if (each := f"{name} {n}").casefold() not in reserved)
        reserved.add(unique.casefold())
        given.add(unique.casefold())
        yield unique


def _placement(context: MapContext, values: Values, name: str, cell: Cell, patrol: tuple[Cell, ...]) -> Placement:
    for needed, example in (("team", "blue"), ("unit", "swordsman")):
        if needed not in values.given:
            values.error(
                tr('it has no "{needed}" property. Add one, such as "{example}".', needed=needed, example=example)
            )
    return Placement(
        name=name,
        team=folded(values.text("team")),
        unit=values.choice("unit", context.rules.unit_kinds),
        cell=cell,
        facing=_facing(values),
        hidden=values.flag("hidden"),
        leader=values.flag("leader"),
        arrives=values.whole("arrives", 1, 0, MOST_ROUNDS) or 1,
        patrol=patrol,
        guard=values.flag("guard"),
        sheets=_sheets(context, values),
    )


def _facing(values: Values) -> Direction:
    facing = parse_direction(values.text("facing", "N"))
    if facing is None:
        values.refuse("facing", tr("Choose from: {names}.", names=", ".join(Direction.__members__)))
    return facing or Direction.N


def _sheets(context: MapContext, values: Values) -> dict[str, dict[str, object]]:
    """Numbers that replace those on the unit's sheet: `agility` under the map's ruleset, or `riposte.agility`."""
    sheets: dict[str, dict[str, object]] = {}
    for key in sorted(values.given.keys() - CLASSES["unit"], key=lambda key: ("." in key, key)):
        prefix, _, name = key.rpartition(".")
        ruleset = prefix or context.ruleset
        if ruleset in context.rules.rulesets and name in context.rules.sheet_numbers(ruleset):
            sheets.setdefault(ruleset, {})[name] = values.whole(key, 0, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    return sheets


def _check_footing(context: MapContext, unit: MapObject, cell: Cell) -> None:
    if obstacle := context.obstacle(cell):
        x, y = cell
        painted = any(each.gids and each.gids[y * context.document.area.width + x] for each in context.document.layers)
        why = (
            tr("which is {obstacle}", obstacle=obstacle)
            if painted
            else tr("which has no tile and so is {obstacle}", obstacle=obstacle)
        )
        context.error(
            unit.place, tr("it stands in {cell}, {why}. Move it to open ground.", cell=context.name_cell(cell), why=why)
        )


def _check_crowding(context: MapContext, units: Sequence[PlacedUnit]) -> None:
    """Units that arrive in different rounds may come in by the same cell."""
    first: dict[tuple[Cell, int], PlacedUnit] = {}
    for unit in units:
        other = first.setdefault((unit.placement.cell, unit.placement.arrives), unit)
        if other is not unit:
            cell = context.name_cell(unit.placement.cell)
            context.error(
                unit.place,
                tr("it shares {cell} with {other}. Move one of them.", cell=cell, other=other.place.within[-1]),
            )
