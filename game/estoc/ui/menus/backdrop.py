"""A map behind a whole screen, darkened where there are words."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from estoc.ui.maps.preview import Preview
from estoc.ui.toolkit import theme


def backdrop(preview: Preview | None, size: tuple[int, int], fade: Sequence[tuple[float, int]]) -> Surface:
    """`fade` gives how dark it is, up to 255, at each share of the way from the left edge to the right."""
    surface = Surface(size)
    surface.fill(theme.BACKGROUND)
    if preview:
        room = surface.get_rect(left=size[0] // 4, width=size[0] - size[0] // 4)
        picture = preview.picture(room.size, fill=True)
        surface.blit(picture, picture.get_rect(midright=room.midright))
    for (start, dark), (end, light) in pairwise(fade):
        ramp = Surface((2, 1), pygame.SRCALPHA)
        ramp.set_at((0, 0), (*theme.BACKGROUND, dark))
        ramp.set_at((1, 0), (*theme.BACKGROUND, light))
        left, right = round(start * size[0]), round(end * size[0])
        surface.blit(pygame.transform.smoothscale(ramp, (right - left, size[1])), (left, 0))
    return surface
