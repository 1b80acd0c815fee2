"""Words that can be read on any ground."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from estoc.ui.art.icons import icon
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.lettering import lettered
from estoc.ui.toolkit.theme import Colour


@lru_cache(maxsize=128)
def edged(text: str, size: int, colour: Colour, sign: str = "") -> Surface:
    """Bold words with a dark edge, after an icon if `sign` names one."""
    pen, lead = max(1, round(size / 10)), size if sign else 0
    face, shadow = (lettered(text, "Sans-Bold", size, shade, size * 20) for shade in (colour, theme.BACKGROUND))
    picture = Surface((face.width + lead + 2 * pen, face.height + 2 * pen), pygame.SRCALPHA)
    around = [Vector2(pen, pen) + Vector2(pen, 0).rotate(angle) for angle in range(0, 360, 30)]
    for words, shade, places in ((shadow, theme.BACKGROUND, around), (face, colour, [Vector2(pen, pen)])):
        for x, y in places:
            picture.blit(words, (round(x) + lead, round(y)))
            if sign:
                picture.blit(icon(sign, size, shade), (round(x), round(y) + (face.height - size) // 2))
    return picture
