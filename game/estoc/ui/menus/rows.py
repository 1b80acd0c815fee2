"""Rows that several menus have."""

import time
from pathlib import Path

from pygame import Rect

from estoc.content.home import written_at
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import Words, line_height
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui


def draw_entry(
    ui: Ui, rect: Rect, icon: str, title: str, detail: str, act: Act, *, selected: bool = False, key: str = ""
) -> None:
    """A button of two lines after an icon."""
    glyph, words = columns(inset(rect, 14, 7), 24, 0)
    tip = detail if ui.text_width(detail, theme.SMALL) > words.width else ""
    if ui.card(rect, title, act, selected=selected, tip=tip, key=key).shown:
        top, bottom = rows(words, 0, 0, gap=0)
        ui.icon(icon, glyph.center, 22, theme.GOLD)
        ui.text(title, top if detail else words, bold=True)
        ui.text(detail, bottom, theme.SMALL, theme.MUTED)


def draw_gear_slot(ui: Ui, rect: Rect, slot: str, gear: Words, change: Act, *, key: str, tip: Words = "") -> None:
    """A button that names a slot and the gear in it."""
    ui.card(rect, slot, change, tip=tip, key=key)
    label, value, arrow = columns(inset(rect, 12, 0), ui.text_width(slot, 14) + 2, 0, 14, gap=6)
    ui.text(slot, label, 14, theme.MUTED)
    ui.text(gear, value, 14, theme.GOLD, bold=True, align="right")
    ui.text("›", arrow.move(0, -2), 22, theme.MUTED, bold=True, align="right")


def draw_bullet(
    ui: Ui, column: Column, icon: str, words: Words, colour: theme.Colour = theme.GOLD, size: int = theme.BODY
) -> None:
    """A paragraph after an icon."""
    glyph, text = columns(column.rest(), size + 3, 0, gap=8)
    ui.icon(icon, (glyph.centerx, glyph.y + line_height(size) / 2), size + 1, colour)
    column.take(ui.paragraph(words, text, size, colour))


def draw_fault(ui: Ui, column: Column, title: Words, fault: Words) -> None:
    """Why the chosen file cannot be used."""
    column.take(ui.paragraph(title, column.rest(), theme.HEADING, theme.RED))
    column.take(ui.paragraph(fault, column.rest()))


def date_of(path: Path) -> str:
    """When a file was written."""
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(written_at(path)))
