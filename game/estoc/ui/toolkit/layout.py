"""Cutting rectangles up."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import Rect

Item = TypeVar("Item")


class Column:
    """Hands out rows from the top of a rectangle down, and past its bottom if asked."""

    def __init__(self, rect: Rect, gap: int = 0) -> None:
        self.rect, self.gap, self.y = rect, gap, rect.y

    def take(self, height: int) -> Rect:
        """The next row."""
        row = Rect(self.rect.x, self.y, self.rect.width, height)
        self.y += height + self.gap
        return row

    def grid(self, items: Sequence[Item], across: int, height: int, gap: int) -> Iterator[tuple[Item, Rect]]:
        """A tile for each item, in rows of `across`."""
        for first in range(0, len(items), across):
            yield from zip(
                items[first : first + across], columns(self.take(height), *[0] * across, gap=gap), strict=False
            )

    def skip(self, height: int) -> None:
        """Leave a space."""
        self.y += height

    def rest(self) -> Rect:
        """All that has not been taken."""
        return Rect(self.rect.x, self.y, self.rect.width, max(0, self.rect.bottom - self.y))


def columns(rect: Rect, *widths: int, gap: int = 12) -> list[Rect]:
    """Side by side. Those of width 0 share what the others leave."""
    spare = rect.width - sum(widths) - gap * (len(widths) - 1)
    share = max(0, spare) // max(1, widths.count(0))
    parts, x = [], rect.x
    for width in widths:
        parts.append(Rect(x, rect.y, width or share, rect.height))
        x = parts[-1].right + gap
    return parts


def rows(rect: Rect, *heights: int, gap: int = 12) -> list[Rect]:
    """One under another. Those of height 0 share what the others leave."""
    turned = columns(Rect(rect.y, rect.x, rect.height, rect.width), *heights, gap=gap)
    return [Rect(part.y, part.x, part.height, part.width) for part in turned]


def inset(rect: Rect, x: int, y: int | None = None) -> Rect:
    """Smaller by a margin on each side."""
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def centred(within: Rect, width: int, height: int) -> Rect:
    """A rectangle in the middle of another."""
    return Rect(0, 0, width, height).move_to(center=within.center)
