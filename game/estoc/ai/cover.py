"""Goals against foes that a unit cannot walk up to: a place to shoot from, or else a place to shelter."""

from collections.abc import Sequence

from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.roles import shoots
from estoc.grid.cells import Cell, distance, within
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_FOES_WEIGHED, _SHOOTING_CELLS_WEIGHED, _SHELTERS_WEIGHED = 3, 30, 120


def _nearest(me: UnitView, foes: Sequence[UnitView]) -> list[UnitView]:
    return sorted(foes, key=lambda foe: distance(me.cell, foe.cell))[:_FOES_WEIGHED]


def firing_line(view: View, me: UnitView, ways: Pathfinder, foes: Sequence[UnitView]) -> Goal:
    """The cells that it can walk to and attack one of these foes from."""
    board, cells = view.board, list[Cell]()
    for foe in _nearest(me, foes):
        furthest, reach = view.matchup(me.name, foe.name).range, max(1, me.reach)
        near = ways.reachable(cell for cell in within(foe.cell, max(furthest, reach)) if cell in board)
        cells += [at for at in near if board.reaches(at, foe.cell, reach) or board.in_range(at, foe.cell, furthest)]
    return Goal(cells, "task")


class Shelters:
    """Remembers the shooters that one team cannot get at, since a wall that shelters from them hides them too."""

    def __init__(self) -> None:
        self._shooters: dict[str, tuple[list[Cell], int]] = {}
        """For each, the cells that it could shoot from on its next turn, and its range."""

    def goal(self, view: View, me: UnitView, ways: Pathfinder, foes: Sequence[UnitView]) -> Goal:
        """The nearby cells that are open to the fewest shots. It has none if no shooter is known."""
        known = {*view.last_seen, *(foe.name for foe in foes)}
        self._shooters = {name: each for name, each in self._shooters.items() if name in known}
        for foe in _nearest(me, [foe for foe in foes if shoots(foe)]):
            stands = list(view.range_of(foe.name))
            self._shooters[foe.name] = stands[:: 1 + len(stands) // _SHOOTING_CELLS_WEIGHED], foe.attack_range
        if not self._shooters:
            return Goal([], "cover")
        shooters, board, shelters = list(self._shooters.values())[-_FOES_WEIGHED:], view.board, list[Cell]()
        for wave in ways.bits.waves(ways.bits.bit(me.cell), ways.blocked):
            shelters += [cell for cell in ways.bits.cells(wave) if cell not in ways.harmful]
            if len(shelters) >= _SHELTERS_WEIGHED:
                break
        shots = {
            cell: sum(board.in_range(stand, cell, furthest) for stands, furthest in shooters for stand in stands)
            for cell in shelters
        }
        fewest = min(shots.values(), default=0)
        return Goal([cell for cell in shelters if shots[cell] == fewest], "cover")
