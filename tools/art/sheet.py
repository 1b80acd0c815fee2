"""A tileset under construction: places pictures on a sheet and writes it out for Tiled."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from brushes import BLOB, CORNERS, LINES, Joins, Painter
from paint import TILE
from PIL import Image

COLUMNS = 16
_WANG_TYPES = {len(BLOB): "mixed", len(LINES): "edge", len(CORNERS): "corner"}


def new_tileset(name: str, tiles: int, columns: int) -> Element:
    size = {"tilewidth": str(TILE), "tileheight": str(TILE)}
    return Element("tileset", version="1.8", name=name, **size, tilecount=str(tiles), columns=str(columns))


def set_property(element: Element, name: str, value: str) -> None:
    SubElement(SubElement(element, "properties"), "property", name=name, value=value)


def write_xml(root: Element, path: Path) -> None:
    indent(root, " ")
    root.tail = "\n"
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _coarsened(image: Image.Image) -> Image.Image:
    """Six bits a channel look the same and pack smaller, which matters because saves hold their tilesets."""
    coarse = image.point(lambda level: round(level / 255 * 63) * 255 // 63)
    clear = coarse.getchannel("A").point(lambda level: 0 if level else 255)
    coarse.paste((0, 0, 0, 0), mask=clear)
    return coarse


class Sheet:
    """Tiles take the first free place, and maps refer to places: add new tiles last."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.pictures: dict[int, Image.Image] = {}
        self.terrain: dict[int, str] = {}
        self.stamps: dict[str, list[list[list[int]]]] = {}  # each variant's rows of tile ids
        self.brushes: dict[str, dict[Joins, int]] = {}
        self.animations: list[list[int]] = []

    def add(self, name: str, picture: Image.Image, terrain: str = "") -> int:
        """Keeps a picture of several cells together, so that it can be picked as one stamp."""
        columns, rows = picture.width // TILE, picture.height // TILE
        offsets = [y * COLUMNS + x for y in range(rows) for x in range(columns)]
        starts = (at for at in count() if at % COLUMNS + columns <= COLUMNS)
        first = next(at for at in starts if all(at + offset not in self.pictures for offset in offsets))
        for offset in offsets:
            top, left = (part * TILE for part in divmod(offset, COLUMNS))
            self.pictures[first + offset] = picture.crop((left, top, left + TILE, top + TILE))
            if terrain:
                self.terrain[first + offset] = terrain
        stamp = [[first + y * COLUMNS + x for x in range(columns)] for y in range(rows)]
        self.stamps.setdefault(name, []).append(stamp)
        return first

    def add_brush(self, name: str, paint: Painter, terrain: str = "", shapes: Sequence[Joins] = BLOB) -> None:
        self.brushes[name] = {joins: self.add(name, paint(joins), terrain) for joins in shapes}

    def add_animation(self, name: str, frames: Sequence[Image.Image]) -> None:
        self.animations.append([self.add(name, frame) for frame in frames])

    def write(self, folder: Path) -> None:
        rows = max(self.pictures) // COLUMNS + 1
        image = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
        for at, picture in self.pictures.items():
            image.paste(picture, (at % COLUMNS * TILE, at // COLUMNS * TILE))
        _coarsened(image).save(folder / f"{self.name}.png", optimize=True)
        root = new_tileset(self.name, rows * COLUMNS, COLUMNS)
        SubElement(root, "image", source=f"{self.name}.png", width=str(image.width), height=str(image.height))
        root.extend(self._tiles())
        root.append(self._wangsets())
        write_xml(root, folder / f"{self.name}.tsx")

    def _tiles(self) -> list[Element]:
        tiles = {at: Element("tile", id=str(at)) for at in self.pictures}
        for at, terrain in self.terrain.items():
            set_property(tiles[at], "terrain", terrain)
        for frames in self.animations:
            for start, at in enumerate(frames):
                animation = SubElement(tiles[at], "animation")
                for frame in frames[start:] + frames[:start]:
                    SubElement(animation, "frame", tileid=str(frame), duration="400")
        return [tile for _, tile in sorted(tiles.items()) if len(tile)]

    def _wangsets(self) -> Element:
        wangsets = Element("wangsets")
        for name, tiles in self.brushes.items():
            kind, icon = _WANG_TYPES[len(tiles)], str(min(tiles.values()))
            wangset = SubElement(wangsets, "wangset", name=name, type=kind, tile=icon)
            SubElement(wangset, "wangcolor", name=name, color="#f0c75e", tile=icon, probability="1")
            for joins, at in tiles.items():
                if any(joins):
                    SubElement(wangset, "wangtile", tileid=str(at), wangid=",".join(map(str, joins)))
        return wangsets
