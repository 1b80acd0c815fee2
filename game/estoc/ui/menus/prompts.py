"""Small questions over a screen: a name, or one entry of a list."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect

from estoc.content.home import Shelf, place_for
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.dialog import Dialog
from estoc.ui.menus.page import ROW, prose
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_LONGEST_NAME = 40


class NamePrompt(Scene):
    """Asks what to call a file, and asks again before one is replaced. With nothing typed, the suggestion stands."""

    overlay = True

    def __init__(self, app: App, title: str, shelf: Shelf, suggested: str, save: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._shelf, self._save = title, shelf, save
        self._suggested, self._typed = suggested[:_LONGEST_NAME].strip(), ""

    @property
    def _name(self) -> str:
        return self._typed.strip() or self._suggested

    def draw(self, ui: Ui) -> None:
        title, field, answers = rows(inset(ui.panel(centred(ui.area, 600, 200)), 10, 8), 30, ROW, ROW, gap=18)
        ui.text(self._title, title, theme.HEADING, theme.GOLD, bold=True)
        change = partial(setattr, self, "_typed")
        ui.text_field(field, self._suggested or tr("Name"), self._typed, change, self._submit, longest=_LONGEST_NAME)
        save, cancel = columns(answers, 0, 0)
        ui.button(save, tr("Save"), self._submit if self._name else None, primary=True)
        ui.button(cancel, tr("Cancel"), self.app.pop)

    def _submit(self) -> None:
        name = self._name
        if name and os.path.lexists(place_for(self._shelf, name)):
            text = tr("“{name}” already exists.", name=name)
            answers = [(tr("Cancel"), None), (tr("Replace"), self._finish)]
            self.app.push(Dialog(self.app, tr("Replace it?"), text, answers))
        elif name:
            self._finish()

    def _finish(self) -> None:
        self.app.pop()
        self._save(self._name)


def ask_to_delete(app: App, path: Path, name: str, then: Act) -> None:
    """Delete a file if the player confirms it."""

    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            app.notify(tr("It could not be deleted. {cause}", cause=f"{path}: {error.strerror}."))
        then()

    text = tr("“{name}” will be gone for good.", name=name)
    app.push(Dialog(app, tr("Delete it?"), text, [(tr("Cancel"), None), (tr("Delete"), delete)]))


@dataclass(frozen=True)
class Entry:
    """One line of a list to pick from. If it is `faulty`, its `detail` says why."""

    title: str
    detail: str
    act: Act
    points: str = ""
    faulty: bool = False
    chosen: bool = False
    delete: Act | None = None


class PickPrompt(Scene):
    """Picking an entry closes the list."""

    overlay = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry], if_empty: str = "") -> None:
        super().__init__(app)
        self._title, self._entries, self._if_empty = title, entries, if_empty
        self.controls.focus = next((entry.title for entry in entries if entry.chosen), None)

    def draw(self, ui: Ui) -> None:
        height = min(ui.area.height - 60, 150 + 62 * max(1, len(self._entries)))
        title, entries, close = rows(inset(ui.panel(centred(ui.area, 760, height)), 10, 8), 30, 0, ROW)
        ui.text(self._title, title, theme.HEADING, theme.GOLD, bold=True)
        if self._entries:
            ui.text(
                tr("Points"),
                title.move(-78 if self._entries[0].delete else -28, 2),
                theme.SMALL,
                theme.MUTED,
                align="right",
            )
        with ui.scrolling("entries", entries, gap=6) as column:
            for entry in self._entries:
                self._entry(ui, column.take(56), entry)
            if not self._entries:
                prose(ui, column, self._if_empty, theme.MUTED)
        ui.button(close, tr("Cancel"), self.app.pop)

    def _entry(self, ui: Ui, rect: Rect, entry: Entry) -> None:
        row, cross = columns(rect, 0, 44, gap=6) if entry.delete else (rect, None)
        words, points = columns(inset(row, 14, 6), 0, 44)
        top, bottom = rows(words, 0, 0, gap=0)
        tip = entry.detail if ui.text_width(entry.detail, theme.SMALL) > words.width else ""
        ui.card(row, entry.title, partial(self._pick, entry), selected=entry.chosen, tip=tip)
        ui.text(entry.title, top if entry.detail else words, bold=True)
        if entry.faulty:
            sign, bottom = columns(bottom, 16, 0, gap=6)
            ui.icon("warning", sign.center, 15, theme.RED)
        ui.text(entry.detail, bottom, theme.SMALL, theme.RED if entry.faulty else theme.MUTED)
        ui.text(entry.points, points, colour=theme.GOLD, bold=True, align="right")
        if cross:
            ui.button(cross, tr("Delete"), entry.delete, icon="cross", icon_only=True)

    def _pick(self, entry: Entry) -> None:
        self.app.pop()
        entry.act()
