"""The player that scores each cell by the attacks that it could make from there, less those that it would suffer.

Scores are in the ruleset's own measure of worth, where all of a unit's health is 1.
"""

from collections.abc import Sequence
from math import fsum

from estoc.ai.roles import allies_of, health_share, must_escape, shoots
from estoc.ai.threats import danger, threat_of
from estoc.ai.turn import (
    Priorities,
    Situation,
    TurnTaker,
    avoids_fights,
    best_action,
    is_pressing,
    pressing,
    striking_cells,
)
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import DIRECTIONS, Arc, Cell, Direction, arc, distance, is_behind, towards
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.fighters import HEALTH
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.tactician


class Tactician(TurnTaker):
    """Takes the first blow and denies it to others, gangs up, keeps its back covered, and sneaks round cones."""

    def priorities(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Priorities:
        """Prefer foes that are badly hurt, and those that allies can attack too."""
        plain, allies, priorities = super().priorities(view, me, foes), allies_of(view, me), {}
        for foe in foes:
            gang = sum(distance(ally.cell, foe.cell) <= ally.attack_range for ally in allies)
            for name, (left, full) in foe.gauges.items():
                priority = (
                    1
                    + _WEIGHTS.focus * (1 - left / max(1, full))
                    + _WEIGHTS.gang * gang
                    + _WEIGHTS.other_gauge * (name != HEALTH)
                )
                priorities[foe.name, name] = priority * plain.get((foe.name, name), 1)
        return priorities

    def destination(self, situation: Situation) -> Cell:
        """The cell with the best score. A unit that must escape ignores the attacks that it could make."""
        view, me = situation.view, situation.me
        routes = view.routes()
        scores = _positions(situation, routes)
        if not avoids_fights(situation):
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
        if not situation.foes:
            return super().facing(situation)
        return min(DIRECTIONS, key=lambda way: exposure(situation, way))


def exposure(situation: Situation, facing: Direction) -> float:
    """A measure of the foes that a facing would leave on its flanks and behind it, the nearest counting most."""
    cell, shares = situation.me.cell, {Arc.FRONT: 0.0, Arc.FLANK: 0.3, Arc.REAR: 1.0}
    return fsum(
        (shares[arc(cell, facing, foe.cell)] + 0.05 * (towards(cell, foe.cell) != facing))
        * (10 if distance(cell, foe.cell) <= 2 else 2 / distance(cell, foe.cell))
        for foe in situation.foes
    )


def _nearest(situation: Situation) -> list[UnitView]:
    return sorted(situation.foes, key=lambda foe: distance(situation.me.cell, foe.cell))[: _WEIGHTS.foes_weighed]


def _repeats(view: View, cost: int) -> float:
    return 1 + _WEIGHTS.again * max(0, view.actions_after(cost) - 1)


def _worth_from(situation: Situation, cell: Cell, cost: int) -> float:
    action, worth = best_action(situation.view.options_from(cell, cost), situation.priorities)
    return worth * _repeats(situation.view, cost) if is_pressing(action, worth, situation.foes) else 0


def _promising(situation: Situation, scores: dict[Cell, float]) -> list[Cell]:
    """The best-placed cells from which it could attack, taken a foe at a time so that none is overlooked."""
    view, me = situation.view, situation.me
    lists = [sorted(striking_cells(view, me, foe), key=lambda cell: -scores[cell]) for foe in _nearest(situation)]
    in_turn = (cells[rank] for rank in range(_WEIGHTS.cells_tried) for cells in lists if rank < len(cells))
    return [cell for cell in dict.fromkeys(in_turn) if cell != me.cell][: _WEIGHTS.cells_tried]


def _positions(situation: Situation, routes: dict[Cell, Route]) -> dict[Cell, float]:
    """The score of each cell in reach, leaving out what it could do from there."""
    view, me, ways = situation.view, situation.me, situation.ways
    allies, foes = allies_of(view, me), _nearest(situation)
    threats = [] if me.hidden else [threat_of(view, foe, me, allies) for foe in foes]
    blows = {threat.foe.name: threat.blow for threat in threats}
    (inside, edge), gaps = ways.cones, ways.steps_to_go(situation.goal, routes)
    advance = _WEIGHTS.advance * (1 + _WEIGHTS.impatience * view.round / view.round_limit)
    pull = _WEIGHTS.pulls.get(situation.goal.purpose, advance)
    scores, care = _progress(situation, gaps, pull), carefulness(situation, bool(allies))
    together = caution_left(situation) if foes else 0
    for cell, route in routes.items():
        if me.hidden:
            risk = _WEIGHTS.spotted * (
                any(at in inside for at in route.cells[1:]) + _WEIGHTS.on_the_edge * (cell in edge)
            )
        else:
            risk = _WEIGHTS.caution * danger(view, me, cell, threats) + _WEIGHTS.provoking * _provoked(route, blows)
        harm = ways.price_of_harm(route, situation.goal, pull)
        scores[cell] += together * _formation(me, cell, foes, allies) - care * risk - harm
    return scores


def caution_left(situation: Situation) -> float:
    """A factor on its risks. It falls below 1 once the unit is held up on its way, or fights for another."""
    halvings = max(0, situation.goal.stalled + 1 - WEIGHTS.goals.patience) + 2 * situation.goal.bold
    return 1 / (1 << min(10, halvings))


def carefulness(situation: Situation, has_allies: bool) -> float:
    """What its risks are multiplied by. A hero or an escapee leaves the danger to its allies, the more so when hurt."""
    me = situation.me
    precious = has_allies and not me.hidden and (me.hero or must_escape(situation.view, me))
    return caution_left(situation) * (
        _WEIGHTS.precious / max(_WEIGHTS.least_health, health_share(me) * health_share(me)) if precious else 1
    )


def _progress(situation: Situation, gaps: dict[Cell, int], pull: float) -> dict[Cell, float]:
    """Each cell's score for nearness to the goal. In a fight, being in range and sight of a foe is near enough."""
    view, goal = situation.view, situation.goal
    keep_off = situation.me.attack_range if goal.purpose == "fight" else 0

    def steps_to_go(cell: Cell) -> float:
        in_sight = keep_off <= 2 or any(view.board.sees(cell, at) for at in goal.cells)
        return max(gaps[cell], keep_off) if in_sight else gaps[cell] + 1

    return {cell: -pull * steps_to_go(cell) for cell in gaps}


def _provoked(route: Route, blows: dict[str, float]) -> float:
    """The worth of the free attacks that a route offers."""
    return fsum(
        blows.get(holder, _WEIGHTS.usual_blow) / (2 if timing is Timing.PERHAPS else 1)
        for holder, _, timing in route.provokes
    )


def _formation(me: UnitView, cell: Cell, foes: list[UnitView], allies: list[UnitView]) -> float:
    """A bonus for ending near allies, and far from foes (a shooter) or across a foe from an ally (any other)."""
    score = _WEIGHTS.side_by_side * sum(distance(cell, ally.cell) <= 2 for ally in allies)
    if shoots(me):
        return score + _WEIGHTS.keep_distance * min([_WEIGHTS.far_enough, *(distance(cell, foe.cell) for foe in foes)])
    return score + _WEIGHTS.pincer * sum(_pincers(cell, foe.cell, allies) for foe in foes)


def _pincers(cell: Cell, foe: Cell, allies: list[UnitView]) -> bool:
    """Whether the foe cannot face an ally without turning its back on this cell, and so invites a back-stab."""
    return distance(cell, foe) <= 2 and any(
        distance(ally.cell, foe) <= 2 and is_behind(foe, towards(foe, ally.cell), cell) for ally in allies
    )
