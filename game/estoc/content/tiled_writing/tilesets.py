"""What it takes to paint a map with a shipped tileset."""

from collections.abc import Sequence
from functools import cache
from xml.etree.ElementTree import parse

from estoc.files import shipped

FOLDER = "tilesets"
PIECES = "pieces"


class ShippedTileset:
    """Its brushes, its pieces and its tiles' terrain. Tiles are numbered from 0."""

    def __init__(self, name: str) -> None:
        root = parse(shipped("maps") / FOLDER / f"{name}.tsx").getroot()
        self.side, self.count, self._columns = (int(root.attrib[key]) for key in ("tilewidth", "tilecount", "columns"))
        self.files = [f"{name}.tsx", *(image.attrib["source"] for image in root.iter("image"))]
        self.named: dict[str, int] = {}
        """The tile of each unit and thing."""
        self._terrain: dict[int, str] = {}
        for tile in root.findall("tile"):
            values = {each.attrib["name"]: each.attrib["value"] for each in tile.iter("property")}
            self._terrain[int(tile.attrib["id"])] = values.get("terrain", "")
            self.named[values.get("unit", tile.get("type", ""))] = int(tile.attrib["id"])
        self._lone = {each.attrib["name"]: int(each.attrib["tile"]) for each in root.iter("wangset")}
        self._kinds = {each.attrib["name"]: each.attrib["type"] for each in root.iter("wangset")}
        self._joined = {
            (brush.attrib["name"], tile.attrib["wangid"]): int(tile.attrib["tileid"])
            for brush in root.iter("wangset")
            for tile in brush.iter("wangtile")
        }

    def brush_tile(self, brush: str, around: Sequence[bool]) -> int:
        """The tile that joins those of the eight ways, clockwise from north, that are painted too."""
        joins = list(around)
        if self._kinds[brush] != "corner":
            for corner in (1, 3, 5, 7):
                joins[corner] &= joins[corner - 1] and joins[(corner + 1) % 8] and self._kinds[brush] == "mixed"
        return self._joined.get((brush, ",".join(str(int(each)) for each in joins)), self._lone[brush])

    def part(self, first: int, column: int, row: int) -> int:
        """One tile of a stamp of several cells."""
        return first + row * self._columns + column

    def terrain_of(self, tile: int) -> str:
        """The terrain that a tile paints, if any."""
        return self._terrain.get(tile, "")

    def brush_terrain(self, brush: str) -> str:
        """The terrain that a brush paints, if any."""
        return self.terrain_of(self._lone[brush])


@cache
def shipped_tileset(name: str) -> ShippedTileset:
    """A shipped tileset, read once."""
    return ShippedTileset(name)
