"""Where units could ever get to, with every door and bridge that the mission can open."""

from collections.abc import Collection

from estoc.content.maps.ground_layers import stack_layers
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.triggers import WorkDoors
from estoc.content.rules.loading import Rules
from estoc.grid.board import Board
from estoc.grid.cells import Cell


def locked_doors(scenario: Scenario) -> dict[Cell, str]:
    """The doors that no trigger opens or unlocks, and that are locked, each with its key if it has one."""
    freed = {cell for each in scenario.commands(WorkDoors) if each.verb in ("open", "unlock") for cell in each.cells}
    shut = (thing for thing in scenario.things if thing.kind == "door" and not thing.open)
    return {door.cell: door.key for door in shut if (door.locked or door.key) and door.cell not in freed}


class Reachability:
    """Masks of the cells that can be reached by walking and jumping down, with some doors shut for good."""

    def __init__(self, scenario: Scenario, rules: Rules, shut: Collection[Cell]) -> None:
        terrain = [[rules.terrain[name] for name in row] for row in _kindest_ground(scenario, rules)]
        storeys = () if any(each.switch and each.storeys for each in scenario.ground_layers) else scenario.storeys
        self.bits = Board(terrain, storeys).with_doors_shut(frozenset(shut)).bits
        self._level = Board(terrain).with_doors_shut(frozenset(shut))
        self._known: list[tuple[int, int]] = []
        self._floors = [
            int("".join("".join("01"[each == height] for each in row) + "0" for row in storeys)[::-1], 2)
            for height in sorted({height for row in storeys for height in row})
        ]

    def from_cell(self, cell: Cell) -> int:
        """All that a unit in this cell can reach."""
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


def _kindest_ground(scenario: Scenario, rules: Rules) -> list[list[str]]:
    """The terrain, with each cell open if showing or hiding layers may open it."""
    rows = [list(row) for row in scenario.terrain]
    switches = {each.switch for each in scenario.ground_layers if each.switch}
    reserves = {each.switch for each in scenario.ground_layers if each.reserve}
    for hidden in (set(), switches, switches - reserves) if switches else ():
        other, _ = stack_layers(scenario.ground_layers, hidden, len(rows[0]), len(rows))
        for row, others in zip(rows, other, strict=True):
            for x, name in enumerate(others):
                if rules.terrain[name].walkable and (not rules.terrain[row[x]].walkable or rules.terrain[name].stairs):
                    row[x] = name
    return rows
