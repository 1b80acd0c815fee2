"""A Tiled map, built layer by layer."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from estoc.content.tiled_writing.elements import xml_file
from estoc.content.tiled_writing.tilesets import FOLDER, PIECES, shipped_tileset
from estoc.grid.cells import Cell

Tiles = Mapping[Cell, int]
"""The tile of each painted cell, numbered from 0 in the map's tileset."""


class MapWriter:
    """The XML of a map that has one shipped tileset and the pieces. It numbers layers and objects as they are added."""

    def __init__(self, tileset: str, width: int, height: int) -> None:
        ground = shipped_tileset(tileset)
        self._width, self._height, self._side, self._first_piece = width, height, ground.side, 1 + ground.count
        self._size = {"width": str(width), "height": str(height)}
        self.layers: dict[str, Element] = {}
        self._objects = 0
        self.root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
        self.root.attrib |= {**self._size, "tilewidth": str(self._side), "tileheight": str(self._side)}
        SubElement(self.root, "tileset", firstgid="1", source=f"{FOLDER}/{tileset}.tsx")
        SubElement(self.root, "tileset", firstgid=str(self._first_piece), source=f"{FOLDER}/{PIECES}.tsx")

    def add_tiles(self, name: str, tiles: Tiles) -> Element:
        """Add a tile layer on top."""
        layer = self._layer("layer", name)
        layer.attrib |= self._size
        rows = (",".join(str(tiles.get((x, y), -1) + 1) for x in range(self._width)) for y in range(self._height))
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        return layer

    def add_piece(self, layer: str, kind: str, picture: str, cell: Cell) -> Element:
        """Add an object of a class, shown as one of the pieces."""
        gid = self._first_piece + shipped_tileset(PIECES).named[picture]
        return self._object(layer, {"type": kind}, _bottom_left(cell), (1, 1), gid=str(gid))

    def add_from_template(self, layer: str, template: str, cell: Cell) -> Element:
        """Add an object made from the template of a piece."""
        return self._object(layer, {"template": template}, _bottom_left(cell), ())

    def add_rectangle(self, layer: str, kind: str, first: Cell, last: Cell) -> Element:
        """Add an object of a class, from its top left cell to its bottom right one."""
        return self._object(layer, {"type": kind}, first, (last[0] - first[0] + 1, last[1] - first[1] + 1))

    def finished(self) -> bytes:
        """The map as a TMX file."""
        self.root.attrib |= {"nextlayerid": str(len(self.layers) + 1), "nextobjectid": str(self._objects + 1)}
        return xml_file(self.root)

    def _layer(self, tag: str, name: str) -> Element:
        if name not in self.layers:
            self.layers[name] = SubElement(self.root, tag, id=str(len(self.layers) + 1), name=name)
        return self.layers[name]

    def _object(self, layer: str, kind: dict[str, str], corner: Cell, size: tuple[int, ...], **more: str) -> Element:
        self._objects += 1
        pixels = (str(each * self._side) for each in (*corner, *size))
        box = dict(zip(("x", "y", "width", "height"), pixels, strict=False))
        return SubElement(self._layer("objectgroup", layer), "object", {"id": str(self._objects)} | kind | box | more)


def _bottom_left(cell: Cell) -> Cell:
    """The corner by which Tiled places a tile object."""
    return cell[0], cell[1] + 1
