"""Where a unit should head when it has nothing to hit: foes, objectives, its patrol, or a search."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from estoc.grid.cells import Cell, distance
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_CLOSE_ENOUGH = 1
_ROUNDS_TO_A_SEARCH = 4


class Goal(NamedTuple):
    """Cells to make for, and why."""

    cells: Sequence[Cell]
    purpose: Literal["fight", "hold", "escape", "follow", "patrol", "search"]


class Goals:
    """Picks goals for one team's units, and remembers where they have searched."""

    def __init__(self, seed: int) -> None:
        self._dice = SeededDice(seed)
        self._searched: set[tuple[str, Cell]] = set()
        self._patrol_points: dict[str, int] = {}
        self._searches: dict[str, tuple[Cell, int]] = {}

    def of(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Goal:
        """In order: the objective, foes in sight, where foes were last seen, its patrol, or a search."""
        kind = view.objective.kind
        if kind in ("hold", "escape") and (cells := zone_cells(view, view.team)) and not me.patrol:
            return Goal(cells, "hold" if kind == "hold" else "escape")
        if me.leader and not me.patrol and (escort := _escort(view, me)):
            return Goal(escort, "follow")
        if foes:
            return Goal([foe.cell for foe in foes], "fight")
        if last_seen := self._last_seen_cells(view, me):
            return Goal(last_seen, "search")
        if me.patrol:
            return Goal([self._next_point(me)], "patrol")
        return Goal([self._search_cell(view, me)], "search")

    def _last_seen_cells(self, view: View, me: UnitView) -> list[Cell]:
        marks = view.last_seen.items()
        self._searched |= {mark for mark in marks if distance(me.cell, mark[1]) <= _CLOSE_ENOUGH}
        return [mark[1] for mark in marks if mark not in self._searched]

    def _next_point(self, me: UnitView) -> Cell:
        point = self._patrol_points.get(me.name, 0)
        if me.cell == me.patrol[point]:
            point = self._patrol_points[me.name] = (point + 1) % len(me.patrol)
        return me.patrol[point]

    def _search_cell(self, view: View, me: UnitView) -> Cell:
        cell, since = self._searches.get(me.name, (me.cell, 0))
        if distance(cell, me.cell) <= _CLOSE_ENOUGH or view.round - since > _ROUNDS_TO_A_SEARCH:
            cell = self._pick_search_cell(view, me)
            self._searches[me.name] = cell, view.round
        return cell

    def _pick_search_cell(self, view: View, me: UnitView) -> Cell:
        """The further of two random cells: of the foes' objective zone, or of the map if that is missing or near."""
        wanted = [cell for team in view.teams if team.side != view.side for cell in zone_cells(view, team.name)]
        bits = view.bare_board.bits
        if not wanted or min(distance(me.cell, cell) for cell in wanted) <= 2 * _CLOSE_ENOUGH:
            connected = 0
            for wave in bits.waves(bits.bit(me.cell)):
                connected |= wave
            wanted = bits.cells(connected)
        picks = [wanted[self._dice.face(len(wanted)) - 1] for _ in range(2)]
        return max(picks, key=lambda cell: distance(me.cell, cell))


def _escort(view: View, leader: UnitView) -> list[Cell]:
    """The cells of a leader's allies, for it to follow, if a foe's objective is to assassinate it."""
    if all(team.side == view.side or team.objective.kind != "assassinate" for team in view.teams):
        return []
    return [unit.cell for unit in view.units if unit.side == view.side and unit.standing and not unit.leader]


def is_vital(view: View, unit: UnitView) -> bool:
    """Whether its fall would lose its side the battle."""
    return unit.leader and any(team.side != unit.side and team.objective.kind == "assassinate" for team in view.teams)


def zone_cells(view: View, team: str) -> list[Cell]:
    """The passable cells of the zones that a team must hold or reach."""
    sides = {each.name: each.side for each in view.teams}
    kind = next(each.objective.kind for each in view.teams if each.name == team)
    zones = (zone for zone in view.zones if zone.purpose == kind and sides.get(zone.team, sides[team]) == sides[team])
    return [cell for zone in zones for cell in zone.cells if view.bare_board.terrain(cell).passable]


def walking_distances(
    view: View, goals: Sequence[Cell], cells: Sequence[Cell], *, nearest_only: bool
) -> dict[Cell, int]:
    """How far some cells are from the goals on foot, through doors. If no way leads there, as the crow flies."""
    bits = view.bare_board.bits
    wanted, found = bits.mask(cells), {}
    barrels = bits.mask(prop.cell for prop in view.props if prop.kind == "barrel")
    for cost, wave in enumerate(bits.waves(bits.mask(goals), barrels)):
        if wave & wanted:
            found.update(dict.fromkeys(bits.cells(wave & wanted), cost))
            wanted &= ~wave
            if nearest_only or not wanted:
                break
    return found or {cell: min(distance(cell, goal) for goal in goals) for cell in cells}
