"""What a battle and a replay have in common: the board, the header, the unit card and the log."""

from copy import copy
from functools import partial

import pygame
from pygame import Event, Rect

from estoc.ui.app import App, Scene
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board import cell_description
from estoc.ui.battle.board.board_view import BoardView
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels import header
from estoc.ui.battle.panels.layout import GAP, Layout
from estoc.ui.battle.panels.log_panel import LogPanel, LogScene
from estoc.ui.battle.panels.odds_panel import Forecast, draw_odds
from estoc.ui.battle.panels.sheet import SheetScene
from estoc.ui.battle.panels.story import draw_tasks
from estoc.ui.battle.panels.unit_card import draw_card
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column
from estoc.ui.toolkit.reuse import ReusedPanel
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.playback import Figure
from estoc.world.views.mission import Task

_LEAST_LOG = 84


class BoardScene(Scene):
    """`pointed` is the key of the widget under the mouse or in focus, and `pinned` a unit kept on the card."""

    always_focused = False

    def __init__(self, app: App, legend: Legend) -> None:
        super().__init__(app)
        self.board_view = BoardView(app, legend)
        self.marks = Marks()
        self.pointed = self.pinned = ""
        self._log = LogPanel()
        self._header, self._card, self._odds = ReusedPanel(), ReusedPanel(), ReusedPanel()
        self.board_view.camera.frame(app.ui.pixels(self.layout(app.ui.area).board))

    def layout(self, area: Rect) -> Layout:
        return Layout(area)

    @property
    def timeline(self) -> Timeline:
        """What is being shown."""
        raise NotImplementedError

    @property
    def known(self) -> KnownState:
        """What is known of the units, besides what their events tell."""
        return KnownState()

    @property
    def animating(self) -> bool:
        return bool(self.timeline.busy or self.timeline.stage.moving or self.board_view.camera.gliding)

    @property
    def idle_seconds(self) -> float | None:
        return self.board_view.idle_seconds

    @property
    def studied(self) -> Figure | None:
        """The unit that the player points at, on the board or among the portraits, or has pinned."""
        figures = [figure for figure in self.timeline.playback.figures.values() if figure.in_sight]
        under = [figure for figure in figures if figure.cell == self.board_view.cursor]
        named = [each for each in figures if header.PORTRAIT + each.name == self.pointed]
        pinned = [each for each in figures if each.name == self.pinned]
        return next(iter(named + sorted(under, key=lambda each: each.state != "standing") + pinned), None)

    def track_pointer(self) -> None:
        """Note what the mouse or the focus is on."""
        app = self.app
        under = self.controls.at(app.ui.points(app.input.mouse)) if app.input.mouse else None
        widget = self.controls.focused if app.input.keyboard else under
        self.pointed = widget.key if widget else ""
        self.board_view.track_mouse(covered=under is not None)

    def handle(self, event: Event) -> bool:
        if button := self.board_view.clicked(event):
            mods = pygame.key.get_mods()
            # Ctrl-click is a Mac's right click.
            self.on_click(
                pygame.BUTTON_RIGHT if mods & pygame.KMOD_CTRL else button, shift=bool(mods & pygame.KMOD_SHIFT)
            )
        return False

    def on_click(self, button: int, *, shift: bool) -> None:
        """Pin the unit under the cursor, or let it go."""
        self.pinned, was = "", self.pinned
        if (figure := self.studied) and figure.name != was:
            self.pinned = figure.name

    def on_action(self, action: str) -> None:
        if action == "log":
            self.open_log()
        elif action == "sheet" and (figure := self.studied or self._carded()):
            self.open_sheet(figure)
        elif action == "centre" and (figure := self.timeline.playback.figures.get(self._subject())):
            self.board_view.cursor = figure.cell
            self.board_view.camera.centre_on(figure.cell)
        else:
            self.board_view.steer(action)

    def open_log(self) -> None:
        self.app.push(LogScene(self.app, self.board_view.legend, self.timeline.log))

    def open_sheet(self, figure: Figure) -> None:
        if info := self.known.units.get(figure.name):
            self.app.push(SheetScene(self.app, self.board_view.legend, figure, info))

    def draw_header(self, ui: Ui, layout: Layout, plate: header.Plate, goal: str, order: list[str]) -> None:
        legend, playback = self.board_view.legend, self.timeline.playback

        def draw() -> None:
            room = header.draw_title(ui, layout.header, legend, playback, plate, goal)
            header.draw_portraits(ui, room, legend, playback, order, self._pin)

        state = plate, goal, order, playback.round, playback.active, [*map(copy, playback.figures.values())]
        # The goal's letters hang a little below the header.
        self._header.draw(ui, layout.header.inflate(0, 6), state, draw)

    def draw_cards(self, ui: Ui, rect: Rect, forecast: Forecast | None = None) -> None:
        """The unit card, the odds and tasks if there are any, and the log in what is left."""
        column, legend = Column(rect), self.board_view.legend
        if figure := self.studied or self._carded():
            info = self.known.units.get(figure.name)
            sheet = partial(self.open_sheet, figure) if info else None
            column.skip(draw_card(ui, column.rest(), legend, figure, info, sheet, self._card) + GAP)
        if forecast:
            room = column.rest().move_to(h=max(120, column.rest().height - _LEAST_LOG - GAP))
            column.skip(draw_odds(ui, room, legend, forecast, self._odds) + GAP)
        if taken := draw_tasks(ui, column.rest(), self.known.tasks, self._show_task):
            column.skip(taken + GAP)
        if column.rest().height > 40:
            self._log.draw(ui, column.rest(), legend, self.timeline.log)

    def draw_hint(self, ui: Ui, rect: Rect, hint: str) -> None:
        """The hint, and on its right what lies under the cursor, which comes first if both do not fit."""
        cursor = self.board_view.cursor
        ground = cell_description.describe(cursor, self.board_view.legend, self.timeline.playback) if cursor else ""
        taken = ui.text(ground, rect, theme.SMALL, align="right") + 16 if ground else 0
        if ui.text_width(hint, theme.SMALL) <= rect.width - taken or not ground:
            ui.text(hint, rect, theme.SMALL, theme.MUTED)

    def _show_task(self, task: Task) -> None:
        if cells := self.known.cells_of(task):
            self.board_view.camera.centre_on(cells[len(cells) // 2])

    def _subject(self) -> str:
        return self.marks.chosen or self.timeline.playback.active

    def _carded(self) -> Figure | None:
        figure = self.timeline.playback.figures.get(self._subject())
        return figure if figure and figure.in_sight else None

    def _pin(self, name: str) -> None:
        self.pinned = "" if name == self.pinned else name
        if figure := self.timeline.playback.figures.get(name):
            self.board_view.point_at(figure.cell)
