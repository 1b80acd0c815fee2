"""The plans open to a unit on its turn. Every cell is sized up roughly, and the likeliest plans exactly."""

from dataclasses import dataclass
from math import fsum

from estoc.ai.master.model import Model, Piece
from estoc.ai.master.places import Places, is_drop
from estoc.ai.master.replies import Replies
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction, distance, towards, within
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.world.actions.hazards import behind

_WEIGHTS = WEIGHTS.master


@dataclass(slots=True)
class Plan:
    """A cell to end on, and the action to take there or, if `acts_first`, before leaving."""

    cell: Cell
    cost: int
    position: float
    """What ending there is worth."""
    gain: float
    """That of its action."""
    target: Piece | None
    way: float = 0.0
    """What its route is worth: the backs that it leaves open to allies, less the harm that it meets."""
    route: Route | None = None
    acts_first: bool = False

    @property
    def score(self) -> tuple[float, int]:
        """Of two plans that are worth the same, the shorter is better."""
        return self.position + self.gain + self.way, -self.cost


class Planner:
    """Picks the plan for one decision."""

    def __init__(self, situation: Situation, model: Model, places: Places, caution: float) -> None:
        self._view, self._ways, self._model, self._places = situation.view, situation.ways, model, places
        self._me, self._masks, self._replies, self._caution = model.me, model.masks, Replies(model), caution
        self._start, self._actions, self._goal = situation.me.cell, situation.actions, situation.goal
        self._attacks: dict[int, int] = {}
        self._gains: dict[tuple[Cell, int], float] = {}
        self._may_attack = any(option.unit for option in situation.actions) or self._view.may_act
        self._stabbers = {foe: self._allies_behind(foe) for foe in model.foes}
        self._foe_cells, self._ally_cells = (sum(piece.bit for piece in side) for side in (model.foes, model.allies))
        self._pincers = self._pincer_cells()

    def best(self) -> Plan:
        """The plan with the best score."""
        rough = {cell: self._size_up(cell, cost) for cell, cost in self._view.reach.items()}
        plans = [*self._by_default_routes(list(rough.values())), *self._lures(rough)]
        first = self._gain_at(self._start, 0) if self._view.moves_after_acting else 0
        for plan in plans if first else ():
            plan.gain = max(plan.gain, self._share(first, plan))
        tried = self._shortlist(plans)
        for plan in tried:
            self._make_exact(plan, first)
        return max(tried, key=lambda plan: plan.score)

    def _share(self, gain: float, plan: Plan) -> float:
        """What is left of the gain of acting where it stands, if it must keep enough of its turn for the move."""
        return gain * self._attacks_after(plan.cost) / max(1, self._attacks_after(0))

    def _attacks_after(self, cost: int) -> int:
        if cost not in self._attacks:
            self._attacks[cost] = self._view.actions_after(cost)
        return self._attacks[cost]

    def _size_up(self, cell: Cell, cost: int) -> Plan:
        me, at = self._me, self._masks.bits.bit(cell)
        position = self._places.worth[cell] - self._caution * self._replies.loss(cell, at)
        position += max((gain for cells, gain in self._pincers if at & cells), default=0)
        most, target, later = 0.0, None, 0.0
        for foe, blows in me.blows.items():
            if at & self._masks.disc(foe.unit.cell, me.unit.pace + me.unit.attack_range):
                later = max(later, blows.near, blows.far)
            if self._may_attack and (gain := self._likely_gain(cell, at, foe)) > most:
                most, target = gain, foe
        return Plan(
            cell, cost, position + _WEIGHTS.next_turn * later, most and most * self._attacks_after(cost), target
        )

    def _likely_gain(self, cell: Cell, at: int, foe: Piece) -> float:
        me, masks, unit, (near, stab, far) = self._me, self._masks, foe.unit, self._me.blows[foe]
        if at & masks.ring(unit.cell, me.unit.reach or 1):
            stabs = (
                self._view.may_back_stab(unit.name) and at & masks.rears(unit.cell, self._model.close)[unit.direction]
            )
            shoves = distance(cell, unit.cell) == 1 and is_drop(masks.board, unit.cell, behind(unit.cell, cell))
            return (stab if stabs else near) + _WEIGHTS.brink * shoves
        if far and at & masks.disc(unit.cell, me.range) and masks.board.sees(cell, unit.cell):
            others = [piece.unit.cell for piece in self._model.pieces if piece is not me]
            return far * _WEIGHTS.cover if masks.board.has_cover(cell, unit.cell, others) else far
        return 0.0

    def _by_default_routes(self, plans: list[Plan]) -> list[Plan]:
        """Guess what each plan's route is worth: one free attack, if it goes through a zone."""
        masks, blocked, zones, prices = self._masks, self._ways.barrels, 0, []
        for foe in self._model.foes:
            unit, blocked = foe.unit, blocked | foe.bit
            if unit.reach and distance(self._start, unit.cell) <= self._view.movement_left + unit.reach:
                turns = not self._view.may_back_stab(unit.name)
                zones |= (
                    masks.ring(unit.cell, unit.reach) if turns else masks.bits.mask(self._view.aggro_zone(unit.name))
                )
                prices.append(_WEIGHTS.provoking * foe.blows[self._me].near)
        safe = masks.moves(self._start, self._view.movement_left, blocked, zones)
        standing = self._backs_open({})
        for plan in plans:
            plan.way = standing - (0 if safe & masks.bits.bit(plan.cell) else min(prices, default=0))
        if self._ways.harmful:
            routes = self._view.routes()
            for plan in plans:
                plan.way = self._worth_of(routes[plan.cell])
        return plans

    def _allies_behind(self, foe: Piece) -> dict[Direction, float]:
        """For each way that a foe might face, what back-stabs would add for the allies who play before it."""
        model = self._model
        near, gains = self._masks.disc(foe.unit.cell, model.close), []
        for ally in model.pieces[1 : model.pieces.index(foe)]:
            if foe in ally.blows and ally.bit & near and self._masks.board.level_with(ally.unit.cell, foe.unit.cell):
                gains.append(
                    (ally.bit, max(0, ally.blows[foe].behind - max(ally.blows[foe].near, ally.blows[foe].far)))
                )
        rears = self._masks.rears(foe.unit.cell, model.close) if gains else {}
        return {way: max((gain for bit, gain in gains if bit & rear), default=0) for way, rear in rears.items()}

    def _backs_open(self, facings: dict[str, Direction]) -> float:
        turned = (
            (gains, facings.get(foe.unit.name, foe.unit.direction)) for foe, gains in self._stabbers.items() if gains
        )
        return _WEIGHTS.lure * fsum(gains[facing] for gains, facing in turned)

    def _pincer_cells(self) -> list[tuple[int, float]]:
        """Masks of the cells across a foe from an ally, each with the gain of the back-stab that may come of it."""
        model, pincers = self._model, []
        for foe in model.foes:
            for ally in model.allies:
                if distance(ally.unit.cell, foe.unit.cell) <= model.close:
                    cells = self._masks.rears(foe.unit.cell, model.close)[towards(foe.unit.cell, ally.unit.cell)]
                    extra = max(
                        each.behind - max(each.near, each.far) for each in (ally.blows[foe], self._me.blows[foe])
                    )
                    pincers.append((cells, _WEIGHTS.pincer * max(0, extra)))
        return pincers

    def _lures(self, rough: dict[Cell, Plan]) -> list[Plan]:
        """Plans that walk round a foe, so that it turns to follow and shows its back to an ally."""
        me, pace = self._start, min(self._me.unit.pace, self._view.movement_left)
        foes = [
            foe.unit.cell
            for foe, gains in self._stabbers.items()
            if gains and not gains[foe.unit.direction] and distance(me, foe.unit.cell) <= pace + 1
        ]
        if not foes:
            return []
        cells = {cell for foe in foes for cell in within(foe, self._model.close + 1)}
        cells.update(
            cell
            for cell in within(me, pace)
            if any(distance(me, cell) + distance(cell, foe) <= distance(me, foe) + 1 for foe in foes)
        )
        plans, standing = [], self._backs_open({})
        for route in self._view.luring_routes(pace, cells):
            if self._backs_open({holder.name: holder.facing for holder in route.holders}) > standing:
                end = rough[route.cells[-1]]
                gain = end.gain * self._attacks_after(route.cost) / max(1, self._attacks_after(end.cost))
                plans.append(Plan(end.cell, route.cost, end.position, gain, end.target, self._worth_of(route), route))
        return plans

    def _worth_of(self, route: Route) -> float:
        worth = self._backs_open({holder.name: holder.facing for holder in route.holders})
        for holder, _, timing in route.provokes:
            if foe := self._model.by_name.get(holder):
                worth -= _WEIGHTS.provoking * foe.blows[self._me].near / (2 if timing is Timing.PERHAPS else 1)
        return worth - self._ways.price_of_harm(route, self._goal, self._places.pull)

    def _shortlist(self, plans: list[Plan]) -> list[Plan]:
        """The best plans, and the best of each kind: staying put, for each target, and beside each badly hurt ally."""
        plans.sort(key=lambda plan: plan.score, reverse=True)
        chosen = {id(plan): plan for plan in plans[: _WEIGHTS.plans_tried]}
        kinds: dict[object, Plan] = {}
        hurt = [ally for ally in self._model.allies if ally.health <= WEIGHTS.turn.badly_hurt]
        for plan in plans:
            kinds.setdefault((plan.target, plan.route is None) if plan.cost else "stay", plan)
            for ally in hurt:
                if distance(plan.cell, ally.unit.cell) == 1:
                    kinds.setdefault(ally, plan)
        crowds = {id(plan): self._foes_round(plan.cell) for plan in plans}
        if crowds[id(thickest := max(plans, key=lambda plan: crowds[id(plan)]))] > 1:
            chosen[id(thickest)] = thickest
        hopeless = plans[0].score[0] - _WEIGHTS.margin
        return list(
            (chosen | {id(plan): plan for plan in kinds.values() if plan.score[0] > hopeless or not plan.cost}).values()
        )

    def _foes_round(self, cell: Cell) -> int:
        """How many more foes than allies are close to a cell, for actions that hit an area."""
        near = self._masks.disc(cell, self._model.close)
        return (near & self._foe_cells).bit_count() - (near & self._ally_cells).bit_count()

    def _make_exact(self, plan: Plan, first: float) -> None:
        if not plan.route and plan.cost and (route := self._view.route(plan.cell)):
            plan.cost, plan.way = route.cost, self._worth_of(route)
        there, here = self._gain_at(plan.cell, plan.cost), self._share(first, plan)
        plan.gain, plan.acts_first = max(here, there), here >= there and here > 0

    def _gain_at(self, cell: Cell, cost: int) -> float:
        """The gain of the best action that it would have on a cell."""
        attacks = self._attacks_after(cost) if self._may_attack else 0
        if (cell, attacks) not in self._gains:
            options = (self._view.options_from(cell, cost) if attacks else ()) if cost else self._actions
            gain = max((self._model.gain_of(option, max(1, attacks)) for option in options), default=0)
            self._gains[cell, attacks] = gain if gain > WEIGHTS.turn.worthwhile else 0
        return self._gains[cell, attacks]
