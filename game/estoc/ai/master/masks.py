"""The shapes that master weighs, as bit masks of one board. Each is worked out once."""

from functools import lru_cache
from itertools import islice

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS, Cell, Direction, arc, within


class Masks:
    """Discs, rings and rear arcs as masks, in which each bit stands for one cell."""

    def __init__(self, board: Board) -> None:
        self.board, self.bits = board, board.bits
        self.has_pits = any(board.terrain((x, y)).deadly for y in range(board.height) for x in range(board.width))
        remember = lru_cache(maxsize=512)
        self.disc, self.ring, self.rears = remember(self._disc), remember(self._ring), remember(self._rears)

    def _disc(self, centre: Cell, radius: int) -> int:
        """The cells no further off than this."""
        (x, y), board, mask = centre, self.board, 0
        for south, half in _half_widths(radius).items():
            if 0 <= y + south < board.height:
                row = (1 << min(board.width, x + half + 1)) - (1 << max(0, x - half))
                mask |= row << (y + south) * self.bits.stride
        return mask

    def _ring(self, centre: Cell, reach: int) -> int:
        """The cells from which a melee weapon of this reach touches the centre."""
        cells = self.bits.cells(self.disc(centre, reach))
        return self.bits.mask(cell for cell in cells if cell != centre and self.board.reaches(cell, centre, reach))

    def _rears(self, centre: Cell, radius: int) -> dict[Direction, int]:
        """For each facing, the cells close behind a unit."""
        cells = self.bits.cells(self.disc(centre, radius))
        return {way: self.bits.mask(cell for cell in cells if arc(centre, way, cell) == "rear") for way in DIRECTIONS}

    def moves(self, start: Cell, pace: int, blocked: int, zones: int) -> int:
        """The cells that a unit gets to if it stops on entering a zone, and so offers no free attack."""
        bits, reached, before_last = self.bits, 0, 0
        for spent, wave in enumerate(islice(bits.waves(bits.bit(start), blocked | zones), pace + 1)):
            reached |= wave
            before_last = reached if spent < pace else before_last
        return reached | bits.around(before_last) & zones & ~blocked


@lru_cache(maxsize=64)
def _half_widths(radius: int) -> dict[int, int]:
    """For each row of a disc, how far it runs to either side."""
    return {south: east for east, south in within((0, 0), radius)}
