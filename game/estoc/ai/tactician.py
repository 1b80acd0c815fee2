"""The player that scores each cell by the attacks that it could make from there, less those that it would suffer.

Scores are in the ruleset's own measure of worth, where all of a unit's health is 1. The weights here and in `threats`
were fitted by playing `greedy` on `ford`; docs/figures.md has the command that checks a change to them.
"""

from collections.abc import Sequence
from math import fsum

from estoc.ai.goals import walking_distances
from estoc.ai.threats import danger, threat_of
from estoc.ai.turn import (
    Priorities,
    Situation,
    TurnTaker,
    best_action,
    is_pressing,
    pressing,
    shoots,
    striking_cells,
    watched_cells,
)
from estoc.grid.cells import DIRECTIONS, Arc, Cell, Direction, arc, distance, towards
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.fighters import HEALTH
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

# Its budget is counted in work, not time, so that it plays the same on every machine.
_CELLS_TRIED = 24
_FOES_WEIGHED = 8

# What is added to a blow's priority.
_FOCUS = 0.95
"""On a gauge that is nearly empty."""
_GANG = 0.53
"""For each ally who can hit the same foe."""
_OTHER_GAUGE = -0.17
"""On a gauge other than health, which fewer allies can attack."""
_AGAIN = 0.7
"""For each further action that a shorter move would leave."""

# What a cell gains or loses.
_CAUTION = 0.53
_PROVOKING = 1.4
_USUAL_BLOW = 0.18
_SPOTTED = 0.7
_ON_THE_EDGE = 0.4
_OBJECTIVE = {"hold": 0.06, "escape": 0.12}
"""For each cell nearer the zone."""
_ADVANCE = 0.008
"""For each cell nearer a foe."""
_IMPATIENCE = 4
"""How much `_ADVANCE` has grown by the last round, so that two careful players still fight."""
_SIDE_BY_SIDE = 0.017
_PINCER = 0.08
_KEEP_DISTANCE, _FAR_ENOUGH = 0.011, 8


class Tactician(TurnTaker):
    """Takes the first blow and denies it to others, gangs up, keeps its back covered, and sneaks round cones."""

    def priorities(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Priorities:
        """Prefer foes that are badly hurt, and those that allies can attack too."""
        plain, allies, priorities = super().priorities(view, me, foes), _allies(view, me), {}
        for foe in foes:
            gang = sum(distance(ally.cell, foe.cell) <= ally.attack_range for ally in allies)
            for name, (left, full) in foe.gauges.items():
                priority = 1 + _FOCUS * (1 - left / max(1, full)) + _GANG * gang + _OTHER_GAUGE * (name != HEALTH)
                priorities[foe.name, name] = priority * plain.get((foe.name, name), 1)
        return priorities

    def destination(self, situation: Situation) -> Cell:
        """The cell with the best score. A unit that must escape ignores the attacks that it could make."""
        view, me = situation.view, situation.me
        routes = view.routes()
        scores = _positions(situation, routes)
        if situation.goal.purpose != "escape":
            scores[me.cell] += situation.worth * _repeats(view, 0) if pressing(situation) else 0
            for cell in _promising(situation, scores):
                scores[cell] += _worth_from(situation, cell, routes[cell].cost)
        return max(scores, key=lambda cell: (scores[cell], -routes[cell].cost))

    def after_action(self, situation: Situation) -> Cell | None:
        """Always think again, since some rules let it move to a safer cell after a blow."""
        return None

    def sprints(self, situation: Situation) -> bool:
        # A sprint is taken after the move that it would lengthen, so the longer move is weighed like any other.
        return super().sprints(situation) and (situation.goal.purpose == "escape" or not situation.view.movement_left)

    def facing(self, situation: Situation) -> Direction:
        """The way that leaves the fewest and furthest foes behind it."""
        cell = situation.me.cell
        if not situation.foes:
            return super().facing(situation)

        def exposure(facing: Direction) -> float:
            shares = {Arc.FRONT: 0.0, Arc.FLANK: 0.3, Arc.REAR: 1.0}
            return fsum(
                (shares[arc(cell, facing, foe.cell)] + 0.05 * (towards(cell, foe.cell) != facing))
                * (10 if distance(cell, foe.cell) <= 2 else 2 / distance(cell, foe.cell))
                for foe in situation.foes
            )

        return min(DIRECTIONS, key=exposure)


def _allies(view: View, me: UnitView) -> list[UnitView]:
    return [unit for unit in view.units if unit.side == me.side and unit.standing and unit.name != me.name]


def _nearest(situation: Situation) -> list[UnitView]:
    return sorted(situation.foes, key=lambda foe: distance(situation.me.cell, foe.cell))[:_FOES_WEIGHED]


def _repeats(view: View, cost: int) -> float:
    return 1 + _AGAIN * max(0, view.actions_after(cost) - 1)


def _worth_from(situation: Situation, cell: Cell, cost: int) -> float:
    action, worth = best_action(situation.view.options_from(cell, cost), situation.priorities)
    return worth * _repeats(situation.view, cost) if is_pressing(action, worth, situation.foes) else 0


def _promising(situation: Situation, scores: dict[Cell, float]) -> list[Cell]:
    """The best-placed cells from which it could attack, taken a foe at a time so that none is overlooked."""
    view, me = situation.view, situation.me
    lists = [sorted(striking_cells(view, me, foe), key=lambda cell: -scores[cell]) for foe in _nearest(situation)]
    in_turn = (cells[rank] for rank in range(_CELLS_TRIED) for cells in lists if rank < len(cells))
    return [cell for cell in dict.fromkeys(in_turn) if cell != me.cell][:_CELLS_TRIED]


def _positions(situation: Situation, routes: dict[Cell, Route]) -> dict[Cell, float]:
    """The score of each cell in reach, leaving out what it could do from there."""
    view, me = situation.view, situation.me
    allies, foes = _allies(view, me), _nearest(situation)
    threats = [threat_of(view, foe, me, allies) for foe in foes]
    blows = {threat.foe.name: threat.blow for threat in threats}
    inside, edge = watched_cells(view, situation.foes) if me.hidden else (set(), set())
    scores = _progress(situation, list(routes))
    for cell, route in routes.items():
        if me.hidden:
            risk = _SPOTTED * (any(at in inside for at in route.cells[1:]) + _ON_THE_EDGE * (cell in edge))
        else:
            risk = _CAUTION * danger(view, me, cell, threats)
        scores[cell] += _formation(me, cell, foes, allies) - risk - _PROVOKING * _provoked(route, blows)
    return scores


def _progress(situation: Situation, cells: list[Cell]) -> dict[Cell, float]:
    """Each cell's score for nearness to the goal. In a fight, being in range and sight of a foe is near enough."""
    view, goal = situation.view, situation.goal
    gaps = walking_distances(view, goal.cells, cells, nearest_only=False)
    furthest, keep_off = max(gaps.values()), situation.me.attack_range if goal.purpose == "fight" else 0
    advance = _ADVANCE * (1 + _IMPATIENCE * view.round / view.round_limit)
    pull = _OBJECTIVE.get(goal.purpose, advance)

    def steps_to_go(cell: Cell) -> float:
        gap = gaps.get(cell, furthest)
        in_sight = keep_off <= 2 or any(view.board.sees(cell, at) for at in goal.cells)
        return max(gap, keep_off) if in_sight else gap + 1

    return {cell: -pull * steps_to_go(cell) for cell in cells}


def _provoked(route: Route, blows: dict[str, float]) -> float:
    """The worth of the free attacks that a route offers."""
    return fsum(
        blows.get(holder, _USUAL_BLOW) / (2 if timing is Timing.PERHAPS else 1) for holder, _, timing in route.provokes
    )


def _formation(me: UnitView, cell: Cell, foes: list[UnitView], allies: list[UnitView]) -> float:
    """A bonus for ending near allies, and far from foes (a shooter) or across a foe from an ally (any other)."""
    score = _SIDE_BY_SIDE * sum(distance(cell, ally.cell) <= 2 for ally in allies)
    if shoots(me):
        return score + _KEEP_DISTANCE * min([_FAR_ENOUGH, *(distance(cell, foe.cell) for foe in foes)])
    return score + _PINCER * sum(_pincers(cell, foe.cell, allies) for foe in foes)


def _pincers(cell: Cell, foe: Cell, allies: list[UnitView]) -> bool:
    """Whether the foe cannot face an ally without turning its back on this cell, and so invites a back-stab."""
    return distance(cell, foe) <= 2 and any(
        distance(ally.cell, foe) <= 2 and arc(foe, towards(foe, ally.cell), cell) is Arc.REAR for ally in allies
    )
