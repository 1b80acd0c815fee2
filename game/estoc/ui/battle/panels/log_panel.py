"""The log, with every die."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.text import current_language, tr
from estoc.ui.app import App, Scene
from estoc.ui.battle.legend import Legend
from estoc.ui.messages import headline
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.reuse import ReusedPanel
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.events.event import Event

_INDENT = 11
_DICE_SIZE = 12


class LogLine(NamedTuple):
    """An event in words, measured for one width."""

    event: Event
    headline: str
    dice: str
    height: int

    @classmethod
    def of(cls, ui: Ui, event: Event, width: int) -> "LogLine":
        dice = " · ".join(map(str, event.rolls))
        if ui.text_width(dice, _DICE_SIZE) > width - _INDENT:
            dice = "\n".join(map(str, event.rolls))
        height = ui.paragraph_height(event.headline, width - _INDENT, theme.SMALL, bold=True)
        height += ui.paragraph_height(dice, width - _INDENT, _DICE_SIZE) if dice else 0
        return cls(event, headline(event), dice, height)

    def draw(self, ui: Ui, rect: Rect, legend: Legend) -> None:
        if self.event.kind == kinds.ROUND:
            width = ui.text(self.headline, rect, theme.SMALL, theme.GOLD, bold=True) + 8
            ui.box(Rect(rect.x + width, rect.centery, rect.width - width, 1), theme.BORDER, radius=0)
            return
        if ui.mouse and rect.collidepoint(ui.mouse):
            ui.hotspot(rect, "", tip=_glossary(self.headline, legend), focusable=False)
        bar, words = columns(rect, 3, 0, gap=_INDENT - 3)
        ui.box(inset(bar, 0, 2), legend.colour(self.event.team), radius=0)
        words.y += ui.paragraph(self.headline, words, theme.SMALL, bold=True)
        if self.dice:
            ui.paragraph(self.dice, words, _DICE_SIZE, theme.MUTED)


def _glossary(line: str, legend: Legend) -> str:
    """What the statuses and verbs that a line of the log names mean."""
    terms = [*legend.ruleset.statuses.values(), *legend.ruleset.verbs.values()] if legend.ruleset else []
    named = (
        term for term in terms if term.text and re.search(rf"\b{re.escape(tr(term.title))}s?\b", line, re.IGNORECASE)
    )
    return "\n".join(dict.fromkeys(tr("{term}: {value}", term=tr(term.title), value=tr(term.text)) for term in named))


class LogPanel:
    """Words and measures each event once, so that a long log costs little."""

    def __init__(self) -> None:
        self._entries: list[LogLine] = []
        self._measured_for: object = None
        self._log: Sequence[Event] = ()
        self._last_frame = ReusedPanel()

    def draw(self, ui: Ui, rect: Rect, legend: Legend, log: Sequence[Event]) -> None:
        # `self._log` keeps the last log alive, so no other can have its id.
        self._last_frame.draw(ui, rect, (id(log), len(log)), partial(self._draw, ui, rect, legend, log))

    def _draw(self, ui: Ui, rect: Rect, legend: Legend, log: Sequence[Event]) -> None:
        inner = ui.panel(rect)
        if not log:
            ui.paragraph(tr("Every die that is rolled is shown here."), inner, theme.SMALL, theme.MUTED)
        self.draw_entries(ui, Rect(rect.x + 14, rect.y + 10, rect.width - 18, rect.height - 20), legend, log)

    def draw_entries(self, ui: Ui, rect: Rect, legend: Legend, log: Sequence[Event]) -> None:
        with ui.scrolling("log", rect, gap=6, follow=True) as column:
            measure = (column.rect.width, ui.scale, current_language())
            if measure != self._measured_for or log is not self._log:
                self._entries, self._measured_for, self._log = [], measure, log
            self._entries += [LogLine.of(ui, event, column.rect.width) for event in log[len(self._entries) :]]
            for entry in self._entries:
                if (row := column.take(entry.height)).colliderect(rect):
                    entry.draw(ui, row, legend)


class LogScene(Scene):
    """The log at full height."""

    overlay = True

    def __init__(self, app: App, legend: Legend, log: Sequence[Event]) -> None:
        super().__init__(app)
        self._legend, self._log, self._panel = legend, log, LogPanel()
        self.controls.focus = "scroll log"

    def draw(self, ui: Ui) -> None:
        head, body = rows(ui.panel(centred(ui.area, 720, ui.area.height - 80)), 38, 0)
        title, close = columns(head, 0, 120)
        ui.text(tr("Log"), title, theme.HEADING, theme.GOLD, bold=True)
        ui.button(close, tr("Close"), self.app.pop)
        self._panel.draw_entries(ui, body, self._legend, self._log)

    def on_action(self, action: str) -> None:
        if action in ("back", "log"):
            self.app.pop()
