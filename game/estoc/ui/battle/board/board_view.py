"""The board on screen: its picture, its camera, its cursor and its sounds. Battles and replays share it."""

import math
from itertools import chain

import pygame
from pygame import Event, Rect, Vector2

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.ui.app import App
from estoc.ui.battle.animation.timeline import Beat, Timeline
from estoc.ui.battle.board import labels
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.effects import paint_effect, paint_still_effect
from estoc.ui.battle.board.figures import paint_figures, paint_props
from estoc.ui.battle.board.fog import Fog
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board.painter import CHALK, INK, Painter
from estoc.ui.battle.legend import Legend
from estoc.ui.scenery import SceneryPainter
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.events.playback import Playback

_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ZOOMS = {"zoom-in": 1, "zoom-out": -1}
_ZONE_ICONS = {"hold": "flag", "escape": "door", "deploy": "boot"}
_SOUNDS = {kinds.HURT: "hit", kinds.UNHARMED: "miss"}
_DRAG_POINTS = 7
_VOID, _BARE_GROUND, _BARE_WALL = (11, 13, 18), (92, 124, 72), (70, 72, 82)


class BoardView:
    """`cursor` is the cell under the mouse, or the one that the arrow keys have reached."""

    def __init__(self, app: App, legend: Legend) -> None:
        self._app, self.legend = app, legend
        self.camera = Camera(legend.board.width, legend.board.height)
        self.cursor: Cell | None = None
        self._scenery = SceneryPainter(legend.scenario.scenery) if legend.scenario.scenery else None
        self._fog = Fog()
        self._pressed: Vector2 | None = None
        self._dragging = False
        self._clock = 0.0

    def board(self, playback: Playback) -> Board:
        """The ground, with the doors as they are drawn."""
        shut = frozenset(prop.cell for prop in playback.props if prop.kind == "door" and prop.blocks)
        return self.legend.board.with_doors_shut(shut)

    def advance(self, seconds: float, timeline: Timeline) -> None:
        """Play a timeline on, following it with the camera."""
        settings, milliseconds = self._app.settings, seconds * 1000
        begun = timeline.advance(milliseconds, 1 / settings.pace if settings.pace else math.inf)
        for beat in begun:
            self._follow(beat)
        if shown := [beat for beat in begun if beat.length]:
            self._app.sounds.play(_sound(shown[-1]))
        still = settings.reduced_motion or not settings.pace
        self.camera.advance(math.inf if still else milliseconds)
        self._clock += 0 if still or not timeline.busy else milliseconds

    def _follow(self, beat: Beat) -> None:
        if beat.length and beat.event.kind != kinds.FACE:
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
            self.point_at((x + east, y + south) if (x + east, y + south) in self.legend.board else (x, y))

    def draw(self, ui: Ui, rect: Rect, timeline: Timeline, side: str, marks: Marks) -> None:
        """Draw the board as a side knows it; with no side, without fog."""
        self.camera.frame(ui.pixels(rect))
        playback, beat, calm = timeline.playback, timeline.beat, self._app.settings.reduced_motion
        with ui.clipped(rect):
            painter = Painter(ui.surface, self.camera)
            self._paint_ground(painter)
            paint_props(painter, playback.props, self.legend.board)
            if side and self.legend.scenario.fog and self.legend.knows_ground:
                self._paint_fog(painter, playback, side)
            self._paint_zones(painter, playback)
            marks.paint_ground(painter)
            paint_figures(painter, self.legend, playback, None if calm else beat, marks)
            marks.paint_over(painter)
            if beat:
                (paint_still_effect if calm else paint_effect)(painter, beat)
            busy = chain(marks.path, (figure.cell for figure in playback.figures.values()))
            labels.draw_tags(ui, self.camera, marks.tags, busy)
            labels.draw_floaters(ui, self.camera, self.legend, timeline.floaters, calm=calm)

    def _paint_ground(self, painter: Painter) -> None:
        painter.surface.fill(_VOID, self.camera.viewport)
        if self._scenery:
            self._scenery.paint(painter.surface, self.camera.origin, painter.cell, round(self._clock))
        else:
            shown = self.camera.shown()
            cells = [(x, y) for y in range(shown.top, shown.bottom) for x in range(shown.left, shown.right)]
            painter.wash(cells, _BARE_GROUND, 255)
            painter.wash((cell for cell in cells if not self.legend.board.terrain(cell).passable), _BARE_WALL, 255)
        painter.grid()

    def _paint_fog(self, painter: Painter, playback: Playback, side: str) -> None:
        standing = (figure for figure in playback.figures.values() if figure.state == "standing")
        watchers = frozenset((each.cell, each.facing) for each in standing if self.legend.sides[each.team] == side)
        painter.wash(self._fog.hidden(self.board(playback), watchers, self.camera.shown()), INK, 140)

    def _paint_zones(self, painter: Painter, playback: Playback) -> None:
        for zone in self.legend.scenario.zones:
            if zone.cells and (zone.purpose != "deploy" or not playback.round):
                colour = self.legend.colour(zone.team) if zone.team else CHALK
                painter.wash(zone.cells, colour, 44)
                painter.outline(frozenset(zone.cells), colour, dashed=True)
                x, y = zone.cells[0]
                painter.badge(_ZONE_ICONS[zone.purpose], self.camera.point((x - 0.22, y - 0.22)), 0.42, colour)


def _sound(beat: Beat) -> str:
    return beat.event.motion or _SOUNDS.get(beat.event.kind, "dice" if beat.event.rolls else beat.event.kind)
