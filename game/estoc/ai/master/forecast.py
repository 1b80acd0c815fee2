"""Plays the next turns out in a model. No die is rolled: each blow does its average, and may leave a piece half down."""

from bisect import bisect_left
from itertools import cycle, islice

from estoc.ai.master.model import Model, Piece
from estoc.grid.cells import Cell, Direction, towards
from estoc.grid.provoking import POLEARM_REACH, follow

# Most attacks do nothing, and one that wounds takes about half of a gauge.
_WOUND, _SUREST = 0.5, 0.85
_DOWNING = 0.5
"""What `Option.worth` adds for taking a unit out."""
_GONE, _IN_THE_WAY = 0.08, 0.4
"""The chances of standing under which a piece is left out, and blocks nobody."""


def blow_on(health: float, usual: float) -> tuple[float, float]:
    """The mean damage and the chance of a fall, from a blow of this usual worth. A wound is spread evenly from 0 up."""
    if usual <= 0:
        return 0.0, 0.0
    chance = min(_SUREST, usual / _WOUND)
    heaviest = 1.8 * usual / chance
    if health >= heaviest:
        return chance * heaviest / 2, 0.0
    return chance * health * (1 - health / heaviest / 2), chance * (1 - health / heaviest)


class Forecast:
    """Each piece takes its best blow, or else walks toward its goal. `score` is the gain of the playing unit's side."""

    def __init__(self, model: Model, caution: float) -> None:
        self._model, self._masks, self._weights, self._caution = model, model.masks, model.weights, caution
        self._bit, self._side = model.masks.bits.bit, model.me.unit.side
        self._start = [(piece, piece.cell, piece.facing, piece.health) for piece in model.pieces]

    def reset(self) -> None:
        """Put the pieces back as they stand in the battle."""
        for piece, *start in self._start:
            piece.cell, piece.facing, piece.health = start  # type: ignore[assignment]
            piece.standing = 1.0

    def priority(self, target: Piece) -> float:
        """What the worth of a blow on a piece is multiplied by."""
        return target.weight * (1 + self._weights.focus * (1 - target.health))

    def gain(self, target: Piece, usual: float) -> float:
        """What a blow of this usual worth gains its dealer."""
        damage, fall = blow_on(target.health, usual)
        return (damage + _DOWNING * fall) * self.priority(target) * target.standing

    def strike(self, target: Piece, usual: float, chance: float = 1.0) -> float:
        """Deal a blow that comes with some chance, and return its score."""
        gain = chance * self.gain(target, usual)
        damage, fall = blow_on(target.health, usual)
        target.standing *= 1 - chance * fall
        target.health = min(target.health, (target.health - chance * damage) / (1 - chance * fall))
        return -gain * self._caution if target.unit.side == self._side else gain

    def play(self) -> float:
        """The score of the turns that follow the playing unit's."""
        pieces, weights = self._model.pieces, self._weights
        score, factor, fade = 0.0, 1.0, 1 - (1 - weights.discount) / len(pieces)
        held = [float(rounds) for _, _, rounds, _ in self._model.holds]
        turns = islice(cycle(pieces), 1, 1 + round(weights.rounds_ahead * len(pieces)))
        for played, piece in enumerate(turns):
            if held and played % len(pieces) == self._model.turns_left:
                score += factor * self._end_round(held)
            if piece.standing > _GONE:
                score += factor * self._turn(piece)
            factor *= fade
        return score

    def _end_round(self, held: list[float]) -> float:
        score = 0.0
        for index, (side, zone, _, needed) in enumerate(self._model.holds):
            empty = uncontested = 1.0
            for piece in self._model.pieces:
                if zone & self._bit(piece.cell):
                    if piece.unit.side == side:
                        empty *= 1 - piece.standing
                    else:
                        uncontested *= 1 - piece.standing
            chance, share = (1 - empty) * uncontested, min(1, (held[index] + 1) / needed)
            score += self._weights.holding * chance * share * share * (1 if side == self._side else -1)
            held[index] = chance * (held[index] + 1)
        return score

    def moves(self, piece: Piece, pace: int) -> tuple[list[int], int]:
        """Where it gets to without a free attack, with each amount of movement; and the mask of the cells that are free."""
        masks, bit, blocked, zones, taken = self._masks, self._bit, self._model.barrels, 0, 0
        for other in self._model.pieces:
            if other.standing > _IN_THE_WAY and other is not piece:
                taken |= (at := bit(other.cell))
                if other in piece.blows:
                    blocked |= at
                    zones |= masks.ring(other.cell, 1) if other.unit.reach else 0
        near = masks.square(piece.cell, pace)
        return masks.moves(piece.cell, pace, blocked & near, zones & near), ~taken

    def _turn(self, piece: Piece) -> float:
        if piece.escapes:
            return self._run(piece)
        steps, free = self.moves(piece, piece.unit.pace)
        target, usual, cells = self._best_attack(piece, steps[-1] & free)
        if not target:
            self._walk(piece, steps, _furthest_along(piece, steps[-1] & free))
            return 0.0
        meets_polearm = self._meets_polearm(piece, target) and usual != piece.blows[target].far
        self._walk(piece, steps, cells & piece.zone or cells)
        score = self.strike(piece, target.blows[piece].near, target.standing) if meets_polearm else 0.0
        piece.facing = self.guarded_facing(piece, towards(piece.cell, target.cell))
        return score + self.strike(target, usual, piece.standing)

    def _run(self, piece: Piece) -> float:
        steps, free = self.moves(piece, 2 * piece.unit.pace)
        arrived = piece.zone & self._bit(piece.cell)
        self._walk(piece, steps, _furthest_along(piece, steps[-1] & free))
        if arrived or not piece.zone & self._bit(piece.cell):
            return 0.0
        return self._weights.escaping * piece.standing * (1 if piece.unit.side == self._side else -1)

    def _meets_polearm(self, piece: Piece, target: Piece) -> bool:
        outreached = target.unit.reach >= POLEARM_REACH > piece.unit.reach
        return outreached and not self._masks.ring(target.cell, 1) & self._bit(piece.cell)

    def _best_attack(self, piece: Piece, reach: int) -> tuple[Piece | None, float, int]:
        """Its target, the usual worth of the blow, and the cells that it could be dealt from."""
        best: tuple[Piece | None, float, int] = None, 0.0, 0
        most = 0.0
        for target in piece.blows:
            if target.standing > _GONE and not target.unit.hidden:
                usual, cells, price = self.attack_on(piece, target, reach)
                if cells and (gain := self.gain(target, usual) - price) > most:
                    best, most = (target, usual, cells), gain
        return best

    def attack_on(self, piece: Piece, target: Piece, reach: int) -> tuple[float, int, float]:
        """The usual worth of its best blow on a target from any of some cells, those cells, and the price of closing."""
        masks, here, (near, behind, far) = self._masks, self._bit(piece.cell), piece.blows[target]
        usual, price = 0.0, 0.0
        cells = reach & masks.ring(target.cell, piece.unit.reach or 1)
        if cells:
            rear = masks.rears(target.cell, self._model.close)[target.facing]
            usual, cells = (behind, cells & rear) if here & rear and cells & rear else (near, cells)
            usual += near * piece.extra_attacks if cells & here else 0
            price = self.gain(piece, target.blows[piece].near) / 2 if self._meets_polearm(piece, target) else 0
        if far and far * (1 + piece.extra_attacks) > usual - price:
            spots = masks.in_sight(target.cell, reach & masks.disc(target.cell, piece.range) & ~masks.disc(target.cell, 1))
            far *= 1 + piece.extra_attacks if spots & here else 1
            if spots and far > usual - price:
                return far, spots, 0.0
        return usual, cells, price

    def _walk(self, piece: Piece, steps: list[int], cells: int) -> None:
        """Move it to the nearest of some cells, and turn the foes that it comes up behind."""
        if not cells or cells & steps[0]:
            return
        start, masks = piece.cell, self._masks
        nearest = next(step & cells for step in steps if step & cells)
        piece.cell = masks.first(nearest)
        piece.facing, at = towards(start, piece.cell), self._bit(piece.cell)
        for foe in piece.blows:
            rear = masks.rears(foe.cell, self._model.close)[foe.facing]
            if rear & at and not rear & steps[0]:
                foe.facing = follow(foe.cell, foe.facing, piece.cell)

    def guarded_facing(self, piece: Piece, facing: Direction) -> Direction:
        """This facing, unless another leaves fewer foes close behind it."""
        foes, rears = 0, self._masks.rears(piece.cell, self._model.close)
        for foe in piece.blows:
            foes |= self._bit(foe.cell) if foe.standing > _IN_THE_WAY else 0
        return min(rears, key=lambda way: (rears[way] & foes).bit_count()) if rears[facing] & foes else facing


def _furthest_along(piece: Piece, cells: int) -> int:
    """Those of the cells that are nearest its goal; none, if they bring it no nearer."""
    index = bisect_left(piece.heading, True, key=lambda within: bool(within & cells))
    return piece.heading[index] & cells if index < len(piece.heading) else 0
