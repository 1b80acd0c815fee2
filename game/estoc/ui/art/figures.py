"""Standing figures and the rings at their feet, as pixels."""

import base64
import io
import math
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from estoc.grid.cells import Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.layers import OUTLINE, drawn, in_screen_order, moved, outlined
from estoc.ui.art.liveries import Livery
from estoc.ui.art.poses import READY, PoseBlend, limbs
from estoc.ui.art.puppet import Puppet, horse

FEET = 0.18
"""How far below the middle of its cell a figure stands, in cells."""

Shade = Literal["", "flash", "shadow", "grey"]
"""White at the moment of a wound, dark in hiding, and grey when fallen or out of sight."""

_ROOM = Rect(-130, -170, 260, 220)
"""What the longest weapon can reach from the feet."""
_RING = Vector2(45, 25)
_RING_DASHES = ("none", "13 6", "0.1 9", "17 6 0.1 6")
_OWN_PICTURE = (110, 110)


class FigurePicture(NamedTuple):
    """A picture, and the pixel of it that stands on the ground."""

    picture: Surface
    anchor: tuple[int, int]

    def rect(self, feet: Point) -> Rect:
        """Where the picture goes."""
        return self.picture.get_rect(topleft=(round(feet[0]) - self.anchor[0], round(feet[1]) - self.anchor[1]))


@lru_cache(maxsize=512)
def figure(
    look: Look,
    livery: Livery,
    facing: Direction,
    cell: int,
    frame: PoseBlend = READY,
    *,
    mounted: bool = False,
    shade: Shade = "",
) -> FigurePicture:
    """A unit for cells `cell` pixels wide."""
    if shade:
        picture, anchor = figure(look, livery, facing, cell, frame, mounted=mounted)
        return FigurePicture(shaded(picture, shade), anchor)
    if readable(look.image):
        own = _own_figure(look.image, facing, round(cell * 0.75) if mounted else cell, frame)
        return _astride(own, livery, facing, cell) if mounted else own
    puppet = Puppet(look, facing, frame)
    return sprite(livery.paint(outlined(puppet.mounted() if mounted else puppet.on_foot())), cell)


def sprite(shapes: str, cell: int, room: Rect = _ROOM) -> FigurePicture:
    """SVG shapes about an origin on the ground, cut down to what they cover."""
    scale = cell / 100
    left, top, width, height = (math.ceil(abs(side) * scale) for side in room)
    picture = drawn(shapes, width, height, f"{-left / scale} {-top / scale} {width / scale} {height / scale}")
    covered = picture.get_bounding_rect()
    return FigurePicture(picture.subsurface(covered).copy(), (left - covered.x, top - covered.y))


def shaded(picture: Surface, shade: Shade) -> Surface:
    picture = picture.copy()
    if shade == "flash":
        picture.fill((170, 150, 140), special_flags=pygame.BLEND_RGB_ADD)
    elif shade == "shadow":
        picture.fill((135, 140, 185, 190), special_flags=pygame.BLEND_RGBA_MULT)
    elif shade == "grey":
        grey = pygame.transform.grayscale(picture)
        grey.set_alpha(170)
        picture.blit(grey)
        picture.fill((205, 205, 205), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=128)
def ring(livery: Livery, facing: Direction, cell: int) -> FigurePicture:
    """The shadow and ring at a unit's feet: broad in front, thin on the flanks, and open at the back."""
    ahead = 45 * facing - 90

    def at(angle: float, radius: float = 1) -> str:
        x, y = Vector2(radius, 0).rotate(ahead + angle).elementwise() * _RING
        return f"{x:.1f} {y:.1f}"

    def arc(start: float, end: float, colour: str, width: float, dashes: str = "none") -> str:
        path = f"M{at(start)}A{_RING.x} {_RING.y} 0 0 1 {at(end)}"
        return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}"/>'

    shapes = f'<ellipse rx="{_RING.x - 3}" ry="{_RING.y - 2}" fill="{OUTLINE}" opacity="0.32" stroke="none"/>'
    for colour, more in ((OUTLINE, 4), ("#3f8cff", 0)):
        shapes += (
            arc(-112, -60, colour, 3.6 + more) + arc(60, 112, colour, 3.6 + more) + arc(-64, 64, colour, 8.5 + more)
        )
    if livery.pattern:
        shapes += arc(-62, 62, "#ffffff", 2.6, _RING_DASHES[livery.pattern])
    tip = 1.28 + 0.2 * abs(facing.vector[1])
    shapes += f'<path d="M{at(-19, 0.84)}L{at(0, tip)}L{at(19, 0.84)}Z" fill="#ffffff" stroke-width="2.4"/>'
    return sprite(livery.paint(outlined(shapes)), cell, Rect(-64, -42, 128, 84))


@lru_cache(maxsize=64)
def readable(uri: str) -> bool:
    """Whether a data URI holds a picture. A unit whose own is damaged keeps its layers."""
    try:
        return bool(uri and own_picture(uri, 16, 16))
    except (pygame.error, ValueError):
        return False


@lru_cache(maxsize=64)
def own_picture(uri: str, width: int, height: int) -> Surface:
    """A designer's PNG or SVG from its data URI, trimmed, and as large as fits."""
    kind, _, content = uri.partition(",")
    file = io.BytesIO(base64.b64decode(content))
    loaded = pygame.image.load_sized_svg(file, (2 * width, 2 * height)) if "svg" in kind else pygame.image.load(file)
    picture = in_screen_order(loaded)
    picture = picture.subsurface(picture.get_bounding_rect() or picture.get_rect())
    size = picture.get_rect().fit(Rect(0, 0, width, height)).size
    # A small picture is pixel art: it is enlarged with hard edges first.
    picture = pygame.transform.scale_by(picture, max(1, size[0] // picture.width))
    return pygame.transform.smoothscale(picture, (max(1, size[0]), max(1, size[1])))


def _own_figure(uri: str, facing: Direction, cell: int, frame: PoseBlend) -> FigurePicture:
    """It has no limbs, so all of it leans, and is squashed where a figure would crouch."""
    pose, mirrored = limbs(frame, "fist", shield=False), facing.vector[0] < 0
    picture = own_picture(uri, *(max(1, side * cell // 100) for side in _OWN_PICTURE))
    picture = pygame.transform.smoothscale(picture, (picture.width, math.ceil(picture.height * (1 - pose.crouch / 80))))
    angle = (pose.tilt + pose.lean / 2 + pose.stride / 10) * (-1 if mirrored else 1)
    middle = Vector2(0, -picture.height / 2).rotate(angle)
    if pose.tilt:
        middle.x = 0
    picture = pygame.transform.flip(picture, mirrored, False)
    picture = pygame.transform.rotozoom(picture, -angle, 1) if angle else picture
    x, y = Vector2(picture.size) / 2 - middle
    return FigurePicture(picture, (round(x), round(y - 0.05 * cell)))


def _astride(rider: FigurePicture, livery: Livery, facing: Direction, cell: int) -> FigurePicture:
    """A designer's own picture, set on our horse."""
    steed = sprite(livery.paint(outlined(moved(horse("cloth"), "scale(-1 1)" * (facing.vector[0] < 0)))), cell)
    boxes = steed.rect((0, 0)), rider.rect((0, -0.42 * cell))
    whole = boxes[0].union(boxes[1])
    picture = Surface(whole.size, pygame.SRCALPHA)
    for part, box in zip((steed, rider), boxes, strict=True):
        picture.blit(part.picture, box.move(-whole.x, -whole.y))
    return FigurePicture(picture, (-whole.x, -whole.y))
