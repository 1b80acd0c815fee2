"""What a unit does on its turn in a playout: its best attack, or else a careful advance. Cells are masks."""

from typing import NamedTuple

from estoc.ai.master.masks import Masks, first_reached
from estoc.ai.master.model import Attack
from estoc.ai.master.pieces import Piece
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance

_WEIGHTS = WEIGHTS.master


class Choice(NamedTuple):
    """An attack, and the cells that it could be made from."""

    gain: float
    target: Piece
    attack: Attack
    cells: int
    is_shot: bool = False
    is_contest: bool = False
    holder: Piece | None = None
    """The foe who gets a free attack on the way."""


class Choices:
    """One unit's turn. `reach` is where it could stop, and `safe` where it could without offering a free attack."""

    def __init__(self, piece: Piece, masks: Masks, barrels: int) -> None:
        self._piece, self._masks = piece, masks
        self._foes = [foe for foe in piece.foes if foe.fights and not foe.hidden]
        self._blocked, self._taken, zones = barrels, 0, 0
        for foe in self._foes:
            self._blocked, zones = self._blocked | foe.bit, zones | foe.aggro_zone
        for ally in piece.allies:
            self._taken |= ally.bit
        # What is too far off to matter is left out, so that more of these moves are already known.
        near = masks.moves(piece.cell, piece.pace, 0, 0)
        self.reach = masks.moves(piece.cell, piece.pace, self._blocked & near, 0) & ~self._taken
        self.safe = masks.moves(piece.cell, piece.pace, self._blocked & near, zones & near) & self.reach

    def keep_to(self, cells: int) -> None:
        """Give up all other cells."""
        self.reach, self.safe = self.reach & cells, self.safe & cells

    def best_attack(self) -> Choice | None:
        """The attack that gains most. A unit that its side cannot spare does not walk into danger for one."""
        piece, safe, reach = self._piece, self.safe, self.reach
        if piece.model.vital and piece.allies:
            safe = reach = safe & (~self._danger() | piece.bit)
        best, most = None, 0.0
        for foe in (foe for foe in self._foes if not foe.untouchable):
            if (strike := self._strike(foe, safe, reach)) and strike.gain > most:
                best, most = strike, strike.gain
            if (shot := self._shot(foe, safe, most)) and shot.gain > most:
                best, most = shot, shot.gain
        return best

    def _strike(self, foe: Piece, safe: int, reach: int) -> Choice | None:
        piece, model = self._piece, self._piece.model
        if not (cells := self._masks.ring(foe.cell, piece.reach) & reach):
            return None
        near, behind, *_ = model.attacks[foe.model]
        is_contest = model.outlook.contests
        gauge, hits = near.gauge, 0 if is_contest and piece.contested else near.hits
        if piece.bit & foe.rear and cells & safe:
            gauge, hits, is_contest = behind.gauge, hits + foe.rear_chance * (behind.hits - hits), False
        if cells & piece.bit:
            hits += near.hits * (model.standing_attacks - 1)
        gain, holder = foe.vitality.loss_from(gauge, hits * foe.worn), None
        if not cells & safe:
            holder = self._in_the_way(foe.cell)
            loss = piece.vitality.loss_from(*holder.model.attacks[model].free)
            gain -= _WEIGHTS.provoking * holder.vitality.standing * loss
        return Choice(gain, foe, Attack(gauge, hits), cells & safe or cells, False, is_contest, holder)

    def _shot(self, foe: Piece, safe: int, to_beat: float) -> Choice | None:
        piece, model = self._piece, self._piece.model
        gauge, hits = model.attacks[foe.model].far
        if not (hits and self._masks.disc(foe.cell, model.range) & safe):
            return None
        if foe.vitality.loss_from(gauge, hits * model.standing_attacks * foe.worn) <= to_beat:
            return None  # Lines of fire are slow to work out.
        in_sight, clear = self._masks.lines_of_fire(foe.cell, model.range)
        if not (cells := clear & safe or in_sight & safe):
            return None
        hits *= (1 if clear & safe else _WEIGHTS.cover) * (model.standing_attacks if cells & piece.bit else 1)
        return Choice(foe.vitality.loss_from(gauge, hits * foe.worn), foe, Attack(gauge, hits), cells, is_shot=True)

    def after_shooting(self, cells: int, *, withdraws: bool) -> int:
        """The safest cells to end on, for a shot from these. With `withdraws`, the rules let it move after a shot."""
        if cells & self._piece.bit:
            if self._piece.model.standing_attacks > 1:
                return cells
            cells = self.safe if withdraws else cells
        for foe in self._foes:
            cells = cells & ~foe.threat or cells
        return cells

    def advance(self, waves: list[int], *, careful: bool) -> Cell:
        """The cell nearest the start of some waves. A unit that its side cannot spare only keeps out of danger."""
        piece, cells = self._piece, self.safe or self.reach
        if careful or piece.model.vital:
            cells = cells & ~self._danger() or cells
        if piece.model.vital and cells & piece.bit:
            return piece.cell
        return self._masks.nearest(first_reached(waves, cells)[1], piece.cell)

    def dash(self, waves: list[int]) -> tuple[Cell, int, Piece | None]:
        """The furthest it gets toward the start of some waves: the cell, the steps gained, and whom it provokes."""
        piece = self._piece
        cells = self._masks.moves(piece.cell, piece.pace * piece.model.outlook.dash, self._blocked, 0) & ~self._taken
        (before, _), (after, cells) = first_reached(waves, piece.bit), first_reached(waves, cells)
        if after >= before:
            return piece.cell, 0, None
        end = self._masks.nearest(cells & self.safe or cells, piece.cell)
        holder = self._in_the_way(end) if self._foes and not cells & self.safe else None
        return end, before - after, holder if holder and self._detour(holder, end) <= 0 else None

    def _danger(self) -> int:
        """The cells that foes could strike. A foe with an ally to strike anyway is left out, unless it is vital."""
        allies, cells = 0, 0
        for ally in () if self._piece.model.vital else self._piece.allies:
            allies |= ally.bit if ally.fights else 0
        for foe in self._foes:
            threat = foe.threat
            cells |= 0 if threat & allies else threat
        return cells

    def _in_the_way(self, goal: Cell) -> Piece:
        return min(self._foes, key=lambda foe: self._detour(foe, goal))

    def _detour(self, foe: Piece, goal: Cell) -> int:
        """How far a foe's zone is off the straight way to a cell."""
        start = self._piece.cell
        return distance(start, foe.cell) + distance(foe.cell, goal) - distance(start, goal) - foe.reach
