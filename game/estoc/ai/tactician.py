"""The player that weighs what a cell lets it do against what will be done to it there."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from estoc.ai.errands import walking_distances
from estoc.ai.turn import Moment, TurnTaker, best_deed, is_pressing, pressing, striking_cells, watched_cells
from estoc.grid.cells import DIRECTIONS, Arc, Cell, Direction, arc, distance, towards
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.fighters import HEALTH
from estoc.world.unit_view import UnitView
from estoc.world.view import View

# Its budget is counted in work, not time, so that it plays the same on every machine.
_CELLS_TRIED = 24
_FOES_WEIGHED = 8

# Scores are in the ruleset's own measure of worth, where all of a unit's health is 1.
_USUAL_BLOW = 0.18
_CAUTION = 0.55
_SHARED_BLOW = 0.5
"""A foe that could hit someone else instead counts for this much."""
_COVER = 0.65
_BUSY = 0.3
_IN_CONTACT = 0.5
_PINNING = 0.03
_SHOT = 0.15
_FRAILTY = 0.5
_GANG = 0.1
_SHOOTER = 0.1
_MENACE = 0.0
_PROVOKING = 1.0
_IMPATIENCE = 6
_ADVANCE = 0.012
"""For each cell nearer its goal. It grows with the rounds, so that two careful players still come to blows."""
_OBJECTIVE = 0.06
_AT_A_BACK = 0.05
_FOCUS = 0.5
_SPOTTED = 0.35
_SIDE_BY_SIDE = 0.004


@dataclass(frozen=True)
class _Range:
    """Everywhere that a shooter might hit after a move. Its exact lines of fire would cost more than they tell."""

    centre: Cell
    radius: int

    def __contains__(self, cell: Any) -> bool:
        return distance(self.centre, cell) <= self.radius


class Threat(NamedTuple):
    """What a foe could do on its next turn."""

    foe: UnitView
    cells: Container[Cell]
    blow: float
    share: float
    """How much of its blow counts, when it has others to hit."""


class Tactician(TurnTaker):
    """Takes the first blow and denies it to others, gangs up, keeps its back covered, and sneaks round cones."""

    def prizes(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> dict[str, float]:
        """Only a fallen foe stops hitting back, so it finishes off the hurt and joins in on those whom allies fight."""
        plain, allies, prizes = super().prizes(view, me, foes), _allies(view, me), {}
        for foe in foes:
            gang = sum(distance(ally.cell, foe.cell) <= ally.attack_range for ally in allies)
            prizes[foe.name] = plain.get(foe.name, 1) * (
                1 + _FOCUS * _hurt(foe) + _GANG * gang + _SHOOTER * _shoots(foe)
            )
            if _MENACE and not _shoots(foe) and (attack := view.free_attack(foe.name, me.cell)):
                prizes[foe.name] *= 1 + _MENACE * (min(attack.worth(), 0.5) - _USUAL_BLOW)
        return prizes

    def destination(self, moment: Moment) -> Cell:
        view, me = moment.view, moment.me
        routes = view.routes()
        scores = self._positions(moment, routes)
        scores[me.cell] += moment.worth if pressing(moment) else 0
        for cell in self._promising(moment, scores):
            deed, worth = best_deed(view.options_from(cell, routes[cell].cost), moment.prizes)
            if is_pressing(deed, worth, moment.foes):
                scores[cell] += worth
        return max(scores, key=lambda cell: (scores[cell], -routes[cell].cost))

    def _promising(self, moment: Moment, scores: dict[Cell, float]) -> list[Cell]:
        """The best-placed cells from which it could attack, taken a foe at a time so that none is overlooked."""
        if moment.me.hidden and moment.errand.purpose == "escape":
            return []
        lists = [
            sorted(striking_cells(moment.view, moment.me, foe), key=lambda cell: -scores[cell])
            for foe in _nearest(moment)
        ]
        in_turn = (cells[rank] for rank in range(_CELLS_TRIED) for cells in lists if rank < len(cells))
        return [cell for cell in dict.fromkeys(in_turn) if cell != moment.me.cell][:_CELLS_TRIED]

    def _positions(self, moment: Moment, routes: dict[Cell, Route]) -> dict[Cell, float]:
        view, me, errand = moment.view, moment.me, moment.errand
        gaps = walking_distances(view, errand.goals, list(routes), nearest_only=False)
        furthest, keep_off = max(gaps.values()), me.attack_range if errand.purpose == "fight" else 0
        pull = (
            _OBJECTIVE
            if errand.purpose in ("hold", "escape")
            else _ADVANCE * (1 + _IMPATIENCE * view.round / view.round_limit)
        )
        allies = _allies(view, me)
        threats, caution = _threats(moment, allies), _CAUTION * (1 + _FRAILTY * _hurt(me))
        inside, edge = watched_cells(view, moment.foes) if me.hidden else (set(), set())
        blows = {threat.foe.name: threat.blow for threat in threats}
        scores = {}
        for cell, route in routes.items():
            in_sight = any(view.board.sees(cell, goal) for goal in errand.goals) if keep_off > 2 else True
            score = -pull * max(gaps.get(cell, furthest), keep_off if in_sight else 0) - (0 if in_sight else pull)
            for provoked in route.provokes:
                score -= (
                    _PROVOKING
                    * blows.get(provoked.holder, _USUAL_BLOW)
                    * (0.5 if provoked.timing is Timing.PERHAPS else 1)
                )
            if me.hidden:
                score -= _SPOTTED * (any(at in inside for at in route.cells[1:]) + 0.4 * (cell in edge))
            else:
                score -= caution * _danger(view, cell, threats)
            scores[cell] = score + _footing(me, cell, threats, allies)
        return scores

    def after_deed(self, moment: Moment) -> Cell | None:
        """Where the rules let it move after a blow, it may find a safer cell."""
        return None

    def hurries(self, moment: Moment) -> bool:
        # A sprint is taken after the move that it would lengthen, so the longer move is weighed like any other.
        return super().hurries(moment) and not moment.view.movement_left

    def facing(self, moment: Moment) -> Direction:
        """The way that leaves the fewest and furthest foes behind it."""
        cell = moment.me.cell
        if not moment.foes:
            return super().facing(moment)

        def exposure(facing: Direction) -> float:
            shares = {Arc.FRONT: 0.0, Arc.FLANK: 0.3, Arc.REAR: 1.0}
            return fsum(
                (shares[arc(cell, facing, foe.cell)] + 0.05 * (towards(cell, foe.cell) != facing))
                * (10 if distance(cell, foe.cell) <= 2 else 2 / distance(cell, foe.cell))
                for foe in moment.foes
            )

        return min(DIRECTIONS, key=exposure)


def _allies(view: View, me: UnitView) -> list[UnitView]:
    return [unit for unit in view.units if unit.side == me.side and unit.standing and unit.name != me.name]


def _nearest(moment: Moment) -> list[UnitView]:
    return sorted(moment.foes, key=lambda foe: distance(moment.me.cell, foe.cell))[:_FOES_WEIGHED]


def _hurt(unit: UnitView) -> float:
    return 1 - unit.health / unit.gauges[HEALTH].full


def _shoots(unit: UnitView) -> bool:
    return unit.attack_range > max(2, unit.reach)


def _threats(moment: Moment, allies: list[UnitView]) -> list[Threat]:
    view, threats = moment.view, []
    for foe in _nearest(moment):
        attack = view.free_attack(foe.name, moment.me.cell)
        blow = attack.worth() if attack else _USUAL_BLOW
        cells = _Range(foe.cell, foe.pace + foe.attack_range) if _shoots(foe) else view.threat(foe.name)
        if any(distance(ally.cell, foe.cell) <= max(1, foe.reach) for ally in allies):
            share = _BUSY
        else:
            share = _SHARED_BLOW if any(ally.cell in cells for ally in allies) else 1
        threats.append(Threat(foe, cells, blow, share))
    return threats


def _danger(view: View, cell: Cell, threats: list[Threat]) -> float:
    """What the foes who could reach this cell would do to it."""
    blows = []
    for foe, cells, blow, share in threats:
        if distance(cell, foe.cell) <= max(1, foe.reach):
            blows.append(blow * max(share, _IN_CONTACT) - _PINNING * _shoots(foe))
        elif cell in cells and _shoots(foe):
            covered = not view.board.sees(foe.cell, cell) or view.board.has_cover(foe.cell, cell)
            blows.append(_SHOT * share * (_COVER if covered else 1))
        elif cell in cells:
            blows.append(blow * share)
    return fsum(blows)


def _footing(me: UnitView, cell: Cell, threats: list[Threat], allies: list[UnitView]) -> float:
    """For ending near allies, and at the back of a foe who is busy with one of them."""
    score = _SIDE_BY_SIDE * sum(distance(cell, ally.cell) <= 2 for ally in allies)
    for foe, *_ in threats if me.attack_range <= 2 else ():
        if distance(cell, foe.cell) <= 2 and arc(foe.cell, foe.direction, cell) is Arc.REAR:
            score += _AT_A_BACK * any(distance(ally.cell, foe.cell) <= max(1, foe.reach) for ally in allies)
    return score
