"""What the generator needs to know of a shipped tileset."""

from collections.abc import Sequence
from functools import cache
from xml.etree.ElementTree import parse

from estoc.content.generator.settings import Mark, settings
from estoc.files import shipped

FOLDER = "tilesets"
PIECES = "pieces"


class Tileset:
    """Its brushes, its stamps and its tiles' terrain. Tiles are numbered from 0."""

    def __init__(self, name: str) -> None:
        root = parse(shipped("maps") / FOLDER / f"{name}.tsx").getroot()
        self.side, self.count, self._columns = (int(root.attrib[key]) for key in ("tilewidth", "tilecount", "columns"))
        self.files = [f"{name}.tsx", *(image.attrib["source"] for image in root.iter("image"))]
        self.stamps = settings().stamps.tiles.get(name, {})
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

    def terrain_of(self, mark: Mark) -> str:
        """The terrain that a mark paints, if any."""
        if mark.brush:
            return self._terrain.get(self._lone[mark.brush], "")
        return self._terrain.get(self.stamps[mark.stamps[0]][0], "") if mark.stamps else ""


@cache
def tileset(name: str) -> Tileset:
    """A shipped tileset, read once."""
    return Tileset(name)


def size_of(mark: Mark) -> tuple[int, int]:
    """The columns and rows that one picture of a mark covers."""
    return settings().stamps.sizes.get(mark.stamps[0], (1, 1)) if mark.stamps else (1, 1)
