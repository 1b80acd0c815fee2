"""Cells, facings, distance and arcs."""

import math
from enum import IntEnum, StrEnum

from estoc.text import phrase

Cell = tuple[int, int]

_VECTORS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Direction(IntEnum):
    """The eight ways, clockwise from north."""

    N = 0
    NE = 1
    E = 2
    SE = 3
    S = 4
    SW = 5
    W = 6
    NW = 7

    @property
    def vector(self) -> Cell:
        """One step this way, x east and y south."""
        return _VECTORS[self]

    def turned(self, eighths: int) -> "Direction":
        """This direction after turning clockwise."""
        return DIRECTIONS[(self + eighths) % 8]


DIRECTIONS = tuple(Direction)
COMPASS = (
    phrase("north"),
    phrase("north-east"),
    phrase("east"),
    phrase("south-east"),
    phrase("south"),
    phrase("south-west"),
    phrase("west"),
    phrase("north-west"),
)


class Arc(StrEnum):
    """Where one unit stands, as seen by another."""

    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


def parse_direction(text: str) -> Direction | None:
    """Read `NE`, `north-east` or `North East`."""
    letters = "".join(char for char in text.casefold() if char not in " -_\t")
    for word in ("north", "south", "east", "west"):
        letters = letters.replace(word, word[0])
    return Direction.__members__.get(letters.upper())


def distance(one: Cell, other: Cell) -> int:
    """The straight line between cell centres, rounded to the nearest cell."""
    return int(math.dist(one, other) + 0.5)


def arc(cell: Cell, facing: Direction, other: Cell) -> Arc:
    """The arc in which `other` lies for a unit on `cell`."""
    if is_behind(cell, facing, other):
        return Arc.REAR
    return Arc.FRONT if is_behind(cell, facing.turned(4), other) else Arc.FLANK


def is_behind(cell: Cell, facing: Direction, other: Cell) -> bool:
    """Whether `other` lies in the rear arc of a unit on `cell`."""
    east, south = _VECTORS[facing]
    return (other[0] - cell[0]) * east + (other[1] - cell[1]) * south < 0


def towards(cell: Cell, other: Cell) -> Direction:
    """The direction that points most nearly from one cell to another."""
    angle = math.atan2(other[0] - cell[0], cell[1] - other[1])
    return DIRECTIONS[round(angle * 4 / math.pi) % 8]


def step(cell: Cell, direction: Direction) -> Cell:
    """The next cell that way."""
    east, south = _VECTORS[direction]
    return cell[0] + east, cell[1] + south


def neighbours(cell: Cell) -> list[Cell]:
    """The eight cells around one, clockwise from north, whether or not they are on the board."""
    x, y = cell
    return [(x + east, y + south) for east, south in _VECTORS]


def within(cell: Cell, radius: int) -> list[Cell]:
    """Every cell no further than `radius`, this one included, whether or not it is on the board."""
    x, y = cell
    span = range(-radius, radius + 1)
    return [(x + east, y + south) for south in span for east in span if distance((0, 0), (east, south)) <= radius]
