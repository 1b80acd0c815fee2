"""The kit's small map, painted with the field tileset's own brushes."""

from itertools import product

from estoc.content.kit.project import battle_class, with_values
from estoc.content.maps.interpret.vocabulary import Property
from estoc.content.rules.loading import Rules
from estoc.content.tiled_writing.elements import add_properties
from estoc.content.tiled_writing.maps import MapWriter
from estoc.content.tiled_writing.tilesets import shipped_tileset
from estoc.grid.cells import Cell, neighbours

EXAMPLE_UNIT = "veteran"
_TILESET = "field"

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
_WIDTH, _HEIGHT = len(_PLAN[0]), len(_PLAN)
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
    document = MapWriter(_TILESET, _WIDTH, _HEIGHT)
    document.root.set("class", "Battle")
    add_properties(document.root, with_values(battle_class(rules), **_SETTINGS))
    cells = list(product(range(_WIDTH), range(_HEIGHT)))
    document.add_tiles("Ground", dict.fromkeys(cells, 0))
    for name, (mark, brush) in _BRUSHES.items():
        document.add_tiles(name, {cell: _joined_tile(brush, cell) for cell in cells if _mark_at(cell) == mark})
    for template, cell, team, facing in _PIECES:
        placed = document.add_from_template("Units", f"templates/{template}.tx", cell)
        add_properties(placed, {"team": Property(team, "Team"), "facing": Property(facing, "Facing")} if team else {})
    return document.finished()


def _joined_tile(brush: str, cell: Cell) -> int:
    around = [_mark_at(near) == _mark_at(cell) for near in neighbours(cell)]
    return shipped_tileset(_TILESET).brush_tile(brush, around)


def _mark_at(cell: Cell) -> str:
    """Beyond the edge, the nearest mark goes on."""
    x, y = cell
    return _PLAN[min(max(y, 0), _HEIGHT - 1)][min(max(x, 0), _WIDTH - 1)]
