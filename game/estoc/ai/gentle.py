"""The player for beginners: it fights and defends soundly, but presses no advantage."""

from estoc.ai.greedy import Greedy
from estoc.ai.turn import Situation, pressing
from estoc.grid.cells import Cell
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import COUNTER, FREE_ATTACK
from estoc.world.ecs.agenda import Decision
from estoc.world.views.view import View


class Gentle(Greedy):
    """Makes one plain attack a turn, on the healthiest foe at hand, and lets free attacks and counters go by."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._attacked = ("", 0)

    def attack_cells(self, situation: Situation) -> list[Cell]:
        """Only the nearest, and none if it can already attack."""
        return [] if pressing(situation) else super().attack_cells(situation)[:1]

    def best_here(self, situation: Situation) -> tuple[Option | None, float]:
        """Where the best action is an attack, the first one listed, which is the plain one."""
        health = {foe.name: foe.health for foe in situation.foes}
        if not situation.action or situation.action.unit not in health:
            return situation.action, situation.worth
        turn = situation.me.name, situation.view.round
        if self._attacked == turn:
            return None, 0.0
        self._attacked = turn
        attacks = [option for option in situation.actions if option.unit in health and option.worth() > 0]
        return max(attacks, key=lambda option: health[option.unit]), situation.worth

    def answer(self, view: View, decision: Decision) -> Option:
        declines = decision.topic in (FREE_ATTACK, COUNTER) and PASS in decision.options
        return PASS if declines else super().answer(view, decision)
