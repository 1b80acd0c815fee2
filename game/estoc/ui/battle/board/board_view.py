"""The board on screen: its picture, its camera, its cursor and its sounds. Battles and replays share it."""

import math
from itertools import chain

import pygame
from pygame import Event, FRect, Rect, Vector2

from estoc.grid.cells import Cell
from estoc.ui.app import App
from estoc.ui.battle.animation.timeline import Beat, Timeline
from estoc.ui.battle.board import labels
from estoc.ui.battle.board.badges import paint_off_screen
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.captions import CaptionPainter
from estoc.ui.battle.board.effects import paint_effects, paint_still_effect
from estoc.ui.battle.board.figures import FigurePainter
from estoc.ui.battle.board.ground import GroundPainter
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board.painter import Painter
from estoc.ui.battle.legend import Legend
from estoc.ui.toolkit.controls import ARROWS
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.events.playback import Playback

_ZOOMS = {"zoom-in": 1, "zoom-out": -1}
_SOUND_BY_KIND = {kinds.HURT: "hit", kinds.UNHARMED: "miss", kinds.ALARM: "spotted"}
_SOUND_BY_SORT = {"defence-failed": "dice", "soak": "parry"}
_DRAG_POINTS = 7
_RIM_POINTS, _REST_MS = 14, 250
_SHAKE_POINTS = 6
_OVERHANG = 0.8
"""Of a head above its cell and a health bar below it, together, in cells."""
_AFTER_A_SLEEP_MS = 100
"""The most time that the window gives a scene that it has just woken, however long it slept."""
_TICK_MS = 250
"""The step of breathing and of animated tiles. A waiting window draws one frame for each."""


class BoardView:
    """`cursor` is the cell under the mouse, or the one that the arrow keys have reached."""

    def __init__(self, app: App, legend: Legend) -> None:
        self._app, self.legend = app, legend
        self.camera = Camera(legend.board.width, legend.board.height)
        self.cursor: Cell | None = None
        self.ground = GroundPainter(legend)
        self._pressed: Vector2 | None = None
        self._dragging = False
        self._clock = self._at_the_edge = 0.0

    def advance(self, seconds: float, timeline: Timeline, *, held: bool = False) -> None:
        """Play a timeline on, following it with the camera. While `held`, only what has begun plays out."""
        settings, milliseconds = self._app.settings, seconds * 1000
        speed = 1 / settings.pace if settings.pace else math.inf
        if held:
            timeline.stage.fade(milliseconds)
            timeline.stage.play(max(milliseconds, 1) * speed)
            return
        begun = timeline.advance(milliseconds, speed)
        figures = (each for each in timeline.playback.figures.values() if each.in_sight and each.state != "down")
        boxes = [FRect(each.cell, (1, 1)).inflate(0, _OVERHANG) for each in figures]
        self.camera.crowd = boxes[0].unionall(boxes) if boxes else None
        for beat in begun:
            self._follow(beat)
        if shown := [beat for beat in begun if beat.length]:
            self._app.sounds.play(_sound(shown[-1]))
        self.camera.advance(math.inf if self._still else milliseconds)
        if not self._still:
            self._clock += _TICK_MS if milliseconds >= _AFTER_A_SLEEP_MS else milliseconds
        self._scroll_at_the_edge(milliseconds)

    @property
    def idle_seconds(self) -> float | None:
        """The time until the figures' next breath, if they breathe."""
        return _TICK_MS / 1000 if self._at_the_edge or not self._still else None

    @property
    def _still(self) -> bool:
        return self._app.settings.reduced_motion or not self._app.settings.pace

    def _scroll_at_the_edge(self, milliseconds: float) -> None:
        """A pointer that rests on the rim of the board brings in what lies beyond."""
        mouse, rim = self._app.input.mouse, 2 * round(_RIM_POINTS * self._app.ui.scale)
        on_rim = (
            mouse and not self._app.input.keyboard and not self.camera.viewport.inflate(-rim, -rim).collidepoint(mouse)
        )
        self._at_the_edge = self._at_the_edge + milliseconds if on_rim and self.cursor else 0
        if self.cursor and self._at_the_edge > _REST_MS:
            self.camera.follow(self.cursor, 2)
            self._at_the_edge = 0

    def _follow(self, beat: Beat) -> None:
        if beat.length and beat.event.kind != kinds.FACE:
            arrival = beat.event.change.cell if beat.event.change else None
            for cell in filter(None, (arrival or beat.start, beat.target)):
                self.camera.follow(cell)

    def point_at(self, cell: Cell) -> None:
        """Put the cursor on a cell, and keep it in view."""
        self.cursor = cell
        self.camera.follow(cell, 1.5)

    def centre_on_team(self, playback: Playback, team: str) -> None:
        """Cut to a team's first unit, or to anyone's if the team is "". Where the last player looked is a secret."""
        cells = (figure.cell for figure in playback.figures.values() if team in ("", figure.team))
        self.camera.centre_on(next(cells, (0, 0)))

    def track_mouse(self, *, covered: bool) -> None:
        """Put the cursor under the mouse, unless the keys have it."""
        if not self._app.input.keyboard:
            mouse = self._app.input.mouse
            self.cursor = self.camera.cell_at(mouse) if mouse and not (covered or self._dragging) else None

    def clicked(self, event: Event) -> int | None:
        """Pan and zoom by the mouse. Returns the button of a click that was no drag."""
        mouse = self._app.input.mouse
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
            if self.cursor and self._app.input.keyboard:
                self.point_at(self.cursor)
        elif action in ARROWS:
            (x, y), (east, south) = self.cursor or self.camera.shown().center, ARROWS[action]
            self.point_at((x + east, y + south) if (x + east, y + south) in self.legend.board else (x, y))

    def draw(self, ui: Ui, rect: Rect, timeline: Timeline, side: str, marks: Marks) -> None:
        """Draw the board as a side knows it; with no side, without fog."""
        self.camera.frame(ui.pixels(rect))
        playback, stage, calm = timeline.playback, timeline.stage, self._app.settings.reduced_motion
        with ui.clipped(rect):
            painter, tick = Painter(ui.surface, self.camera), int(self._clock / _TICK_MS)
            self.ground.paint(ui.surface, self.camera, playback, side, marks, tick * _TICK_MS)
            if not calm and (gloom := round(110 * stage.gloom)):
                ui.surface.fill((255 - gloom,) * 3, self.camera.viewport, pygame.BLEND_RGB_MULT)
            if calm and timeline.beat:
                paint_still_effect(painter, timeline.beat)
            marks.paint_under(painter)
            FigurePainter(painter, self.legend, marks, None if calm else stage, tick).paint(playback)
            marks.paint_over(painter)
            if not calm:
                paint_effects(painter, stage, playback)
                if jolt := round(stage.shake * _SHAKE_POINTS * ui.scale):
                    ui.surface.scroll(jolt, 0)
            paint_off_screen(painter, self.legend, playback)
            busy = chain(marks.path, (figure.cell for figure in playback.figures.values()))
            labels.draw_tags(ui, self.camera, marks.tags, busy)
            CaptionPainter(painter, self.legend, ui.scale, calm=calm).paint(stage, playback)


def _sound(beat: Beat) -> str:
    event = beat.event
    usual = _SOUND_BY_KIND.get(event.kind, "dice" if event.rolls else event.kind)
    return _SOUND_BY_SORT.get(event.sort) or event.motion or usual
