"""Warnings of maps that will play, but probably not as their designer means."""

from collections.abc import Sequence

from estoc.content.maps.interpret.scene import Staged
from estoc.content.maps.interpret.units import PlacedUnit
from estoc.content.maps.interpret.values import folded, suggest
from estoc.content.maps.interpret.vocabulary import DEFAULT_ITEM
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.starting import Start, board_of
from estoc.content.maps.tiled.places import quoted
from estoc.content.rules.recruits import muster
from estoc.errors import FileError
from estoc.grid.board import Board
from estoc.grid.cells import Cell


def advise(staged: Staged, ruleset: str) -> None:
    """Warn of whatever would spoil a battle under this ruleset."""
    stage = staged.stage
    for each, values in stage.objects("item"):
        item, known = folded(values.text("item", DEFAULT_ITEM)), stage.rules.items(ruleset)
        if item not in known:
            stage.findings.warn(each.place, f"{ruleset} has no item {quoted(item)}. {suggest(item, known)}")
    units = [unit for unit in staged.units if _musters(staged, unit, ruleset)]
    _mind_cones(staged, units, Start(staged.scenario, stage.rules, ruleset))
    if len(staged.scenario.teams) > 1 and not stage.document.lost_tiles:
        _mind_reach(staged, [unit for unit in units if not stage.obstacle(unit.placement.cell)])
    for team in staged.scenario.teams:
        if (
            all(unit.arrives > 1 for unit in staged.scenario.units if unit.team == team.name)
            and not stage.findings.failed
        ):
            stage.findings.warn(stage.document.place, f"team {quoted(team.name)} has no unit in the first round.")
    for unit in units:
        if unit.placement.arrives > staged.scenario.round_limit:
            stage.findings.warn(unit.place, 'it arrives after the last round. Lower "arrives" or raise "round_limit".')


def _musters(staged: Staged, unit: PlacedUnit, ruleset: str) -> bool:
    """Whether a unit is sound enough to be judged further. If it is not, that has been said already."""
    staged.stage.rules.ruleset(ruleset)
    try:
        muster(staged.stage.rules, ruleset, unit.placement)
    except FileError as error:
        if unit.placement.unit and not unit.placement.sheets.get(ruleset):
            staged.stage.findings.error(unit.place, str(error))
        return False
    return bool(unit.placement.team)


def _sides(scenario: Scenario) -> dict[str, str]:
    return {team.name: team.side for team in scenario.teams}


def _mind_cones(staged: Staged, units: Sequence[PlacedUnit], start: Start) -> None:
    sides = _sides(staged.scenario)
    present = [unit for unit in units if unit.placement.arrives == 1]
    hiding = [unit for unit in present if unit.placement.hidden]
    for watcher in (unit.placement for unit in present):
        foes = [unit for unit in hiding if sides[unit.placement.team] != sides[watcher.team]]
        cone = start.cone(watcher)[0] if foes else frozenset()
        for unit in foes:
            if unit.placement.cell in cone:
                staged.stage.findings.warn(
                    unit.place,
                    f"it starts hidden in {staged.stage.document.name_cell(unit.placement.cell)}, inside the vision "
                    f"cone of {quoted(watcher.name)}, and is spotted at once. Move it, or turn the watcher.",
                )


def _mind_reach(staged: Staged, units: Sequence[PlacedUnit]) -> None:
    scenario, stage, sides = staged.scenario, staged.stage, _sides(staged.scenario)
    ways = _Ways(scenario, board_of(scenario, stage.rules))
    placed = [(unit, ways.bits.bit(unit.placement.cell), ways.from_cell(unit.placement.cell)) for unit in units]
    for unit, here, reach in placed:
        foes = [each for each in placed if sides[each[0].placement.team] != sides[unit.placement.team]]
        if foes and not any(reach & there or theirs & here for _, there, theirs in foes):
            stage.findings.warn(
                unit.place,
                f"from {stage.document.name_cell(unit.placement.cell)} it cannot reach any foe, and no foe can reach "
                "it. Open a way, or add stairs.",
            )
    for zone in scenario.zones:
        cells = ways.bits.mask(zone.cells)
        place = stage.document.place.at(f"zone {quoted(zone.name)} at {stage.document.name_cell(zone.cells[0])}")
        if not cells & ways.bits.passable:
            stage.findings.warn(place, "nobody can reach or stand in any of its cells. Move it to open ground.")
            continue
        for team in scenario.teams:
            wanted = team.objective.kind == zone.purpose and zone.team in ("", team.name)
            if wanted and not any(reach & cells for unit, _, reach in placed if unit.placement.team == team.name):
                stage.findings.warn(place, f"team {quoted(team.name)} cannot reach it. Open a way, or add stairs.")
    for unit, _, reach in placed:
        for cell in unit.placement.patrol:
            if stage.document.holds(cell) and not stage.obstacle(cell) and not reach & ways.bits.bit(cell):
                stage.findings.warn(unit.place, f"it cannot reach {stage.document.name_cell(cell)} of its patrol.")


class _Ways:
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
