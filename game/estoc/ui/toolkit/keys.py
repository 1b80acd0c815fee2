"""Named actions and the keys that do them.

Letters are known by what is printed on them and the digit row by its place, so both work on any keyboard layout.
Where a layout has no Latin letters, they go by their place too.
"""

from string import ascii_lowercase

import pygame
from pygame import Event

from estoc.content.user.settings import Settings
from estoc.text import Text, phrase, say, tr
from estoc.ui.toolkit.controls import ARROWS
from estoc.ui.toolkit.gamepads import BUTTONS, PAD_PRESS

OWN_KEYS = {"left-keys": "asdfgx", "right-keys": "hjkbnm"}
"""A set of keys for each of two players at one keyboard. The action `left-keys-2` gives a card's second answer."""
_OWN_KEY_TITLES = {
    "left-keys": phrase("Left player's answer {number}"),
    "right-keys": phrase("Right player's answer {number}"),
}

ACTIONS: dict[str, tuple[Text, tuple[str, ...]]] = {
    "confirm": (say("Confirm"), ("return", "enter", "space")),
    "back": (say("Back, or the menu"), ("escape",)),
    "up": (say("Cursor up"), ("up",)),
    "down": (say("Cursor down"), ("down",)),
    "left": (say("Cursor left"), ("left",)),
    "right": (say("Cursor right"), ("right",)),
    "next-focus": (say("Next button"), ("tab",)),
    "previous-focus": (say("Previous button"), ("shift+tab",)),
    "end-turn": (say("End the turn"), ("e",)),
    "undo": (say("Undo a move"), ("z", "backspace")),
    "show-zones": (say("Show zones and cones (hold)"), ("left alt", "v")),
    "zoom-in": (say("Zoom in"), ("page up", "=", "+", "[+]")),
    "zoom-out": (say("Zoom out"), ("page down", "-", "[-]", ")")),
    "centre": (say("Centre on the unit"), ("c",)),
    "next-target": (say("Next target"), ("t",)),
    "waypoint": (say("Set a waypoint"), ("w",)),
    "sheet": (say("Unit's sheet"), ("i",)),
    "log": (say("Log"), ("l",)),
    "story": (say("Tasks and dialogue"), ("r",)),
    "rulebook": (say("Rulebook"), ("f1",)),
    "quick-save": (say("Quick save"), ("f5",)),
    "full-screen": (say("Full screen"), ("f11",)),
    **{f"action-{n}": (say("Action {number}", number=n), (str(n % 10), f"[{n % 10}]")) for n in range(1, 11)},
    **{
        f"{side}-{number}": (say(_OWN_KEY_TITLES[side], number=number), (key,))
        for side, keys in OWN_KEYS.items()
        for number, key in enumerate(keys, 1)
    },
}
"""Each action's title and its default keys, of which the first is the one shown."""

_CAPTIONS = {
    "return": phrase("Enter"),
    "escape": phrase("Esc"),
    "space": phrase("Space"),
    "backspace": phrase("Backspace"),
    "shift+tab": phrase("Shift+Tab"),
    "left alt": phrase("Alt"),
    "page up": phrase("Page Up"),
    "page down": phrase("Page Down"),
    "up": phrase("Up arrow"),
    "down": phrase("Down arrow"),
    "left": phrase("Left arrow"),
    "right": phrase("Right arrow"),
}
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def key_name(event: Event) -> str:
    """The name under which the key of an event is stored."""
    scancode = getattr(event, "scancode", 0)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return str((scancode - pygame.KSCAN_1 + 1) % 10)
    if event.key == pygame.K_TAB and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
        return "shift+tab"
    return pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()


def _latin_name(event: Event) -> str:
    """For a key of another alphabet, the letter at its place on a QWERTY keyboard."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return ascii_lowercase[place] if 0 <= place < len(ascii_lowercase) and not key_name(event).isascii() else ""


class Keys:
    """The default keys, with the player's own laid over them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._held: set[str | None] = set()
        self.pad = 0
        """The gamepad that was last pressed; 0 once the keyboard or the mouse is."""

    def action(self, event: Event) -> str | None:
        """What a key that goes down or up, or a gamepad's press, stands for. None for any other event."""
        if event.type == PAD_PRESS:
            return str(event.action)
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return None
        action = self._owner(key_name(event)) or self._owner(_latin_name(event))
        mod = getattr(event, "mod", 0) if event.type == pygame.KEYDOWN and event.key not in _MODIFIER_KEYS else 0
        if mod & pygame.KMOD_ALT and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return "full-screen"
        # A chord belongs to the system. Alt also shows the zones, over which the cursor may still be steered.
        chord = mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or (mod & pygame.KMOD_ALT and action not in ARROWS)
        return None if chord else action

    def label(self, action: str) -> str:
        """The action's key, as shown to the player; its button, while a gamepad is in use."""
        captions = (caption for each, caption in BUTTONS.values() if each == action and self.pad)
        return tr(caption) if (caption := next(captions, "")) else self.key_label(action)

    def key_label(self, action: str) -> str:
        """The action's key on the keyboard."""
        name = self._keys(action)[0]
        return tr(_CAPTIONS[name]) if name in _CAPTIONS else name.title()

    def held(self, action: str) -> bool:
        """Whether the action's key is down."""
        return action in self._held

    def track(self, event: Event) -> None:
        """Follow which keys are down, and which device is in use."""
        if event.type in (PAD_PRESS, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.pad = getattr(event, "pad", 0)
        if event.type == pygame.KEYDOWN:
            self._held.add(self.action(event))
        elif event.type == pygame.KEYUP:
            self._held -= {self.action(event), "full-screen"}
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()

    def rebind(self, action: str, name: str) -> None:
        """Give an action a key. An action that would lose its own key gets this one's old key in exchange."""
        owner, old = self._owner(name), self._keys(action)[0]
        if owner and self._keys(owner)[0] == name:
            self._settings.keys[owner] = old
        self._settings.keys[action] = name

    def _keys(self, action: str) -> tuple[str, ...]:
        own = self._settings.keys.get(action)
        return (own,) if own else ACTIONS[action][1]

    def _owner(self, name: str) -> str | None:
        rebound_first = sorted(ACTIONS, key=lambda action: action not in self._settings.keys)
        return next((action for action in rebound_first if name in self._keys(action)), None)
