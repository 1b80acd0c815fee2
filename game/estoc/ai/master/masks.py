"""The shapes that master weighs, as bit masks of one board. Each is worked out once."""

from functools import lru_cache
from itertools import islice

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS, Cell, Direction, is_behind, neighbours, towards, within


class Masks:
    """Discs, rings, lines of fire and moves as masks, in which each bit stands for one cell."""

    def __init__(self, board: Board) -> None:
        self.board, self.bits = board, board.bits
        self.has_pits = any(board.terrain((x, y)).deadly for y in range(board.height) for x in range(board.width))
        # A mask is as large as its board, so a large board keeps fewer.
        remember = lru_cache(maxsize=min(4096, (1 << 24) // (board.width * board.height)))
        self.disc, self.ring, self.rears = remember(self._disc), remember(self._ring), remember(self._rears)
        self.across, self.lines_of_fire = remember(self._across), remember(self._lines_of_fire)
        self.moves, self.threat = remember(self._moves), remember(self._threat)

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
        return {way: self.bits.mask(cell for cell in cells if is_behind(centre, way, cell)) for way in DIRECTIONS}

    def _across(self, centre: Cell, other: Cell, radius: int) -> int:
        """The cells close to the centre on the far side of it from another cell."""
        rears, way = self.rears(centre, radius), towards(centre, other)
        return rears[way.turned(1)] & rears[way.turned(-1)]

    def _lines_of_fire(self, target: Cell, furthest: int) -> tuple[int, int]:
        """The cells from which it can be shot, and those of them from which the ground gives it no cover."""
        board, bits = self.board, self.bits
        cells = bits.cells(self.disc(target, furthest) & ~self.disc(target, 1) & bits.passable)
        in_sight = [cell for cell in cells if board.sees(cell, target)]
        if not any(board.terrain(cell).cover for cell in (target, *neighbours(target))):
            return bits.mask(in_sight), bits.mask(in_sight)
        return bits.mask(in_sight), bits.mask(cell for cell in in_sight if not board.has_cover(cell, target))

    def _moves(self, start: Cell, pace: int, blocked: int, zones: int) -> int:
        """The cells that a unit gets to if it stops on entering a zone, and so offers no free attack."""
        bits, reached, before_last = self.bits, 0, 0
        for spent, wave in enumerate(islice(bits.waves(bits.bit(start), blocked | zones), pace + 1)):
            reached |= wave
            before_last = reached if spent < pace else before_last
        return reached | bits.around(before_last) & zones & ~blocked if zones else reached

    def _threat(self, start: Cell, pace: int, reach: int) -> int:
        """The cells that a unit could strike after a move, if nobody stood in its way."""
        struck = self.moves(start, pace, 0, 0)
        for _ in range(reach):
            struck |= self.bits.around(struck)
        return struck

    def waves(self, cells: int, furthest: int) -> list[int]:
        """The cells at each distance on foot from those of a mask."""
        return list(islice(self.bits.waves(cells), furthest))

    def nearest(self, cells: int, start: Cell) -> Cell:
        """The cell of a mask that is nearest to another cell. The mask must not be empty."""
        radius = 0
        while not (near := cells & self.disc(start, radius)):
            radius += 1
        y, x = divmod(near.bit_length() - 1, self.bits.stride)
        return x, y


@lru_cache(maxsize=4)
def masks_of(board: Board) -> Masks:
    """A board's masks, which serve every battle on it."""
    return Masks(board)


def first_reached(waves: list[int], cells: int) -> tuple[int, int]:
    """The first wave that has some cells of a mask: its number, and those cells. If none has, all of them."""
    for number, wave in enumerate(waves):
        if wave & cells:
            return number, wave & cells
    return len(waves), cells


@lru_cache(maxsize=64)
def _half_widths(radius: int) -> dict[int, int]:
    """For each row of a disc, how far it runs to either side."""
    return {south: east for east, south in within((0, 0), radius)}
