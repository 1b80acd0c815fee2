"""The units that a map places."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from estoc.content.maps.interpret.patrols import read_patrols
from estoc.content.maps.interpret.stage import Stage
from estoc.content.maps.interpret.values import Values, folded
from estoc.content.maps.interpret.vocabulary import CLASSES, MOST_ROUNDS
from estoc.content.maps.scenario import Placement
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place
from estoc.grid.cells import Cell, Direction, parse_direction

_LARGEST_NUMBER = 1_000_000


@dataclass(frozen=True)
class PlacedUnit:
    """A unit, and where in the file it is."""

    placement: Placement
    place: Place


def team_names(stage: Stage) -> list[str]:
    """The teams, in order of their first unit."""
    return list(
        dict.fromkeys(folded(values.text("team")) for _, values in stage.objects("unit") if values.text("team"))
    )


def read_units(stage: Stage) -> list[PlacedUnit]:
    """The units that are on the map, in order of object id."""
    listed = list(stage.objects("unit"))
    stage.document.sources.budget.spend(limits.UNITS, len(listed), stage.document.place)
    names = list(_unique_names([each.name or _kind_name(values) for each, values in listed]))
    patrols = read_patrols(stage, [each for each, _ in listed], names)
    units = []
    for (each, values), name, patrol in zip(listed, names, patrols, strict=True):
        cell = stage.cell_of(each)
        placement = _placement(stage, values, name, cell or (0, 0), patrol)
        if cell:
            _check_footing(stage, each, cell)
            units.append(PlacedUnit(placement, each.place))
    _check_crowding(stage, units)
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


def _placement(stage: Stage, values: Values, name: str, cell: Cell, patrol: tuple[Cell, ...]) -> Placement:
    for needed, example in (("team", "blue"), ("unit", "swordsman")):
        if needed not in values.given:
            stage.findings.error(values.place, f'it has no "{needed}" property. Add one, such as "{example}".')
    return Placement(
        name=name,
        team=folded(values.text("team")),
        unit=values.choice("unit", stage.rules.unit_kinds),
        cell=cell,
        facing=_facing(values),
        hidden=values.flag("hidden"),
        leader=values.flag("leader"),
        arrives=values.whole("arrives", 1, 0, MOST_ROUNDS) or 1,
        patrol=patrol,
        guard=values.flag("guard"),
        sheets=_sheets(stage, values),
    )


def _facing(values: Values) -> Direction:
    facing = parse_direction(values.text("facing", "N"))
    if facing is None:
        values.refuse("facing", f"Choose from: {', '.join(Direction.__members__)}.")
    return facing or Direction.N


def _sheets(stage: Stage, values: Values) -> dict[str, dict[str, object]]:
    """Numbers that replace those on the unit's sheet: `agility` under the map's ruleset, or `riposte.agility`."""
    sheets: dict[str, dict[str, object]] = {}
    for key in sorted(values.given.keys() - CLASSES["unit"], key=lambda key: ("." in key, key)):
        prefix, _, name = key.rpartition(".")
        ruleset = prefix or stage.ruleset
        if ruleset in stage.rules.rulesets and name in stage.sheet_numbers(ruleset):
            sheets.setdefault(ruleset, {})[name] = values.whole(key, 0, -_LARGEST_NUMBER, _LARGEST_NUMBER)
    return sheets


def _check_footing(stage: Stage, unit: MapObject, cell: Cell) -> None:
    if obstacle := stage.obstacle(cell):
        x, y = cell
        painted = any(each.gids and each.gids[y * stage.document.area.width + x] for each in stage.document.layers)
        why = f"which is {obstacle}" if painted else f"which has no tile and so is {obstacle}"
        stage.findings.error(
            unit.place, f"it stands in {stage.document.name_cell(cell)}, {why}. Move it to open ground."
        )


def _check_crowding(stage: Stage, units: Sequence[PlacedUnit]) -> None:
    """Units that arrive in different rounds may come in by the same cell."""
    first: dict[tuple[Cell, int], PlacedUnit] = {}
    for unit in units:
        other = first.setdefault((unit.placement.cell, unit.placement.arrives), unit)
        if other is not unit:
            cell = stage.document.name_cell(unit.placement.cell)
            stage.findings.error(unit.place, f"it shares {cell} with {other.place.within[-1]}. Move one of them.")
