"""What is drawn on the board besides the battle itself: previews, warnings and selections."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from estoc.grid.cells import DIRECTIONS, Cell, Direction
from estoc.ui.battle.easel import BLOOD, CHALK, GOLD, INK, LEAF, SKY, VIOLET, Easel, Rgb

_AMBER = (255, 190, 30)


class Tag(NamedTuple):
    """A few words pinned beside a cell."""

    cell: Cell
    text: str
    colour: Rgb = GOLD
    icon: str = ""


class Pose(NamedTuple):
    """Where a unit would stand."""

    name: str
    cell: Cell
    facing: Direction


@dataclass
class Marks:
    """Gathered afresh for each frame. Each kind has a pattern of its own, as well as a colour."""

    reach: Collection[Cell] = ()
    threat: Collection[Cell] = ()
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
    ghost: Pose | None = None
    compass: Pose | None = None
    """The facing picker, and the way that it points."""
    aim: tuple[Cell, Cell] | None = None
    cursor: Cell | None = None
    flag: Cell | None = None
    chosen: str = ""
    """The unit whose decision it is, if that is not the one whose turn it is."""
    tags: list[Tag] = field(default_factory=list)

    def paint_ground(self, easel: Easel) -> None:
        """What lies under the figures."""
        easel.wash({*self.reach} - self.cones - self.foe_zones, SKY, 44)
        easel.outline(self.reach, SKY)
        easel.wash(self.threat, BLOOD, 44)
        easel.outline(self.threat, BLOOD, dashed=True)
        easel.dot(self.cone_edges - self.cones, _AMBER)
        easel.wash(self.cones, _AMBER, 92)
        easel.outline(self.cones, GOLD)
        easel.hatch(self.own_zones, SKY, rising=False)
        easel.outline(self.own_zones, SKY)
        easel.hatch(self.foe_zones, BLOOD)
        easel.outline(self.foe_zones, BLOOD)
        easel.dot(self.area, VIOLET)
        easel.wash(self.area, VIOLET, 70)
        easel.outline(set(self.area), VIOLET)
        easel.wash(self.targets, CHALK, 46)
        easel.outline(set(self.targets), GOLD, dashed=True)
        if self.flag:
            easel.badge("flag", easel.camera.point(self.flag), 0.72, LEAF)
        if self.aim:
            _dotted_line(easel, *self.aim)
        if self.cursor and not self.compass:
            easel.brackets(self.cursor, CHALK)
        easel.trail(self.path, CHALK)

    def paint_over(self, easel: Easel) -> None:
        """What lies over them."""
        point = easel.camera.point
        for cell in self.waypoints:
            easel.badge("flag", point(cell), 0.42, CHALK)
        for cell in self.warnings:
            easel.badge("warning", point(cell), 0.5, BLOOD)
        for x, y in self.back_stabs:
            easel.badge("dagger", point((x + 0.36, y - 0.36)), 0.44, GOLD)
        if self.compass:
            _compass(easel, self.compass)


def _dotted_line(easel: Easel, start: Cell, end: Cell) -> None:
    one, other = easel.camera.point(start), easel.camera.point(end)
    beads = round(one.distance_to(other) / easel.cell * 4)
    for bead in range(2, beads - 1):
        easel.disc(one.lerp(other, bead / beads), 0.055, INK)
        easel.disc(one.lerp(other, bead / beads), 0.035, GOLD)


def _compass(easel: Easel, pose: Pose) -> None:
    centre = easel.camera.point(pose.cell)
    for direction in DIRECTIONS:
        ahead = Vector2(direction.vector).normalize() * easel.cell
        picked = direction == pose.facing
        size = 0.27 if picked else 0.16
        for colour, grown in ((INK, size + 0.06), (GOLD if picked else CHALK, size)):
            middle = centre + ahead * 0.98
            easel.polygon([middle + ahead.rotate(angle) * grown for angle in (0, 125, -125)], colour)
