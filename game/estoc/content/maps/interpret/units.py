"""The units that a map places."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.patrols import read_patrols
from estoc.content.maps.interpret.sheet_changes import with_sheet_changes
from estoc.content.maps.interpret.values import Values, split_list, unique_names
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS
from estoc.content.maps.scenario import Placement
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place
from estoc.grid.cells import Cell, Direction, parse_direction
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.text import folded, tr

_MOST_HEALTH = 10_000


class PlacedUnit(NamedTuple):
    """A unit, and the object that it was read from."""

    placement: Placement
    source: MapObject

    @property
    def place(self) -> Place:
        """Where to report its problems."""
        return self.source.place


def team_names(context: MapContext) -> list[str]:
    """The teams, in order of their first unit."""
    teams = (folded(values.text("team")) for _, values in context.objects("unit"))
    return list(dict.fromkeys(filter(None, teams)))


def read_units(context: MapContext) -> list[PlacedUnit]:
    """The units that are on the map, in order of object id."""
    found = list(context.objects("unit"))
    context.spend(limits.UNITS, len(found), context.place)
    names = list(unique_names([each.name or _kind_name(values) for each, values in found]))
    patrols = read_patrols(context, [each for each, _ in found], names)
    units = []
    for (each, values), name, patrol in zip(found, names, patrols, strict=True):
        cell = context.cell_of(each)
        placement = _placement(context, values, name, cell or (0, 0), patrol)
        if cell:
            units.append(PlacedUnit(with_sheet_changes(context, values, placement), each))
            if not placement.reserve:
                _check_footing(context, each, cell)
    _check_crowding(context, [unit for unit in units if not unit.placement.reserve])
    return units


def _kind_name(values: Values) -> str:
    return folded(values.text("unit", "unit")).capitalize()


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
        reserve=values.optional.flag("reserve"),
        captive=values.optional.flag("captive"),
        carries=tuple(map(context.item_name, split_list(values.text("carries")))),
        gauges_left=_gauges_left(values.optional),
        statuses=_statuses(context, values.optional),
    )


def _facing(values: Values) -> Direction:
    facing = parse_direction(values.text("facing", "N"))
    if facing is None:
        values.refuse("facing", tr("Choose from: {names}.", names=", ".join(Direction.__members__)))
    return facing or Direction.N


def _gauges_left(values: Values) -> dict[str, int]:
    health = values.whole("health_left", 0, 0, _MOST_HEALTH)
    return {HEALTH: health} if health else {}


def _statuses(context: MapContext, values: Values) -> dict[str, int]:
    """Each is a name, of any ruleset, and perhaps a level. Level 0 stands for its usual one."""
    statuses = {MOUNTED: 1} if values.flag("mounted") else {}
    for written in split_list(values.text("statuses")):
        leveled = re.fullmatch(r"(.+?)[\s:=]+([1-9]\d?)", written)
        name, level = (leveled[1], int(leveled[2])) if leveled else (written, 0)
        known = context.rules.statuses
        if status := values._replace(given={"status": name.replace(" ", "-")}).choice("status", known):
            statuses[status] = level
    return statuses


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
