"""A button for each verb. Few are drawn large, more in two rows, and many on pages."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from estoc.text import tr
from estoc.ui.battle.board.labels import snug
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

VERB = "verb "
_NARROWEST, _WIDEST, _GAP = 166, 200, 5


class Slot(NamedTuple):
    """One verb's button."""

    verb: str
    title: str
    detail: str
    icon: str
    tip: str
    act: Act


class ActionBar:
    """The number keys go to the page on show."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self._slots = self._shown = slots
        self._page = 0

    def press(self, number: int) -> None:
        if number <= len(self._shown):
            self._shown[number - 1].act()

    def draw(self, ui: Ui, rect: Rect, armed: str) -> None:
        across, count = rect.width // _NARROWEST, len(self._slots)
        if count <= across:
            boxes = columns(rect.move_to(w=min(rect.width, _WIDEST * count)), *[0] * count, gap=_GAP)
        else:
            widths = [0] * min(across, math.ceil(count / 2))
            boxes = [box for row in rows(rect, 0, 0, gap=4) for box in columns(row, *widths, gap=_GAP)]
        size = len(boxes) - 1 if count > len(boxes) else max(1, count)
        pages = max(1, math.ceil(count / size))
        page = self._page % pages
        self._shown = self._slots[page * size : (page + 1) * size]
        for number, (slot, box) in enumerate(zip(self._shown, boxes, strict=False), 1):
            _draw_slot(ui, box, number, slot, slot.verb == armed)
        if pages > 1:
            label = tr("More ({page}/{pages})", page=page + 1, pages=pages)
            ui.button(boxes[-1], label, self._turn_page, icon="next", size=theme.SMALL, key="more")

    def _turn_page(self) -> None:
        self._page += 1


def _draw_slot(ui: Ui, rect: Rect, number: int, slot: Slot, armed: bool) -> None:
    ui.card(rect, slot.title, slot.act, selected=armed, tip=slot.tip, key=VERB + slot.verb)
    tall = rect.height > 44
    glyph, words = columns(inset(rect, 7, 0), 22 if tall else 17, 0, gap=6)
    ui.icon(slot.icon, glyph.center, glyph.width, theme.GOLD)
    if number < 10:
        digit = Rect(rect.right - 15, rect.y + (3 if tall else 0), 9, 14 if tall else rect.height)
        ui.text(str(number), digit, 10, theme.MUTED, align="right")
        words.width -= 0 if tall else 8
    if tall and slot.detail:
        size, top = (
            (12, words.centery + 1) if ui.text_width(slot.detail, 12) <= words.width else (11, words.centery - 6)
        )
        ui.paragraph(slot.detail, words.move_to(y=top), size, theme.MUTED, most_lines=2)
        words = words.move_to(y=top - 19, h=20)
    snug(ui, slot.title, words, 14 if tall else 12, bold=True)
