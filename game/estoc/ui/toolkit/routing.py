"""Passing the mouse, the keys and the gamepads to a scene: to its widgets first, and then to the scene itself."""

from collections.abc import Callable

import pygame
from pygame import Event

from estoc.ui.toolkit.controls import ARROWS, Widget
from estoc.ui.toolkit.gamepads import PAD_PRESS
from estoc.ui.toolkit.keys import Keys
from estoc.ui.toolkit.scenes import BaseScene
from estoc.ui.toolkit.widgets import Ui

PRESSES = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, pygame.TEXTINPUT, PAD_PRESS)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_STEERING = (*ARROWS, "next-focus", "previous-focus")
_REPEATING = (*_STEERING, "zoom-in", "zoom-out")
_OFF_SCREEN = (-9, -9)


class InputRouter:
    """`mouse` is the pointer in pixels, and `keyboard` whether a key has been used since it moved."""

    def __init__(self, keys: Keys, on_click: Callable[[], None], on_full_screen: Callable[[], None]) -> None:
        self._keys, self._on_click, self._on_full_screen = keys, on_click, on_full_screen
        self.mouse: tuple[int, int] | None = None
        self.keyboard = False
        self.in_front = True
        """Whether the window has the system's focus."""

    def take(self, scene: BaseScene, event: Event, ui: Ui, density: float) -> None:
        """Pass on an event. `density` is the pixels in one unit of the window's size."""
        repeated = event.type == pygame.KEYDOWN and self._keys.held(self._keys.action(event) or "")
        self._keys.track(event)
        self._track(event)
        if event.type in _MOUSE_EVENTS:
            self._take_mouse(scene, event, ui, density)
        elif event.type not in PRESSES:
            scene.handle(event)
        elif not (event.type == PAD_PRESS and scene.ignores(event.pad)):
            self._take_key(scene, event, repeated=repeated)

    def _track(self, event: Event) -> None:
        if event.type in (*PRESSES, pygame.MOUSEMOTION):
            # The system does not count a gamepad as a sign of life.
            pygame.display.set_allow_screensaver(event.type != PAD_PRESS)
        elif event.type == pygame.WINDOWLEAVE:
            self.mouse = None
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.in_front = event.type == pygame.WINDOWFOCUSGAINED

    def _take_mouse(self, scene: BaseScene, event: Event, ui: Ui, density: float) -> None:
        if event.type != pygame.MOUSEWHEEL:
            self.mouse = (round(event.pos[0] * density), round(event.pos[1] * density))
            event = Event(event.type, {**event.dict, "pos": self.mouse})
        self.keyboard = False
        point = ui.points(self.mouse or _OFF_SCREEN)
        taken = scene.controls.point(event, point)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            widget = scene.controls.at(point)
            if not scene.always_focused:
                scene.controls.focus = None
            elif widget and widget.focusable:
                scene.controls.focus = widget.key
            self._use(widget)
        if not taken:
            scene.handle(event)

    def _take_key(self, scene: BaseScene, event: Event, *, repeated: bool) -> None:
        """Pass on a key, typed text or a gamepad's button. `repeated` is true for a key that is being held down."""
        self.keyboard |= event.type == PAD_PRESS
        action, focused = self._keys.action(event), scene.controls.focused
        typing = event.type != PAD_PRESS and not (repeated and action == "confirm")
        if focused and focused.edit and typing and focused.edit(event):
            return
        if (repeated and action not in _REPEATING) or scene.handle(event) or not action:
            return
        self.keyboard |= action in _STEERING or action == "confirm"
        if action == "full-screen":
            self._on_full_screen()
        elif action == "confirm" and focused:
            self._use(focused)
        elif action == "back" and not scene.always_focused and scene.controls.leave():
            return
        elif not scene.controls.navigate(action):
            scene.on_action(action)

    def _use(self, widget: Widget | None) -> None:
        if widget and widget.act:
            self._on_click()
            widget.act()
