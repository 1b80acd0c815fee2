"""The window, its stack of scenes and its loop."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import pygame
from pygame import Event

from estoc.content.user.settings import load_settings, save_settings, use_language
from estoc.errors import FileError
from estoc.text import Context, tr, use_context
from estoc.ui.navigator import Navigator
from estoc.ui.sound import Sounds
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.controls import Controls
from estoc.ui.toolkit.gamepads import PAD_PRESS, Gamepads
from estoc.ui.toolkit.keys import Keys
from estoc.ui.toolkit.notices import Toast, draw_notices
from estoc.ui.toolkit.routing import InputRouter
from estoc.ui.toolkit.widgets import Ui
from estoc.ui.toolkit.window import desktop_languages, open_window, scale_for

_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT, PAD_PRESS)
_CLOSINGS = (pygame.QUIT, pygame.WINDOWCLOSE)
_FRAME_RATE = 60
_NAP = 0.02
_LONGEST_STEP = 0.1


class Scene:
    """The top scene gets the input and the time. One with a `battle` attribute has it saved if the game crashes."""

    overlay = False
    """Whether the scene below shows through, dimmed."""
    paints_background = False
    """Whether it covers the whole window itself, which spares a large screen from being filled twice."""
    always_focused = True
    """If not, the arrows and `confirm` are the scene's until Tab enters the widgets, and again once `back` leaves."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()
        self.context: Context | None = None

    def set_context(self, context: Context) -> None:
        """Word this scene, and those above it that set none, for a ruleset and a pack."""
        self.context = context
        use_context(context)

    @property
    def animating(self) -> bool:
        """Whether frames are wanted though nothing is touched."""
        return False

    @property
    def idle_seconds(self) -> float | None:
        """The time until the next frame of an idle motion, such as breathing. None if it has none."""
        return None

    def draw(self, ui: Ui) -> None:
        """Draw everything, and change nothing."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def ignores(self, pad: int) -> bool:
        """Whether a gamepad belongs to a player who has nothing to do now."""
        return False

    def handle(self, event: Event) -> bool:
        """Take an event that no widget took; its `pos` is in pixels. True keeps a key from becoming an action."""
        return False

    def on_action(self, action: str) -> None:
        """Do what a key stands for."""
        if action == "back":
            self.app.pop()

    def close(self) -> None:
        """Called when the scene leaves the stack, and when the window closes."""


class App:
    """The window and its scenes. `open` opens other screens, and `ui` is the last frame drawn."""

    def __init__(
        self, navigator: Callable[["App"], Navigator], size: tuple[int, int] | None, rules_folders: Sequence[Path]
    ) -> None:
        self.window, self.open = open_window(size), navigator(self)
        self.rules_folders = tuple(rules_folders)
        self.settings, notice = load_settings(desktop_languages())
        self.keys, self.sounds = Keys(self.settings), Sounds(self.settings)
        self.gamepads = Gamepads()
        self.scenes: list[Scene] = []
        self.last_scenes: list[Scene] = []
        self.toasts: list[Toast] = []
        self.input = InputRouter(self.keys, lambda: self.sounds.play("click"), self._toggle_full_screen)
        self.ui = self._ui(Scene(self), live=False)
        self._stale = True
        self._moving = False
        self._in_front = True
        self._full_screen = False
        self._language = ""
        self._apply_settings()
        if notice:
            self.notify(notice)

    @property
    def scene(self) -> Scene:
        """The scene on top."""
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        """Put a scene on top."""
        self.scenes.append(scene)
        self._stale = True

    def pop(self) -> None:
        """Remove the top scene. The game ends with the last."""
        self.scenes.pop().close()
        self._stale = True

    def replace(self, scene: Scene) -> None:
        """Put a scene in place of the top one."""
        self.pop()
        self.push(scene)

    def unwind(self, keep: int = 1) -> None:
        """Remove all but the lowest scenes: by default, go back to the title."""
        while len(self.scenes) > keep:
            self.pop()

    def quit(self) -> None:
        """End the loop, and remember in `last_scenes` what was open."""
        self.last_scenes = list(self.scenes)
        self.unwind(keep=0)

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
            if self.scenes and self._stale and event.type in _PRESSES:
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
        idle = self.scene.idle_seconds if self._in_front else None
        waits = [math.inf if idle is None else idle, *(toast.left for toast in self.toasts)]
        until = time.monotonic() + min(waits)
        while not (events := pygame.event.get()) and not (self.scene.animating or self.gamepads.repeating):
            if (left := until - time.monotonic()) <= 0:
                break
            time.sleep(min(left, _NAP))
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
        self._stale = False

    def _draw_scenes(self) -> None:
        lowest = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        if not (self.scenes and self.scenes[lowest].paints_background):
            self.window.get_surface().fill(theme.BACKGROUND)
        for depth, scene in enumerate(self.scenes[lowest:], lowest):
            use_context(next((each.context for each in self.scenes[depth::-1] if each.context), Context()))
            self.ui = self._ui(scene, live=scene is self.scene)
            if scene.overlay:
                self.ui.box(self.ui.area.inflate(2, 2), theme.SHADE, radius=0)
            scene.controls.begin()
            scene.draw(self.ui)
            scene.controls.settle(scene.always_focused)

    def _take(self, event: Event) -> None:
        repeated = event.type == pygame.KEYDOWN and self.keys.held(self.keys.action(event) or "")
        self.keys.track(event)
        self._stale |= event.type in _PRESSES
        if event.type in (*_PRESSES, pygame.MOUSEMOTION):
            # The system does not count a gamepad as a sign of life.
            pygame.display.set_allow_screensaver(event.type != PAD_PRESS)
        if event.type in _CLOSINGS:
            self.open.close_window()
        elif event.type in _MOUSE_EVENTS:
            self.input.take_mouse(self.scene, event, self.ui, self.window.get_surface().width / self.window.size[0])
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.input.take_key(self.scene, event, repeated=repeated)
        elif event.type == PAD_PRESS:
            if not self.scene.ignores(event.pad):
                self.input.take_key(self.scene, event, repeated=False)
        elif event.type == pygame.DROPFILE:
            self.open.dropped_file(Path(event.file))
        else:
            if event.type == pygame.WINDOWLEAVE:
                self.input.mouse = None
            elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self._in_front = event.type == pygame.WINDOWFOCUSGAINED
            self.scene.handle(event)
