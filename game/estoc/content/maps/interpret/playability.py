"""Warnings of maps that will play, but probably not as their designer means."""

from collections.abc import Sequence

from estoc.content.maps.interpret.builder import Draft
from estoc.content.maps.interpret.units import PlacedUnit
from estoc.content.maps.interpret.values import folded
from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.sheets import sheet_for
from estoc.content.maps.starting import StartingPosition, board_of, sides_of
from estoc.content.maps.tiled.places import quoted
from estoc.errors import FileError, did_you_mean
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.text import tr


def check_playability(draft: Draft, ruleset: str) -> None:
    """Warn of whatever would spoil a battle under this ruleset."""
    context = draft.context
    for each, values in context.objects("item"):
        item, known = folded(values.text("item", DEFAULT_ITEM)), context.rules.items(ruleset)
        if item not in known and not values.optional.flag("quest"):
            context.warn(
                each.place,
                tr(
                    "{ruleset} has no item {item}. {advice}",
                    ruleset=ruleset,
                    item=quoted(item),
                    advice=did_you_mean(item, known),
                ),
            )
    units = [unit for unit in draft.units if _has_sheet(draft, unit, ruleset)]
    _check_cones(draft, units, StartingPosition(draft.scenario, context.rules, ruleset))
    if len(draft.scenario.teams) > 1 and not context.document.lost_tiles:
        _check_reach(draft, [unit for unit in units if not context.obstacle(unit.placement.cell)])
    for team in draft.scenario.teams:
        late = all(unit.arrives > 1 for unit in draft.scenario.units if unit.team == team.name)
        if late and not context.findings.failed:
            context.warn(context.place, tr("team {name} has no unit in the first round.", name=quoted(team.name)))
    for unit in units:
        if unit.placement.arrives > draft.scenario.round_limit:
            context.warn(unit.place, tr('it arrives after the last round. Lower "arrives" or raise "round_limit".'))


def _has_sheet(draft: Draft, unit: PlacedUnit, ruleset: str) -> bool:
    """Whether a unit has a team and a sheet under this ruleset. A fault that is not noted yet is noted."""
    draft.context.rules.ruleset(ruleset)
    try:
        sheet_for(draft.context.rules, ruleset, unit.placement)
    except FileError as error:
        if unit.placement.unit and not unit.placement.sheets.get(ruleset):
            draft.context.error(unit.place, str(error))
        return False
    return bool(unit.placement.team)


def _check_cones(draft: Draft, units: Sequence[PlacedUnit], start: StartingPosition) -> None:
    sides = sides_of(draft.scenario)
    present = [unit for unit in units if unit.placement.arrives == 1]
    hiding = [unit for unit in present if unit.placement.hidden]
    for watcher in (unit.placement for unit in present):
        foes = [unit for unit in hiding if sides[unit.placement.team] != sides[watcher.team]]
        cone = start.cone(watcher)[0] if foes else frozenset()
        for unit in foes:
            if unit.placement.cell in cone:
                draft.context.warn(
                    unit.place,
                    tr(
                        "it starts hidden in {cell}, inside the vision cone of {name}, and is spotted at once. "
                        "Move it, or turn the watcher.",
                        cell=draft.context.name_cell(unit.placement.cell),
                        name=quoted(watcher.name),
                    ),
                )


def _check_reach(draft: Draft, units: Sequence[PlacedUnit]) -> None:
    scenario, context, sides = draft.scenario, draft.context, sides_of(draft.scenario)
    ways = _Reachability(scenario, board_of(scenario, context.rules))
    placed = [(unit, ways.bits.bit(unit.placement.cell), ways.from_cell(unit.placement.cell)) for unit in units]
    for unit, here, reach in placed:
        foes = [each for each in placed if sides[each[0].placement.team] != sides[unit.placement.team]]
        if foes and not any(reach & there or theirs & here for _, there, theirs in foes):
            context.warn(
                unit.place,
                tr(
                    "from {cell} it cannot reach any foe, and no foe can reach it. Open a way, or add stairs.",
                    cell=context.name_cell(unit.placement.cell),
                ),
            )
    for zone in scenario.zones:
        cells = ways.bits.mask(zone.cells)
        place = context.place.at(
            tr("zone {name} at {cell}", name=quoted(zone.name), cell=context.name_cell(zone.cells[0]))
        )
        if not cells & ways.bits.passable:
            context.warn(place, tr("nobody can reach or stand in any of its cells. Move it to open ground."))
            continue
        for team in scenario.teams:
            wanted = team.objective.kind == zone.purpose and zone.team in ("", team.name)
            if wanted and not any(reach & cells for unit, _, reach in placed if unit.placement.team == team.name):
                context.warn(
                    place, tr("team {name} cannot reach it. Open a way, or add stairs.", name=quoted(team.name))
                )
    for unit, _, reach in placed:
        for cell in unit.placement.patrol:
            if context.document.holds(cell) and not context.obstacle(cell) and not reach & ways.bits.bit(cell):
                context.warn(unit.place, tr("it cannot reach {cell} of its patrol.", cell=context.name_cell(cell)))


class _Reachability:
    """Where a unit could ever get to, opening doors and jumping down, as masks of cells."""

    def __init__(self, scenario: Scenario, board: Board) -> None:
        self.bits = board.bits
        self._known: list[tuple[int, int]] = []
        heights = sorted({height for row in scenario.storeys for height in row})
        self._floors = [
            int("".join("".join("01"[each == height] for each in row) + "0" for row in scenario.storeys)[::-1], 2)
            for height in heights
        ]
        self._level = Board([[board.terrain((x, y)) for x in range(board.width)] for y in range(board.height)])

    def from_cell(self, cell: Cell) -> int:
        start = self.bits.bit(cell)
        for walked, reach in self._known:
            if walked & start:
                return reach
        walked = reach = self._walked(start)
        while landings := self._landings(reach) & ~reach:
            reach = self._walked(reach | landings)
        self._known.append((walked, reach))
        return reach

    def _walked(self, cells: int) -> int:
        while (further := cells | self.bits.around(cells)) != cells:
            cells = further
        return cells

    def _landings(self, cells: int) -> int:
        landings = below = 0
        for floor in self._floors:
            landings |= self._level.bits.around(cells & floor) & below
            below |= floor
        return landings
