"""Drawing a map's scenery at any zoom.

Each tile is scaled to the cell size once, so tiles meet without seams. The map is composed in square chunks, which
are kept until memory runs short. Every surface here has premultiplied alpha, so scaling leaves no fringe.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

import pygame

from estoc.content.maps.scenery import Layer, Scenery, Stamp
from estoc.files import MEGABYTE
from estoc.ui.maps.sprites import SpriteRenderer, SurfaceCache, frame_at

CHUNK = 256
_CHUNK_BYTES = 96 * MEGABYTE
_BIN_CELLS = 8


class _Stroke(NamedTuple):
    """One sprite to draw, with its box in pixels from the top-left of the map."""

    sprite: int
    box: tuple[int, int, int, int]
    tint: tuple[int, int, int, int]
    degrees: float = 0


class SceneryPainter:
    """Draws one map. It needs no display."""

    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._sprites = SpriteRenderer(scenery)
        self._chunks = SurfaceCache(_CHUNK_BYTES)
        self._moving = {index for index, sprite in enumerate(scenery.sprites) if len(sprite.frames) > 1}
        self._moving_in: dict[tuple[int, int], tuple[int, ...]] = {}
        self._cell = 0
        self._hidden = frozenset(layer.switch for layer in scenery.layers if layer.reserve and layer.switch)
        self._boxes = [self._in_cells((*sprite.corner, *sprite.size)) for sprite in scenery.sprites]
        self._spills = [self._spill(layer) for layer in scenery.layers]
        self._bins = [self._binned(layer) for layer in scenery.layers]

    def hide(self, switches: Collection[str]) -> None:
        """Leave out these of the layers that triggers show and hide. At first those in reserve are left out."""
        if frozenset(switches) != self._hidden:
            self._hidden = frozenset(switches)
            self._moving_in.clear()

    def frames(self, time_ms: int) -> dict[int, int]:
        """The frame that each animated sprite shows at a time."""
        return {index: frame_at(self._scenery.sprites[index], time_ms) for index in self._moving}

    def paint(self, surface: pygame.Surface, origin: tuple[int, int], cell: int, time_ms: int = 0) -> None:
        """Draw what falls in the surface's clip, with cells `cell` pixels wide and the map's top-left at `origin`."""
        if cell != self._cell:
            self._cell = cell
            self._moving_in.clear()
        whole = pygame.Rect(0, 0, self._scenery.width * cell, self._scenery.height * cell)
        shown = surface.get_clip().move(-origin[0], -origin[1]).clip(whole)
        if not shown:
            return
        frames = self.frames(time_ms)
        for top in range(shown.top // CHUNK * CHUNK, shown.bottom, CHUNK):
            for left in range(shown.left // CHUNK * CHUNK, shown.right, CHUNK):
                chunk = self._chunk(whole.clip(left, top, CHUNK, CHUNK), frames)
                blend = pygame.BLEND_PREMULTIPLIED if chunk.get_flags() & pygame.SRCALPHA else 0
                surface.blit(chunk, (origin[0] + left, origin[1] + top), special_flags=blend)

    def _chunk(self, area: pygame.Rect, frames: dict[int, int]) -> pygame.Surface:
        strokes = None
        if area.topleft not in self._moving_in:
            strokes = list(self._strokes(area))
            self._moving_in[area.topleft] = tuple(sorted(self._moving.intersection(each.sprite for each in strokes)))
        key = (self._cell, self._hidden, area.topleft, *(frames[index] for index in self._moving_in[area.topleft]))
        chunk = self._chunks.get(key)
        if chunk is None:
            chunk = self._chunks.keep(key, self._compose(area, strokes or list(self._strokes(area)), frames))
        return chunk

    def _compose(self, area: pygame.Rect, strokes: list[_Stroke], frames: dict[int, int]) -> pygame.Surface:
        chunk = pygame.Surface(area.size, pygame.SRCALPHA)
        for stroke in strokes:
            x, y, width, height = stroke.box
            box = (x - area.x, y - area.y, width, height)
            self._sprites.draw(chunk, stroke.sprite, frames.get(stroke.sprite, 0), box, stroke.tint, stroke.degrees)
        if pygame.mask.from_surface(chunk, 245).count() < area.width * area.height:
            return chunk
        # An opaque chunk is copied to the screen rather than blended, which is several times faster.
        opaque = pygame.Surface(area.size, 0, 32)
        opaque.blit(chunk, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        return opaque

    def _strokes(self, area: pygame.Rect) -> Iterator[_Stroke]:
        for layer, spill, bins in zip(self._scenery.layers, self._spills, self._bins, strict=True):
            if layer.switch in self._hidden or (layer.reserve and not layer.switch):
                continue
            if layer.tiles:
                yield from self._tile_strokes(layer, spill, area)
            side = _BIN_CELLS * self._cell
            across = range(area.left // side, (area.right - 1) // side + 1)
            down = range(area.top // side, (area.bottom - 1) // side + 1)
            for index in sorted({index for y in down for x in across for index in bins.get((x, y), ())}):
                yield self._stamp_stroke(layer, layer.stamps[index])

    def _tile_strokes(self, layer: Layer, spill: tuple[float, ...], area: pygame.Rect) -> Iterator[_Stroke]:
        scenery, cell = self._scenery, self._cell
        shift_x, shift_y = (round(part * cell) for part in self._in_cells(layer.offset))
        columns = _touching(area.left - shift_x, area.right - shift_x, cell, spill[0], spill[2], scenery.width)
        rows = _touching(area.top - shift_y, area.bottom - shift_y, cell, spill[1], spill[3], scenery.height)
        boxes: dict[int, tuple[int, int, int, int]] = {}
        for y in rows[::-1] if scenery.order.endswith("up") else rows:
            for x in columns[::-1] if scenery.order.startswith("left") else columns:
                if number := layer.tiles[y * scenery.width + x]:
                    if number not in boxes:
                        boxes[number] = _in_pixels(self._boxes[number - 1], cell)
                    left, top, width, height = boxes[number]
                    box = (x * cell + shift_x + left, y * cell + shift_y + top, width, height)
                    yield _Stroke(number - 1, box, layer.tint)

    def _stamp_stroke(self, layer: Layer, stamp: Stamp) -> _Stroke:
        (x, y), (width, height) = self._in_cells(stamp.centre), self._boxes[stamp.sprite][2:]
        box = _in_pixels((x - width / 2, y - height / 2, width, height), self._cell)
        tint = layer.tint if stamp.opacity == 1 else (*layer.tint[:3], round(layer.tint[3] * stamp.opacity))
        return _Stroke(stamp.sprite, box, tint, stamp.degrees)

    def _in_cells(self, lengths: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(length / self._scenery.tile_size[index % 2] for index, length in enumerate(lengths))

    def _spill(self, layer: Layer) -> tuple[float, ...]:
        """The left, top, right and bottom that a layer's tiles reach, in cells from the top-left of their own."""
        boxes = [self._boxes[number - 1] for number in set(layer.tiles) if number] or [(0, 0, 1, 1)]
        left, top, right, bottom = zip(*((x, y, x + width, y + height) for x, y, width, height in boxes), strict=True)
        return min(left), min(top), max(right), max(bottom)

    def _binned(self, layer: Layer) -> dict[tuple[int, int], list[int]]:
        """For each square of the map, the stamps that may touch it."""
        bins = defaultdict(list)
        for index, stamp in enumerate(layer.stamps):
            (x, y), (width, height) = self._in_cells(stamp.centre), self._boxes[stamp.sprite][2:]
            if stamp.degrees:
                width = height = math.hypot(width, height)
            for row in _bins_between(y - height / 2, y + height / 2, self._scenery.height):
                for column in _bins_between(x - width / 2, x + width / 2, self._scenery.width):
                    bins[column, row].append(index)
        return bins


def _bins_between(start: float, end: float, cells: int) -> range:
    return range(max(0, int(start - 1)) // _BIN_CELLS, min(cells, int(end + 1)) // _BIN_CELLS + 1)


def _touching(start: int, end: int, cell: int, near: float, far: float, count: int) -> range:
    """The rows or columns whose tiles may reach into a span of pixels."""
    return range(max(0, math.floor(start / cell - far) + 1), min(count, math.ceil(end / cell - near)))


def _in_pixels(box: tuple[float, ...], cell: int) -> tuple[int, int, int, int]:
    """Rounding the edges rather than the size keeps neighbours touching."""
    x, y, width, height = box
    left, top, right, bottom = (math.floor(edge * cell + 0.5001) for edge in (x, y, x + width, y + height))
    return left, top, max(1, right - left), max(1, bottom - top)
