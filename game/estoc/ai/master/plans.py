"""The plans open to a unit on its turn. Every cell is sized up roughly, and the likeliest plans exactly."""

from dataclasses import dataclass, replace

from estoc.ai.master.backs import BackStabSetUps
from estoc.ai.master.model import BattleModel, ModelUnit
from estoc.ai.master.places import CellWorths, is_drop
from estoc.ai.master.replies import Replies
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, arc, distance
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.world.actions.hazards import behind

_WEIGHTS = WEIGHTS.master


@dataclass(slots=True, eq=False)
class TurnPlan:
    """A cell to walk to, and the action to take there or, if `acts_first`, before leaving."""

    cell: Cell
    cost: int
    position: float
    """What ending there is worth."""
    gain: float
    """That of its action."""
    target: ModelUnit | None
    way: float = 0.0
    """What its route is worth: the backs that it leaves turned to allies, less the harm that it meets."""
    lure: Route | None = None
    """Its route, if that is not the one that `move` would take."""
    acts_first: bool = False

    def score(self) -> tuple[float, int]:
        """Of two plans that are worth the same, the shorter is better."""
        return self.position + self.gain + self.way, -self.cost


class Planner:
    """Picks the plan for one decision."""

    def __init__(self, situation: Situation, model: BattleModel, places: CellWorths, caution: float) -> None:
        self._situation, self._view, self._start = situation, situation.view, situation.me.cell
        self._model, self._me, self._masks, self._places = model, model.me, model.masks, places
        self._replies, self._backs, self._caution = Replies(model), BackStabSetUps(model), caution
        self._may_attack = any(option.unit for option in situation.actions) or self._view.may_act
        self._moves_after_acting = self._may_attack and self._view.moves_after_acting
        self._attacks: dict[int, int] = {}
        self._gains: dict[tuple[Cell, int], float] = {}
        self._rough = {cell: self._size_up(cell, cost) for cell, cost in self._view.reach.items()}

    def best(self) -> TurnPlan:
        """The plan with the best score."""
        self._guess_ways()
        plans = [*self._rough.values(), *map(self._luring, self._backs.lures())]
        for plan in plans if self._moves_after_acting else ():
            plan.gain = max(plan.gain, self._gain_before(plan.cost))
        return max(map(self._exact, self._shortlist(plans)), key=TurnPlan.score)

    def _attacks_after(self, cost: int) -> int:
        if cost not in self._attacks:
            self._attacks[cost] = self._view.actions_after(cost) if self._may_attack else 0
        return self._attacks[cost]

    def _size_up(self, cell: Cell, cost: int) -> TurnPlan:
        me, at = self._me, self._masks.bits.bit(cell)
        most, target, later = 0.0, None, 0.0
        for foe, blows in me.blows.items():
            if at & self._masks.disc(foe.unit.cell, me.unit.pace + me.unit.attack_range):
                later = max(later, blows.near, blows.far)
            if self._may_attack and (gain := self._likely_gain(cell, at, foe)) > most:
                most, target = gain, foe
        position = self._places.worth[cell] + self._backs.pincer(at) + _WEIGHTS.next_turn * later
        position -= self._caution * self._replies.loss(cell, at)
        return TurnPlan(cell, cost, position, most and most * self._attacks_after(cost), target)

    def _likely_gain(self, cell: Cell, at: int, foe: ModelUnit) -> float:
        me, masks, unit, (near, stab, far) = self._me, self._masks, foe.unit, self._me.blows[foe]
        gain = 0.0
        if at & masks.ring(unit.cell, me.unit.reach or 1):
            stabs = self._view.may_back_stab(unit.name) and arc(unit.cell, unit.direction, cell) == "rear"
            shoves = distance(cell, unit.cell) == 1 and is_drop(masks.board, unit.cell, behind(unit.cell, cell))
            gain = (stab if stabs else near) + _WEIGHTS.shove * shoves
        elif far and at & masks.disc(unit.cell, me.range) and masks.board.sees(cell, unit.cell):
            others = [piece.unit.cell for piece in self._model.pieces if piece is not me]
            gain = far * _WEIGHTS.cover if masks.board.has_cover(cell, unit.cell, others) else far
        return gain

    def _guess_ways(self) -> None:
        """Take each route to cost one free attack if it goes through a zone. Over harmful ground, do not guess."""
        view, masks, ways = self._view, self._masks, self._situation.ways
        if ways.harmful:
            for cell, route in view.routes().items():
                self._rough[cell].way = self._worth_of(route)
            return
        blocked, zones, prices = ways.barrels, 0, []
        for foe in self._model.foes:
            unit, blocked = foe.unit, blocked | foe.bit
            if unit.reach and distance(self._start, unit.cell) <= view.movement_left + unit.reach:
                turns = not view.may_back_stab(unit.name)
                zones |= masks.ring(unit.cell, unit.reach) if turns else masks.bits.mask(view.aggro_zone(unit.name))
                prices.append(_WEIGHTS.provoking * foe.blows[self._me].near)
        safe = masks.moves(self._start, view.movement_left, blocked, zones)
        for cell, plan in self._rough.items():
            plan.way = self._backs.open_now - (0 if safe & masks.bits.bit(cell) else min(prices, default=0))

    def _luring(self, route: Route) -> TurnPlan:
        end = self._rough[route.cells[-1]]
        gain = end.gain * self._attacks_after(route.cost) / max(1, self._attacks_after(end.cost))
        return replace(end, cost=route.cost, gain=gain, way=self._worth_of(route), lure=route)

    def _worth_of(self, route: Route) -> float:
        worth = self._backs.open_after(route)
        for holder, _, timing in route.provokes:
            if foe := self._model.by_name.get(holder):
                worth -= _WEIGHTS.provoking * foe.blows[self._me].near / (2 if timing is Timing.PERHAPS else 1)
        # The bonus for reaching an exit must not pay for a short cut through harm.
        pull = self._places.pull * (1 + _WEIGHTS.arrival / WEIGHTS.goals.detour)
        return worth - self._situation.ways.price_of_harm(route, self._situation.goal, pull)

    def _shortlist(self, plans: list[TurnPlan]) -> list[TurnPlan]:
        """The best plans, and the best of each kind, since a rough gain can be far out."""
        plans.sort(key=TurnPlan.score, reverse=True)
        hurt = [ally for ally in self._model.allies if ally.health <= WEIGHTS.turn.badly_hurt]
        kinds: dict[object, TurnPlan] = {}
        hopeless = plans[0].score()[0] - _WEIGHTS.margin
        for plan in (plan for plan in plans if plan.score()[0] > hopeless):
            foe = plan.target and plan.target.unit
            kinds.setdefault((plan.target, not plan.lure, foe and arc(foe.cell, foe.direction, plan.cell)), plan)
            for ally in hurt:
                if distance(plan.cell, ally.unit.cell) == 1:
                    kinds.setdefault(ally, plan)
        chosen = [self._rough[self._start], max(plans, key=lambda plan: plan.position + plan.way)]
        if self._moves_after_acting:
            attacks = sorted((plan for plan in plans if plan.target), key=lambda plan: -plan.cost)
            chosen += {plan.target: plan for plan in attacks}.values()
        if self._foes_round(thickest := max(plans, key=self._foes_round)) > 1:
            chosen.append(thickest)
        chosen += [*plans[: _WEIGHTS.plans_tried], *kinds.values()]
        return list(dict.fromkeys(chosen))[: _WEIGHTS.most_plans]

    def _foes_round(self, plan: TurnPlan) -> int:
        """How many more foes than allies are close to a plan's cell, for actions that hit an area."""
        near, model = self._masks.disc(plan.cell, self._model.close), self._model
        return (near & model.foe_cells).bit_count() - (near & model.ally_cells).bit_count()

    def _exact(self, plan: TurnPlan) -> TurnPlan:
        """The plan with its real route and the odds of its best action."""
        cost, way = plan.cost, plan.way
        if not plan.lure and cost and (route := self._view.route(plan.cell)):
            cost, way = route.cost, self._worth_of(route)
        exact = replace(plan, cost=cost, way=way, gain=self._gain_at(plan.cell, cost))
        if not self._moves_after_acting:
            return exact
        first = replace(exact, gain=self._gain_before(cost), acts_first=True)
        if exact.gain and cost:
            exact.position = self._position_after_withdrawing(exact)
        return max(first, exact, key=TurnPlan.score) if first.gain else exact

    def _position_after_withdrawing(self, plan: TurnPlan) -> float:
        """The best position that the rest of its movement would offer, if it acts from outside every zone."""
        at, steps = self._masks.bits.bit(plan.cell), self._view.movement_left - plan.cost
        if self._attacks_after(plan.cost) != self._attacks_after(0) or steps <= 0:
            return plan.position
        zones = 0
        for foe in self._model.foes:
            zones |= self._masks.ring(foe.unit.cell, foe.unit.reach)
        cells = self._masks.bits.cells(self._masks.moves(plan.cell, steps, self._model.foe_cells | zones, 0))
        others = (self._rough[cell].position for cell in cells if cell in self._rough and not at & zones)
        return max([plan.position, *others])

    def _gain_before(self, cost: int) -> float:
        """The gain of acting where it stands, if it must keep enough of its turn for a move of this cost."""
        return self._gain_at(self._start, 0) * self._attacks_after(cost) / max(1, self._attacks_after(0))

    def _gain_at(self, cell: Cell, cost: int) -> float:
        """The gain of the best action that it would have on a cell."""
        attacks = self._attacks_after(cost)
        if (cell, attacks) not in self._gains:
            options = (self._view.options_from(cell, cost) if attacks else ()) if cost else self._situation.actions
            gain = max((self._model.gain_of(option, max(1, attacks)) for option in options), default=0)
            self._gains[cell, attacks] = gain if gain > WEIGHTS.turn.worthwhile else 0
        return self._gains[cell, attacks]
