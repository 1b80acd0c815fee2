"""Washes, hatching, outlines and lines, laid on the cells of the board."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from estoc.grid.cells import Cell
from estoc.ui.art.colours import INK, Rgb
from estoc.ui.art.icons import icon
from estoc.ui.art.regions import paint_region
from estoc.ui.battle.board.camera import Camera


class Painter:
    """Draws on the board during one frame, skipping cells that are off screen."""

    def __init__(self, surface: Surface, camera: Camera) -> None:
        self.surface, self.camera, self.cell = surface, camera, camera.cell
        self.pen = max(2, round(camera.cell / 28))
        self._origin, self._shown = camera.origin, camera.shown()

    def shows(self, cell: Cell) -> bool:
        """Whether a cell is on screen."""
        return self._shown.collidepoint(cell)

    def stamp(self, cells: Iterable[Cell], picture: Surface) -> None:
        """Lay a cell-sized picture on each cell."""
        (left, top), side, shows = self._origin, self.cell, self._shown.collidepoint
        self.surface.fblits([(picture, (left + x * side, top + y * side)) for x, y in cells if shows(x, y)])

    def put(self, picture: Surface, centre: Point, alpha: float = 1) -> None:
        """Lay a picture, which may be shared, about a pixel."""
        if alpha < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * max(0, alpha)))
        self.surface.blit(picture, picture.get_rect(center=(round(centre[0]), round(centre[1]))))

    def grid(self) -> None:
        """Faint lines between the cells."""
        (left, top), side, shown = self._origin, self.cell, self._shown
        area = Rect(left + shown.x * side, top + shown.y * side, shown.width * side, shown.height * side)
        across, down = _rule(area.width, 1), _rule(1, area.height)
        self.surface.fblits([(down, (x, area.y)) for x in range(area.x, area.right, side)])
        self.surface.fblits([(across, (area.x, y)) for y in range(area.y, area.bottom, side)])

    def wash(self, cells: Iterable[Cell], colour: Rgb, alpha: int) -> None:
        self.stamp(cells, _square(self.cell, colour, alpha))

    def dot(self, cells: Iterable[Cell], colour: Rgb, *, hollow: bool = False) -> None:
        self.stamp(cells, _dots(self.cell, colour, hollow))

    def region(
        self, cells: Collection[Cell], colour: Rgb, alpha: int, *, dashed: bool = False, hatching: int = 0
    ) -> None:
        """A wash with a rounded border."""
        paint_region(self.surface, cells, colour, alpha, self._origin, self.cell, dashed=dashed, hatching=hatching)

    def brackets(self, cell: Cell, colour: Rgb) -> None:
        """The four corners of a cell."""
        self.stamp([cell], _brackets(self.cell, colour))

    def ring(self, centre: Point, radius: float, colour: Rgb, alpha: float = 1) -> None:
        """`radius` is in cells."""
        self.put(_ring(max(2, round(radius * self.cell)), self.pen + 1, colour), centre, alpha)

    def glow(self, centre: Point, radius: float, colour: Rgb, alpha: float = 1) -> None:
        """A light that fades outwards."""
        self.put(_glow(max(2, round(radius * self.cell)), colour), centre, alpha)

    def disc(self, centre: Point, radius: float, colour: Rgb) -> None:
        pygame.draw.aacircle(self.surface, colour, centre, max(1.0, radius * self.cell))

    def stroke(self, start: Point, end: Point, colour: Rgb, width: float) -> None:
        """A smooth line whose width is in cells."""
        along = Vector2(end) - start
        if along:
            across = along.rotate(90).normalize() * max(0.5, width * self.cell / 2)
            self.polygon([start + across, end + across, end - across, start - across], colour)

    def polygon(self, points: Sequence[Point], colour: Rgb) -> None:
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def trail(self, cells: Sequence[Cell], colour: Rgb) -> None:
        """A path, with a bead on each cell."""
        points = [self.camera.point(cell) for cell in cells]
        for shade, more in ((INK, 0.04), (colour, 0)):
            for start, end in pairwise(points):
                self.stroke(start, end, shade, 0.055 + more)
            for point in points[1:]:
                self.disc(point, 0.09 + more / 2, shade)

    def badge(self, name: str, centre: Point, size: float, colour: Rgb) -> None:
        """An icon on a dark disc, `size` cells across."""
        self.put(_badge(name, max(12, round(size * self.cell)), colour), centre)


@lru_cache(maxsize=64)
def _square(side: int, colour: Rgb, alpha: int) -> Surface:
    square = Surface((side, side), pygame.SRCALPHA)
    square.fill((*colour, alpha))
    return square


@lru_cache(maxsize=8)
def _rule(width: int, height: int) -> Surface:
    rule = Surface((width, height), pygame.SRCALPHA)
    rule.fill((*INK, 26))
    return rule


def _large(colour: Rgb, alpha: int) -> Surface:
    """Patterns are drawn large and shrunk, so that they are smooth and meet those of the next cell."""
    return _square(240, colour, alpha).copy()


@lru_cache(maxsize=64)
def _glow(radius: int, colour: Rgb) -> Surface:
    glow = Surface((33, 33), pygame.SRCALPHA)
    glow.fill((*colour, 0))
    for ring in range(16, 0, -1):
        pygame.draw.circle(glow, (*colour, min(255, 2 * (16 - ring) ** 2)), (16, 16), ring)
    return pygame.transform.smoothscale(glow, (2 * radius, 2 * radius))


@lru_cache(maxsize=16)
def _dots(side: int, colour: Rgb, hollow: bool) -> Surface:
    dots = _large(colour, 0)
    pygame.draw.circle(dots, (*colour, 235), (120, 120), 20, 7 if hollow else 0)
    return pygame.transform.smoothscale(dots, (side, side))


@lru_cache(maxsize=16)
def _brackets(side: int, colour: Rgb) -> Surface:
    corners = _large(INK, 0)
    pygame.draw.rect(corners, (*INK, 200), (0, 0, 240, 240), 24, 30)
    pygame.draw.rect(corners, colour, (5, 5, 230, 230), 14, 26)
    for gap in (Rect(70, 0, 100, 240), Rect(0, 70, 240, 100)):
        corners.fill((*INK, 0), gap)
    return pygame.transform.smoothscale(corners, (side, side))


@lru_cache(maxsize=64)
def _ring(radius: int, pen: int, colour: Rgb) -> Surface:
    ring = Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
    ring.fill((*colour, 0))
    pygame.draw.aacircle(ring, colour, (radius + 1, radius + 1), radius, pen)
    return ring


@lru_cache(maxsize=128)
def _badge(name: str, size: int, colour: Rgb) -> Surface:
    badge = Surface((size * 3, size * 3), pygame.SRCALPHA)
    pygame.draw.circle(badge, colour, badge.get_rect().center, size * 1.5)
    pygame.draw.circle(badge, INK, badge.get_rect().center, size * 1.38)
    badge = pygame.transform.smoothscale(badge, (size, size))
    glyph = icon(name, size - 2 * round(size * 0.16), colour)
    badge.blit(glyph, glyph.get_rect(center=badge.get_rect().center))
    return badge
