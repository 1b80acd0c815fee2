"""The geometry of objects."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from estoc.content.maps.scenery import Point
from estoc.grid.cells import Cell

_ARC_STEPS = 32


def rectangle(corner: Point, size: Point) -> list[Point]:
    """The four corners, clockwise."""
    (x, y), (width, height) = corner, size
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def rounded(size: Point, radius: Point) -> list[Point]:
    """A rectangle with round corners: an ellipse when they meet."""
    (width, height), (across, down) = size, radius
    hubs = [(width - across, height - down), (across, height - down), (across, down), (width - across, down)]
    return [
        (x + across * math.cos(angle), y + down * math.sin(angle))
        for quarter, (x, y) in enumerate(hubs)
        for angle in ((quarter + step / _ARC_STEPS) * math.pi / 2 for step in range(_ARC_STEPS + 1))
    ]


def middle(points: Sequence[Point]) -> Point:
    """The centre of the box round some points."""
    across, down = zip(*points, strict=True)
    return (min(across) + max(across)) / 2, (min(down) + max(down)) / 2


def placed(points: Sequence[Point], origin: Point, degrees: float) -> list[Point]:
    """Points turned clockwise about an origin and moved there, rounded so that a right angle stays exact."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(round(origin[0] + x * cos - y * sin, 6), round(origin[1] + x * sin + y * cos, 6)) for x, y in points]


def covered(outline: Sequence[Point], width: int, height: int) -> Iterator[Cell]:
    """The cells of a board whose centres lie within an outline, which is given in cells."""
    crossings = defaultdict(list)
    for (x1, y1), (x2, y2) in zip(outline, [*outline[1:], outline[0]], strict=True):
        for row in _centres_between(min(y1, y2), max(y1, y2), height):
            crossings[row].append(x1 + (row + 0.5 - y1) * (x2 - x1) / (y2 - y1))
    for row, found in sorted(crossings.items()):
        found.sort()
        for start, end in zip(found[::2], found[1::2], strict=True):
            yield from ((x, row) for x in _centres_between(start, end, width))


def _centres_between(start: float, end: float, count: int) -> range:
    return range(max(0, math.ceil(start - 0.5)), min(count, math.ceil(end - 0.5)))
