"""Waiting for the round limit, when a last unit leads the tie-break and its foes only run."""

from estoc.ai.objectives import centre_lead
from estoc.ai.roles import allies_of, health_share
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell
from estoc.world.events import kinds
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_ATTACKS = ("blow", "shot", "spell", "word")


class Runaways:
    """Reads the log for the last round in which a foe attacked on its own turn."""

    def __init__(self) -> None:
        self._read = self._round = self._last_attack = 0
        self._playing = ""

    def waits_out(self, view: View, me: UnitView) -> bool:
        """Whether the unit should keep the centre and attack nobody."""
        if "centre" not in view.tie_breaks or centre_lead(view) <= 0 or allies_of(view, me):
            return False
        # Unhurt, it can afford a chase, unless each attack is a contest that the runaway may win.
        if health_share(me) == 1 and not view.outlook(me.name).contests:
            return False
        events, own = view.events(self._read), {team.name for team in view.teams if team.side == view.side}
        self._read += len(events)
        for event in events:
            if event.kind == kinds.ROUND:
                self._round += 1
            elif event.kind == kinds.TURN:
                self._playing = "" if event.team in own else event.unit
            elif event.motion in _ATTACKS and event.unit == self._playing:
                self._last_attack = self._round
        return view.round - self._last_attack >= WEIGHTS.goals.stalemate


def toward_centre(situation: Situation) -> Cell:
    """The cell nearest the centre that it can get to unharmed."""
    routes = situation.view.routes()
    gaps = situation.ways.distances(situation.view.centre, routes)
    return min(
        routes, key=lambda cell: (routes[cell].attacks + len(routes[cell].harmful), gaps[cell], routes[cell].cost)
    )
