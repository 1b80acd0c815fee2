"""Square pictures of units and teams, for cards and menus."""

from functools import lru_cache

import pygame
from pygame import Surface

from estoc.grid.cells import Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.figures import FEET, figure, own_picture, readable, ring, shaded
from estoc.ui.art.layers import drawing, drawn, moved, outlined
from estoc.ui.art.liveries import Livery
from estoc.ui.art.poses import READY, PoseBlend
from estoc.ui.art.puppet import Puppet

_TILE = '<rect x="-50" y="-50" width="100" height="100" rx="16" fill="{}"/>'
_BACKDROP = _TILE.format("#2257b8") + '<circle r="47" fill="#3f8cff" opacity="0.45"/>'
_CORNER = (
    '<rect x="-60" y="17" width="43" height="43" rx="10" fill="#3f8cff"/>'
    '<g transform="translate(-33 33) scale(1.15)"><g class="pattern" /></g>'
)


@lru_cache(maxsize=256)
def portrait(look: Look, livery: Livery, size: int, *, fallen: bool = False) -> Surface:
    """Head and shoulders, on the team's colour, with its pattern in a corner."""
    picture = drawn(livery.paint(_BACKDROP), size, size)
    if readable(look.image):
        own = own_picture(look.image, max(1, round(size * 0.95)), 2 * size)
        picture.blit(own, own.get_rect(midtop=(size // 2, max(size // 12, (size - own.height) // 2))))
    else:
        puppet = Puppet(look, Direction.SE, PoseBlend("portrait-fallen" if fallen else "portrait"))
        bust = moved(outlined(puppet.on_foot()), f"scale(1.28) translate(-1 {puppet.head_height + 5})")
        picture.blit(drawn(livery.paint(bust), size, size))
    picture.blit(drawn(livery.paint(outlined(_CORNER)), size, size))
    picture.blit(drawn(_TILE.format("#ffffff"), size, size), special_flags=pygame.BLEND_RGBA_MIN)
    return shaded(picture, "grey") if fallen else picture


@lru_cache(maxsize=256)
def full_length(look: Look, livery: Livery, size: int, facing: Direction = Direction.SE) -> Surface:
    """The whole figure on its ring."""
    picture, cell = Surface((size, size), pygame.SRCALPHA), max(1, round(size * 0.69))
    for part in (ring(livery, facing, cell), figure(look, livery, facing, cell)):
        picture.blit(part.picture, part.rect((size / 2, size * 0.8)))
    return picture


@lru_cache(maxsize=128)
def piece(
    look: Look, livery: Livery, facing: Direction, cell: int, frame: PoseBlend = READY, *, mounted: bool = False
) -> Surface:
    """A figure on its ring, in a picture three cells square whose middle cell it stands on."""
    picture = Surface((3 * cell, 3 * cell), pygame.SRCALPHA)
    for part in (ring(livery, facing, cell), figure(look, livery, facing, cell, frame, mounted=mounted)):
        picture.blit(part.picture, part.rect((1.5 * cell, (1.5 + FEET) * cell)))
    return picture


@lru_cache(maxsize=32)
def team_badge(livery: Livery, size: int) -> Surface:
    """A shield in the team's colour and pattern."""
    return drawn(livery.paint(outlined(drawing("weapons/medium-shield").part("gear"))), size, size, "-23 -21 46 46")
