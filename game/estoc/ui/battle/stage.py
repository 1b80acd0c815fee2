"""The board on screen: its picture, its camera, its cursor and its sounds. Battles and replays share it."""

import math
from itertools import chain

import pygame
from pygame import Event, Rect, Vector2

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.ui.app import App
from estoc.ui.battle import lettering
from estoc.ui.battle.camera import Camera
from estoc.ui.battle.easel import CHALK, INK, Easel
from estoc.ui.battle.effects import paint_effect, paint_still_effect
from estoc.ui.battle.figures import paint_figures, paint_props
from estoc.ui.battle.fog import Fog
from estoc.ui.battle.lore import Lore
from estoc.ui.battle.marks import Marks
from estoc.ui.battle.timeline import Beat, Timeline
from estoc.ui.scenery import SceneryPainter
from estoc.ui.toolkit.widgets import Ui
from estoc.world.tableau import Tableau

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ZOOMS = {"zoom-in": 1, "zoom-out": -1}
_ZONE_ICONS = {"hold": "flag", "escape": "door", "deploy": "boot"}
_SOUNDS = {"hurt": "hit", "unharmed": "miss", **{kind: kind for kind in ("step", "turn", "down", "door", "spotted")}}
_DRAG_POINTS = 7
_VOID, _BARE_GROUND, _BARE_WALL = (11, 13, 18), (92, 124, 72), (70, 72, 82)


class Stage:
    """`cursor` is the cell under the mouse, or the one that the arrow keys have reached."""

    def __init__(self, app: App, lore: Lore) -> None:
        self._app, self.lore = app, lore
        self.camera = Camera(lore.board.width, lore.board.height)
        self.cursor: Cell | None = None
        self._scenery = SceneryPainter(lore.scenario.scenery) if lore.scenario.scenery else None
        self._fog = Fog()
        self._pressed: Vector2 | None = None
        self._dragging = False
        self._clock = 0.0

    def board(self, tableau: Tableau) -> Board:
        """The ground, with the doors as they are drawn."""
        shut = frozenset(prop.cell for prop in tableau.props if prop.kind == "door" and prop.blocks)
        return self.lore.board.with_doors_shut(shut)

    def advance(self, seconds: float, timeline: Timeline) -> None:
        """Play a timeline on, following it with the camera."""
        settings, milliseconds = self._app.settings, seconds * 1000
        begun = timeline.advance(milliseconds, 1 / settings.pace if settings.pace else math.inf)
        for beat in begun:
            self._follow(beat)
        if sounds := [sound for beat in begun if beat.length and (sound := _sound(beat))]:
            self._app.sounds.play(sounds[-1])
        still = settings.reduced_motion or not settings.pace
        self.camera.advance(math.inf if still else milliseconds)
        self._clock += 0 if still or not timeline.busy else milliseconds

    def _follow(self, beat: Beat) -> None:
        if beat.length and beat.event.kind != "face":
            arrival = beat.event.change.cell if beat.event.change else None
            for cell in filter(None, (arrival or beat.start, beat.target)):
                self.camera.follow(cell)

    def point_at(self, cell: Cell) -> None:
        """Put the cursor on a cell, and keep it in view."""
        self.cursor = cell
        self.camera.follow(cell, 1.5)

    def track_mouse(self, *, covered: bool) -> None:
        """Put the cursor under the mouse, unless the keys have it."""
        if not self._app.keyboard:
            mouse = self._app.mouse
            self.cursor = self.camera.cell_at(mouse) if mouse and not (covered or self._dragging) else None

    def clicked(self, event: Event) -> int | None:
        """Pan and zoom by the mouse. Returns the button of a click that was no drag."""
        mouse = self._app.mouse
        if not mouse:
            return None
        if event.type == pygame.MOUSEWHEEL and self.camera.viewport.collidepoint(mouse):
            self.camera.zoom(event.y, mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed, self._dragging = Vector2(mouse) if self.camera.viewport.collidepoint(mouse) else None, False
        elif event.type == pygame.MOUSEMOTION and self._pressed is not None:
            self._dragging |= self._pressed.distance_to(mouse) > _DRAG_POINTS * self._app.ui.scale
            if self._dragging:
                self.camera.pan(mouse - self._pressed)
                self._pressed = Vector2(mouse)
        elif event.type == pygame.MOUSEBUTTONUP and self._pressed is not None:
            dragged, self._pressed, self._dragging = self._dragging, None, False
            self.track_mouse(covered=False)
            return None if dragged else int(event.button)
        return None

    def steer(self, action: str) -> None:
        """Move the cursor or zoom by the keys."""
        if action in _ZOOMS:
            self.camera.zoom(_ZOOMS[action])
            if self.cursor and self._app.keyboard:
                self.point_at(self.cursor)
        elif action in _ARROWS:
            (x, y), (east, south) = self.cursor or self.camera.shown().center, _ARROWS[action]
            self.point_at((x + east, y + south) if (x + east, y + south) in self.lore.board else (x, y))

    def draw(self, ui: Ui, rect: Rect, timeline: Timeline, side: str, marks: Marks) -> None:
        """Draw the board as a side knows it; with no side, without fog."""
        self.camera.frame(ui.pixels(rect))
        tableau, beat, calm = timeline.tableau, timeline.beat, self._app.settings.reduced_motion
        with ui.clipped(rect):
            easel = Easel(ui.surface, self.camera)
            self._paint_ground(easel)
            paint_props(easel, tableau.props, self.lore.board)
            if side and self.lore.scenario.fog and self.lore.knows_ground:
                self._paint_fog(easel, tableau, side)
            self._paint_zones(easel, tableau)
            marks.paint_ground(easel)
            paint_figures(easel, self.lore, tableau, None if calm else beat, marks)
            marks.paint_over(easel)
            if beat:
                (paint_still_effect if calm else paint_effect)(easel, beat)
            busy = chain(marks.path, (figure.cell for figure in tableau.figures.values()))
            lettering.draw_tags(ui, self.camera, marks.tags, busy)
            lettering.draw_floaters(ui, self.camera, self.lore, timeline.floaters, calm=calm)

    def _paint_ground(self, easel: Easel) -> None:
        easel.surface.fill(_VOID, self.camera.viewport)
        if self._scenery:
            self._scenery.paint(easel.surface, self.camera.origin, easel.cell, round(self._clock))
        else:
            shown = self.camera.shown()
            cells = [(x, y) for y in range(shown.top, shown.bottom) for x in range(shown.left, shown.right)]
            easel.wash(cells, _BARE_GROUND, 255)
            easel.wash((cell for cell in cells if not self.lore.board.terrain(cell).passable), _BARE_WALL, 255)
        easel.grid()

    def _paint_fog(self, easel: Easel, tableau: Tableau, side: str) -> None:
        standing = (figure for figure in tableau.figures.values() if figure.state == "standing")
        watchers = frozenset((each.cell, each.facing) for each in standing if self.lore.sides[each.team] == side)
        easel.wash(self._fog.hidden(self.board(tableau), watchers, self.camera.shown()), INK, 140)

    def _paint_zones(self, easel: Easel, tableau: Tableau) -> None:
        for zone in self.lore.scenario.zones:
            if zone.cells and (zone.purpose != "deploy" or not tableau.round):
                colour = self.lore.colour(zone.team) if zone.team else CHALK
                easel.wash(zone.cells, colour, 44)
                easel.outline(frozenset(zone.cells), colour, dashed=True)
                x, y = zone.cells[0]
                easel.badge(_ZONE_ICONS[zone.purpose], self.camera.point((x - 0.22, y - 0.22)), 0.42, colour)


def _sound(beat: Beat) -> str:
    event = beat.event
    return event.motion or _SOUNDS.get(event.kind, "dice" if event.rolls else "")
