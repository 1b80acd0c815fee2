"""Drawing in points on a surface of any size."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from pygame import SRCALPHA, Rect, Surface

from estoc.text import Text
from estoc.ui.art.icons import icon
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.fonts import Face
from estoc.ui.toolkit.lettering import lettered, width_of, wrapped
from estoc.ui.toolkit.shapes import rounded
from estoc.ui.toolkit.theme import Colour

Words = str | Text
Align = Literal["left", "centre", "right"]
Point = tuple[float, float]
_SMALLEST_TEXT = 10


class Canvas:
    """`surface` is the window in pixels, `area` the same in points, and `scale` the pixels in a point.

    `written` holds each text of this frame, and `cut_short` those that did not fit.
    """

    def __init__(self, surface: Surface, scale: float) -> None:
        self.surface, self.scale = surface, scale
        self.area = Rect(0, 0, round(surface.width / scale), round(surface.height / scale))
        self.clip = self.area
        self.written: list[str] = []
        self.cut_short: list[str] = []

    def px(self, length: float) -> int:
        """A length in pixels."""
        return round(length * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        """A rectangle in pixels."""
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        return Rect(x, y, round(rect.right * scale) - x, round(rect.bottom * scale) - y)

    def points(self, pixel: Point) -> tuple[int, int]:
        """A place in points."""
        return int(pixel[0] / self.scale), int(pixel[1] / self.scale)

    def in_points(self, pixels: Rect) -> Rect:
        """A rectangle in points."""
        return Rect(self.points(pixels.topleft), self.points(pixels.size))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Draw, and take clicks, only inside a rectangle."""
        outer, outer_pixels = self.clip, self.surface.get_clip()
        self.clip = rect.clip(outer)
        self.surface.set_clip(self.pixels(self.clip))
        try:
            yield
        finally:
            self.clip = outer
            self.surface.set_clip(outer_pixels)

    def box(
        self, rect: Rect, fill: Colour | None, border: Colour | None = None, radius: int = theme.RADIUS, pen: int = 1
    ) -> None:
        """A rounded rectangle. The fill may have an alpha."""
        rounded(self.surface, self.pixels(rect), fill, border, self.px(radius), max(1, self.px(pen)))

    def meter(
        self, rect: Rect, value: float, full: float, colour: Colour, track: Colour | None = theme.BACKGROUND
    ) -> None:
        """A bar that shows how full something is. Any value above 0 can be seen."""
        if track:
            self.box(rect, track, radius=4)
        if value > 0:
            self.box(rect.move_to(w=max(2, round(rect.width * value / max(value, full)))), colour, radius=4)

    def clear_around(self, rect: Rect) -> None:
        """Fill all but a rectangle with the background."""
        whole, hole = self.surface.get_rect(), self.pixels(rect).clip(self.surface.get_rect())
        above, below = whole.move_to(h=hole.top), whole.move_to(y=hole.bottom)
        for strip in (above, below, hole.move_to(x=0, w=hole.left), hole.move_to(x=hole.right, w=whole.width)):
            self.surface.fill(theme.BACKGROUND, strip)

    def dotted_line(self, left: int, right: int, y: int) -> None:
        """The underline of words that explain themselves when pointed at."""
        self.surface.blit(_dots(max(0, right - left), self.scale), (self.px(left), self.px(y)))

    def picture(self, picture: Surface, centre: Point) -> None:
        """A picture that is already of the right size in pixels."""
        self.surface.blit(picture, picture.get_rect(center=(self.px(centre[0]), self.px(centre[1]))))

    def icon(self, name: str, centre: Point, size: int = 18, colour: Colour = theme.TEXT) -> None:
        """One of the glyphs in assets/art/icons."""
        self.picture(icon(name, self.px(size), colour), centre)

    def text(
        self,
        words: Words,
        rect: Rect,
        size: int = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        serif: bool = False,
        align: Align = "left",
    ) -> int:
        """One line, in the middle of the rectangle's height and cut to its width. Returns the width that it took."""
        text, face, box = str(words), _face(bold, serif), self.pixels(rect)
        self.written.append(text)
        size = round(size * self.scale)
        if width_of(text, face, size) > box.width + 1:
            self.cut_short.append(text)
        line = lettered(text, face, size, colour, box.width + 1)
        x = {"left": box.x, "centre": box.centerx - line.width // 2, "right": box.right - line.width}[align]
        self.surface.blit(line, (x, box.centery - line.height // 2))
        return math.ceil(line.width / self.scale)

    def fitted_text(
        self,
        words: Words,
        rect: Rect,
        size: int,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, made a little smaller if that lets it fit."""
        while size > _SMALLEST_TEXT and self.text_width(words, size, bold=bold) > rect.width:
            size -= 1
        self.text(words, rect, size, colour, bold=bold, align=align)

    def paragraph(
        self,
        words: Words,
        rect: Rect,
        size: int = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        most_lines: int | None = None,
    ) -> int:
        """Wrapped text from the rectangle's top, whatever its height. Returns the height that it took."""
        lines = self.lines(words, rect.width, size, bold=bold)
        if most_lines and len(lines) > most_lines:
            lines = (*lines[: most_lines - 1], " ".join(lines[most_lines - 1 :]))
        step, before = line_height(size), len(self.written)
        for index, line in enumerate(lines):
            row = Rect(rect.x, rect.y + index * step, rect.width, step)
            if row.colliderect(self.clip):
                self.text(line, row, size, colour, bold=bold, align=align)
        self.written[before:] = [str(words)]
        return len(lines) * step

    def text_width(self, words: Words, size: int = theme.BODY, *, bold: bool = False) -> int:
        """The width that `text` needs."""
        return math.ceil(width_of(str(words), _face(bold), self.px(size)) / self.scale)

    def paragraph_height(self, words: Words, width: int, size: int = theme.BODY, *, bold: bool = False) -> int:
        """The height that `paragraph` needs."""
        return len(self.lines(words, width, size, bold=bold)) * line_height(size)

    def lines(self, words: Words, width: int, size: int, *, bold: bool = False) -> tuple[str, ...]:
        """A text as `paragraph` would break it."""
        return wrapped(str(words), _face(bold), self.px(size), self.px(width))


@lru_cache(maxsize=64)
def _dots(width: int, scale: float) -> Surface:
    dots = Surface((round(width * scale), max(1, round(scale))), SRCALPHA)
    for x in range(0, width, 3):
        dots.fill(theme.DISABLED, (round(x * scale), 0, dots.height, dots.height))
    return dots


def line_height(size: int) -> int:
    """From one line of a paragraph to the next."""
    return round(size * 1.42)


def _face(bold: bool, serif: bool = False) -> Face:
    return "Serif-Bold" if serif else "Sans-Bold" if bold else "Sans-Regular"
