"""The master. While it sneaks or sees no foe, it plays as the tactician does."""

from estoc.ai.master.masks import Masks
from estoc.ai.master.matchups import Matchups
from estoc.ai.master.model import BattleModel
from estoc.ai.master.places import CellWorths
from estoc.ai.master.plans import Planner
from estoc.ai.master.replies import Replies
from estoc.ai.master.runaways import Runaways, toward_centre
from estoc.ai.tactician import Tactician, caution_left, exposure
from estoc.ai.turn import Situation, best_action
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.world.ecs.agenda import Decision
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.master


class Master(Tactician):
    """Weighs each plan by the turns that follow it: the foes' best replies, and the back-stabs left to its allies."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._matchups, self._runaways = Matchups(), Runaways()
        self._masks: Masks | None = None
        self._waypoints: tuple[Cell, ...] = ()
        self._sprinting = False

    def _model(self, view: View, me: UnitView) -> BattleModel:
        if not self._masks or self._masks.board is not view.board:
            self._masks = Masks(view.board)
        return BattleModel(view, me, self._masks, self._matchups)

    def answer(self, view: View, decision: Decision) -> Option:
        """When a question offers several targets, it prefers the same foes as on its turn."""
        if decision.topic == FREE_ATTACK and self._runaways.waits_out(view, view.unit(decision.unit)):
            return PASS
        targets = {option.unit for option in decision.options if option.unit}
        if len(targets) < 2 or not targets <= {foe.name for foe in view.foes} or decision.unit not in view.order:
            return super().answer(view, decision)
        model = self._model(view, view.unit(decision.unit))
        return max(reversed(decision.options), key=lambda option: option.worth() * model.priority_of(option))

    def destination(self, situation: Situation) -> Cell:
        """The end of its best plan, or its own cell if that begins with an action or a sprint."""
        self._waypoints, self._sprinting = (), False
        if self._runaways.waits_out(situation.view, situation.me):
            return toward_centre(situation)
        if not _in_the_open(situation):
            return super().destination(situation)
        me, model, quiet = situation.me, self._model(situation.view, situation.me), self._goals.quiet_rounds
        places = CellWorths(situation, model, quiet)
        caution = _WEIGHTS.caution * caution_left(situation) * max(0, 1 - _WEIGHTS.boldness * max(0, quiet - 2))
        caution /= 1 + _WEIGHTS.under_fire * model.outshot
        plan = Planner(situation, model, places, caution).best()
        # In fog it keeps its action for whoever may come into sight.
        if situation.sprint and (not situation.view.fog or situation.goal.purpose != "fight"):
            self._sprinting = places.gain_of_sprint(plan.cell) > plan.gain
        if plan.acts_first or self._sprinting:
            return me.cell
        self._waypoints = plan.lure.cells[1:-1] if plan.lure else ()
        return plan.cell

    def waypoints(self) -> tuple[Cell, ...]:
        return self._waypoints

    def best_here(self, situation: Situation) -> tuple[Option | None, float]:
        if self._runaways.waits_out(situation.view, situation.me):
            return best_action((option for option in situation.actions if option.unit in ("", situation.me.name)), {})
        if not _in_the_open(situation) or not situation.action:
            return super().best_here(situation)
        if self._sprinting and situation.sprint:
            return None, 0.0
        model, attacks = self._model(situation.view, situation.me), max(1, situation.view.actions_after(0))
        gains = [model.gain_of(option, attacks) for option in situation.actions]
        return situation.actions[gains.index(max(gains))], max(gains)

    def sprints(self, situation: Situation) -> bool:
        return self._sprinting if _in_the_open(situation) else super().sprints(situation)

    def facing(self, situation: Situation) -> Direction:
        """The way that leaves the least to back-stabs, and then the fewest and furthest foes behind it."""
        if not _in_the_open(situation):
            return super().facing(situation)
        model = self._model(situation.view, situation.me)
        losses = Replies(model).backs_left_open(situation.me.cell, model.foes)
        return min(losses, key=lambda way: (losses[way], exposure(situation, way)))


def _in_the_open(situation: Situation) -> bool:
    return bool(situation.foes) and not situation.me.hidden
