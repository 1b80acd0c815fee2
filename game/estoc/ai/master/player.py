"""The master. While it sneaks or sees no foe, it plays as the tactician does."""

from math import fsum

from estoc.ai.master.centre import CentreRace
from estoc.ai.master.matchups import Matchups
from estoc.ai.master.model import BattleModel
from estoc.ai.master.places import CellWorths
from estoc.ai.master.planner import Planner
from estoc.ai.master.plans import TurnPlan
from estoc.ai.master.runaways import Runaways, toward_centre
from estoc.ai.navigation import Goal
from estoc.ai.roles import allies_of
from estoc.ai.tactician import Tactician, caution_left, exposure
from estoc.ai.turn import Situation, best_action
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import DIRECTIONS, Cell, Direction, distance, is_behind, towards
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import FREE_ATTACK, TURN
from estoc.world.ecs.agenda import Decision
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.master


class Master(Tactician):
    """Weighs each plan by playing out the turns that follow it, its foes' and its allies'."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._matchups, self._runaways = Matchups(), Runaways()
        self._plan: TurnPlan | None = None
        self._looked = False

    def _model(self, view: View, me: UnitView) -> BattleModel:
        return BattleModel(view, me, self._matchups)

    def choose(self, view: View, decision: Decision) -> Option | str:
        """In fog, it turns to look for a target that its move has left behind it."""
        plan = self._plan
        if view.fog and decision.topic == TURN and plan and plan.target and not self._looked:
            me, target = view.unit(decision.unit), plan.target.unit
            if me.cell == plan.stand and target.name in view.last_seen:
                self._looked = True
                return f"face {towards(me.cell, target.cell).name}"
        self._looked = False
        return super().choose(view, decision)

    def answer(self, view: View, decision: Decision) -> Option:
        """When a question offers several targets, it prefers the same foes as on its turn."""
        if decision.topic == FREE_ATTACK and self._runaways.waits_out(view, view.unit(decision.unit)):
            return PASS
        targets = {option.unit for option in decision.options if option.unit}
        if len(targets) < 2 or not targets <= {foe.name for foe in view.foes} or decision.unit not in view.order:
            return super().answer(view, decision)
        model = self._model(view, view.unit(decision.unit))
        return max(reversed(decision.options), key=model.gain_of)

    def destination(self, situation: Situation) -> Cell:
        """Where its best plan has it act, which is its own cell if that begins with an action or a sprint."""
        sprinted_for = self._plan.end if self._plan and not self._plan.stand else None
        self._plan = None
        if self._runaways.waits_out(situation.view, situation.me):
            return toward_centre(situation)
        if not _in_the_open(situation):
            return super().destination(situation)
        if _cannot_escape(situation):
            situation = situation._replace(goal=Goal([foe.cell for foe in situation.foes], "fight"))
        model, quiet = self._model(situation.view, situation.me), self._goals.quiet_rounds
        race = CentreRace(situation, model, quiet)
        caution = _WEIGHTS.caution if race.waits else _caution(situation, model, quiet)
        planner = Planner(situation, model, CellWorths(situation, model, race, quiet), caution)
        plan = self._plan = planner.best(sprinted_for)
        if plan.stand and not plan.action:
            return plan.route.cells[-1]
        return plan.stand or situation.me.cell

    def waypoints(self) -> tuple[Cell, ...]:
        return self._plan.route.cells[1:-1] if self._plan and self._plan.lures else ()

    def best_here(self, situation: Situation) -> tuple[Option | None, float]:
        if self._runaways.waits_out(situation.view, situation.me):
            return best_action((option for option in situation.actions if option.unit in ("", situation.me.name)), {})
        if not _in_the_open(situation) or not situation.action:
            return super().best_here(situation)
        if self.sprints(situation) and situation.sprint:
            return None, 0.0
        plan, self._plan = self._plan, None
        model, repeats = self._model(situation.view, situation.me), max(1, situation.view.actions_after(0))
        actions = situation.actions
        if plan and plan.stand == situation.me.cell:
            # A contest can be lost, so it starts none that it has not played out.
            planned = [option for option in actions if option == plan.action]
            actions = planned or [option for option in actions if not (option.risk and plan.action is None)]
        gains = ((option, model.gain_of(option, repeats)) for option in actions)
        return max(gains, key=lambda pair: pair[1], default=(None, 0.0))

    def sprints(self, situation: Situation) -> bool:
        return bool(self._plan and not self._plan.stand) if _in_the_open(situation) else super().sprints(situation)

    def facing(self, situation: Situation) -> Direction:
        """The way that leaves the least to back-stabs, and then the fewest and furthest foes behind it, seen or not."""
        self._plan = None
        if not _in_the_open(situation):
            return super().facing(situation)
        model = self._model(situation.view, situation.me)
        me, rears = model.me, model.masks.rears(situation.me.cell, model.close)

        def loss(way: Direction) -> float:
            stabs = (foe.attacks[me] for foe in model.foes if foe.bit & rears[way])
            return fsum(max(0, attacks.behind.hits - attacks.near.hits) for attacks in stabs)

        def unwatched(way: Direction) -> float:
            behind = (at for at in situation.view.last_seen.values() if is_behind(me.unit.cell, way, at))
            return fsum(_WEIGHTS.unseen / distance(me.unit.cell, at) for at in behind)

        return min(DIRECTIONS, key=lambda way: (loss(way), exposure(situation, way) + unwatched(way)))


def _caution(situation: Situation, model: BattleModel, quiet_rounds: int) -> float:
    """What its losses count for. Less when nobody will fight, when it is far behind, and when waiting gets it shot."""
    boldness = _WEIGHTS.boldness * max(0, quiet_rounds - WEIGHTS.goals.patience)
    caution = _WEIGHTS.caution * caution_left(situation) * max(0, 1 - boldness)
    return caution * min(1, model.odds / _WEIGHTS.desperate) / (1 + _WEIGHTS.under_fire * model.outshot)


def _in_the_open(situation: Situation) -> bool:
    """Whether it sees a foe, and is not sneaking to a task or an exit."""
    return bool(situation.foes) and (not situation.me.hidden or situation.goal.purpose in ("fight", "hold"))


def _cannot_escape(situation: Situation) -> bool:
    """Whether it is making for an exit that cannot win the battle: too few are left, or foes leave too little room."""
    view, goal = situation.view, situation.goal
    room = len(set(goal.cells).difference(foe.cell for foe in situation.foes))
    return goal.purpose == "escape" and view.objective.count > min(room, 1 + len(allies_of(view, situation.me)))
