"""Tilesets, embedded or linked, cut from a sheet or collected from single images."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from estoc.content.maps.scenery import Image, Point
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.cutting import Flips, Rect, TileSheet, cut, split_gid
from estoc.content.maps.tiled.images import Images
from estoc.content.maps.tiled.limits import FARTHEST
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.nodes import LARGEST_ID, Node
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.tiled.project import Project, class_of
from estoc.content.maps.tiled.properties import Properties, Written, flattened
from estoc.text import tr

_ANCHORS: dict[str, Point] = {
    row + column or "center": (x, y)
    for row, y in (("top", 0), ("", 0.5), ("bottom", 1))
    for column, x in (("left", 0), ("", 0.5), ("right", 1))
}


class Cutout(NamedTuple):
    """A rectangle of an image, and how long it shows in an animation."""

    image: Image
    rect: Rect
    milliseconds: int = 0


class Style(NamedTuple):
    """How a tileset's tiles are placed."""

    offset: Point = (0, 0)
    anchor: Point = (0, 1)
    """The point of a tile object that its position gives, in fractions of its size."""
    fits_cell: bool = False
    keeps_shape: bool = False


@dataclass(frozen=True, eq=False)
class Tile:
    """One tile. It has no frames, and perhaps no size, if its image or its tileset could not be read."""

    place: Place
    kind: str = ""
    properties: Written = field(default_factory=dict)
    frames: tuple[Cutout, ...] = ()
    size: tuple[int, int] = (0, 0)
    style: Style = Style()

    def drawn(self, box: Point) -> tuple[Point, Point]:
        """Its size when fitted into a box, and how far its tileset's offset then moves it."""
        if not all(self.size):
            return box, (0, 0)
        across, down = box[0] / self.size[0], box[1] / self.size[1]
        if self.style.keeps_shape:
            across = down = min(across, down)
        offset = self.style.offset
        return (self.size[0] * across, self.size[1] * down), (offset[0] * across, offset[1] * down)


class Tileset:
    """A tileset. Its images are read only when a tile of theirs is used."""

    def __init__(self, node: Node, cache: "TilesetCache") -> None:
        self._node = node
        self._cache = cache
        self._listed = {
            (number := each.whole("id")): each.at(tr("tile {number}", number=number)) for each in node.children("tile")
        }
        self._tiles: dict[int, Tile | None] = {}
        self._pictures: dict[int, Cutout | None] = {}
        offset = node.child("tileoffset")
        self._style = Style(
            (offset.number("x", 0), offset.number("y", 0)) if offset else (0, 0),
            _ANCHORS.get(node.text("objectalignment"), _ANCHORS["bottomleft"]),
            node.text("tilerendersize") == "grid",
            node.text("fillmode") == "preserve-aspect-fit",
        )
        self._sheet_node = node.child("image")
        least = 1 if self._sheet_node else 0
        self._tile_size = (node.whole("tilewidth", least=least), node.whole("tileheight", least=least))

    def tile(self, number: int) -> Tile | None:
        """The tile with this id, if there is one."""
        if number not in self._tiles:
            self._tiles[number] = self._build(number) if self._holds(number) else None
        return self._tiles[number]

    def unused(self) -> list[tuple[Place, Properties]]:
        """The properties of the tiles that the map has not asked for."""
        spare = (node for number, node in self._listed.items() if number not in self._tiles)
        return [(node.place, flattened(self._cache.project.own(node))) for node in spare]

    def look_for_images(self) -> None:
        """Warn of missing images that the map does not use."""
        nodes = [node.child("image") for number, node in self._listed.items() if number not in self._pictures]
        for node in nodes if self._tiles else [self._sheet_node, *nodes]:
            if node:
                self._cache.files.look_for(node)

    @cached_property
    def _sheet(self) -> Image | None:
        return self._cache.images.load(self._sheet_node) if self._sheet_node else None

    @cached_property
    def _cut(self) -> tuple[list[Rect], dict[int, list[tuple[int, int]]]]:
        sheet = None
        with self._cache.files.findings.collecting():
            if self._sheet:
                margin, spacing = self._node.whole("margin", 0), self._node.whole("spacing", 0)
                sheet = TileSheet(self._sheet.size, self._tile_size, margin, spacing)
                self._cache.files.budget.spend(limits.TILES, sheet.tile_count, self._node.place)
            return cut(sheet, self._listed)
        return cut(sheet, {})

    def _holds(self, number: int) -> bool:
        if self._sheet_node is None:
            return number in self._listed
        return self._sheet is None or number < len(self._cut[0])

    def _build(self, number: int) -> Tile:
        still = self._picture(number)
        shown = [(self._picture(each), time) for each, time in self._cut[1].get(number, [])]
        frames = [Cutout(cutout.image, cutout.rect, time) for cutout, time in shown if cutout]
        if not frames and still:
            frames = [still]
        size = still.rect[2:] if still else self._tile_size
        node = self._listed.get(number)
        if node is None:
            return Tile(
                self._node.place.at(tr("tile {number}", number=number)), "", {}, tuple(frames), size, self._style
            )
        return Tile(node.place, class_of(node), self._cache.project.own(node), tuple(frames), size, self._style)

    def _picture(self, number: int) -> Cutout | None:
        if self._sheet:
            rects = self._cut[0]
            return Cutout(self._sheet, rects[number]) if number < len(rects) else None
        if number not in self._pictures:
            self._pictures[number] = None
            with self._cache.files.findings.collecting():
                self._pictures[number] = self._single(number)
        return self._pictures[number]

    def _single(self, number: int) -> Cutout | None:
        tile = self._listed.get(number)
        node = tile.child("image") if tile else None
        image = self._cache.images.load(node) if node else None
        if tile is None or image is None:
            return None
        x, y = tile.whole("x", 0), tile.whole("y", 0)
        width = min(tile.whole("width", 0) or FARTHEST, image.size[0] - x)
        height = min(tile.whole("height", 0) or FARTHEST, image.size[1] - y)
        if min(width, height) < 1:
            raise tile.place.fault(tr("its image rectangle lies outside its image. Reset it in the tileset."))
        return Cutout(image, (x, y, width, height))


class TilesetCache:
    """Every tileset that a map and its templates use, each read once."""

    def __init__(self, files: MapFiles, project: Project) -> None:
        self.files = files
        self.project = project
        self.images = Images(files)
        self.tilesets: list[Tileset] = []
        self._linked: dict[Path, Tileset | None] = {}

    def open(self, node: Node) -> Tileset | None:
        """The tileset that a <tileset> holds or names. If it cannot be read, the reason is noted."""
        source = node.text("source")
        if source.startswith((":/", "qrc:")):  # Tiled's built-in markers for automapping
            return None
        with self.files.findings.collecting():
            if not source:
                return self._add(node.at(tr("tileset {name}", name=quoted(node.text("name")))))
            path = self.files.locate(source, node.place, tr("tileset"))
            if path not in self._linked:
                self._linked[path] = None
                self._linked[path] = self._add(self.files.root(path, "tileset"))
            return self._linked[path]
        return None

    def _add(self, node: Node) -> Tileset:
        self.files.budget.spend(limits.TILESETS, 1, node.place)
        if node.text("source"):
            raise node.place.fault(tr("a tileset file cannot refer to a tileset file. Save it again from Tiled."))
        self.tilesets.append(Tileset(node, self))
        return self.tilesets[-1]


class Numbering:
    """What the tile numbers in one map or template stand for."""

    def __init__(self, root: Node, cache: TilesetCache) -> None:
        listed = [(each.whole("firstgid", 1, 1, LARGEST_ID), cache.open(each)) for each in root.children("tileset")]
        self._tilesets = dict(listed)
        self._firsts = sorted(self._tilesets)
        self._unread = Tile(root.place)

    def tile(self, gid: int) -> tuple[Tile | None, Flips]:
        """The tile, unless no tileset has it, and how it is flipped."""
        number, flips = split_gid(gid)
        index = bisect_right(self._firsts, number) - 1
        if index < 0:
            return None, flips
        tileset = self._tilesets[self._firsts[index]]
        return tileset.tile(number - self._firsts[index]) if tileset else self._unread, flips


def unknown_tile(gid: int) -> str:
    """The message for a tile number that no tileset has."""
    return tr(
        "tile {gid} is in none of the tilesets. Replace it, or restore the tileset that had it.", gid=split_gid(gid)[0]
    )
