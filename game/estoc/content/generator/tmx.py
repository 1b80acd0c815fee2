"""A generated field as a Tiled map: its tiles, its teams and its objective."""

from xml.etree.ElementTree import Element, SubElement

from estoc.content.generator.chance import Chance
from estoc.content.generator.drafting import draft
from estoc.content.generator.painting import Tiles, paint
from estoc.content.generator.plan import LEDGES, THINGS, Plan, block
from estoc.content.generator.recipe import Recipe
from estoc.content.generator.settings import settings
from estoc.content.generator.tileset import FOLDER, PIECES, tileset
from estoc.content.kit.templates import xml_file
from estoc.grid.cells import Cell

_TYPES = {bool: "bool", int: "int"}


def map_file(recipe: Recipe) -> bytes:
    """The field's TMX file, which looks for its tilesets in a folder beside it."""
    plan, chance = draft(recipe), Chance(recipe.seed, recipe.look, "pictures")
    document = _Document(plan)
    _add_properties(document.root, _map_properties(plan, chance))
    for name, tiles in paint(plan, chance).items():
        document.add_layer(name, tiles)
    teams = settings().teams[: recipe.teams]
    if recipe.teams == 3:
        plan.seats = chance.shuffled(plan.seats)
    _add_units(document, plan, teams, Chance(recipe.seed, "band"))
    for cell, mark in plan.layers[THINGS].items():
        thing = plan.look.marks[mark].thing
        document.add_piece(THINGS, thing, thing, cell)
    if plan.zone:
        document.add_zone(plan.zone, {"purpose": recipe.objective})
    return document.finished()


def _map_properties(plan: Plan, chance: Chance) -> dict[str, str | int]:
    goal = settings().objectives[plan.recipe.objective]
    return {
        "title": chance.pick(plan.look.titles),
        "briefing": goal.briefing,
        "objective": plan.recipe.objective,
        **({"objective_count": goal.count} if goal.count else {}),
        "tie_break": settings().tie_break,
        "made_with": plan.recipe.command,
    }


def _add_units(document: "_Document", plan: Plan, teams: tuple[str, ...], chance: Chance) -> None:
    """Units of equal initiative play in the map's order, so each post begins with another team."""
    seats, band, names = list(zip(teams, plan.seats, strict=True)), [""], chance.shuffled(settings().names)
    for number, post in enumerate(settings().posts[: len(plan.seats[0].posts)]):
        band.append(chance.pick([unit for unit in post.units if unit not in band] or post.units))
        first = number % len(seats)
        for team, seat in seats[first:] + seats[:first]:
            unit = document.add_piece(team.capitalize(), "Unit", band[-1], seat.posts[number])
            unit.set("name", names.pop())
            leads = {"leader": True} if not number and plan.recipe.objective == "assassinate" else {}
            _add_properties(unit, {"team": team, "facing": seat.facing.name, **leads})


def _add_properties(element: Element, values: dict[str, str | int]) -> None:
    properties = Element("properties")
    element.insert(0, properties)
    for name, value in sorted(values.items()):
        kind = {"type": _TYPES[type(value)]} if type(value) in _TYPES else {}
        SubElement(properties, "property", {"name": name, **kind}, value=str(value).lower() if kind else str(value))


class _Document:
    """The XML of a map, which numbers its layers and objects as they are added."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._side = plan, plan.tileset.side
        self._size = {"width": str(plan.width), "height": str(plan.height)}
        self._first_piece = 1 + plan.tileset.count
        self._layers: dict[str, Element] = {}
        self._objects = 0
        self.root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", infinite="0")
        self.root.attrib |= {**self._size, "tilewidth": str(self._side), "tileheight": str(self._side)}
        SubElement(self.root, "tileset", firstgid="1", source=f"{FOLDER}/{plan.look.tileset}.tsx")
        SubElement(self.root, "tileset", firstgid=str(self._first_piece), source=f"{FOLDER}/{PIECES}.tsx")

    def add_layer(self, name: str, tiles: Tiles) -> None:
        layer = self._layer("layer", name)
        layer.attrib |= self._size
        if name == LEDGES:
            _add_properties(layer, {"storey": 1})
        rows = (block(0, y, self._plan.width, 1) for y in range(self._plan.height))
        lines = (",".join(str(tiles.get(cell, -1) + 1) for cell in row) for row in rows)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"

    def add_piece(self, layer: str, kind: str, picture: str, cell: Cell) -> Element:
        # Tiled places a tile object by its bottom left corner.
        piece = self._object(layer, kind, (cell[0], cell[1] + 1), (1, 1))
        piece.set("gid", str(self._first_piece + tileset(PIECES).named[picture]))
        return piece

    def add_zone(self, cells: list[Cell], values: dict[str, str | int]) -> None:
        (left, top), (right, bottom) = min(cells), max(cells)
        _add_properties(self._object("Zones", "Zone", (left, top), (right - left + 1, bottom - top + 1)), values)

    def finished(self) -> bytes:
        self.root.attrib |= {"nextlayerid": str(len(self._layers) + 1), "nextobjectid": str(self._objects + 1)}
        return xml_file(self.root)

    def _layer(self, tag: str, name: str) -> Element:
        if name not in self._layers:
            self._layers[name] = SubElement(self.root, tag, id=str(len(self._layers) + 1), name=name)
            if tint := settings().tints.get(name.lower()):
                self._layers[name].set("tintcolor", tint)
        return self._layers[name]

    def _object(self, layer: str, kind: str, corner: Cell, size: tuple[int, int]) -> Element:
        self._objects += 1
        pixels = zip(("x", "y", "width", "height"), (str(each * self._side) for each in (*corner, *size)), strict=True)
        return SubElement(
            self._layer("objectgroup", layer), "object", {"id": str(self._objects), "type": kind, **dict(pixels)}
        )
