"""Goals for a unit that sees no foe: a noise, a foe's last known cell, its patrol, or anywhere."""

from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.roles import zone_cells
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance, within
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_CLOSE_ENOUGH = 1


class Search:
    """Remembers where one team's units have looked."""

    def __init__(self, dice: SeededDice) -> None:
        self._dice = dice
        self._searched: set[tuple[str, Cell]] = set()
        self._patrol_points: dict[str, int] = {}
        self._wanderings: dict[tuple[str, Cell | None], tuple[Cell, int]] = {}
        self._alarms_reached: dict[str, Cell] = {}

    def alarm(self, view: View, me: UnitView, ways: Pathfinder, source: Cell) -> Goal:
        """To the source of a noise or an alert, and then round about it."""
        if distance(me.cell, source) <= _CLOSE_ENOUGH:
            self._alarms_reached[me.name] = source
        if self._alarms_reached.get(me.name) != source:
            return Goal(ways.reachable(ways.beside([source])) or [source], "search")
        near = ways.reachable(cell for cell in within(source, WEIGHTS.goals.search_radius) if cell in view.board)
        return self._wander(view, me, ways, near or [me.cell])

    def last_seen(self, view: View, me: UnitView) -> Goal:
        """The cells where foes slipped from sight, until one of the team has been there."""
        marks = view.last_seen.items()
        self._searched |= {mark for mark in marks if distance(me.cell, mark[1]) <= _CLOSE_ENOUGH}
        return Goal([mark[1] for mark in marks if mark not in self._searched], "search")

    def patrol(self, me: UnitView) -> Goal:
        """The next point of its round."""
        point = self._patrol_points.get(me.name, 0) % len(me.patrol)
        if me.cell == me.patrol[point]:
            point = self._patrol_points[me.name] = (point + 1) % len(me.patrol)
        return Goal([me.patrol[point]], "patrol")

    def anywhere(self, view: View, me: UnitView, ways: Pathfinder) -> Goal:
        """The foes' objective zone or, if that is missing or near, the whole map."""
        wanted = ways.reachable(
            cell for team in view.teams if team.side != view.side for cell in zone_cells(view, team.name)
        )
        if wanted and min(distance(me.cell, cell) for cell in wanted) > 2 * _CLOSE_ENOUGH:
            return self._wander(view, me, ways, wanted)
        return self._wander(view, me, ways, None)

    def _wander(self, view: View, me: UnitView, ways: Pathfinder, cells: list[Cell] | None) -> Goal:
        """One of some cells, or of its whole region: the further of two at random, kept for a few rounds."""
        key = me.name, me.searching
        cell, since = self._wanderings.get(key, (me.cell, 0))
        if distance(cell, me.cell) <= _CLOSE_ENOUGH or view.round - since > WEIGHTS.goals.search_rounds:
            cells = cells or ways.bits.cells(ways.region)
            cells = [each for each in cells if each not in ways.harmful] or cells
            picks = [cells[self._dice.face(len(cells)) - 1] for _ in range(2)]
            cell = max(picks, key=lambda each: distance(me.cell, each))
            self._wanderings[key] = cell, view.round
        return Goal([cell], "search")
