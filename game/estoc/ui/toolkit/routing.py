"""Passing the mouse, the keys and the gamepads to a scene: to its widgets first, and then to the scene itself."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Event

from estoc.ui.toolkit.controls import Controls, Widget
from estoc.ui.toolkit.gamepads import PAD_PRESS
from estoc.ui.toolkit.keys import Keys
from estoc.ui.toolkit.widgets import Ui

_STEERING = ("up", "down", "left", "right", "next-focus", "previous-focus")
_REPEATING = (*_STEERING, "zoom-in", "zoom-out")
_OFF_SCREEN = (-9, -9)


class Receiver(Protocol):
    """The part of a scene that takes input."""

    controls: Controls
    always_focused: bool

    def handle(self, event: Event) -> bool: ...
    def on_action(self, action: str) -> None: ...


class InputRouter:
    """`mouse` is the pointer in pixels, and `keyboard` whether a key has been used since it moved."""

    def __init__(self, keys: Keys, on_click: Callable[[], None], on_full_screen: Callable[[], None]) -> None:
        self._keys, self._on_click, self._on_full_screen = keys, on_click, on_full_screen
        self.mouse: tuple[int, int] | None = None
        self.keyboard = False

    def take_mouse(self, scene: Receiver, event: Event, ui: Ui, density: float) -> None:
        """Pass on a mouse event. `density` is the pixels in one unit of the window's size."""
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

    def take_key(self, scene: Receiver, event: Event, *, repeated: bool) -> None:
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
