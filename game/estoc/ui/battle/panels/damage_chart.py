"""The bar chart of an option's damage."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from estoc.resolver.api.odds import Odds
from estoc.text import percent, tr
from estoc.ui.battle.panels.appraisal import Appraisal
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.widgets import Ui

_MOST_BARS, _MOST_SHARED_BARS = 11, 6


class Bar(NamedTuple):
    """The chance of an amount of damage from `least` to `most`."""

    least: int
    most: int
    chance: Fraction


def bars(damage: dict[int, Fraction], fatal: int) -> list[Bar]:
    """A bar an amount if they fit. Otherwise amounts share bars, though never across the one that downs."""
    top = max(damage)
    last = min(top, max(_MOST_BARS - 1, fatal))
    width = 1 if last < _MOST_BARS else math.ceil((last - 1) / _MOST_SHARED_BARS)
    starts = [0, *range(1, last, width), last] if last else [0]
    ends = [*(start - 1 for start in starts[1:]), top]
    return [
        Bar(least, most, sum((chance for amount, chance in damage.items() if least <= amount <= most), Fraction()))
        for least, most in zip(starts, ends, strict=True)
    ]


@lru_cache(maxsize=1)
def _bars_of(appraisal: Appraisal, fatal: int) -> list[Bar]:
    return bars(appraisal.damage, fatal)


def draw_chart(ui: Ui, rect: Rect, appraisal: Appraisal, odds: Odds) -> None:
    """The bars that down the target are red, and the first of them has a skull."""
    shown = _bars_of(appraisal, odds.stake.left)
    step = min(44, (rect.width + 3) // len(shown))
    # No damage is often by far the likeliest. Its bar is then drawn broken, so that the others can be compared.
    harm = max((bar.chance for bar in shown[1:]), default=Fraction())
    tallest = min(max(harm, shown[0].chance), harm * 4 / 3) or Fraction(1)
    fatal = [bar for bar in shown if bar.least >= odds.stake.left]
    first_fatal = next((bar for bar in fatal if bar.chance), None)
    for index, bar in enumerate(shown):
        slot, (least, most, _) = rect.move_to(x=rect.x + index * step, w=step - 3), bar
        amount = str(least) if least == most else f"{least}+" if bar is shown[-1] else f"{least}–{most}"
        colour = theme.RED if bar in fatal else theme.GOLD if least else theme.DISABLED
        drawn = _draw_bar(ui, slot, amount, bar.chance, tallest, colour)
        if bar is first_fatal:
            y, colour = (drawn.top - 22, theme.RED) if drawn.height < 20 else (drawn.top + 9, theme.PANEL)
            ui.icon("skull", (slot.centerx, y), 12, colour)


def _draw_bar(ui: Ui, slot: Rect, amount: str, chance: Fraction, tallest: Fraction, colour: theme.Colour) -> Rect:
    """Draw a bar with its chance above and its amount below, and return its box."""
    ui.hotspot(slot, "", tip=tr("{amount} damage: {chance}", amount=amount, chance=percent(chance)), focusable=False)
    height = max(2, round((slot.height - 34) * min(chance, tallest) / tallest)) if chance else 0
    box, wide = slot.move_to(y=slot.bottom - 17 - height, h=height), slot.inflate(10, 0)
    ui.box(box, colour, radius=3)
    if chance > tallest:
        ui.box(box.move_to(y=box.top + 9, h=3), theme.PANEL, radius=0)
    if chance:
        ui.text(percent(chance), wide.move_to(y=box.top - 15, h=14), 10, theme.MUTED, align="centre")
    ui.text(amount, wide.move_to(y=slot.bottom - 16, h=16), 10 if "–" in amount else 12, align="centre")
    return box
