"""A button for each verb of a unit. Few are drawn large, more in two or three rows, and very many on pages."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.text import tr
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import centred, columns, inset, rows
from estoc.ui.toolkit.reuse import ReusedPanel
from estoc.ui.toolkit.widgets import Ui

VERB = "verb "
_NARROWEST, _NARROWEST_IN_THREE_ROWS, _WIDEST, _GAP = 148, 128, 220, 4


class VerbButton(NamedTuple):
    """Without `act` it is greyed, and its `detail` says why."""

    verb: str
    title: str
    detail: str
    icon: str
    tip: str
    act: Act | None
    wanted: bool = False
    """Whether a task asks for it."""


class ActionBar:
    """A button's number counts from the first of all, whichever page is on show. `keys` labels a number's key."""

    def __init__(self, buttons: Sequence[VerbButton], keys: Callable[[int], str]) -> None:
        self.buttons, self._keys = buttons, keys
        self._page = 0
        self._last_frame = ReusedPanel()

    def draw(self, ui: Ui, rect: Rect, armed: str) -> None:
        state = armed, self._page, [*map(self._keys, range(1, len(self.buttons) + 1))]
        self._last_frame.draw(ui, rect, state, partial(self._draw, ui, rect, armed))

    def _draw(self, ui: Ui, rect: Rect, armed: str) -> None:
        across, count = rect.width // _NARROWEST, len(self.buttons)
        if count <= across:
            boxes = columns(rect.move_to(w=min(rect.width, _WIDEST * count)), *[0] * count, gap=_GAP)
        else:
            deep = 2 if count <= 2 * across else 3
            across = across if deep == 2 else rect.width // _NARROWEST_IN_THREE_ROWS
            widths = [0] * min(across, math.ceil(count / deep))
            boxes = [box for row in rows(rect, *[0] * deep, gap=_GAP - 1) for box in columns(row, *widths, gap=_GAP)]
        size = len(boxes) - 1 if count > len(boxes) else max(1, count)
        pages = max(1, math.ceil(count / size))
        page = self._page % pages
        shown = list(enumerate(self.buttons, 1))[page * size : (page + 1) * size]
        for (number, button), box in zip(shown, boxes, strict=False):
            _draw_button(ui, box, self._keys(number), button, button.verb == armed)
        if pages > 1:
            label = tr("More ({page}/{pages})", page=page + 1, pages=pages)
            ui.button(boxes[-1], label, self._turn_page, icon="next", size=theme.SMALL, key="more")

    def _turn_page(self) -> None:
        self._page += 1


def _draw_button(ui: Ui, rect: Rect, key: str, button: VerbButton, armed: bool) -> None:
    """The detail gets the lines that it has room for. The tip has all of it."""
    ui.card(rect, button.title, button.act, selected=armed, tip=button.tip, key=VERB + button.verb)
    if button.wanted:
        ui.box(rect, None, theme.GOLD, pen=2)
    usable, tall, inner = button.act is not None, rect.height > 56, inset(rect, 7, 2)
    lines = ui.lines(button.detail, inner.width, 11)[: 3 if tall else 1] if button.detail and rect.height > 32 else ()
    if len(lines) == 1 and lines[0] != button.detail:
        lines = (ui.lines(button.detail, inner.width - 10, 11)[0] + "…",)
    column = centred(inner, inner.width, 20 + 14 * len(lines))
    glyph, title, cap = columns(column.move_to(h=20), 17, 0, 16 if key else 1, gap=4)
    ui.icon("flag" if button.wanted else button.icon, glyph.center, 17, theme.GOLD if usable else theme.DISABLED)
    ui.fitted_text(button.title, title, 14 if tall else 13, theme.TEXT if usable else theme.DISABLED, bold=True)
    ui.key_cap(centred(cap, 16, 16), key, enabled=usable)
    for index, line in enumerate(lines):
        ui.text(line, column.move_to(y=column.y + 20 + 14 * index, h=14), 11, theme.MUTED if usable else theme.DISABLED)
