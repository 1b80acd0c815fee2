"""The foes' best replies: what each could do on its turn, and how much more if the playing unit ends on a cell."""

from math import fsum
from typing import NamedTuple

from estoc.ai.master.model import BattleModel, ModelUnit
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction
from estoc.grid.provoking import POLEARM_REACH

_WEIGHTS = WEIGHTS.master


class Reply(NamedTuple):
    """One foe's next turn. Cells are masks."""

    foe: ModelUnit
    touched: int
    """What it strikes without a step."""
    struck: int
    """What it strikes after a move that offers no free attack."""
    shot: int
    """What it might shoot after a move."""
    otherwise: float
    """The gain of its best attack on anyone else."""


class Replies:
    """Every foe plays once before the unit's next turn, and takes its best target."""

    def __init__(self, model: BattleModel) -> None:
        self._model, self._masks, self._me = model, model.masks, model.me
        self._blocked, self._zones = model.masks.bits.mask(model.view.barrels), 0
        self._taken = sum(piece.bit for piece in model.pieces if piece is not model.me)
        for ally in model.allies:
            self._blocked |= ally.bit
            self._zones |= self._masks.ring(ally.unit.cell, 1) if ally.unit.reach else 0
        self._helpers = [
            self._masks.disc(ally.unit.cell, ally.unit.pace + ally.unit.attack_range) for ally in model.allies
        ]
        self._replies = [self._reply(foe) for foe in model.foes]

    def _reply(self, foe: ModelUnit) -> Reply:
        masks, unit = self._masks, foe.unit
        stands = masks.moves(unit.cell, unit.pace, self._blocked, self._zones) & ~self._taken | foe.bit
        struck = stands
        for _ in range(unit.reach or 1):
            struck |= masks.bits.around(struck)
        shot = masks.disc(unit.cell, unit.pace + foe.range) if foe.range else 0
        reply = Reply(foe, masks.ring(unit.cell, unit.reach or 1), struck, shot, 0)
        gains = (
            self._gain(reply, ally, ally.unit.cell, ally.bit, self._behind(foe, ally)) for ally in self._model.allies
        )
        return reply._replace(otherwise=max(gains, default=0))

    def _behind(self, foe: ModelUnit, ally: ModelUnit) -> bool:
        return bool(foe.bit & self._masks.rears(ally.unit.cell, self._model.close)[ally.unit.direction])

    def _gain(self, reply: Reply, target: ModelUnit, cell: Cell, at: int, behind: bool) -> float:
        """What a foe gains by its best attack on a unit that stands on a cell."""
        foe, (near, stab, far) = reply.foe, reply.foe.blows[target]
        gain = 0.0
        if at & reply.struck:
            gain = (stab if behind else near) + (near * foe.extra_attacks if at & reply.touched else 0)
            if not at & reply.touched and target.unit.reach >= POLEARM_REACH > foe.unit.reach:
                gain -= _WEIGHTS.polearm * target.blows[foe].near
        if at & reply.shot:
            board, stand = self._masks.board, foe.unit.cell
            if at & reply.touched:
                far *= _WEIGHTS.pinned
            elif board.in_range(stand, cell, foe.range):
                far *= 1 + foe.extra_attacks
            else:
                far *= _WEIGHTS.out_of_sight
            gain = max(gain, far * _WEIGHTS.shot)
        return max(0.0, gain)

    def loss(self, cell: Cell, at: int) -> float:
        """How much more the side stands to lose if the unit ends its turn on a cell."""
        loss, close, near = 0.0, [], self._masks.disc(cell, self._model.close)
        outnumbered = -1 - sum(1 for cells in self._helpers if at & cells)
        for reply in self._replies:
            if at & (reply.struck | reply.shot):
                gain = self._gain(reply, self._me, cell, at, False)
                loss += gain - (1 - _WEIGHTS.spread) * min(gain, reply.otherwise)
                outnumbered += gain > 0
                if near & reply.foe.bit:
                    close.append(reply.foe)
        # A foe that comes for it is hit back by every ally at hand.
        loss *= max(_WEIGHTS.isolation, 1 + _WEIGHTS.isolation * outnumbered)
        return loss + (min(self.backs_left_open(cell, close).values()) if len(close) > 1 else 0)

    def backs_left_open(self, cell: Cell, foes: list[ModelUnit]) -> dict[Direction, float]:
        """For each facing on a cell, what back-stabs would add to these foes' attacks."""
        extras = [(foe.bit, foe.blows[self._me].stab_adds) for foe in foes]
        rears = self._masks.rears(cell, self._model.close)
        return {way: fsum(extra for bit, extra in extras if bit & rear) for way, rear in rears.items()}
