"""Copying a panel from the last frame when nothing in it has changed, which is quicker than drawing it."""

from collections.abc import Callable

from pygame import Rect, Surface

from estoc.text import current_language
from estoc.ui.toolkit.controls import Widget
from estoc.ui.toolkit.widgets import Ui


class ReusedPanel:
    """One panel's last picture and widgets. It must lie on the plain background."""

    def __init__(self) -> None:
        self._state: object = None
        self._picture = Surface((0, 0))
        self._widgets: list[Widget] = []
        self._written: list[str] = []

    def draw(self, ui: Ui, rect: Rect, state: object, draw: Callable[[], object]) -> None:
        """Call `draw` if `state`, which holds all that it shows, has changed, or if it has the pointer or the focus."""
        pixels = ui.pixels(rect)
        state = state, pixels, current_language(), [scroll.offset for scroll in ui.controls.scrolls.values()]
        has_focus = any(widget.key == ui.controls.focus for widget in self._widgets)
        if has_focus or (ui.mouse and rect.collidepoint(ui.mouse)):
            self._state = None
            self._record(ui, draw)
        elif state != self._state:
            self._state = state
            self._record(ui, draw)
            self._picture = ui.surface.subsurface(pixels.clip(ui.surface.get_rect())).copy()
        else:
            ui.surface.blit(self._picture, pixels)
            ui.written += self._written
            for widget in self._widgets:
                ui.controls.add(widget)

    def _record(self, ui: Ui, draw: Callable[[], object]) -> None:
        widgets, written = len(ui.controls.widgets), len(ui.written)
        draw()
        self._widgets, self._written = ui.controls.widgets[widgets:], ui.written[written:]
