"""The player's preferences and keys. Each change takes effect, and is stored, at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pygame
from pygame import Event, Rect

from estoc.content.user.settings import LANGUAGES
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.menus.page import ROW, footer, heading, page
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.keys import ACTIONS, key_name
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_SCALES = (0.8, 0.9, 1.0, 1.1, 1.25)
_VOLUMES = tuple(tenths / 10 for tenths in range(11))


class SettingsScene(Scene):
    """Preferences on the left, keys on the right."""

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Settings"))
        left, right = columns(body, 0, 0, gap=24)
        self._preferences(ui, Column(left, gap=8))
        head, keys = rows(right, 28, 0, gap=8)
        heading(ui, Column(head), tr("Keys"))
        with ui.scrolling("keys", keys, gap=4) as column:
            for action in ACTIONS:
                self._key(ui, column.take(36), action)
        footer(ui, foot, self)
        reset = partial(self.app.change_settings, keys={}) if self.app.settings.keys else None
        ui.button(columns(foot, 0, 280)[1], tr("Restore the usual keys"), reset, icon="undo")

    def _preferences(self, ui: Ui, column: Column) -> None:
        settings = self.app.settings

        def chooser(name: str, label: str, choices: Mapping[Any, str], tip: str = "") -> None:
            change = partial(self._change, name)
            ui.chooser(column.take(ROW), label, choices, getattr(settings, name), change, tip=tip, key=name)

        def toggle(name: str, label: str, tip: str = "") -> None:
            ui.toggle(column.take(ROW), label, getattr(settings, name), partial(self._change, name), tip=tip)

        heading(ui, column, tr("Display"))
        chooser("language", tr("Language"), LANGUAGES)
        tip = tr("It never grows beyond what the window can hold.")
        chooser("ui_scale", tr("Interface size"), _percentages(*_SCALES, settings.ui_scale), tip)
        toggle("full_screen", tr("Full screen"))
        toggle("reduced_motion", tr("Reduced motion"), tr("Units and effects change in place."))
        column.skip(12)
        heading(ui, column, tr("In battle"))
        speeds = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast"), "instant": tr("Instant")}
        chooser("speed", tr("Animation speed"), speeds)
        chooser("volume", tr("Volume"), _percentages(*_VOLUMES, settings.volume))
        toggle("confirm_end_turn", tr("Ask before ending a turn with an attack unused"))

    def _key(self, ui: Ui, rect: Rect, action: str) -> None:
        title = ACTIONS[action][0]
        ui.card(rect, title, lambda: self.app.push(_KeyPrompt(self.app, action)), key=f"key {action}")
        words, cap = columns(inset(rect, 12, 5), 0, 140)
        ui.text(title, words)
        ui.box(cap, theme.BACKGROUND, theme.BORDER, radius=5)
        ui.text(self.app.keys.key_label(action), cap, 14, theme.GOLD, bold=True, align="centre")

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})


def _percentages(*values: float) -> dict[float, str]:
    return {value: tr("{percent}%", percent=round(value * 100)) for value in sorted(values)}


class _KeyPrompt(Scene):
    overlay = True

    def __init__(self, app: App, action: str) -> None:
        super().__init__(app)
        self._action = action

    def draw(self, ui: Ui) -> None:
        title, text, cancel = rows(inset(ui.panel(centred(ui.area, 560, 200)), 10, 8), 30, 0, ROW)
        ui.text(ACTIONS[self._action][0], title, theme.HEADING, theme.GOLD, bold=True)
        ui.paragraph(tr("Press the new key, or Esc to keep the old one. A key that is in use is exchanged."), text)
        ui.button(cancel, tr("Cancel"), self.app.pop)

    def handle(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT) or not (name := key_name(event)):
            return True
        if event.key != pygame.K_ESCAPE or self._action == "back":
            self.app.keys.rebind(self._action, name)
            self.app.change_settings()
        self.app.pop()
        return True
