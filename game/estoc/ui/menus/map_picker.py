"""Choosing where to fight."""

from functools import partial

from pygame import Rect

from estoc.content.maps.scenario import Scenario
from estoc.text import Context, plural, tr, tr_in
from estoc.ui.app import App
from estoc.ui.menus.line_up import LineUpScene
from estoc.ui.menus.map_list import MapEntry, MapListScene, MapTab, map_tabs
from estoc.ui.menus.page import footer, page, prose
from estoc.ui.menus.rows import draw_bullet, draw_fault
from estoc.ui.messages import aims
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_ACROSS, _TAB = 3, 36


class MapPickerScene(MapListScene):
    """Choosing the chosen map again goes on."""

    def __init__(self, app: App, pack: str = "") -> None:
        super().__init__(app)
        self._map_tabs = map_tabs(app.rules_folders)
        named = (each for each in self._map_tabs if each.pack and each.pack.name == pack)
        self._open(next(named, self._map_tabs[0]))
        self.controls.focus = str(self._chosen.path)

    def _open(self, tab: MapTab) -> None:
        self._tab, self.maps = tab, tab.entries
        self._chosen = tab.entries[0].read()

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("New battle"), tr("Step 1 of 2: choose a map"))
        shelf, details = columns(body, 0, body.width * 9 // 20, gap=10)
        with ui.scrolling("maps", shelf, gap=10) as column:
            if len(self._map_tabs) > 1:
                self._tabs(ui, column)
            prose(ui, column, self._tab.about, theme.MUTED, 14)
            height = column.rect.width // _ACROSS * 5 // 8 + 36
            for entry, rect in column.grid(self._tab.entries, _ACROSS, height, gap=10):
                self._tile(ui, rect, entry)
        self._details(ui, ui.panel(details))
        footer(ui, foot, self, tr("Next"), self._go_on if self._chosen.setup else None)

    def _tabs(self, ui: Ui, column: Column) -> None:
        free = column.take(_TAB)
        for index, tab in enumerate(self._map_tabs):
            width = min(column.rect.width, ui.text_width(tab.title, bold=True) + 32)
            free = free if width <= free.width else column.take(_TAB)
            rect, free = columns(free, width, 0, gap=6)
            act, chosen = partial(self._open, tab), tab is self._tab
            ui.button(rect, tab.title, act, selected=chosen, key=f"collection {index}")

    def _tile(self, ui: Ui, rect: Rect, entry: MapEntry) -> None:
        chosen = entry is self._chosen
        act = self._go_on if chosen else partial(self._choose, entry)
        if not ui.card(rect, entry.title, act, selected=chosen, key=str(entry.path)).shown:
            return
        picture, caption = rows(inset(rect, 8), 0, 22, gap=4)
        entry.draw(ui, picture)
        ui.fitted_text(entry.title, caption.inflate(8, 0), 14, bold=True, align="centre")

    def _details(self, ui: Ui, rect: Rect) -> None:
        entry = self._chosen
        if not entry.setup:
            with ui.scrolling("fault", rect, gap=8) as column:
                draw_fault(ui, column, tr("This map cannot be played"), entry.fault)
            return
        scenario = entry.setup.scenario
        picture, title, facts, story = rows(rect, rect.height * 11 // 20, 32, 22, 0, gap=4)
        entry.draw(ui, picture)
        ui.text(entry.title, title.move(0, 4), 22, serif=True)
        ui.text(_facts(scenario), facts, theme.SMALL, theme.MUTED)
        with ui.scrolling(f"briefing {entry.path}", story, gap=2) as column:
            prose(ui, column, tr_in(Context(pack=scenario.translations), scenario.briefing))
            column.skip(6)
            for aim in aims(scenario):
                draw_bullet(ui, column, "flag", aim)

    def _choose(self, entry: MapEntry) -> None:
        self._chosen = entry.read()

    def _go_on(self) -> None:
        if self._chosen.setup:
            self.app.push(LineUpScene(self.app, self._chosen.setup, self._chosen.title))


def _facts(scenario: Scenario) -> str:
    facts = [
        tr("{width} × {height} cells", width=len(scenario.terrain[0]), height=len(scenario.terrain)),
        tr("{count} teams", count=len(scenario.teams)),
        str(plural("{count} unit", "{count} units", len(scenario.units))),
    ]
    return " · ".join([*facts, tr("fog of war")] if scenario.fog else facts)
