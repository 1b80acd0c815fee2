"""The exact odds of the option in view."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.text import decimal, percent, phrase, tr
from estoc.ui.battle.board.labels import snug
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.appraisal import Appraisal, about, outlook
from estoc.ui.battle.panels.unit_card import ROW, explained, sum_in_lines
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.widgets import Ui

_MOST_BARS, _MOST_SHARED_BARS = 11, 6
_LEAD, _CHART = 32, 70
_FIGURE = 60
_NOTE = 13

Note = tuple[str, theme.Colour]


class Forecast(NamedTuple):
    """An option to show, and a remark on the way there."""

    appraisal: Appraisal
    title: str
    remark: str = ""
    risky: bool = False
    defending: bool = False
    """Whether the wounds are the chooser's own."""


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


def draw_odds(ui: Ui, room: Rect, legend: Legend, forecast: Forecast) -> int:
    """Draw it at the top of the room, scrolling if it must, and return its height."""
    appraisal, odds = forecast.appraisal, forecast.appraisal.odds
    advice, small_print = _advice(forecast), _small_print(legend, forecast)
    height = 53 + ROW * len(appraisal.sums)
    height += sum(ui.paragraph_height(text, room.width - 28, _NOTE) + 2 for text, _ in (*advice, *small_print))
    if odds and odds.wounds:
        height += _LEAD + ROW + _CHART + 4 + (ROW * (len(odds.answers) + 1) if _may_defend(odds) else 0)
    rect = room.move_to(h=min(height, room.height))
    ui.panel(rect)
    with ui.scrolling("odds", Rect(rect.x + 14, rect.y + 10, rect.width - 14, rect.height - 20)) as column:
        _heading(ui, column.take(26), forecast.title, outlook(appraisal) if odds and not odds.wounds else "")
        if odds and odds.wounds:
            _lead(ui, column.take(_LEAD), forecast)
            _summary(ui, column.take(ROW), legend, forecast, odds)
        _notes(ui, column, advice)
        if odds and odds.wounds:
            _chart(ui, column.take(_CHART), appraisal, odds)
            column.skip(4)
            _answers(ui, column, legend, odds)
        ui.box(inset(column.take(7), 0, 3), theme.BORDER if appraisal.sums or small_print else None, radius=0)
        for each in appraisal.sums:
            _sum(ui, column.take(ROW), each)
        _notes(ui, column, small_print)
    return rect.height


def _advice(forecast: Forecast) -> list[Note]:
    """What the option risks and costs, and what would raise its odds."""
    appraisal, notes = forecast.appraisal, list[Note]()
    if (risk := appraisal.risk) and risk.wounds:
        words = tr(
            "If you lose: {wounded} to be wounded, {downed} to be downed.",
            wounded=percent(risk.wounded),
            downed=percent(risk.downed),
        )
        notes.append((words, theme.RED))
    if forecast.remark and forecast.risky:
        notes.append((forecast.remark, theme.RED))
    if appraisal.cost:
        notes.append((cost_words(appraisal), theme.AMBER))
    # Tips are advice to the attacker.
    tips = () if forecast.defending else appraisal.tips
    return notes + [(tr("Tip: {tip}", tip=tip), theme.SKY) for tip in tips]


def _small_print(legend: Legend, forecast: Forecast) -> list[Note]:
    meaning = tr(legend.verb(forecast.appraisal.option.verb).text)
    notes: list[Note] = [(forecast.appraisal.detail, theme.TEXT), (meaning, theme.MUTED)]
    if about(forecast.appraisal.odds):
        notes.insert(0, (tr("These dice are too many to count exactly, so the odds are an estimate."), theme.AMBER))
    notes.insert(1, ("" if forecast.risky else forecast.remark, theme.GREEN))
    return [note for note in notes if note[0]]


def cost_words(appraisal: Appraisal) -> str:
    return tr("Cost: {cost}", cost=appraisal.cost) if appraisal.cost else ""


def _notes(ui: Ui, column: Column, notes: list[Note]) -> None:
    for text, colour in notes:
        column.skip(ui.paragraph(text, column.rest(), _NOTE, colour) + 2)


def _sum(ui: Ui, row: Rect, each: Sum) -> None:
    lit = ui.hotspot(row, each.title, tip=sum_in_lines(each.parts)).hovered
    title, number = columns(row, 0, _FIGURE)
    ui.text(each.title, title, theme.SMALL, theme.MUTED)
    ui.text(str(each.total), number, theme.SMALL, theme.GOLD if lit else theme.TEXT, bold=True, align="right")


def _heading(ui: Ui, rect: Rect, title: str, chance: str) -> None:
    taken = ui.text(chance, rect, 14, theme.GOLD, bold=True, align="right") + 8 if chance else 0
    snug(ui, title, rect.move_to(w=rect.width - taken), 17, bold=True)


def _lead(ui: Ui, rect: Rect, forecast: Forecast) -> None:
    appraisal = forecast.appraisal
    captions = (tr("wounded"), tr("downed")) if forecast.defending else (tr("to wound"), tr("to down"))
    ui.hotspot(rect, "", tip=tr("Misses, the best defence and armour are all counted."), focusable=False)
    figures = zip((appraisal.wounded, appraisal.downed), captions, (theme.GOLD, theme.RED), strict=True)
    for box, (chance, caption, colour) in zip(columns(rect, 0, 0, gap=4), figures, strict=True):
        taken = (
            ui.text(about(appraisal.odds) + percent(chance), box, 25, colour if chance else theme.DISABLED, bold=True)
            + 6
        )
        snug(ui, caption, Rect(box.x + taken, box.y + 7, box.width - taken, box.height - 7), 14)


def _summary(ui: Ui, rect: Rect, legend: Legend, forecast: Forecast, odds: Odds) -> None:
    mean, chance = decimal(forecast.appraisal.mean), percent(odds.chance)
    facts = [tr("{mean} damage on average", mean=mean)]
    if odds.stake.gauge != HEALTH:
        facts = [tr("{gauge}: −{mean} on average", gauge=tr(legend.gauge(odds.stake.gauge).title), mean=mean)]
    if odds.chance and not forecast.appraisal.foregone:
        other = phrase("{chance} to win") if forecast.appraisal.risk else phrase("{chance} to work")
        facts.append(tr("{chance} to hit", chance=chance) if odds.answers else tr(other, chance=chance))
    snug(ui, " · ".join(facts), rect, theme.SMALL, theme.MUTED)


def _chart(ui: Ui, rect: Rect, appraisal: Appraisal, odds: Odds) -> None:
    shown = _bars_of(appraisal, odds.stake.left)
    step = min(44, (rect.width + 3) // len(shown))
    # No damage is often by far the likeliest. Its bar is then drawn broken, so that the others can be compared.
    harm = max((bar.chance for bar in shown[1:]), default=Fraction())
    tallest = min(max(harm, shown[0].chance), harm * 4 / 3) or Fraction(1)
    marked = False
    for index, (least, most, chance) in enumerate(shown):
        slot, fatal = rect.move_to(x=rect.x + index * step, w=step - 3), least >= odds.stake.left
        amount = str(least) if least == most else f"{least}+" if index == len(shown) - 1 else f"{least}–{most}"
        ui.hotspot(
            slot, "", tip=tr("{amount} damage: {chance}", amount=amount, chance=percent(chance)), focusable=False
        )
        height = max(2, round((rect.height - 34) * min(chance, tallest) / tallest)) if chance else 0
        top = slot.bottom - 17 - height
        ui.box(slot.move_to(y=top, h=height), theme.RED if fatal else theme.GOLD if least else theme.DISABLED, radius=3)
        if chance > tallest:
            ui.box(slot.move_to(y=top + 9, h=3), theme.PANEL, radius=0)
        wide = slot.inflate(10, 0)
        if chance:
            ui.text(percent(chance), wide.move_to(y=top - 15, h=14), 10, theme.MUTED, align="centre")
        ui.text(amount, wide.move_to(y=slot.bottom - 16, h=16), 10 if "–" in amount else 12, align="centre")
        if fatal and not marked and chance:
            marked = True
            ui.icon(
                "skull",
                (slot.centerx, top - 22 if height < 20 else top + 9),
                12,
                theme.RED if height < 20 else theme.PANEL,
            )


def _may_defend(odds: Odds) -> bool:
    return len(odds.answers) > 1 or any(answer.works for answer in odds.answers)


def _answers(ui: Ui, column: Column, legend: Legend, odds: Odds) -> None:
    if not _may_defend(odds):
        return
    table_row(ui, column.take(ROW), tr("If it hits"), (tr("works"), tr("damage"), tr("downed")), heading=True)
    likeliest = max(odds.answers, key=lambda answer: answer.picked)
    for answer in sorted(odds.answers, key=lambda answer: (-answer.picked, answer.mean)):
        row, term = column.take(ROW), legend.verb(answer.verb)
        share = tr("The best defence against {share} of hits.", share=percent(answer.picked))
        ui.hotspot(row, "", tip=f"{explained(term)}\n{share}", focusable=False)
        title = tr("{defence} (likely)", defence=tr(term.title)) if answer is likeliest else tr(term.title)
        figures = (percent(answer.works) if answer.works else "–", decimal(answer.mean), percent(answer.downed))
        table_row(ui, row, title, figures, bold=answer is likeliest)


def table_row(
    ui: Ui, rect: Rect, title: str, figures: tuple[str, ...], *, heading: bool = False, bold: bool = False
) -> Rect:
    """A title, and figures in columns on its right. Returns the title's room."""
    first, *rest = columns(rect, 0, *[_FIGURE - 6] * len(figures), gap=0)
    size, colour = 11 if heading else theme.SMALL, theme.TEXT if bold else theme.MUTED
    snug(ui, title, first, size, colour, bold=bold)
    for figure, cell in zip(figures, rest, strict=True):
        ui.text(figure, cell, size, colour, bold=bold, align="right")
    return first
