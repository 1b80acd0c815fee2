"""From a Tiled map to its scenery."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from estoc.content.maps.scenery import Frame, Image, Layer, Point, Scenery, Sprite, Stamp
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.cutting import Flips
from estoc.content.maps.tiled.document import Document, LayerContents
from estoc.content.maps.tiled.tilesets import Cutout, Tile


class Switch(NamedTuple):
    """The name by which triggers show and hide a layer, and whether it starts hidden."""

    name: str = ""
    reserve: bool = False


def scenery_of(document: Document, pieces: Collection[str], switches: Mapping[int, Switch]) -> Scenery:
    """What the map looks like without the objects whose class is among `pieces`, which the game draws itself.

    `switches` is by a layer's index. A reserve layer is kept even if hidden in Tiled, where it is in the way.
    """
    builder = _SceneryBuilder(document, pieces)
    layers = []
    for index, contents in enumerate(document.layers):
        switch = switches.get(index, Switch())
        if contents.layer.visible or switch.reserve:
            layers.append(replace(builder.layer(contents), switch=switch.name, reserve=switch.reserve))
        elif image := contents.layer.node.child("image"):
            document.files.look_for(image)
    return Scenery(
        document.area.width,
        document.area.height,
        document.tile_size,
        tuple(builder.images),
        tuple(builder.sprites),
        tuple(layer for layer in layers if layer.stamps or any(layer.tiles)),
        document.root.text("renderorder", "right-down"),
    )


class _SceneryBuilder:
    """Numbers each image and sprite the first time that it is drawn."""

    def __init__(self, document: Document, pieces: Collection[str]) -> None:
        self._document = document
        self._pieces = pieces
        self.images: dict[Image, int] = {}
        self.sprites: dict[Sprite, int] = {}
        self._in_cells: dict[int, int] = {}

    def layer(self, contents: LayerContents) -> Layer:
        layer = contents.layer
        if contents.gids:
            for gid, (tile, flips) in contents.tiles.items():
                if tile.frames and gid not in self._in_cells:
                    self._in_cells[gid] = 1 + self._in_cell(tile, flips)
            number = self._in_cells.get
            return Layer(tuple([number(gid, 0) for gid in contents.gids]), (), layer.offset, layer.colour)
        stamps = self._image_stamps(contents) if layer.node.tag == "imagelayer" else self._object_stamps(contents)
        return Layer(stamps=tuple(stamps), tint=layer.colour)

    def _sprite(self, cutouts: Sequence[Cutout], size: Point, flips: Flips, corner: Point = (0, 0)) -> int:
        frames = tuple(
            Frame(self.images.setdefault(each.image, len(self.images)), each.rect, each.milliseconds)
            for each in cutouts
        )
        sprite = Sprite(frames, size, corner, flips.transposed, flips.mirror_x, flips.mirror_y)
        return self.sprites.setdefault(sprite, len(self.sprites))

    def _in_cell(self, tile: Tile, flips: Flips) -> int:
        """A tile stands on the bottom-left corner of its cell, however large it is."""
        cell = self._document.tile_size
        box = cell if tile.style.fits_cell else tile.size
        (width, height), (x, y) = tile.drawn(box)
        if flips.transposed:
            width, height, box = height, width, (box[1], box[0])
        corner = (x + (box[0] - width) / 2, y + cell[1] - (box[1] + height) / 2)
        return self._sprite(tile.frames, (width, height), flips, corner)

    def _object_stamps(self, contents: LayerContents) -> list[Stamp]:
        objects = contents.objects
        if contents.layer.node.text("draworder") != "index":
            objects = sorted(objects, key=lambda each: each.depth)
        stamps = [
            Stamp(self._sprite(each.tile.frames, each.size, each.flips), each.centre, each.degrees, each.opacity)
            for each in objects
            if each.tile and each.tile.frames and each.visible and min(each.size) > 0 and each.kind not in self._pieces
        ]
        self._document.files.budget.spend(limits.STAMPS, len(stamps), contents.layer.node.place)
        return stamps

    def _image_stamps(self, contents: LayerContents) -> list[Stamp]:
        document, layer = self._document, contents.layer.node
        node = layer.child("image")
        image = document.cache.images.load(node) if node and (node.text("source") or node.child("data")) else None
        if image is None:
            return []
        (width, height), (x, y) = image.size, document.shift(contents.layer)
        across = _starts(x, width, document.area.width * document.tile_size[0], layer.flag("repeatx"))
        down = _starts(y, height, document.area.height * document.tile_size[1], layer.flag("repeaty"))
        document.files.budget.spend(limits.STAMPS, len(across) * len(down), layer.place)
        sprite = self._sprite([Cutout(image, (0, 0, width, height))], image.size, Flips())
        return [
            Stamp(sprite, (x + (column + 0.5) * width, y + (row + 0.5) * height)) for row in down for column in across
        ]


def _starts(offset: float, side: int, extent: int, repeats: bool) -> range:
    """Which copies of an image, counted from the one at `offset`, fall on the map."""
    return range(math.floor(-offset / side), math.ceil((extent - offset) / side)) if repeats else range(1)
