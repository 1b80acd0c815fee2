"""A whole map as one picture, as it stands before the first turn. No display is needed."""

import io
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import product

import pygame

from estoc.content.maps.scenario import Placement, Scenario, Thing
from estoc.content.maps.starting import StartingPosition, board_of
from estoc.content.rules.loading import Rules
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import MOUNTED
from estoc.ui.art.colours import CHALK, GOLD, INK, Rgb
from estoc.ui.art.haze import paint_haze
from estoc.ui.art.heights import paint_heights
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import piece
from estoc.ui.art.poses import PoseBlend
from estoc.ui.art.regions import paint_region
from estoc.ui.art.things import door_is_vertical, thing
from estoc.ui.maps.scenery import SceneryPainter
from estoc.ui.maps.trigger_diagram import TriggerDiagram

_FAINT = 150
_ON_TOP_ROW = 0.72
_ALPHA_BYTE = 3 if sys.byteorder == "little" else 0


def map_picture(
    scenario: Scenario,
    rules: Rules,
    ruleset: str,
    cell: int,
    *,
    secrets: bool = False,
    triggers: bool = False,
    zones: bool = False,
    cones: bool = False,
    reach: bool = False,
    only: Collection[str] = (),
) -> pygame.Surface:
    """The scenery with its things, goals and units, in cells `cell` pixels wide.

    `secrets` adds what some player must not know: patrols, and units that are hidden, late or under fog.
    `triggers` adds those, for a designer.
    `zones` (of aggro), `cones` and `reach` are drawn for the units named in `only`, or else for all in the first round.
    """
    surface = pygame.Surface((len(scenario.terrain[0]) * cell, len(scenario.terrain) * cell), pygame.SRCALPHA)
    if scenario.scenery:
        SceneryPainter(scenario.scenery).paint(surface, (0, 0), cell)
        _undo_premultiplying(surface)
    painter = _MapPainter(surface, cell, StartingPosition(scenario, rules, ruleset))
    units = [each for each in scenario.units if secrets or not (scenario.fog or each.hidden or _late(each))]
    studied = [each for each in units if (each.name in only if only else not _late(each))]
    if scenario.units:
        painter.ground(board_of(scenario, rules))
    painter.goals()
    if reach:
        painter.reach(studied)
    if cones:
        painter.cones(studied)
    if zones:
        painter.aggro_zones(studied)
    if secrets:
        painter.patrols(units)
    painter.pieces(units, secrets=secrets)
    if triggers:
        pygame.font.init()
        TriggerDiagram(surface, (0, 0), cell).paint(scenario)
    return surface


def _late(unit: Placement) -> bool:
    return unit.arrives > 1 or unit.reserve


def png_bytes(surface: pygame.Surface) -> bytes:
    """A picture as a PNG file."""
    file = io.BytesIO()
    pygame.image.save(surface, file, "picture.png")
    return file.getvalue()


def _undo_premultiplying(surface: pygame.Surface) -> None:
    """The painter leaves translucent pixels darkened where nothing lies under them. pygame has no way back."""
    pixels = surface.get_view("0")
    raw = pixels.raw
    for run in re.finditer(rb"([\x01-\xf5])\1*", raw[_ALPHA_BYTE::4]):
        alpha, span = run[0][0], slice(4 * run.start(), 4 * run.end())
        brightened = bytearray(raw[span]).translate(_dividing_by(alpha))
        brightened[_ALPHA_BYTE::4] = run[0]
        pixels.write(bytes(brightened), span.start)


@cache
def _dividing_by(alpha: int) -> bytes:
    return bytes(min(255, value * 255 // alpha) for value in range(256))


class _MapPainter:
    def __init__(self, surface: pygame.Surface, cell: int, start: StartingPosition) -> None:
        self._surface, self._cell, self._start = surface, cell, start
        self._scenario = start.scenario
        self._teams = liveries(start.scenario)
        self._whole = pygame.Rect(0, 0, start.board.width, start.board.height)
        self._pen = max(1, round(cell / 24))

    def ground(self, board: Board) -> None:
        paint_heights(self._surface, board, self._whole, (0, 0), self._cell)
        cells = product(range(board.width), range(board.height))
        self._stamp((cell for cell in cells if board.terrain(cell).damage), thing("hazard", self._cell))

    def goals(self) -> None:
        for zone in self._scenario.zones:
            colour = self._colour(zone.team) if zone.team else CHALK
            self._region(set(zone.cells), colour, 40 if zone.purpose == "deploy" else 70)

    def reach(self, units: Sequence[Placement]) -> None:
        for team in self._teams:
            cells = {each for unit in units if unit.team == team for each in self._start.reach(unit)}
            self._region(cells, self._colour(team), 70)

    def cones(self, units: Sequence[Placement]) -> None:
        cones = [self._start.cone(unit) for unit in units]
        inside = frozenset(each for cone in cones for each in cone.inside)
        edge = frozenset(each for cone in cones for each in cone.edge)
        paint_haze(self._surface, ((edge, 55), (inside, 130)), GOLD, 1, self._whole, (0, 0), self._cell)

    def aggro_zones(self, units: Sequence[Placement]) -> None:
        for index, team in enumerate(self._teams):
            cells = {each for unit in units if unit.team == team for each in self._start.aggro_zone(unit)}
            self._region(cells, self._colour(team), 45, hatching=-1 if index % 2 else 1)

    def patrols(self, units: Sequence[Placement]) -> None:
        for unit in units:
            points = [((x + 0.5) * self._cell, (y + 0.5) * self._cell) for x, y in unit.patrol]
            for colour, pen in ((INK, self._pen + 2), (self._colour(unit.team), self._pen)):
                if len(points) > 1:
                    pygame.draw.lines(self._surface, colour, True, points, pen)
                for point in points:
                    pygame.draw.aacircle(self._surface, colour, point, pen + self._pen)

    def pieces(self, units: Sequence[Placement], *, secrets: bool) -> None:
        levers = (each.cells[0] for each in self._scenario.triggers if each.when == "use" and each.cells)
        self._stamp(levers if secrets else (), thing("lever", self._cell))
        for each in self._scenario.things:
            self._stamp([each.cell], self._thing(each))
        for unit in sorted(units, key=lambda unit: (unit.cell[1], -unit.arrives)):
            frame = PoseBlend("bound" if unit.captive else "sneak" if unit.hidden else "ready")
            look, livery, mounted = self._start.look(unit), self._teams[unit.team], MOUNTED in unit.statuses
            # On the top row it is smaller, so that the picture's edge does not cut off its head.
            size = self._cell if unit.cell[1] else max(1, round(self._cell * _ON_TOP_ROW))
            figure = piece(look, livery, unit.facing, size, frame, mounted=mounted).copy()
            if unit.hidden or _late(unit):
                figure.set_alpha(_FAINT)
            x, y = (unit.cell[0] + 0.5) * self._cell, (unit.cell[1] + 1) * self._cell - size / 2
            self._surface.blit(figure, figure.get_rect(center=(x, y)))

    def _thing(self, placed: Thing) -> pygame.Surface:
        if placed.kind == "item":
            keys = {door.key.casefold() for door in self._scenario.things}
            quest = "key" if placed.item.casefold() in keys else "quest"
            return thing(quest if placed.quest else self._start.ruleset.item(placed.item).icon, self._cell)
        if placed.kind != "door":
            return thing(placed.kind, self._cell)
        vertical = door_is_vertical(self._start.board, placed.cell)
        shut = "door-locked" if placed.locked or placed.key else "door-shut"
        return thing("door-open" if placed.open else shut, self._cell, vertical)

    def _colour(self, team: str) -> Rgb:
        return self._teams[team].colour

    def _stamp(self, cells: Iterable[Cell], picture: pygame.Surface) -> None:
        self._surface.fblits((picture, (x * self._cell, y * self._cell)) for x, y in cells)

    def _region(self, cells: Collection[Cell], colour: Rgb, alpha: int, hatching: int = 0) -> None:
        paint_region(self._surface, cells, colour, alpha, (0, 0), self._cell, hatching=hatching)
