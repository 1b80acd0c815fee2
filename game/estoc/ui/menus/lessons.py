"""Choosing one of the lessons: a guided fight for each ruleset."""

from functools import partial

from pygame import Rect

from estoc.content.rules.loading import load_rules
from estoc.files import shipped
from estoc.text import Context, tr, tr_in
from estoc.ui.app import App
from estoc.ui.menus.map_list import MapEntry, MapListScene
from estoc.ui.menus.page import footer, page, prose
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui


def lesson_names() -> list[str]:
    """Each shipped ruleset that has a lesson, which is a map of the same name."""
    return [name for name in load_rules().rulesets if lesson_entry(name).path.is_file()]


def lesson_entry(name: str) -> MapEntry:
    """A lesson's map, not yet read."""
    return MapEntry(shipped("maps") / "packs" / "lessons" / f"{name}.tmx")


class LessonsScene(MapListScene):
    """A card for each lesson, and one for the tutorial."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries = {name: lesson_entry(name) for name in lesson_names()}
        self.maps = list(self._entries.values())
        self.controls.focus = f"lesson {next(iter(self._entries), '')}"

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Lessons"), tr("A five-minute guided fight for each ruleset"))
        across = len(self._entries) // 2 + 1
        *places, aside = (place for row in rows(body, 0, 0) for place in columns(row, *[0] * across))
        for name, place in zip(self._entries, places, strict=False):
            self._card(ui, place, name)
        words, button = rows(ui.panel(aside), 0, 44)
        advice = tr("Take them in any order. They leave out moving, facing and zones, which the tutorial teaches.")
        prose(ui, Column(words), advice, theme.MUTED)
        ui.button(button, tr("Tutorial"), self._tutorial, icon="flag")
        footer(ui, foot, self)

    def _card(self, ui: Ui, rect: Rect, name: str) -> None:
        entry = self._entries[name]
        ui.card(rect, entry.title, partial(self.app.open.lesson, name), key=f"lesson {name}")
        picture, title, about = rows(inset(rect, 12, 10), 0, 26, 54, gap=4)
        entry.draw(ui, picture)
        if entry.setup:
            briefing = tr_in(Context(pack=entry.setup.scenario.translations), entry.setup.scenario.briefing)
            ui.text(entry.title, title, 17, theme.GOLD, bold=True)
            ui.paragraph(briefing, about, theme.SMALL, most_lines=3)

    def _tutorial(self) -> None:
        self.app.pop()
        self.app.open.tutorial()
