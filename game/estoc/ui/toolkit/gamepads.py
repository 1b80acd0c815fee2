"""Gamepads. Their buttons and sticks become presses of the same named actions as the keys do."""

import contextlib

import pygame
from pygame import Event
from pygame._sdl2 import controller

from estoc.text import phrase

PAD_PRESS = pygame.event.custom_type()
"""An event with an `action`, and the number of its `pad`, from 1."""

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("confirm", "A"),
    pygame.CONTROLLER_BUTTON_B: ("back", "B"),
    pygame.CONTROLLER_BUTTON_X: ("next-focus", "X"),
    pygame.CONTROLLER_BUTTON_Y: ("end-turn", "Y"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("undo", "LB"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("next-target", "RB"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: ("waypoint", "L3"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: ("sheet", "R3"),
    pygame.CONTROLLER_BUTTON_BACK: ("log", phrase("Select")),
    pygame.CONTROLLER_BUTTON_START: ("back", phrase("Start")),
    pygame.CONTROLLER_BUTTON_DPAD_UP: ("up", ""),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: ("down", ""),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: ("left", ""),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: ("right", ""),
}
"""Each button's action and caption."""

_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "zoom-out"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "zoom-in"),
}
_REPEATING = {action for pair in _AXES.values() for action in pair}
# An axis runs to 32767. It lets go lower than it presses, so that a trembling stick presses once.
_PRESS_AT, _RELEASE_AT = 20000, 12000
_FIRST_REPEAT, _NEXT_REPEAT = 0.35, 0.09


class Gamepads:
    """Numbers the pads in the order that they came. A pad that is plugged in again takes the first free number."""

    def __init__(self) -> None:
        controller.init()
        self._numbers: dict[int, int] = {}
        self._opened: dict[int, controller.Controller] = {}
        self._held: dict[tuple[int, str, int], tuple[str, float]] = {}
        """By pad and button or axis: the action, and the seconds until it repeats."""

    @property
    def count(self) -> int:
        """The highest number of a pad that is plugged in."""
        return max(self._numbers.values(), default=0)

    @property
    def repeating(self) -> bool:
        """Whether a direction is being held."""
        return bool(self._held)

    def translate(self, event: Event) -> Event:
        """The press that a pad's event makes. Any other event comes back as it is."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._numbers.pop(event.instance_id, None)
            self._opened.pop(event.instance_id, None)
            self._held.clear()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._held.pop((self._number(event.instance_id), "button", event.button), None)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
            return self._press((self._number(event.instance_id), "button", event.button), BUTTONS[event.button][0])
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._tilt(event)
        return event

    def repeats(self, seconds: float) -> list[Event]:
        """Let time pass, and press again whatever has been held long enough."""
        presses = []
        for source, (action, left) in self._held.items():
            self._held[source] = (action, left - seconds if left > seconds else _NEXT_REPEAT)
            if left <= seconds:
                presses.append(Event(PAD_PRESS, action=action, pad=source[0]))
        return presses

    def _open(self, index: int) -> None:
        # It may have been unplugged again already.
        with contextlib.suppress(pygame.error):
            pad = controller.Controller(index)
            instance = pad.as_joystick().get_instance_id()
            self._opened[instance] = pad
            self._number(instance)

    def _number(self, instance: int) -> int:
        free = min({*range(1, len(self._numbers) + 2)} - {*self._numbers.values()})
        return self._numbers.setdefault(instance, free)

    def _tilt(self, event: Event) -> Event:
        source, action = (self._number(event.instance_id), "axis", event.axis), _AXES[event.axis][event.value > 0]
        if abs(event.value) < _RELEASE_AT:
            self._held.pop(source, None)
        elif abs(event.value) > _PRESS_AT and action != self._held.get(source, ("",))[0]:
            return self._press(source, action)
        return event

    def _press(self, source: tuple[int, str, int], action: str) -> Event:
        if action in _REPEATING:
            self._held[source] = (action, _FIRST_REPEAT)
        return Event(PAD_PRESS, action=action, pad=source[0])
