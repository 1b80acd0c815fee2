"""A scenery's sprites, cut out, turned, scaled and tinted on demand. All have premultiplied alpha."""

import io
import math
from collections import OrderedDict
from collections.abc import Hashable

import pygame

from estoc.content.maps.scenery import WHITE, Colour, Image, Scenery, Sprite
from estoc.files import MEGABYTE

Box = tuple[int, int, int, int]

_SPRITE_BYTES = 64 * MEGABYTE
_LARGEST_WHOLE = 2048 * 2048
"""A sprite with more pixels than this is never scaled whole: only the part that is wanted."""
_PIXEL_ART = 32
"""Tiles this small are enlarged with hard edges."""
_UNREADABLE = (255, 0, 255, 160)


class SurfaceCache:
    """Surfaces kept up to a number of bytes. The one longest unused goes first."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable) -> pygame.Surface | None:
        """The surface, if it is still kept."""
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        """Keep a surface that `get` did not have, and hand it back."""
        self._kept[key] = surface
        self._room -= _weight(surface)
        while self._room < 0:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return surface


def frame_at(sprite: Sprite, time_ms: int) -> int:
    """Which frame shows at a time. As in Tiled, a frame without a duration stays."""
    total = sum(frame.milliseconds for frame in sprite.frames)
    if all(frame.milliseconds for frame in sprite.frames):
        time_ms %= total
    for index, frame in enumerate(sprite.frames):
        time_ms -= frame.milliseconds
        if time_ms < 0 or not frame.milliseconds:
            return index
    return 0


class SpriteRenderer:
    """Draws the sprites of one scenery."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._crisp = max(scenery.tile_size) <= _PIXEL_ART
        self._images: dict[int, pygame.Surface] = {}
        self._made = SurfaceCache(_SPRITE_BYTES)

    def draw(self, target: pygame.Surface, sprite: int, frame: int, box: Box, tint: Colour, degrees: float) -> None:
        """Stretch a frame over a box, and turn it clockwise about the box's centre."""
        x, y, width, height = box
        if (width * width + height * height if degrees % 90 else width * height) > _LARGEST_WHOLE:
            self._draw_part(target, sprite, frame, box, tint, degrees)
            return
        key = (sprite, frame, width, height, tint, degrees)
        made = self._made.get(key)
        if made is None:
            made = self._made.keep(key, self._finish(self._source(sprite, frame), (width, height), tint, degrees))
        if degrees:
            x, y = x + (width - made.width) // 2, y + (height - made.height) // 2
        target.blit(made, (x, y), special_flags=pygame.BLEND_PREMULTIPLIED)

    def _draw_part(
        self, target: pygame.Surface, sprite: int, frame: int, box: Box, tint: Colour, degrees: float
    ) -> None:
        source, placed = self._source(sprite, frame), pygame.FRect(box)
        zoom = pygame.Vector2(placed.width / source.width, placed.height / source.height).elementwise()
        bounds = target.get_rect()
        corners = [
            (pygame.Vector2(corner) - placed.center).rotate(-degrees) / zoom + pygame.Vector2(source.size) / 2
            for corner in (bounds.topleft, bounds.topright, bounds.bottomleft, bounds.bottomright)
        ]
        left, top = (math.floor(min(corner[axis] for corner in corners)) - 1 for axis in (0, 1))
        right, bottom = (math.ceil(max(corner[axis] for corner in corners)) + 1 for axis in (0, 1))
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, source.width), min(bottom, source.height)
        if left >= right or top >= bottom:
            return
        part = pygame.Rect(left, top, right - left, bottom - top)
        size = pygame.Vector2(part.size) * zoom
        centre = ((pygame.FRect(part).center - pygame.Vector2(source.size) / 2) * zoom).rotate(degrees) + placed.center
        if size.length_squared() > _LARGEST_WHOLE:
            # A few pixels stretched far beyond the target: a patch of them that covers it is enough.
            reach = 2 * max(bounds.size)
            offset = (centre - bounds.center).rotate(-degrees)
            patch = pygame.FRect(offset - size / 2, size).clip(-reach, -reach, 2 * reach, 2 * reach)
            size, centre = pygame.Vector2(patch.size), pygame.Vector2(patch.center).rotate(degrees) + bounds.center
        made = self._finish(source.subsurface(part), (math.ceil(size.x) or 1, math.ceil(size.y) or 1), tint, degrees)
        target.blit(made, centre - pygame.Vector2(made.size) / 2, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _source(self, index: int, frame: int) -> pygame.Surface:
        sprite = self._scenery.sprites[index]
        shown = sprite.frames[frame]
        if shown.image not in self._images:
            self._images[shown.image] = _decoded(self._scenery.images[shown.image])
        source = self._images[shown.image].subsurface(shown.rect)
        if sprite.transposed:
            source = pygame.transform.flip(pygame.transform.rotate(source, 90), False, True)
        if sprite.mirror_x or sprite.mirror_y:
            source = pygame.transform.flip(source, sprite.mirror_x, sprite.mirror_y)
        return source

    def _finish(self, source: pygame.Surface, size: tuple[int, int], tint: Colour, degrees: float) -> pygame.Surface:
        if self._crisp:
            whole = [side * math.ceil(wanted / side) for side, wanted in zip(source.size, size, strict=True)]
            source = pygame.transform.scale(source, whole)
        made = source.copy() if source.size == size else pygame.transform.smoothscale(source, size)
        if tint != WHITE:
            made.fill(pygame.Color(tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        if degrees % 90:
            return pygame.transform.rotozoom(made, -degrees, 1)
        return pygame.transform.rotate(made, -degrees) if degrees else made


def _weight(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 256


def _decoded(image: Image) -> pygame.Surface:
    """An image whose header is sound and whose body is not is shown as a glaring patch."""
    surface = pygame.Surface(image.size, pygame.SRCALPHA)
    try:
        loaded = pygame.image.load(io.BytesIO(image.content))
    except pygame.error:
        surface.fill(_UNREADABLE)
        return surface.premul_alpha()
    pixels = pygame.image.frombytes(pygame.image.tobytes(loaded, "RGBA"), loaded.size, "RGBA")
    surface.blit(pixels if pixels.size == image.size else pygame.transform.smoothscale(pixels, image.size))
    if image.transparent:
        # As in Tiled, only opaque pixels match: a shadow of the same colour stays.
        keyed = pygame.mask.from_threshold(surface, image.transparent, (1, 1, 1, 255))
        keyed = keyed.overlap_mask(pygame.mask.from_surface(surface, 254), (0, 0))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface.premul_alpha()
