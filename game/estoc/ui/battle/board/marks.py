"""What is drawn on the board besides the battle itself: previews, warnings and selections."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS, Cell, Direction
from estoc.ui.art.colours import BLOOD, CHALK, GOLD, INK, LEAF, SKY, VIOLET, Rgb
from estoc.ui.art.haze import paint_haze
from estoc.ui.art.things import thing
from estoc.ui.battle.board.painter import Painter

_AMBER, _PALE_AMBER = (255, 200, 50), (255, 240, 180)


class Tag(NamedTuple):
    """A few words pinned beside a cell."""

    cell: Cell
    text: str
    colour: Rgb = GOLD
    icon: str = ""


class Standpoint(NamedTuple):
    """Where a unit would stand."""

    name: str
    cell: Cell
    facing: Direction


@dataclass
class Marks:
    """Gathered afresh for each frame. Each kind has a pattern of its own, as well as a colour."""

    reach: Collection[Cell] = ()
    reach_spent: Collection[Cell] = ()
    """The part of the reach to which walking forfeits an attack."""
    threat: Collection[Cell] = ()
    usable: Collection[Cell] = ()
    traps: Collection[Cell] = ()
    tasks: Collection[Cell] = ()
    foe_zones: set[Cell] = field(default_factory=set)
    own_zones: set[Cell] = field(default_factory=set)
    cones: set[Cell] = field(default_factory=set)
    cone_edges: set[Cell] = field(default_factory=set)
    area: Collection[Cell] = ()
    targets: Collection[Cell] = ()
    path: tuple[Cell, ...] = ()
    waypoints: tuple[Cell, ...] = ()
    warnings: list[Cell] = field(default_factory=list)
    back_stabs: Collection[Cell] = ()
    ghost: Standpoint | None = None
    compass: Standpoint | None = None
    """The facing picker, and the way that it points."""
    aim: tuple[Cell, Cell] | None = None
    cursor: Cell | None = None
    flag: Cell | None = None
    chosen: str = ""
    """The unit whose decision it is, if that is not the one whose turn it is."""
    tags: list[Tag] = field(default_factory=list)

    def regions(self) -> tuple[frozenset[Cell], ...]:
        """All that `paint_regions` draws, to tell whether it must be drawn again."""
        moving = self.reach, self.reach_spent, self.threat, self.area, self.targets
        mission = self.tasks, self.usable, self.traps
        return tuple(map(frozenset, (*moving, *mission, self.foe_zones, self.own_zones, self.cones, self.cone_edges)))

    def paint_regions(self, painter: Painter, board: Board) -> None:
        """The sets of cells. A cone is drawn only where a unit could stand."""
        camera, reach = painter.camera, set(self.reach)
        cones, edges = (
            frozenset(cell for cell in cells if board.terrain(cell).passable) for cells in (self.cones, self.cone_edges)
        )
        painter.region(set(self.tasks), GOLD, 36, dashed=True)
        painter.stamp(self.traps, thing("trap", painter.cell))
        painter.stamp(_first_of_each_patch(self.usable), thing("lever", painter.cell))
        if self.reach_spent:
            painter.region(reach, SKY, 0, dashed=True)
        painter.region(reach - set(self.reach_spent), SKY, 34)
        painter.region(set(self.threat), BLOOD, 26, dashed=True)
        light = (edges, 42), (cones, 96)
        paint_haze(painter.surface, light, _AMBER, 1, camera.shown(), camera.origin, camera.cell)
        painter.dot(cones, _PALE_AMBER)
        painter.dot(edges - cones, _PALE_AMBER, hollow=True)
        painter.region(self.own_zones, SKY, 40, hatching=-1)
        painter.region(self.foe_zones, BLOOD, 40, hatching=1)
        painter.region(set(self.area), VIOLET, 80)
        painter.dot(self.area, VIOLET)
        painter.region(set(self.targets), GOLD, 56, dashed=True)

    def paint_under(self, painter: Painter) -> None:
        """What follows the pointer, under the figures."""
        if self.flag:
            painter.badge("flag", painter.camera.point(self.flag), 0.72, LEAF)
        if self.aim:
            _dotted_line(painter, *self.aim)
        if self.cursor and not self.compass:
            painter.brackets(self.cursor, CHALK)
        painter.trail(self.path, CHALK)

    def paint_over(self, painter: Painter) -> None:
        """What lies over them."""
        point = painter.camera.point
        for x, y in _first_of_each_patch(self.tasks):
            painter.badge("flag", point((x - 0.34, y - 0.4)), 0.48, GOLD)
        for cell in self.waypoints:
            painter.badge("flag", point(cell), 0.42, CHALK)
        for cell in self.warnings:
            painter.badge("warning", point(cell), 0.5, BLOOD)
        for x, y in self.back_stabs:
            painter.badge("dagger", point((x + 0.36, y - 0.36)), 0.44, GOLD)
        if self.compass:
            _compass(painter, self.compass)


def _first_of_each_patch(cells: Collection[Cell]) -> list[Cell]:
    """The top-left corners, so that a wide zone gets one sign and not one a cell."""
    among = set(cells)
    return [(x, y) for x, y in sorted(among) if among.isdisjoint(((x - 1, y), (x, y - 1)))]


def _dotted_line(painter: Painter, start: Cell, end: Cell) -> None:
    one, other = painter.camera.point(start), painter.camera.point(end)
    beads = round(one.distance_to(other) / painter.cell * 4)
    for bead in range(2, beads - 1):
        painter.disc(one.lerp(other, bead / beads), 0.055, INK)
        painter.disc(one.lerp(other, bead / beads), 0.035, GOLD)


def _compass(painter: Painter, standpoint: Standpoint) -> None:
    centre = painter.camera.point(standpoint.cell)
    for direction in DIRECTIONS:
        ahead = Vector2(direction.vector).normalize() * painter.cell
        picked = direction == standpoint.facing
        size = 0.27 if picked else 0.16
        for colour, grown in ((INK, size + 0.06), (GOLD if picked else CHALK, size)):
            middle = centre + ahead * 0.98
            painter.polygon([middle + ahead.rotate(angle) * grown for angle in (0, 125, -125)], colour)
