"""Cutting a sheet into tiles, following animations and reading the flips in a tile's number, through pytmx.

pytmx is given a plain copy of each tileset, since it raises on, or misreads, much of what Tiled may write around them.
"""

import os
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from estoc.content.maps.tiled.nodes import Node

# pytmx imports pygame, whose greeting would land in the middle of --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx
from pytmx.pytmx import decode_gid

Rect = tuple[int, int, int, int]

_HEXAGONAL_TURN = 1 << 28


class Flips(NamedTuple):
    """How a tile is turned over."""

    mirror_x: bool = False
    mirror_y: bool = False
    transposed: bool = False


class TileSheet(NamedTuple):
    """An image to be cut into equal tiles."""

    size: tuple[int, int]
    tile_size: tuple[int, int]
    margin: int
    spacing: int

    @property
    def tile_count(self) -> int:
        """How many whole tiles it holds."""
        across, down = (
            max(0, (side - self.margin + self.spacing) // (tile + self.spacing))
            for side, tile in zip(self.size, self.tile_size, strict=True)
        )
        return across * down


def split_gid(gid: int) -> tuple[int, Flips]:
    """A tile's number in the map, and its flips. A bit left over from a hexagonal map is dropped."""
    number, flags = decode_gid(gid & ~_HEXAGONAL_TURN)
    return number, Flips(*map(bool, flags))


def cut(sheet: TileSheet | None, tiles: dict[int, Node]) -> tuple[list[Rect], dict[int, list[tuple[int, int]]]]:
    """The sheet's rectangles in order of tile id, and for each animated tile its frames' ids and durations."""
    parsed = pytmx.TiledMap(invert_y=False)
    parsed.filename = "plain.tmx"
    gids = [parsed.register_gid(1 + each) for each in range(sheet.tile_count if sheet else 0)]
    root = Element("map")
    root.append(_plain_tileset(sheet, tiles))
    parsed.parse_xml(root)
    animations = {
        tile["id"]: [(parsed.tiledgidmap[frame.gid] - 1, frame.duration) for frame in tile["frames"]]
        for tile in parsed.tile_properties.values()
    }
    return [parsed.images[gid][1] for gid in gids], animations


def _plain_tileset(sheet: TileSheet | None, tiles: dict[int, Node]) -> Element:
    tileset = Element("tileset", firstgid="1")
    if sheet:
        across, down = sheet.tile_size
        numbers = {"tilewidth": across, "tileheight": down, "margin": sheet.margin, "spacing": sheet.spacing}
        tileset.attrib.update({name: str(number) for name, number in numbers.items()})
        # pytmx cuts up to one margin past the image's far edges.
        width, height = (str(side - sheet.margin) for side in sheet.size)
        SubElement(tileset, "image", source="sheet", width=width, height=height)
    for number, tile in tiles.items():
        if animation := tile.child("animation"):
            frames = SubElement(SubElement(tileset, "tile", id=str(number)), "animation")
            for frame in animation.children("frame"):
                SubElement(frames, "frame", tileid=str(frame.whole("tileid")), duration=str(frame.whole("duration", 0)))
    return tileset
