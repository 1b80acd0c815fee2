"""The shapes that a forecast needs, as bit masks of one board. Each is worked out once."""

from functools import cache, lru_cache
from itertools import islice

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS, Cell, Direction, arc, within


class Masks:
    """See `Bits` for how a mask stands for cells."""

    def __init__(self, board: Board) -> None:
        self.board, self.bits = board, board.bits
        self.disc, self.ring, self.rears = cache(self._disc), cache(self._ring), cache(self._rears)
        self.square, self.moves = cache(self._square), lru_cache(maxsize=1024)(self._moves)
        self._sight: dict[Cell, tuple[int, int]] = {}

    def first(self, mask: int) -> Cell:
        """One cell of a mask."""
        y, x = divmod(mask.bit_length() - 1, self.bits.stride)
        return x, y

    def _square(self, centre: Cell, steps: int) -> int:
        """The cells that this many steps could lead to."""
        (x, y), board = centre, self.board
        row = (1 << min(board.width, x + steps + 1)) - (1 << max(0, x - steps))
        return sum(row << line * self.bits.stride for line in range(max(0, y - steps), min(board.height, y + steps + 1)))

    def _disc(self, centre: Cell, radius: int) -> int:
        """The cells no further off than this."""
        return self.bits.mask(cell for cell in within(centre, radius) if cell in self.board)

    def _ring(self, centre: Cell, reach: int) -> int:
        """The cells from which a melee weapon of this reach touches the centre."""
        cells = (cell for cell in within(centre, reach) if cell != centre and cell in self.board)
        return self.bits.mask(cell for cell in cells if self.board.reaches(cell, centre, reach))

    def _rears(self, centre: Cell, radius: int) -> dict[Direction, int]:
        """For each facing, the cells close behind a unit."""
        cells = [cell for cell in within(centre, radius) if cell in self.board]
        return {way: self.bits.mask(cell for cell in cells if arc(centre, way, cell) == "rear") for way in DIRECTIONS}

    def in_sight(self, centre: Cell, cells: int) -> int:
        """Those of these cells that see the centre."""
        known, seeing = self._sight.get(centre, (0, 0))
        if unknown := cells & ~known:
            seeing |= self.bits.mask(cell for cell in self.bits.cells(unknown) if self.board.sees(cell, centre))
            self._sight[centre] = known | unknown, seeing
        return cells & seeing

    def _moves(self, start: Cell, pace: int, blocked: int, zones: int) -> list[int]:
        """The cells that a unit gets to with no movement, with up to 1, up to 2... It stops on entering a zone."""
        bits, reached, entered, steps = self.bits, 0, 0, []
        for wave in islice(bits.waves(bits.bit(start), blocked | zones), pace + 1):
            reached |= wave | entered
            steps.append(reached)
            entered = bits.around(wave) & zones & ~blocked if zones else 0
        return [*steps, reached | entered] if len(steps) <= pace else steps
