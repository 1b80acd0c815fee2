"""The second half of an order that was given in one click, such as the blow after a move."""

from typing import NamedTuple

from estoc.grid.cells import Cell
from estoc.resolver.api.options import Option
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.events.event import witnessed

_SURPRISES = (kinds.SIGHTED, kinds.SPOTTED, kinds.HURT, kinds.TURN, kinds.SAY, kinds.GROUND)


class FollowUp(NamedTuple):
    """What a unit is to do on reaching `cell`. `since` is the length of the log when the order was given."""

    team: str
    unit: str
    cell: Cell
    notation: str
    since: int

    def option(self, battle: Battle, decision: Decision) -> Option | None:
        """The option to play now. None if the unit did not get there, or met a surprise on the way."""
        if self.unit != decision.unit:
            return None
        view = battle.view(self.team)
        surprised = any(event.kind in _SURPRISES for event in witnessed(battle.events[self.since :], view.side))
        if surprised or view.unit(self.unit).cell != self.cell:
            return None
        return next((option for option in decision.options if str(option) == self.notation), None)
