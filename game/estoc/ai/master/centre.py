"""The tie-break of rounds nearest the centre: what a cell does for it, and whether a side can afford to wait."""

from collections.abc import Iterable
from math import inf

from estoc.ai.master.model import BattleModel
from estoc.ai.objectives import centre_lead
from estoc.ai.roles import allies_of
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance

_WEIGHTS = WEIGHTS.master


class CentreRace:
    """How the tie-break stands at one decision of a unit that sees a foe."""

    def __init__(self, situation: Situation, model: BattleModel, quiet_rounds: int) -> None:
        view, me = situation.view, situation.me
        self._weight = 0.0
        self.waits = False
        """Whether time is on its side, so that it leaves the charge to its foes."""
        if not _decides_a_standoff(situation):
            return
        lead, self._centre = centre_lead(view), view.centre
        self._allies_gap = self._gap(ally.cell for ally in allies_of(view, me))
        self._foes_gap = self._gap(foe.cell for foe in situation.foes)
        if abs(lead) <= view.round_limit - view.round + 1:
            self._weight = _WEIGHTS.centre / (1 + abs(lead) / _WEIGHTS.close_race)
        # A level side waits too, or it would charge before the first round had been scored.
        ahead = lead + self._gain(me.cell) > 0 or (lead >= 0 and quiet_rounds < WEIGHTS.goals.patience)
        self.waits = ahead and model.odds < _WEIGHTS.overwhelming and model.outshot < _WEIGHTS.heavy_fire

    def worth(self, cell: Cell) -> float:
        """A round counts for more the closer the race is, and for nothing once it is settled."""
        return self._weight * self._gain(cell) if self._weight else 0.0

    def _gain(self, cell: Cell) -> int:
        """What this round would add to its side's lead, with the unit on a cell: 1, 0 or -1."""
        gap = min(self._allies_gap, self._gap([cell]))
        return (gap < self._foes_gap) - (gap > self._foes_gap)

    def _gap(self, cells: Iterable[Cell]) -> float:
        return min((distance(cell, at) for cell in cells for at in self._centre), default=inf)


def _decides_a_standoff(situation: Situation) -> bool:
    """Whether the centre would win the battle if nobody fought. A sentry leaves it to others."""
    view = situation.view
    if view.tie_breaks[:1] != ("centre",) or situation.goal.purpose != "fight" or situation.me.patrol:
        return False
    return not any(team.objective.kind in ("hold", "escape") for team in view.teams)
