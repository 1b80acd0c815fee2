"""The master: it plans each turn by forecasts, and plays as the tactician does while it sneaks or sees no foe."""

from collections.abc import Sequence

from estoc.ai.goals import walking_distances
from estoc.ai.master.forecast import Forecast
from estoc.ai.master.masks import Masks
from estoc.ai.master.model import Matchups, Model
from estoc.ai.master.plans import Plan, Planner
from estoc.ai.tactician import Tactician
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS, MasterWeights
from estoc.grid.cells import Cell, distance, step, DIRECTIONS
from estoc.resolver.api.options import Option
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View


class Master(Tactician):
    """Weighs each plan by the replies to it: who can reach whom, in which order, and whose back is turned."""

    def __init__(self, seed: int = 0, weights: MasterWeights = WEIGHTS.master) -> None:
        super().__init__(seed)
        self._weights, self._matchups = weights, Matchups()
        self._masks: Masks | None = None
        self._plan: Plan | None = None
        self._sprinting = False
        self._gauges: object = None
        self._last_wound = 1

    def _plans(self, situation: Situation) -> bool:
        return bool(situation.foes) and not situation.me.hidden

    def _quiet_rounds(self, view: View) -> int:
        gauges = [(unit.name, unit.health) for unit in view.units]
        if gauges != self._gauges:
            self._gauges, self._last_wound = gauges, view.round
        return max(0, view.round - self._last_wound - 1)

    def _planner(self, situation: Situation, places: dict[Cell, float], quiet: int) -> Planner:
        view, weights = situation.view, self._weights
        if not self._masks or self._masks.board is not view.board:
            self._masks = Masks(view.board)
        model = Model(view, situation.me, self._masks, self._matchups, weights)
        return Planner(situation, model, Forecast(model, max(0.2, weights.caution - weights.boldness * quiet)), places)

    def destination(self, situation: Situation) -> Cell:
        self._plan, self._sprinting = None, False
        if not self._plans(situation):
            return super().destination(situation)
        view, me, goal, weights = situation.view, situation.me, situation.goal, self._weights
        quiet = self._quiet_rounds(view)
        gaps = walking_distances(view, goal.cells, list(view.reach), nearest_only=False)
        pull = {"hold": weights.hold_pull, "escape": weights.escape_pull}.get(goal.purpose, weights.advance * (1 + weights.impatience * quiet))
        keep_off, furthest = me.attack_range if goal.purpose == "fight" else 0, max(gaps.values())
        allies = [unit.cell for unit in view.units if unit.standing and unit.side == me.side and unit.name != me.name]
        places, to_go = {}, {}
        for cell in view.reach:
            gap = gaps.get(cell, furthest)
            in_sight = keep_off <= 2 or any(view.board.in_range(cell, at, keep_off) for at in goal.cells)
            to_go[cell] = (0 if keep_off > 2 else max(0, gap - keep_off)) if in_sight else max(1, gap - keep_off + 1)
            places[cell] = -pull * to_go[cell] + weights.company * sum(distance(cell, at) <= 2 for at in allies)
        plan = self._plan = self._planner(situation, places, quiet).best(view.ways())
        end = plan.route.cells[-1]
        if situation.sprint and (not view.fog or goal.purpose == "escape"):
            self._sprinting = pull * min(me.pace, to_go[end]) > plan.gain
        return me.cell if plan.acts_first or self._sprinting else end

    def move(self, cell: Cell) -> str:
        via = self._plan.route.cells[1:-1] if self._plan else ()
        return str(Option("move", cell=cell, via=via))

    def action(self, situation: Situation) -> Situation:
        if not self._plans(situation):
            return situation
        if self._sprinting and situation.sprint:
            return situation._replace(action=None, worth=0)
        options = [option for option in situation.view.decision.options if option.act]
        plan, self._plan = self._plan, None
        if plan and plan.action in options:
            action = options[options.index(plan.action)]
            return situation._replace(action=action, worth=plan.gain)
        if not any(option.unit for option in options):
            return situation
        planner = self._planner(situation, {}, 0)
        worth, action = max(((planner.gain_of(option, 1), option) for option in options), key=lambda each: each[0])
        return situation._replace(action=action, worth=worth)

    def sprints(self, situation: Situation) -> bool:
        return self._sprinting if self._plans(situation) else super().sprints(situation)
