"""Smooth rounded rectangles, in pixels: each is drawn once, and then copied."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from estoc.ui.toolkit.theme import Colour

_OVERSAMPLING = 4
_SMALL_AREA = 40_000
"""Many boxes of at most this many pixels are kept, and only a few larger ones."""
_CLEAR = (0, 0, 0, 0)


def rounded(surface: Surface, rect: Rect, fill: Colour | None, border: Colour | None, radius: int, pen: int) -> None:
    """Draw one. The fill may be translucent, or absent."""
    if rect.width <= 0 or rect.height <= 0:
        return
    radius, pen = min(radius, rect.width // 2, rect.height // 2), pen if border else 0
    kept = _small_pictures if rect.width * rect.height <= _SMALL_AREA else _large_pictures
    surface.blit(kept(rect.size, fill, border, radius, pen), rect)


def _picture(size: tuple[int, int], fill: Colour | None, border: Colour | None, radius: int, pen: int) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    _assemble(picture, picture.get_rect(), fill, border, radius, pen)
    if not fill or len(fill) == 3:
        # Run-length encoding copies the solid runs and skips the clear ones, where blending would read every pixel.
        picture.set_alpha(255, pygame.RLEACCEL)
    return picture


_small_pictures = lru_cache(maxsize=256)(_picture)
_large_pictures = lru_cache(maxsize=24)(_picture)


def _assemble(surface: Surface, rect: Rect, fill: Colour | None, border: Colour | None, radius: int, pen: int) -> None:
    wide, tall = rect.inflate(0, -2 * radius), rect.inflate(-2 * radius, 0)
    strips: list[tuple[Colour, Rect]] = []
    if fill:
        strips += [(fill, part) for part in (wide, tall.move_to(h=radius), tall.move_to(h=radius, y=wide.bottom))]
    if border:
        strips += [(border, wide.move_to(w=pen, x=x)) for x in (rect.x, rect.right - pen)]
        strips += [(border, tall.move_to(h=pen, y=y)) for y in (rect.y, rect.bottom - pen)]
    for colour, strip in strips:
        surface.fill(colour, strip.clip(surface.get_clip()))
    if radius:
        disc = _disc(radius, fill, border, pen)
        for x, left in ((rect.x, 0), (tall.right, radius)):
            for y, top in ((rect.y, 0), (wide.bottom, radius)):
                surface.blit(disc, (x, y), (left, top, radius, radius))


@lru_cache(maxsize=256)
def _disc(radius: int, fill: Colour | None, border: Colour | None, pen: int) -> Surface:
    large = Surface((2 * radius * _OVERSAMPLING,) * 2, pygame.SRCALPHA)
    rim = border or fill or _CLEAR
    clear = (*rim[:3], 0)  # Shrinking blends hidden colours too, so a black ground would leave a dark fringe.
    large.fill(clear)
    pygame.draw.ellipse(large, rim, large.get_rect())
    if radius > pen:
        pygame.draw.ellipse(large, fill or clear, large.get_rect().inflate((-2 * pen * _OVERSAMPLING,) * 2))
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)
