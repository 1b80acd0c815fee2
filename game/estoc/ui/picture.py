"""A whole map as one picture, as it stands before the first turn. No display is needed."""

import io
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from functools import cache

import pygame

from estoc.content.maps.scenario import Placement, Scenario, Thing
from estoc.content.maps.starting import StartingPosition
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Cell
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import piece
from estoc.ui.art.things import thing
from estoc.ui.scenery import SceneryPainter

Rgb = tuple[int, int, int]

_GOLD = (255, 214, 92)
_CHALK = (250, 246, 232)
_INK = (20, 18, 24)
_FAINT = 150
_ALPHA_BYTE = 3 if sys.byteorder == "little" else 0


def map_picture(
    scenario: Scenario,
    rules: Rules,
    ruleset: str,
    cell: int,
    *,
    secrets: bool = False,
    zones: bool = False,
    cones: bool = False,
    reach: bool = False,
    only: Collection[str] = (),
) -> pygame.Surface:
    """The scenery with its things, goals and units, in cells `cell` pixels wide.

    `secrets` adds what some player must not know: patrols, and units that are hidden, late or under fog.
    `zones` (of aggro), `cones` and `reach` are drawn for the units named in `only`, or else for all in the first round.
    """
    surface = pygame.Surface((len(scenario.terrain[0]) * cell, len(scenario.terrain) * cell), pygame.SRCALPHA)
    if scenario.scenery:
        SceneryPainter(scenario.scenery).paint(surface, (0, 0), cell)
        _undo_premultiplying(surface)
    painter = _MapPainter(surface, cell, StartingPosition(scenario, rules, ruleset))
    units = [each for each in scenario.units if secrets or not (scenario.fog or each.hidden or each.arrives > 1)]
    studied = [each for each in units if (each.name in only if only else each.arrives == 1)]
    painter.goals()
    if reach:
        painter.reach(studied)
    if cones:
        painter.cones(studied)
    if zones:
        painter.aggro_zones(studied)
    if secrets:
        painter.patrols(units)
    painter.pieces(units)
    return surface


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
        self._pen = max(1, round(cell / 24))

    def goals(self) -> None:
        for zone in self._scenario.zones:
            colour = self._colour(zone.team) if zone.team else _CHALK
            self._wash(zone.cells, colour, 40 if zone.purpose == "deploy" else 70)
            self._outline(zone.cells, colour)

    def reach(self, units: Sequence[Placement]) -> None:
        for team in self._teams:
            cells = {each for unit in units if unit.team == team for each in self._start.reach(unit)}
            self._wash(cells, self._colour(team), 70)
            self._outline(cells, self._colour(team))

    def cones(self, units: Sequence[Placement]) -> None:
        cones = [self._start.cone(unit) for unit in units]
        inside = {each for cone in cones for each in cone.inside}
        self._wash({each for cone in cones for each in cone.edge} - inside, _GOLD, 45)
        self._wash(inside, _GOLD, 110)
        self._outline(inside, _GOLD)

    def aggro_zones(self, units: Sequence[Placement]) -> None:
        for index, team in enumerate(self._teams):
            cells = {each for unit in units if unit.team == team for each in self._start.aggro_zone(unit)}
            self._stamp(cells, pygame.transform.flip(self._hatching(self._colour(team)), bool(index % 2), False))
            self._outline(cells, self._colour(team))

    def patrols(self, units: Sequence[Placement]) -> None:
        for unit in units:
            points = [((x + 0.5) * self._cell, (y + 0.5) * self._cell) for x, y in unit.patrol]
            for colour, pen in ((_INK, self._pen + 2), (self._colour(unit.team), self._pen)):
                if len(points) > 1:
                    pygame.draw.lines(self._surface, colour, True, points, pen)
                for point in points:
                    pygame.draw.aacircle(self._surface, colour, point, pen + self._pen)

    def pieces(self, units: Sequence[Placement]) -> None:
        for each in self._scenario.things:
            self._stamp([each.cell], self._thing(each))
        for unit in sorted(units, key=lambda unit: (unit.cell[1], -unit.arrives)):
            figure = piece(self._start.look(unit), self._teams[unit.team], unit.facing, self._cell).copy()
            if unit.hidden or unit.arrives > 1:
                figure.set_alpha(_FAINT)
            self._stamp([(unit.cell[0] - 1, unit.cell[1] - 1)], figure)

    def _thing(self, placed: Thing) -> pygame.Surface:
        if placed.kind == "item":
            return thing(self._start.ruleset.item(placed.item).icon, self._cell)
        if placed.kind != "door":
            return thing(placed.kind, self._cell)
        x, y = placed.cell
        upright = not (self._start.board.terrain((x, y - 1)).passable or self._start.board.terrain((x, y + 1)).passable)
        return thing("door-open" if placed.open else "door-shut", self._cell, vertical=upright)

    def _colour(self, team: str) -> Rgb:
        return self._teams[team].colour

    def _hatching(self, colour: Rgb) -> pygame.Surface:
        """Drawn large and shrunk, so that the stripes are smooth and meet those of the next cell."""
        side, gap = 192, 48
        stripes = pygame.Surface((side, side), pygame.SRCALPHA)
        stripes.fill((*colour, 45))
        for x in range(-side - gap, side + gap, gap):
            pygame.draw.line(stripes, (*colour, 190), (x, -gap), (x + side + 2 * gap, side + gap), 12)
        return pygame.transform.smoothscale(stripes, (self._cell, self._cell))

    def _stamp(self, cells: Iterable[Cell], picture: pygame.Surface) -> None:
        self._surface.fblits((picture, (x * self._cell, y * self._cell)) for x, y in cells)

    def _wash(self, cells: Iterable[Cell], colour: Rgb, alpha: int) -> None:
        square = pygame.Surface((self._cell, self._cell), pygame.SRCALPHA)
        square.fill((*colour, alpha))
        self._stamp(cells, square)

    def _outline(self, cells: Iterable[Cell], colour: Rgb) -> None:
        region, side, pen = set(cells), self._cell, self._pen
        edges = {
            (0, -1): (0, 0, side, pen),
            (0, 1): (0, side - pen, side, pen),
            (-1, 0): (0, 0, pen, side),
            (1, 0): (side - pen, 0, pen, side),
        }
        for x, y in region:
            for (east, south), edge in edges.items():
                if (x + east, y + south) not in region:
                    self._surface.fill(colour, pygame.Rect(edge).move(x * side, y * side))
