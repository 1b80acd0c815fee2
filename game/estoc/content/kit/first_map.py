"""The kit's small map, painted with the field tileset's own brushes."""

from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, parse

from estoc.content.kit.project import battle_class, with_values
from estoc.content.kit.templates import add_properties, xml_file
from estoc.content.maps.interpret.vocabulary import Property
from estoc.content.rules.loading import Rules
from estoc.files import shipped
from estoc.grid.cells import Cell, neighbours

EXAMPLE_UNIT = "veteran"

_PLAN = (
    "..........~~~~",
    "....###....~~~",
    "....#.........",
    "..............",
    "==============",
    "..............",
    "...--....#....",
    "~~.....###....",
    "~~~...........",
)
_BRUSHES = {"Roads": ("=", "Road"), "Water": ("~", "Water"), "Fences": ("-", "Low wall"), "Walls": ("#", "Wall")}
_PIECES = (
    ("units/swordsman", (1, 4), "blue", "E"),
    (f"units/{EXAMPLE_UNIT}", (1, 3), "blue", "E"),
    ("units/archer", (0, 5), "blue", "E"),
    ("units/swordsman", (12, 4), "orange", "W"),
    ("units/spearman", (12, 5), "orange", "W"),
    ("units/archer", (13, 3), "orange", "W"),
    ("things/barrel", (7, 3), "", ""),
    ("things/item", (5, 2), "", ""),
)
_SETTINGS = {"title": "First battle", "briefing": "Two bands meet on the road. Rout the other."}


def first_map(rules: Rules) -> bytes:
    """The map as a TMX file."""
    field = parse(shipped("maps") / "tilesets" / "field.tsx").getroot()
    side = int(field.attrib["tilewidth"])
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
    root.attrib |= {"class": "Battle", **_size(), "tilewidth": str(side), "tileheight": str(side)}
    add_properties(root, with_values(battle_class(rules), **_SETTINGS))
    SubElement(root, "tileset", firstgid="1", source="tilesets/field.tsx")
    SubElement(root, "tileset", firstgid=str(1 + int(field.attrib["tilecount"])), source="tilesets/pieces.tsx")
    _add_layer(root, "Ground", lambda cell: 1)
    for name, (mark, brush) in _BRUSHES.items():
        _add_layer(root, name, _brush(field, brush, mark))
    group = SubElement(root, "objectgroup", id=str(len(root.findall("layer")) + 1), name="Units")
    for number, (template, (x, y), team, facing) in enumerate(_PIECES, 1):
        placed = SubElement(group, "object", id=str(number), template=f"templates/{template}.tx")
        placed.attrib |= {"x": str(x * side), "y": str((y + 1) * side)}
        add_properties(placed, {"team": Property(team, "Team"), "facing": Property(facing, "Facing")} if team else {})
    root.attrib |= {"nextlayerid": str(int(group.attrib["id"]) + 1), "nextobjectid": str(len(_PIECES) + 1)}
    return xml_file(root)


def _size() -> dict[str, str]:
    return {"width": str(len(_PLAN[0])), "height": str(len(_PLAN))}


def _add_layer(root: Element, name: str, gid_at: Callable[[Cell], int]) -> None:
    layer = SubElement(root, "layer", {"id": str(len(root.findall("layer")) + 1), "name": name, **_size()})
    rows = (",".join(str(gid_at((x, y))) for x in range(len(row))) for y, row in enumerate(_PLAN))
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _brush(tileset: Element, name: str, mark: str) -> Callable[[Cell], int]:
    """Picks the tile that joins up with the marked cells around, as Tiled's terrain brush does."""
    brush = next(each for each in tileset.iter("wangset") if each.get("name") == name)
    tiles = {each.attrib["wangid"]: int(each.attrib["tileid"]) for each in brush.iter("wangtile")}

    def marked(cell: Cell) -> bool:
        x, y = cell
        return _PLAN[min(max(y, 0), len(_PLAN) - 1)][min(max(x, 0), len(_PLAN[0]) - 1)] == mark

    def gid_at(cell: Cell) -> int:
        joins = [marked(each) for each in neighbours(cell)]
        for corner in (1, 3, 5, 7):
            joins[corner] &= joins[corner - 1] and joins[(corner + 1) % 8] and brush.get("type") != "edge"
        wang_id = ",".join(str(int(each)) for each in joins)
        return 1 + tiles.get(wang_id, int(brush.attrib["tile"])) if marked(cell) else 0

    return gid_at
