"""Choosing a plan: all are sized up roughly, and the likeliest are played out."""

from collections import Counter
from collections.abc import Iterable

from estoc.ai.master.backs import BackStabSetUps
from estoc.ai.master.model import BattleModel, ModelUnit
from estoc.ai.master.places import CellWorths
from estoc.ai.master.plans import Plans, TurnPlan
from estoc.ai.master.playout import Playout, PlayoutSetup
from estoc.ai.master.routes import facings_after
from estoc.ai.master.zones import team_zones
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell
from estoc.grid.paths import Route
from estoc.grid.provoking import Timing

_WEIGHTS = WEIGHTS.master


class Planner:
    """Picks the plan for one decision."""

    def __init__(self, situation: Situation, model: BattleModel, places: CellWorths, caution: float) -> None:
        self._situation, self._view, self._places = situation, situation.view, places
        self._model, self._me, self._masks = model, model.me, model.masks
        self._plans, self._backs = Plans(situation, model), BackStabSetUps(model)
        # A task that comes before its side's own objective would be lost by winning.
        on_a_task = situation.goal.purpose == "task" and bool(situation.goal.name or situation.goal.actions)
        zones = [zone for zone in team_zones(model) if not (on_a_task and zone.team.side == self._view.side)]
        self._setup = PlayoutSetup(model, zones, caution)
        self._threats = [self._threat_of(foe) for foe in model.foes]
        self._positions: dict[Cell, tuple[float, int]] = {}

    def best(self, sprinted_for: Cell | None = None) -> TurnPlan:
        """The plan whose playout goes best. A cell that it has just sprinted for is tried, however it looks now."""
        if action := self._plans.readying():
            return self._plans.stay(action)
        plans = self._plans.every(self._backs.lures(), self._places.worth)
        return max(
            [self._plans.stay(), *self._plans.moves_to(sprinted_for), *self._shortlist(plans)], key=self._play_out
        )

    def _threat_of(self, foe: ModelUnit) -> tuple[int, float, int, float]:
        """The cells that a foe could strike next turn and the loss from it, and the same for a shot."""
        unit, attacks, vitality = foe.unit, foe.attacks[self._me], self._me.vitality
        struck = self._masks.threat(unit.cell, unit.pace, unit.reach or 1)
        shot = self._masks.disc(unit.cell, unit.pace + foe.range) if foe.range else 0
        return struck, vitality.loss_from(*attacks.near), shot, vitality.loss_from(*attacks.far)

    def _position(self, cell: Cell) -> tuple[float, int]:
        """A guess at what ending on a cell is worth, and a number that is the same for cells that are much alike."""
        if cell not in self._positions:
            at, worth, kind = self._masks.bits.bit(cell), self._places.worth[cell], 0
            for foe, (struck, blow, shot, missile) in zip(self._model.foes, self._threats, strict=True):
                worth -= _WEIGHTS.rough_caution * (blow if at & struck else missile if at & shot else 0)
                close = at & self._masks.disc(foe.unit.cell, 1)
                kind = 4 * kind + (3 if close else 2 if at & struck else 1 if at & shot else 0)
            for zone in self._setup.zones:
                kind = 2 * kind + bool(at & zone.cells)
            self._positions[cell] = worth, kind
        return self._positions[cell]

    def _price_of(self, route: Route) -> float:
        """The free attacks and the harm on a route."""
        price = 0.0
        for holder, _, timing in route.provokes:
            if foe := self._model.by_name.get(holder):
                loss = self._me.vitality.loss_from(*foe.attacks[self._me].free)
                price += _WEIGHTS.provoking * loss / (2 if timing is Timing.PERHAPS else 1)
        # Once it has grown bold, a polearm must not keep it standing off while the tie-break is lost.
        price *= min(1.0, self._setup.caution)
        # The bonus for reaching an exit must not pay for a short cut through harm.
        bonus = self._places.pull * _WEIGHTS.arrival + _WEIGHTS.victory * (self._situation.goal.purpose == "escape")
        pull = self._places.pull + bonus / WEIGHTS.goals.detour
        return price + self._situation.ways.price_of_harm(route, self._situation.goal, pull)

    def _shortlist(self, plans: Iterable[TurnPlan]) -> list[TurnPlan]:
        """The best plan of each kind. Each that is taken makes the next with the same target count for less."""
        kinds: dict[object, tuple[float, TurnPlan]] = {}
        ways: dict[int, tuple[float, float]] = {}  # Many plans share a route.
        for plan in plans:
            if id(plan.route) not in ways:
                ways[id(plan.route)] = self._backs.gain(facings_after(plan.route)), self._price_of(plan.route)
            (worth, kind), (backs, price) = self._position(plan.end), ways[id(plan.route)]
            rough = worth + plan.gain + backs - price - _WEIGHTS.step * plan.route.cost
            key = plan.target, kind, backs, plan.stand is None, self._places.errands.get(plan.end)
            if key not in kinds or rough > kinds[key][0]:
                kinds[key] = rough, plan
        taken, ranked = Counter[object](), []
        for rough, plan in sorted(kinds.values(), key=lambda pair: -pair[0]):
            group = plan.target or self._places.errands.get(plan.end) or plan.stand is None
            ranked.append((rough - _WEIGHTS.variety * taken[group], plan))
            taken[group] += 1
        ranked.sort(key=lambda pair: -pair[0])
        return [plan for _, plan in ranked[: _WEIGHTS.plans_tried]]

    def _play_out(self, plan: TurnPlan) -> float:
        """Settle a plan's route and action, and return its score."""
        route, model = plan.route, self._model
        if route.cost and not plan.lures:
            route = self._view.route(route.cells[-1]) or route
        playout, score = (
            Playout(self._setup, facings_after(route)),
            self._places.worth[plan.end] - self._price_of(route),
        )
        if playout.me.hidden:
            playout.me.hidden = self._situation.ways.cones[0].isdisjoint(route.cells)
        if plan.stand:
            for gain, option in self._plans.actions_at(plan.stand, route.cost):
                attacks = model.attacks_of(option, max(1, self._plans.repeats_after(route.cost)))
                if plan.target in attacks or not attacks:
                    plan.action, score = option, score + (0 if attacks else gain)
                    playout.act(plan.stand, attacks, is_contest=bool(option.risk) and model.me.outlook.contests)
                    break
        return score + playout.finish(plan.end) - _WEIGHTS.step * route.cost
