"""A field before it is painted: marks in cells, kept the same for every team."""

from collections.abc import Iterable
from typing import NamedTuple

from estoc.content.generator.recipe import Recipe
from estoc.content.generator.settings import Mark, settings
from estoc.content.tiled_writing.tilesets import shipped_tileset
from estoc.grid.cells import Cell, Direction

LEDGES, THINGS = "Storey 1", "Things"
LAYERS = ("Roads", "Paving", "Water", LEDGES, "Crossings", "Details", "Shadows", "Walls", "Props")
"""The tile layers that marks go on, from the bottom up."""
OPEN, ROAD, STAIRS = ".", "=", "^"


class Seat(NamedTuple):
    """Where a team starts."""

    posts: list[Cell]
    facing: Direction


class Plan:
    """Whatever is put in a cell is put in its twins too: the cells that lie the same way for the other teams.

    Two teams' ground is the same after a half turn, and four teams' is mirrored both ways. A square grid cannot be
    turned by a third, so three teams' is mirrored once, and the third team starts on the mirror's line.
    """

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.look = recipe, settings().looks[recipe.look]
        self.tileset = shipped_tileset(self.look.tileset)
        self.stamps = settings().stamps.tiles[self.look.tileset]
        self.width, self.height = recipe.extent.cells
        self.middle = self.width // 2, self.height // 2
        """The cell to the south-east of the very middle."""
        self.cells = block(0, 0, self.width, self.height)
        reach = settings().objectives[recipe.objective].zone
        self.zone = self.centre(reach, reach)
        """The cells of the objective's zone, if it has one."""
        self.layers: dict[str, dict[Cell, str]] = {name: {} for name in (*LAYERS, THINGS)}
        self.taken: set[Cell] = set()
        """Cells that hold something, or must stay open."""
        self.seats: list[Seat] = []

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is on the field."""
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def inset(self, cell: Cell) -> int:
        """How many cells lie between this one and the nearest edge."""
        return min(cell[0], cell[1], self.width - 1 - cell[0], self.height - 1 - cell[1])

    def centre(self, across: int, down: int) -> list[Cell]:
        """The cells that reach so far each way from the very middle."""
        return block(self.middle[0] - across, self.middle[1] - down, 2 * across, 2 * down)

    def twins(self, cell: Cell) -> list[Cell]:
        """A cell, and then its twins."""
        x, y = cell
        east, south = self.width - 1 - x, self.height - 1 - y
        others = {2: [(east, south)], 3: [(east, y)], 4: [(east, south), (east, y), (x, south)]}
        return [cell, *others[self.recipe.teams]]

    def with_twins(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of some cells that are on the field, and their twins."""
        return list(dict.fromkeys(twin for cell in cells if self.holds(cell) for twin in self.twins(cell)))

    def put(self, mark: str, cells: Iterable[Cell], *, take: bool = True) -> None:
        """Mark some cells and their twins. Unless they are taken, features may still go there."""
        meaning, everywhere = self.look.marks[mark], self.with_twins(cells)
        if meaning.on:
            self.put(meaning.on, everywhere, take=take)
        if meaning.layer:
            self.layers[meaning.layer].update(dict.fromkeys(everywhere, mark))
        if take:
            self.taken.update(everywhere)

    def top_mark(self, cell: Cell) -> str:
        """The highest mark in a cell."""
        return next((self.layers[name][cell] for name in reversed(LAYERS) if cell in self.layers[name]), OPEN)

    def terrain(self, cell: Cell) -> str:
        """The terrain that a cell will have once it is painted."""
        marks = (self.look.marks[self.layers[name][cell]] for name in reversed(LAYERS) if cell in self.layers[name])
        return next(filter(None, map(self.terrain_of, marks)), "floor")

    def terrain_of(self, mark: Mark) -> str:
        """The terrain that a mark paints, if any."""
        if mark.brush:
            return self.tileset.brush_terrain(mark.brush)
        return self.tileset.terrain_of(self.stamps[mark.stamps[0]][0]) if mark.stamps else ""


def block(left: int, top: int, columns: int, rows: int) -> list[Cell]:
    """The cells of a rectangle, row by row."""
    return [(x, y) for y in range(top, top + rows) for x in range(left, left + columns)]
