"""The shapes of aggro zones and vision cones, before walls cut them."""

from functools import cache
from typing import NamedTuple

from estoc.grid.cells import Cell, Direction, is_behind, within

HERE = (0, 0)


class Cone(NamedTuple):
    """Where a watcher spots a hidden unit at once, and where it gets a roll."""

    inside: frozenset[Cell]
    edge: frozenset[Cell]


@cache
def zone_offsets(facing: Direction, reach: int) -> tuple[Cell, ...]:
    """The half-circle to the front and flank."""
    return tuple(cell for cell in within(HERE, reach) if cell != HERE and not is_behind(HERE, facing, cell))


def cone_offsets(facing: Direction, ranks: int) -> list[Cell]:
    """Rank r holds 2r − 1 cells: a triangle straight ahead, a square on a diagonal."""
    east, south = facing.vector
    span = range(1, ranks + 1)
    if east and south:
        return [(east * x, south * y) for x in span for y in span]
    return [(east * rank + south * side, south * rank + east * side) for rank in span for side in range(1 - rank, rank)]


def may_be_in_cone(facing: Direction, ranks: int, offset: Cell) -> bool:
    """A quick test that rules out most offsets which are neither in a cone nor on its edge."""
    (east, south), (x, y) = facing.vector, offset
    if east and south:
        return 0 <= x * east <= ranks + 1 and 0 <= y * south <= ranks + 1
    return abs(x * south + y * east) <= x * east + y * south <= ranks + 1


def edge_of(cone: set[Cell]) -> set[Cell]:
    """The offsets that share a side with a cone, the watcher's own aside."""
    beside = {(x + east, y + south) for x, y in cone for east, south in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return beside - cone - {HERE}
