"""Choosing where to fight."""

from functools import partial

from pygame import Rect

from estoc.content.maps.scenario import Scenario
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.menus.line_up import LineUpScene
from estoc.ui.menus.map_list import Chart, charts
from estoc.ui.menus.page import page, prose, way_on
from estoc.ui.menus.wording import aims
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.scene import Scene
from estoc.ui.toolkit.widgets import Ui

_ACROSS = 3


class MapPickerScene(Scene):
    """Reads one map a frame, so that the list is up at once. Choosing the chosen map again goes on."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._charts = charts(app.rules_folders)
        self._chosen = self._charts[0].read()

    @property
    def animating(self) -> bool:
        return not all(chart.is_read for chart in self._charts)

    def update(self, dt: float) -> None:
        next((chart for chart in self._charts if not chart.is_read), self._chosen).read()

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("New battle"), tr("Step 1 of 2: choose a map"))
        shelf, details = columns(body, 0, body.width * 9 // 20, gap=10)
        with ui.scrolling("maps", shelf, gap=10) as column:
            height = column.rect.width // _ACROSS * 5 // 8 + 36
            for first in range(0, len(self._charts), _ACROSS):
                places = columns(column.take(height), *[0] * _ACROSS, gap=10)
                for chart, rect in zip(self._charts[first : first + _ACROSS], places, strict=False):
                    self._tile(ui, rect, chart)
        self._details(ui, ui.panel(details))
        way_on(ui, foot, self, tr("Next"), self._go_on if self._chosen.setup else None)

    def _tile(self, ui: Ui, rect: Rect, chart: Chart) -> None:
        chosen = chart is self._chosen
        act = self._go_on if chosen else partial(self._choose, chart)
        if not ui.card(rect, chart.title, act, selected=chosen, key=str(chart.path)).shown:
            return
        picture, caption = rows(inset(rect, 8), 0, 22, gap=4)
        if chart.preview:
            chart.preview.draw(ui, picture)
        else:
            ui.icon("warning" if chart.fault else "hourglass", picture.center, 32, theme.MUTED)
        size = 14 if ui.text_width(chart.title, 14, bold=True) <= caption.width else 12
        ui.text(chart.title, caption.inflate(8, 0), size, bold=True, align="centre")

    def _details(self, ui: Ui, rect: Rect) -> None:
        chart = self._chosen
        if not (chart.setup and chart.preview):
            with ui.scrolling("fault", rect, gap=8) as column:
                prose(ui, column, tr("This map cannot be played"), theme.RED, theme.HEADING)
                prose(ui, column, chart.fault)
            return
        scenario = chart.setup.scenario
        picture, title, facts, story = rows(rect, rect.height * 11 // 20, 32, 22, 0, gap=4)
        chart.preview.draw(ui, picture)
        ui.text(chart.title, title.move(0, 4), 22, serif=True)
        ui.text(_facts(scenario), facts, theme.SMALL, theme.MUTED)
        with ui.scrolling(f"briefing {chart.path}", story, gap=2) as column:
            prose(ui, column, tr(scenario.briefing))
            column.skip(6)
            for aim in aims(scenario):
                _aim(ui, column, aim)

    def _choose(self, chart: Chart) -> None:
        self._chosen = chart.read()

    def _go_on(self) -> None:
        if self._chosen.setup:
            self.app.push(LineUpScene(self.app, self._chosen.setup, self._chosen.title))


def _aim(ui: Ui, column: Column, aim: str) -> None:
    flag, words = columns(column.rest(), 18, 0, gap=8)
    ui.icon("flag", (flag.centerx, flag.y + 11), 16, theme.GOLD)
    column.take(ui.paragraph(aim, words, colour=theme.GOLD))


def _facts(scenario: Scenario) -> str:
    facts = [
        tr("{width} × {height} cells", width=len(scenario.terrain[0]), height=len(scenario.terrain)),
        tr("{count} teams", count=len(scenario.teams)),
        tr("{count} units", count=len(scenario.units)),
    ]
    return " · ".join([*facts, tr("fog of war")] if scenario.fog else facts)
