"""One-colour glyphs."""

from functools import lru_cache

import pygame
from pygame import Surface
from pygame.typing import ColorLike

from estoc.ui.art.layers import drawn, layer, names


def icon_names() -> tuple[str, ...]:
    return names("icons")


def icon(name: str, size: int, colour: ColorLike) -> Surface:
    """A square glyph; an unknown name is a neutral lozenge."""
    return _tinted(f"icons/{name}" if name in icon_names() else "parts/unknown-icon", size, tuple(pygame.Color(colour)))


@lru_cache(maxsize=512)
def _tinted(file: str, size: int, colour: tuple[int, ...]) -> Surface:
    glyph = drawn(layer(file), size, size, "0 0 24 24")
    glyph.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    glyph.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return glyph
