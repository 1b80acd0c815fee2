"""What the foes in sight could do to a unit on each cell, where all of its health is 1."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Any, NamedTuple

from estoc.ai.roles import shoots
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.threats


@dataclass(frozen=True)
class _Range:
    """The square that a shooter might hit after a move. Exact lines of fire would be too slow."""

    centre: Cell
    radius: int

    def __contains__(self, cell: Any) -> bool:
        return distance(self.centre, cell) <= self.radius


class Threat(NamedTuple):
    """What a foe could do to a unit on its next turn."""

    foe: UnitView
    cells: Container[Cell]
    blow: float
    loss: float
    """What that blow costs the team, beyond what the foe would have done anyway."""
    share: float
    """How likely it is to come for this unit."""


def touches(foe: UnitView, cell: Cell) -> bool:
    """Whether it could strike a cell without a step."""
    return distance(cell, foe.cell) <= max(1, foe.reach)


def threat_of(view: View, foe: UnitView, me: UnitView, allies: Sequence[UnitView]) -> Threat:
    cells = _Range(foe.cell, foe.pace + foe.attack_range) if shoots(foe) else view.threat(foe.name)
    engaged = [ally for ally in allies if touches(foe, ally.cell)]
    others = engaged or [ally for ally in allies if ally.cell in cells]
    blow = view.plain_blow(foe.name, me.name)
    instead = max((view.plain_blow(foe.name, ally.name) for ally in others), default=0)
    share = _WEIGHTS.busy if engaged else _WEIGHTS.shared if others else 1
    return Threat(foe, cells, blow, blow - _WEIGHTS.spared * min(blow, instead), share)


def danger(view: View, me: UnitView, cell: Cell, threats: Sequence[Threat]) -> float:
    """What the team stands to lose if the unit ends its turn on this cell."""
    return fsum(_loss(view, me, cell, threat) for threat in threats)


def _loss(view: View, me: UnitView, cell: Cell, threat: Threat) -> float:
    foe, cells, _, loss, share = threat
    if touches(foe, cell):
        return loss * max(share, _WEIGHTS.in_contact) - _WEIGHTS.pinning * shoots(foe)
    if cell not in cells:
        return 0
    if shoots(foe):
        covered = not view.board.sees(foe.cell, cell) or view.board.has_cover(foe.cell, cell)
        return _WEIGHTS.shot * share * (_WEIGHTS.cover if covered else 1)
    return share * (loss - _WEIGHTS.longer_reach * (foe.reach < me.reach < distance(cell, foe.cell)))
