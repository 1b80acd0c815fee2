"""Sets of cells as the bits of one integer, so that a whole frontier takes a step at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from estoc.grid.cells import DIRECTIONS, Cell, Direction
from estoc.grid.terrain import Terrain

T = TypeVar("T")


def _shift(mask: int, by: int) -> int:
    return mask << by if by >= 0 else mask >> -by


def _mask_where(rows: Sequence[Sequence[T]], holds: Callable[[T], bool]) -> int:
    digits = "".join("".join("1" if holds(each) else "0" for each in row) + "0" for row in rows)
    return int(digits[::-1], 2)


class Bits:
    """Bit `y * stride + x` stands for a cell. A spare column keeps a shift from wrapping round."""

    def __init__(self, rows: Sequence[Sequence[Terrain]], storeys: Sequence[Sequence[int]]) -> None:
        self.stride = len(rows[0]) + 1
        self.passable = _mask_where(rows, lambda terrain: terrain.walkable)
        costs = sorted({terrain.cost for row in rows for terrain in row if terrain.walkable})
        self._costs = [(cost, self._costing(rows, cost)) for cost in costs]
        self._stairs = _mask_where(rows, lambda terrain: terrain.stairs)
        heights = sorted({storey for row in storeys for storey in row})
        self._floors = [_mask_where(storeys, height.__eq__) for height in heights] or [self.passable]
        self._exits = [self._may_leave(direction) for direction in DIRECTIONS]
        self.first_waves = lru_cache(maxsize=16)(self._first_waves)

    def bit(self, cell: Cell) -> int:
        """The mask of one cell of the board."""
        return 1 << (cell[1] * self.stride + cell[0])

    def mask(self, cells: Iterable[Cell]) -> int:
        """The mask of several cells of the board."""
        mask, stride = 0, self.stride
        for x, y in cells:
            mask |= 1 << (y * stride + x)
        return mask

    def cells(self, mask: int) -> list[Cell]:
        """The cells of a mask, in reading order."""
        digits = bin(mask)[:1:-1]
        stride, cells = self.stride, []
        index = digits.find("1")
        while index >= 0:
            cells.append((index % stride, index // stride))
            index = digits.find("1", index + 1)
        return cells

    def rows(self, mask: int) -> list[tuple[int, int]]:
        """Each row of a mask from the first that has a cell to the last: its y, and its cells as bits by x."""
        if not mask:
            return []
        stride, whole = self.stride, (1 << self.stride) - 1
        first, last = ((mask & -mask).bit_length() - 1) // stride, (mask.bit_length() - 1) // stride
        return [(y, mask >> y * stride & whole) for y in range(first, last + 1)]

    def may_step(self, cell: Cell, direction: Direction) -> bool:
        """Whether the ground allows a step from this cell that way."""
        return bool(self._exits[direction] & self.bit(cell))

    def around(self, mask: int) -> int:
        """Every cell one legal step from a cell of the mask."""
        n, ne, e, se, s, sw, w, nw = self._exits
        row = self.stride
        return (
            ((mask & n) >> row | (mask & ne) >> row - 1 | (mask & nw) >> row + 1)
            | ((mask & s) << row | (mask & se) << row + 1 | (mask & sw) << row - 1)
            | ((mask & e) << 1 | (mask & w) >> 1)
        )

    def waves(self, start: int, blocked: int = 0, shunned: int = 0, detour: int = 0) -> Iterator[int]:
        """The cells whose cheapest way from `start` costs 0, then 1, then 2... Shunned cells cost `detour` more."""
        due, unvisited, spent, costs = {0: start}, ~(start | blocked), 0, self._costs
        if shunned:
            costs = [(cost, ground & ~shunned) for cost, ground in costs]
            costs += [(cost + detour, ground & shunned) for cost, ground in self._costs]
        while due:
            wave = due.pop(spent, 0)
            yield wave
            if fresh := self.around(wave) & unvisited:
                unvisited &= ~fresh
                for cost, ground in costs:
                    if entered := fresh & ground:
                        due[spent + cost] = due.get(spent + cost, 0) | entered
            spent += 1

    def _first_waves(self, start: Cell, blocked: int, most: int) -> tuple[int, ...]:
        """The waves from a cell up to a cost. Cached, since listing, previewing and making a move all need them."""
        return tuple(islice(self.waves(self.bit(start), blocked), most + 1))

    def _costing(self, rows: Sequence[Sequence[Terrain]], cost: int) -> int:
        return self.passable & _mask_where(rows, lambda terrain: terrain.cost == cost)

    def _may_leave(self, direction: Direction) -> int:
        east, south = direction.vector
        back = -(south * self.stride + east)
        level = self._stairs | _shift(self._stairs, back)
        for floor in self._floors:
            level |= floor & _shift(floor, back)
        exits = self.passable & _shift(self.passable, back) & level
        if east and south:
            exits &= _shift(self.passable, -east) & _shift(self.passable, -south * self.stride)
        return exits
