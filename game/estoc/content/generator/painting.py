"""Turning a plan's marks into tiles. Pictures vary from side to side, and terrain never does."""

from estoc.content.generator.chance import Chance
from estoc.content.generator.plan import LAYERS, LEDGES, Plan, block
from estoc.content.generator.settings import Mark, size_of
from estoc.grid.cells import Cell, Direction, neighbours, step

Tiles = dict[Cell, int]

_WASH_SPACING = 4
"""About how many cells wide a patch of shade or sunlight is."""
_GLOW = Mark(stamps=("glow",))


def paint(plan: Plan, chance: Chance) -> dict[str, Tiles]:
    """Each tile layer that has any tile, from the bottom up."""
    look, painter = plan.look, _Painter(plan, chance)
    layers = {"Ground": {cell: chance.pick(plan.stamps[look.ground]) for cell in plan.cells}}
    layers |= {"Sunlight": painter.wash("Sunlight", look.sunlight), "Shade": painter.wash("Shade", look.shade)}
    layers |= {name: painter.marks(plan.layers[name]) for name in LAYERS}
    layers |= {"Shadows": painter.shadows(), "Hangings": {}, "Light": painter.glows()}
    painter.strew(layers["Details"], layers["Hangings"])
    return {name: tiles for name, tiles in layers.items() if tiles}


class _Painter:
    def __init__(self, plan: Plan, chance: Chance) -> None:
        self._plan, self._chance, self._tileset = plan, chance, plan.tileset
        self._walls = {cell for cell, mark in plan.layers["Walls"].items() if plan.look.marks[mark].brush == "Wall"}

    def marks(self, marks: dict[Cell, str]) -> Tiles:
        tiles: Tiles = {}
        # In reading order, the first cell of a stamp to be met is its top left.
        for cell in self._plan.cells:
            if cell in marks and cell not in tiles:
                mark = self._plan.look.marks[marks[cell]]
                if mark.brush:
                    around = [marks.get(self._nearest_on_field(near)) == marks[cell] for near in neighbours(cell)]
                    tiles[cell] = self._tileset.brush_tile(mark.brush, around)
                else:
                    tiles |= self._stamp(mark, cell)
        return tiles

    def wash(self, brush: str, share: float) -> Tiles:
        """Soft patches over a share of the field."""
        plan, gap = self._plan, _WASH_SPACING
        knots = {
            knot: self._chance.between(0, 99) for knot in block(0, 0, plan.width // gap + 2, plan.height // gap + 2)
        }
        depths = {
            (x, y): sum(
                knots[knot] * (gap - abs(x - knot[0] * gap)) * (gap - abs(y - knot[1] * gap))
                for knot in block(x // gap, y // gap, 2, 2)
            )
            for x, y in block(0, 0, plan.width + 1, plan.height + 1)
        }
        washed = set(sorted(depths, key=depths.__getitem__)[: int(share * len(depths))])
        tiles = {}
        for x, y in plan.cells:
            corners = [corner in washed for corner in ((x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))]
            if any(corners):
                tiles[x, y] = self._tileset.brush_tile(brush, [join for corner in corners for join in (False, corner)])
        return tiles

    def shadows(self) -> Tiles:
        """What walls and ledges cast to the south and east."""
        heights = dict.fromkeys(self._plan.layers[LEDGES], 1) | dict.fromkeys(self._walls, 2)
        tiles = {}
        for x, y in self._plan.cells:
            sides = ((x, y - 1), (x - 1, y), (x - 1, y - 1))
            north, west, corner = (heights.get(side, 0) > heights.get((x, y), 0) for side in sides)
            if north or west or corner:
                tiles[x, y] = self._plan.stamps["shadow"][4 * north + 2 * west + corner - 1]
        return tiles

    def glows(self) -> Tiles:
        tiles: Tiles = {}
        for (x, y), mark in self._plan.layers["Props"].items():
            if self._plan.look.marks[mark].glows and tiles.keys().isdisjoint(neighbours((x, y))):
                tiles |= self._stamp(_GLOW, (x - 1, y - 1))
        return tiles

    def strew(self, details: Tiles, hangings: Tiles) -> None:
        """Add the look's details. On a wall they hang only from the face that shows."""
        plan = self._plan
        for cell in plan.cells:
            mark, below = plan.top_mark(cell), step(cell, Direction.S)
            if cell in details or (cell in self._walls and (below in self._walls or not plan.holds(below))):
                continue
            for detail in plan.look.details:
                if detail.on == mark and self._chance.happens(detail.share):
                    layer = hangings if cell in self._walls else details
                    layer[cell] = self._chance.pick(self._plan.stamps[detail.stamp])
                    break

    def _nearest_on_field(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self._plan.width - 1), min(max(cell[1], 0), self._plan.height - 1)

    def _stamp(self, mark: Mark, cell: Cell) -> Tiles:
        name = self._chance.pick(mark.stamps)
        variants = self._plan.stamps[name]
        if name == "stairs":
            climbs = [near in self._plan.layers[LEDGES] for near in neighbours(cell)[::2]]
            return {cell: variants[climbs.index(True)]}
        if name == "bridge":
            return {cell: variants[self._bridge_variant(cell)]}
        first = self._chance.pick(variants)
        return {(cell[0] + x, cell[1] + y): self._tileset.part(first, x, y) for x, y in block(0, 0, *size_of(mark))}

    def _bridge_variant(self, cell: Cell) -> int:
        """Four run east and west, then four north and south: with both rails, with either, and with none."""
        crossings, beyond = self._plan.layers["Crossings"], cell
        while beyond in crossings:
            beyond = step(beyond, Direction.N)
        east_west = beyond in self._plan.layers["Water"]
        sides = (Direction.N, Direction.S) if east_west else (Direction.E, Direction.W)
        first, second = (step(cell, side) in crossings for side in sides)
        return 4 * (not east_west) + 2 * first + second
