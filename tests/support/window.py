"""Drives the window with the events that a player's mouse and keyboard would send."""

import pygame
from pygame import Event

from estoc.ui.navigation import open_app
from estoc.ui.toolkit.keys import ACTIONS


class Window:
    def __init__(self, size=(1280, 720), **arguments):
        self.app = open_app(size, **arguments)

    @property
    def scene(self):
        return self.app.scene

    @property
    def labels(self):
        """Those of the widgets that can be used."""
        return [widget.label for widget in self.scene.controls.widgets if widget.act]

    @property
    def text(self):
        """All that the top scene has written, a text to a line."""
        return "\n".join(self.app.ui.written)

    def show(self, scene):
        self.app.push(scene)
        self.send()
        return scene

    def send(self, *events, dt=0.0):
        self.app.frame(events, dt)

    def settle(self, most_frames=2000, dt=0.25):
        """Let time pass until nothing moves."""
        for _ in range(most_frames):
            if not self.scene.animating:
                return
            self.send(dt=dt)
        raise AssertionError(f"{self.scene} is still moving")

    def widget(self, label):
        """The last widget with this label or key, scrolled into view."""
        found = [each for each in self.scene.controls.widgets if label in (each.label, each.key)]
        assert found, f"no {label!r} among {self.labels}"
        widget = found[-1]
        if widget.scroll and widget.shown != widget.rect:
            widget.scroll.reveal(widget.rect)
            self.send()
        return next(each for each in self.scene.controls.widgets if each.key == widget.key)

    def hover(self, label):
        self.move_to(self._centre(label))

    def click(self, *labels):
        for label in labels:
            self.click_at(self._centre(label))

    def move_to(self, pixel):
        self.send(_motion(pixel))

    def click_at(self, pixel, button=pygame.BUTTON_LEFT):
        presses = (Event(kind, pos=pixel, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.send(_motion(pixel), *presses)

    def wheel(self, notches):
        self.send(Event(pygame.MOUSEWHEEL, x=0, y=notches))

    def press(self, *names):
        """Press and release keys, each named by an action ("end-turn") or as pygame names it ("f5")."""
        for name in names:
            self.send(key_event(name), key_event(name, pygame.KEYUP))

    def type(self, text):
        self.send(Event(pygame.TEXTINPUT, text=text))

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)

    def _centre(self, label):
        return self.app.ui.pixels(self.widget(label).shown).center


def key_event(name, kind=pygame.KEYDOWN):
    name = ACTIONS[name][1][0] if name in ACTIONS else name
    mod = pygame.KMOD_LSHIFT if name.startswith("shift+") else 0
    key = pygame.key.key_code(name.removeprefix("shift+"))
    return Event(kind, key=key, mod=mod, scancode=0, unicode=name if len(name) == 1 else "")


def _motion(pixel):
    return Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
