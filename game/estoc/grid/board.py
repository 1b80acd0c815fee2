"""The ground: terrain, storeys and sight."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from estoc.grid.bits import Bits
from estoc.grid.cells import DIRECTIONS, Cell, Direction, distance, is_behind, neighbours, step, within
from estoc.grid.lines import between, line
from estoc.grid.shapes import Cone, cone_offsets, edge_of, zone_offsets
from estoc.grid.terrain import WALL, Terrain


class Board:
    """Terrain that never changes, so that what is worked out for one battle serves the next."""

    def __init__(self, rows: Sequence[Sequence[Terrain]], storeys: Sequence[Sequence[int]] = ()) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self._rows, self._storeys, self.has_storeys = rows, storeys, bool(storeys)
        self.sees = lru_cache(maxsize=1 << 16)(self._sees)
        self.exits = lru_cache(maxsize=1 << 14)(self._exits)
        self.landings = lru_cache(maxsize=1 << 12)(self._landings)
        self.aggro_zone = lru_cache(maxsize=1 << 12)(self._aggro_zone)
        self.vision_cone = lru_cache(maxsize=1 << 12)(self._vision_cone)
        self.burst = lru_cache(maxsize=1 << 12)(self._burst)
        self.with_doors_shut = lru_cache(maxsize=16)(self._with_doors_shut)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def terrain(self, cell: Cell) -> Terrain:
        """The terrain of a cell. Off the board it is wall."""
        x, y = cell
        return self._rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else WALL

    def storey(self, cell: Cell) -> int:
        """The height of a cell."""
        return self._storeys[cell[1]][cell[0]] if self._storeys and cell in self else 0

    def level_with(self, one: Cell, other: Cell) -> bool:
        """Whether a step or a melee blow can pass between the heights of two cells."""
        if not self._storeys or self.storey(one) == self.storey(other):
            return True
        return self.terrain(one).stairs or self.terrain(other).stairs

    def reaches(self, one: Cell, other: Cell, reach: int) -> bool:
        """Whether a melee weapon of this reach touches the other cell, whichever way its holder faces."""
        return distance(one, other) <= reach and self.sees(one, other) and self.level_with(one, other)

    def in_range(self, one: Cell, other: Cell, furthest: int) -> bool:
        """Whether a missile, a spell or a word that carries this far gets to the other cell."""
        return distance(one, other) <= furthest and self.sees(one, other)

    def watches(self, cell: Cell, facing: Direction, other: Cell) -> bool:
        """Whether the other cell is in sight in the front or flank."""
        return not is_behind(cell, facing, other) and self.sees(cell, other)

    def shows(self, cell: Cell, facing: Direction, other: Cell) -> bool:
        """Whether a unit lifts the fog from the other cell: one that it watches, or any next to it."""
        return (abs(cell[0] - other[0]) <= 1 and abs(cell[1] - other[1]) <= 1) or self.watches(cell, facing, other)

    def walled_off(self, one: Cell, other: Cell) -> bool:
        """Whether a wall or a shut door stands between two cells. A thicket blocks sight, but is no wall."""
        return not self._is_clear(one, other, self._walls)

    def has_cover(self, shooter: Cell, target: Cell, bystanders: Iterable[Cell] = ()) -> bool:
        """Whether the target is in or just behind cover, or someone stands on the line of fire."""
        crossed = between(shooter, target)
        if self.terrain(target).cover or (crossed and self.terrain(crossed[-1]).cover):
            return True
        return not set(crossed).isdisjoint(bystanders)

    @cached_property
    def bits(self) -> Bits:
        """The same ground as bit boards, for finding ways across it."""
        return Bits(self._rows, self._storeys)

    @cached_property
    def harmful(self) -> frozenset[Cell]:
        """The cells whose terrain does damage."""
        return frozenset((x, y) for y, row in enumerate(self._rows) for x, terrain in enumerate(row) if terrain.damage)

    @cached_property
    def _opaque(self) -> frozenset[Cell]:
        return frozenset(
            (x, y) for y, row in enumerate(self._rows) for x, terrain in enumerate(row) if terrain.blocks_sight
        )

    @cached_property
    def _walls(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self._opaque if not self.terrain(cell).passable)

    def _exits(self, cell: Cell) -> tuple[tuple[Cell, int], ...]:
        """The steps that the ground allows from a cell, with their costs. Straight ones first, for natural paths."""
        ends = (step(cell, way) for way in DIRECTIONS[::2] + DIRECTIONS[1::2] if self.bits.may_step(cell, way))
        return tuple((end, self.terrain(end).cost) for end in ends)

    def _landings(self, top: Cell) -> list[tuple[Cell, int]]:
        """The cells that the ground allows a jump down to, each with the storeys fallen."""
        return [
            (cell, storeys)
            for cell in neighbours(top)
            if (storeys := self.storey(top) - self.storey(cell)) > 0
            if self.terrain(cell).walkable and not self.level_with(top, cell) and self.sees(top, cell)
        ]

    def _sees(self, one: Cell, other: Cell) -> bool:
        return self._is_clear(one, other, self._opaque)

    def _is_clear(self, one: Cell, other: Cell, opaque: frozenset[Cell]) -> bool:
        x, y = one
        cells, corners = line(other[0] - x, other[1] - y)
        if not opaque.isdisjoint([(x + east, y + south) for east, south in cells]):
            return False
        return not any((x + a[0], y + a[1]) in opaque and (x + b[0], y + b[1]) in opaque for a, b in corners)

    def _visible(self, cell: Cell, offsets: Iterable[Cell]) -> frozenset[Cell]:
        cells = [(cell[0] + east, cell[1] + south) for east, south in offsets]
        return frozenset([other for other in cells if other in self and self.sees(cell, other)])

    def _aggro_zone(self, cell: Cell, facing: Direction, reach: int) -> frozenset[Cell]:
        in_sight = self._visible(cell, zone_offsets(facing, min(reach, self.width + self.height)))
        return frozenset(other for other in in_sight if self.level_with(cell, other))

    def _vision_cone(self, cell: Cell, facing: Direction, ranks: int) -> Cone:
        inside = self._visible(cell, cone_offsets(facing, min(ranks, max(self.width, self.height))))
        edge = edge_of({(x - cell[0], y - cell[1]) for x, y in inside})
        return Cone(inside, self._visible(cell, edge))

    def _burst(self, centre: Cell, radius: int) -> tuple[Cell, ...]:
        """The cells that a blast reaches. Walls shelter those behind them."""
        return tuple(cell for cell in within(centre, radius) if cell in self and self.sees(centre, cell))

    def _with_doors_shut(self, doors: frozenset[Cell]) -> "Board":
        if not doors:
            return self
        rows = [list(row) for row in self._rows]
        for x, y in doors:
            rows[y][x] = WALL
        return Board(rows, self._storeys)
