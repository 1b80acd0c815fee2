"""One screen of the game."""

from typing import TYPE_CHECKING

from pygame import Event

from estoc.ui.toolkit.controls import Controls
from estoc.ui.toolkit.widgets import Ui

if TYPE_CHECKING:
    from estoc.ui.app import App


class Scene:
    """The top scene gets the input and the time. One with a `battle` attribute has it saved if the game crashes."""

    overlay = False
    """Whether the scene below shows through, dimmed."""
    always_focused = True
    """If not, the arrows and `confirm` are the scene's until Tab enters the widgets, and again once `back` leaves."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()

    @property
    def animating(self) -> bool:
        """Whether frames are wanted though nothing is touched."""
        return False

    def draw(self, ui: Ui) -> None:
        """Draw everything, and change nothing."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def handle(self, event: Event) -> bool:
        """Take an event that no widget took; its `pos` is in pixels. True keeps a key from becoming an action."""
        return False

    def on_action(self, action: str) -> None:
        """Do what a key stands for."""
        if action == "back":
            self.app.pop()

    def close(self) -> None:
        """Called when the scene leaves the stack, and when the window closes."""
