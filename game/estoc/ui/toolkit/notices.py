"""What floats over a scene: the focus ring, tooltips and toasts."""

from dataclasses import dataclass

from pygame import Rect

from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Widget
from estoc.ui.toolkit.layout import inset
from estoc.ui.toolkit.widgets import Ui


@dataclass
class Toast:
    """A message, and the seconds for which it still shows."""

    text: str
    left: float


def draw_notices(ui: Ui, toasts: list[Toast]) -> None:
    """Draw them all over a finished scene."""
    subject = ui.controls.focused if ui.keyboard else ui.mouse and ui.controls.at(ui.mouse)
    if subject and ui.keyboard and subject.shown:
        ui.box(subject.shown.inflate(6, 6), None, theme.TEXT, theme.RADIUS + 3, pen=2)
    if subject and subject.tip and subject.shown:
        _tooltip(ui, subject)
    top = 16
    for toast in toasts:
        rect = _measured(ui, toast.text, 640, theme.BODY).move_to(midtop=(ui.area.centerx, top))
        _bubble(ui, toast.text, rect, theme.BODY)
        top = rect.bottom + 8


def _tooltip(ui: Ui, widget: Widget) -> None:
    rect = _measured(ui, widget.tip, 360, theme.SMALL + 1)
    rect.midtop = (widget.shown.centerx, widget.shown.bottom + 8)
    if rect.bottom > ui.area.bottom - 6:
        rect.bottom = widget.shown.top - 8
    _bubble(ui, widget.tip, rect.clamp(inset(ui.area, 6)), theme.SMALL + 1)


def _measured(ui: Ui, text: str, widest: int, size: int) -> Rect:
    width = min(widest, max(ui.text_width(line, size) for line in text.split("\n")) + 2)
    return Rect(0, 0, width + 24, ui.paragraph_height(text, width, size) + 16)


def _bubble(ui: Ui, text: str, rect: Rect, size: int) -> None:
    ui.box(rect, theme.BACKGROUND, theme.GOLD)
    ui.paragraph(text, inset(rect, 12, 8), size)
