"""The window with its settings, and the loop that runs its scenes."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame
from pygame import Event

from estoc.content.user.settings import load_settings, save_settings, use_language
from estoc.errors import FileError
from estoc.text import tr, use_context
from estoc.ui.navigator import Navigator
from estoc.ui.sound import Sounds
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.gamepads import Gamepads
from estoc.ui.toolkit.keys import Keys
from estoc.ui.toolkit.notices import Toast, draw_notices
from estoc.ui.toolkit.routing import PRESSES, InputRouter
from estoc.ui.toolkit.scenes import BaseScene, SceneStack
from estoc.ui.toolkit.widgets import Ui
from estoc.ui.toolkit.window import desktop_languages, open_window, scale_for

_CLOSINGS = (pygame.QUIT, pygame.WINDOWCLOSE)
_FRAME_RATE = 60
_NAP_SECONDS = 0.02
_LONGEST_STEP = 0.1
"""The most seconds that a scene is given when it has just been woken."""


class Scene(BaseScene):
    """A screen of the game. One with a `battle` attribute has it saved if the game crashes."""

    def __init__(self, app: "App") -> None:
        super().__init__()
        self.app = app

    def on_action(self, action: str) -> None:
        if action == "back":
            self.app.pop()


class App(SceneStack[Scene]):
    """The window and its scenes. `open` opens other screens, and `ui` is the last frame drawn."""

    def __init__(
        self, navigator: Callable[["App"], Navigator], size: tuple[int, int] | None, rules_folders: Sequence[Path]
    ) -> None:
        super().__init__()
        self.window, self.open = open_window(size), navigator(self)
        self.rules_folders = tuple(rules_folders)
        self.settings, notice = load_settings(desktop_languages())
        self.keys, self.sounds = Keys(self.settings), Sounds(self.settings)
        self.gamepads = Gamepads()
        self.toasts: list[Toast] = []
        self.input = InputRouter(self.keys, lambda: self.sounds.play("click"), self._toggle_full_screen)
        self.ui = self._ui(Scene(self), live=False)
        self._moving = False
        self._full_screen = False
        self._language = ""
        self._apply_settings()
        if notice:
            self.notify(notice)

    def notify(self, words: Words) -> None:
        """Show a message for as long as it takes to read."""
        text = str(words)
        self.toasts = [*[toast for toast in self.toasts if toast.text != text][-2:], Toast(text, 2 + len(text) / 16)]

    def change_settings(self, **changes: object) -> None:
        """Change, apply and store the settings."""
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self._apply_settings()
        try:
            save_settings(self.settings)
        except FileError as error:
            self.notify(tr("The settings hold until you quit, but could not be stored. {cause}", cause=str(error)))

    def run(self) -> None:
        """Play until the last scene goes. While nothing moves, sleep until something happens."""
        clock = pygame.Clock()
        self.frame([], 0)
        while self.scenes:
            events = self._wait()
            dt = clock.tick(_FRAME_RATE) / 1000
            self.frame(events + pygame.event.get(), dt)

    def frame(self, events: Iterable[Event], dt: float) -> None:
        """Take some events, let `dt` seconds pass, and draw."""
        for toast in self.toasts:
            toast.left -= dt
        self.toasts = [toast for toast in self.toasts if toast.left > 0]
        for event in [*self.gamepads.repeats(min(dt, _LONGEST_STEP)), *map(self.gamepads.translate, events)]:
            if self.scenes and self.stale and event.type in PRESSES:
                self._draw()
            if self.scenes:
                self._take(event)
            if event.type in _CLOSINGS:
                # One click on the window's cross sends both kinds.
                break
        if self.scenes:
            # Time spent asleep must not count towards an animation that has only just begun.
            self.scene.update(dt if self._moving else min(dt, _LONGEST_STEP))
        if self.scenes:
            self._draw()
            self.window.flip()
            self._moving = self.scene.animating

    def close(self) -> None:
        """Close the window."""
        self.window.destroy()

    def _wait(self) -> list[Event]:
        """Sleep until there is an event or something to redraw. `pygame.event.wait` would wake every millisecond."""
        idle = self.scene.idle_seconds if self.input.in_front else None
        waits = [math.inf if idle is None else idle, *(toast.left for toast in self.toasts)]
        until = time.monotonic() + min(waits)
        while not (events := pygame.event.get()) and not (self.scene.animating or self.gamepads.repeating):
            if (left := until - time.monotonic()) <= 0:
                break
            time.sleep(min(left, _NAP_SECONDS))
        return events

    def _toggle_full_screen(self) -> None:
        self.change_settings(full_screen=not self.settings.full_screen)

    def _apply_settings(self) -> None:
        if self._language != self.settings.language:
            self._language = self.settings.language
            use_language(self.settings.language)
        if self._full_screen != self.settings.full_screen:
            self._full_screen = self.settings.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _ui(self, scene: Scene, live: bool) -> Ui:
        surface = self.window.get_surface()
        scale = scale_for(surface.size, self.settings.ui_scale)
        ui = Ui(surface, scale, scene.controls, None, live and self.input.keyboard)
        if live and self.input.mouse and not self.input.keyboard:
            ui.mouse = ui.points(self.input.mouse)
        return ui

    def _draw(self) -> None:
        self._draw_scenes()
        if self.scene.controls.unsettled:
            self._draw_scenes()
        draw_notices(self.ui, self.toasts)
        self.stale = False

    def _draw_scenes(self) -> None:
        for index, (scene, context) in enumerate(self.visible()):
            use_context(context)
            self.ui = self._ui(scene, live=scene is self.scene)
            if not (index or scene.paints_background):
                self.ui.surface.fill(theme.BACKGROUND)
            if scene.overlay:
                self.ui.box(self.ui.area.inflate(2, 2), theme.SHADE, radius=0)
            scene.controls.begin()
            scene.draw(self.ui)
            scene.controls.settle(scene.always_focused)

    def _take(self, event: Event) -> None:
        self.stale |= event.type in PRESSES
        if event.type in _CLOSINGS:
            self.open.close_window()
        elif event.type == pygame.DROPFILE:
            self.open.dropped_file(Path(event.file))
        else:
            self.input.take(self.scene, event, self.ui, self.window.get_surface().width / self.window.size[0])
