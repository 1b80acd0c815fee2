"""The plans open to a unit on its turn: a way to walk, and an action. All are sized up, and the best played out."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum

from estoc.ai.master.forecast import Forecast
from estoc.ai.master.model import Model, Piece
from estoc.ai.turn import WORTHWHILE, Situation
from estoc.grid.cells import Cell, arc, distance, towards
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing
from estoc.resolver.api.options import Option

_TARGETS_TRIED = 2
_ALIKE = 2
"""How many plans are played out that have the same target, the same threats and show the same backs."""


@dataclass(slots=True)
class Plan:
    """A way to walk and what to do at its end or, if `acts_first`, at its start."""

    route: Route
    position: float
    """What its end and its free attacks are worth, besides all that a forecast counts."""
    estimate: float = 0.0
    kind: object = None
    action: Option | None = None
    gain: float = 0.0
    acts_first: bool = False


class Planner:
    """Picks the plan for one decision."""

    def __init__(self, situation: Situation, model: Model, forecast: Forecast, places: Mapping[Cell, float]) -> None:
        """`places` is what each cell in reach is worth for its own sake."""
        self._view, self._model, self._forecast, self._places = situation.view, model, forecast, places
        self._me, self._weights, self._bit = model.me, model.weights, model.masks.bits.bit
        self._may_act = any(option.act for option in situation.view.decision.options)
        self._attacks: dict[int, int] = {}
        self._options: dict[tuple[Cell, int], list[tuple[float, float, Option]]] = {}
        self._threats = {foe: self._threatened_by(foe) for foe in self._me.blows}
        self._cells: dict[Cell, tuple[float, float, Piece | None, object]] = {}

    def best(self, ways: list[Route]) -> Plan:
        """The plan with the best forecast."""
        plans = [self._size_up(way) for way in ways]
        scored = [(self._score(each), each) for plan in self._shortlist(plans) for each in self._with_actions(plan)]
        self._forecast.reset()
        return max(scored, key=lambda pair: (pair[0], -pair[1].route.cost))[1]

    def _threatened_by(self, foe: Piece) -> tuple[int, int]:
        """The masks of the cells that a foe could strike on its turn, and of those that it might shoot."""
        steps, free = self._forecast.moves(foe, foe.unit.pace)
        masks, struck = self._model.masks, steps[-1] & free
        for _ in range(foe.unit.reach or 1):
            struck |= masks.bits.around(struck)
        return struck, masks.square(foe.cell, foe.unit.pace + foe.range) if foe.range else 0

    def _size_up(self, route: Route) -> Plan:
        cell, me = route.cells[-1], self._me
        if cell not in self._cells:
            self._cells[cell] = self._size_up_cell(cell)
        position, attack, target, threats = self._cells[cell]
        attack *= self._attacks_after(route.cost)
        for holder, _, timing in route.provokes:
            if foe := self._model.by_name.get(holder):
                loss = self._weights.free_attack * self._forecast.gain(me, foe.blows[me].near)
                position -= loss / 2 if timing is Timing.PERHAPS else loss
        opened, backs = self._backs_shown(route)
        return Plan(route, position, position + attack + opened, (target, threats, backs, len(route.provokes)))

    def _attacks_after(self, cost: int) -> int:
        if cost not in self._attacks:
            self._attacks[cost] = self._view.actions_after(cost) if self._may_act else 0
        return self._attacks[cost]

    def _size_up_cell(self, cell: Cell) -> tuple[float, float, Piece | None, object]:
        """Its worth as a position; the likely gain and target of an attack from it; and who threatens it."""
        me, at, forecast, masks = self._me, self._bit(cell), self._forecast, self._model.masks
        exposure, threats, most, target = 0.0, [], 0.0, None
        for foe, (struck, shot) in self._threats.items():
            blows = foe.blows[me]
            if usual := max(blows.near if at & struck else 0, blows.far if at & shot else 0):
                exposure += forecast.gain(me, usual)
                threats.append((foe, bool(at & struck), distance(cell, foe.cell) <= 1))
            near, behind, usual = me.blows[foe]
            if at & masks.ring(foe.cell, me.unit.reach or 1):
                stabs = self._view.may_back_stab(foe.unit.name) and arc(foe.cell, foe.facing, cell) == "rear"
                usual = behind if stabs else near
            elif not (usual and masks.in_sight(foe.cell, at & masks.disc(foe.cell, me.range))):
                continue
            if (gain := forecast.gain(foe, usual)) > most:
                most, target = gain, foe
        return self._places[cell] - self._weights.exposure * exposure, most, target, tuple(threats)

    def _backs_shown(self, route: Route) -> tuple[float, tuple[object, ...]]:
        """The gain from the foes that a route leaves with an ally behind them who plays first, and those pairs."""
        gain, pairs, model = 0.0, [], self._model
        for holder in route.holders:
            if foe := model.by_name.get(holder.name):
                rear = model.masks.rears(foe.cell, model.close)[holder.facing]
                for ally in model.pieces[1 : model.pieces.index(foe)]:
                    if foe in ally.blows and rear & self._bit(ally.cell):
                        near, behind, _ = ally.blows[foe]
                        gain += self._forecast.gain(foe, behind) - self._forecast.gain(foe, near)
                        pairs.append((ally, foe))
        return gain, tuple(pairs)

    def _shortlist(self, plans: list[Plan]) -> list[Plan]:
        """Staying put, and the likeliest plans of each kind. Second choices of a kind wait for all first choices."""
        staying, *moves = plans
        moves.sort(key=lambda plan: (-plan.estimate, plan.route.cost))
        seen, ranked = Counter[object](), []
        for place, plan in enumerate(moves):
            if seen[plan.kind] < _ALIKE:
                ranked.append((seen[plan.kind], place))
                seen[plan.kind] += 1
        return [staying, *(moves[place] for _, place in sorted(ranked)[: self._weights.plans_tried])]

    def _with_actions(self, plan: Plan) -> list[Plan]:
        """The plan with each of its best actions: at the end of its route, or before it if the rules allow."""
        self._forecast.reset()
        route, start = plan.route, plan.route.cells[0]
        choices = [(gain, option, False) for gain, option in self._actions(route.cells[-1], route.cost)]
        if route.cost and self._attacks_after(route.cost) and self._moves_after_acting:
            attacks = self._attacks_after(route.cost) / self._attacks_after(0)
            choices = [(gain * attacks, option, True) for gain, option in self._actions(start, 0)[:1]] + choices
        choices.sort(key=lambda choice: -choice[0])
        best = {}
        for gain, option, first in choices:
            if gain > choices[0][0] / 2:
                best.setdefault(option.unit, Plan(route, plan.position, action=option, gain=gain, acts_first=first))
        return list(best.values())[:_TARGETS_TRIED] or [plan]

    @property
    def _moves_after_acting(self) -> bool:
        return self._view.moves_after_acting

    def _actions(self, cell: Cell, cost: int) -> list[tuple[float, Option]]:
        """What it could do on a cell, best first, each with its gain over the rest of the turn."""
        attacks = self._attacks_after(cost)
        if (cell, attacks) not in self._options:
            options = self._view.options_from(cell, cost) if attacks else []
            gains = ((self.gain_of(option, attacks), option) for option in options)
            self._options[cell, attacks] = sorted((each for each in gains if each[0] > WORTHWHILE), key=lambda each: -each[0])
        return self._options[cell, attacks]

    def gain_of(self, option: Option, attacks: int) -> float:
        """The gain of an action, and of the attacks like it that would follow."""
        target = self._model.by_name.get(option.unit)
        if target not in self._me.blows:
            return option.worth() * (self._weights.support if not option.area else attacks)
        left, full = target.unit.gauges[option.gauge]
        rate = max(1, self._view.attack_rate(option))
        return option.worth() * rate * attacks * self._forecast.priority(target) * min(1, target.health * full / max(1, left))

    def _score(self, plan: Plan) -> float:
        forecast, me, model = self._forecast, self._me, self._model
        forecast.reset()
        me.cell = plan.route.cells[-1]
        for holder in plan.route.holders:
            if foe := model.by_name.get(holder.name):
                foe.facing = holder.facing
        if plan.action and (target := model.by_name.get(plan.action.unit)) in me.blows:
            usual = plan.gain / forecast.priority(target)
            forecast.strike(target, usual * plan.gain / forecast.gain(target, usual))
        nearest = min(me.blows, key=lambda foe: distance(me.cell, foe.cell))
        me.facing = forecast.guarded_facing(me, towards(me.cell, nearest.cell))
        return plan.position + plan.gain + forecast.play()
