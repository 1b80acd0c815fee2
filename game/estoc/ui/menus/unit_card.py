"""A unit's sheet outside a battle, for the rulebook and the army builder."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from estoc.resolver.api.cards import Line
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.text import say, tr
from estoc.ui.art.liveries import LIVERIES, Livery
from estoc.ui.art.portraits import full_length
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.widgets import Ui

_NARROWEST = 220


def draw_figure(ui: Ui, rect: Rect, ruleset: AnyRuleset, sheet: Any, livery: Livery = LIVERIES[0]) -> None:
    """Its figure."""
    look = ruleset.look(ruleset.stand_in(sheet))
    ui.picture(full_length(look, livery, ui.px(min(rect.size))), rect.center)


def draw_portrait(
    ui: Ui, column: Column, ruleset: AnyRuleset, sheet: Any, title: str, livery: Livery = LIVERIES[0]
) -> None:
    """Its figure, title and description."""
    figure, words = columns(column.rest().move_to(height=76), 76, 0)
    draw_figure(ui, figure, ruleset, sheet, livery)
    ui.text(title, words.move_to(height=32), 22, serif=True)
    column.take(max(76, 36 + ui.paragraph(tr(sheet.text), words.move(0, 34), 14, theme.MUTED)))


def draw_numbers(ui: Ui, column: Column, ruleset: AnyRuleset, sheet: Any) -> None:
    """Its gauges, gear and numbers: short lines side by side, long ones alone. Each explains itself in a tip."""
    fighter, terms = ruleset.stand_in(sheet), ruleset.data.gauges
    gauges = [
        Line(say(terms[name].title), str(gauge.left), [say(terms[name].text)], gear=True)
        for name, gauge in fighter.gauges.items()
        if name in terms
    ]
    draw_card(ui, column, ruleset.card(fighter), gauges)


def draw_card(ui: Ui, column: Column, card: Sequence[Line], gauges: Sequence[Line] = ()) -> None:
    """The lines of a card, after those of some gauges."""
    for group in (gauges, [line for line in card if line.gear], [line for line in card if not line.gear]):
        rows = Column(column.rest())
        _draw_lines(ui, rows, group)
        column.take(rows.y - rows.rect.y)


def _draw_lines(ui: Ui, column: Column, lines: Sequence[Line]) -> None:
    across = max(1, column.rect.width // _NARROWEST)
    free: list[Rect] = []
    for line in lines:
        needed = ui.text_width(line.title, 14, bold=line.gear) + ui.text_width(line.value, 14) + 28
        if needed > column.rect.width // across - 16:
            free = []
            _draw_line(ui, column.take(_height(ui, line, column.rect.width)), line)
        else:
            free = free or columns(column.take(26), *[0] * across)
            _draw_line(ui, free.pop(0), line)


def _height(ui: Ui, line: Line, width: int) -> int:
    return 6 + max(20, ui.paragraph_height(line.value, _value_room(ui, line, width - 12), 14))


def _value_room(ui: Ui, line: Line, width: int) -> int:
    return max(width // 3, width - ui.text_width(line.title, 14, bold=line.gear) - 12)


def _draw_line(ui: Ui, rect: Rect, line: Line) -> None:
    terms = [tr("{term}: {value}", term=say(term), value=value) for term, value in line.parts]
    tip = "\n".join(filter(None, [*map(str, line.notes), *terms]))
    if ui.hotspot(rect, line.title, tip=tip, key=f"line {line.title}").hovered and tip:
        ui.box(rect, theme.RAISED, radius=5)
    inner = inset(rect, 6, 3)
    title, value = columns(inner, 0, _value_room(ui, line, inner.width), gap=8)
    ui.text(line.title, title.move_to(height=20), 14, theme.TEXT if line.gear else theme.MUTED, bold=line.gear)
    ui.paragraph(line.value, value, 14, align="right")
    ui.box(Rect(inner.x, rect.bottom - 1, inner.width, 1), theme.RAISED, radius=0)
