"""The cells that a straight line between two cell centres crosses."""

from functools import lru_cache
from typing import NamedTuple

from estoc.grid.cells import Cell


class Line(NamedTuple):
    """Offsets from the line's start. Neither end is included."""

    cells: tuple[Cell, ...]
    corners: tuple[tuple[Cell, Cell], ...]
    """Pairs of cells that the line slips between, where it passes exactly through a corner."""


@lru_cache(maxsize=4096)
def line(east: int, south: int) -> Line:
    """The line to a cell this far away. Whole numbers keep it exact, and so the same from either end."""
    wide, tall = abs(east), abs(south)
    sign_x, sign_y = (1 if east > 0 else -1), (1 if south > 0 else -1)
    cells: list[Cell] = []
    corners: list[tuple[Cell, Cell]] = []
    x = y = 0
    while (x, y) != (wide, tall):
        lean = (2 * x + 1) * tall - (2 * y + 1) * wide
        if lean == 0:
            corners.append((((x + 1) * sign_x, y * sign_y), (x * sign_x, (y + 1) * sign_y)))
        x, y = x + (lean <= 0), y + (lean >= 0)
        cells.append((x * sign_x, y * sign_y))
    return Line(tuple(cells[:-1]), tuple(corners))


def between(one: Cell, other: Cell) -> list[Cell]:
    """The cells strictly between two, in order from the first."""
    x, y = one
    return [(x + east, y + south) for east, south in line(other[0] - x, other[1] - y).cells]
