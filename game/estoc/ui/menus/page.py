"""The frame that every full screen shares: a heading, a body and a row of buttons."""

from pygame import Rect

from estoc.text import tr
from estoc.ui.app import Scene
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, centred, columns, rows
from estoc.ui.toolkit.widgets import Ui

ROW = 44
_LARGEST = (1480, 940)


def page_area(ui: Ui) -> Rect:
    """The part of the window that a full screen fills."""
    return centred(ui.area, min(_LARGEST[0], ui.area.width - 56), min(_LARGEST[1], ui.area.height - 36))


def page(ui: Ui, title: Words, subtitle: Words = "") -> tuple[Rect, Rect]:
    """Draw the heading, and return the room for the body and for the buttons."""
    head, body, foot = rows(page_area(ui), 46, 0, 48, gap=14)
    used = ui.text(title, head, theme.TITLE, theme.GOLD, serif=True) + 20
    ui.text(subtitle, Rect(head.x + used, head.y + 8, head.width - used, head.height - 8), colour=theme.MUTED)
    return body, foot


def footer(ui: Ui, foot: Rect, scene: Scene, label: Words = "", act: Act | None = None, tip: Words = "") -> Rect:
    """Draw the main button, if there is one, and Back. Returns the room between them."""
    back, between, onward = columns(foot, 170, 0, 280)
    if label:
        ui.button(onward, label, act, primary=True, size=17, tip=tip)
    ui.button(back, tr("Back"), lambda: scene.on_action("back"))
    return between


def heading(ui: Ui, column: Column, words: Words) -> None:
    """The title of a part of a column."""
    ui.text(words, column.take(28), 17, theme.GOLD, bold=True)


def prose(ui: Ui, column: Column, words: Words, colour: theme.Colour = theme.TEXT, size: int = theme.BODY) -> None:
    """A paragraph in a column."""
    if str(words):
        column.take(ui.paragraph(words, column.rest(), size, colour))
