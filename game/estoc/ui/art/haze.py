"""A tint with soft edges over a set of cells, for fog and vision cones."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from estoc.grid.cells import Cell
from estoc.ui.art.colours import Rgb

Layers = tuple[tuple[frozenset[Cell], int], ...]
"""Sets of cells, each with its alpha. A later one replaces an earlier one where they meet."""
_SAMPLES = 6
"""The tint is blurred at this many pixels to a cell, and then enlarged."""


def paint_haze(surface: Surface, layers: Layers, colour: Rgb, blur: int, cells: Rect, origin: Cell, side: int) -> None:
    """Tint what lies within `cells`, on a map whose top-left pixel is `origin`. `blur` is in sixths of a cell."""
    tinted = [Rect(cell, (1, 1)) for layer, _ in layers for cell in layer]
    if tinted and (area := tinted[0].unionall(tinted).inflate(2, 2).clip(cells)):
        picture = _haze(layers, colour, blur, tuple(area), side)
        surface.blit(picture, (origin[0] + area.x * side, origin[1] + area.y * side))


@lru_cache(maxsize=3)
def _haze(layers: Layers, colour: Rgb, blur: int, box: tuple[int, int, int, int], side: int) -> Surface:
    area = Rect(box)
    small = Surface(area.size, pygame.SRCALPHA)
    small.fill((*colour, 0))
    for layer, alpha in layers:
        for x, y in layer:
            small.set_at((x - area.x, y - area.y), (*colour, alpha))
    soft = pygame.transform.scale_by(small, _SAMPLES)
    for _ in range(2):
        soft = pygame.transform.box_blur(soft, blur)
    return pygame.transform.smoothscale(soft, (area.width * side, area.height * side))
