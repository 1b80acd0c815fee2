"""The exact odds of the option in view."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.text import decimal, percent, phrase, tr
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.appraisal import Appraisal, estimate_sign, outlook
from estoc.ui.battle.panels.damage_chart import draw_chart
from estoc.ui.battle.panels.unit_card import ROW, explained, sum_in_lines
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.reuse import ReusedPanel
from estoc.ui.toolkit.widgets import Ui

_LEAD, _CHART = 32, 70
_NUMBER = 60
_NOTE = 13

Note = tuple[str, theme.Colour]


class Forecast(NamedTuple):
    """An option to show, and a remark on the way there."""

    appraisal: Appraisal
    title: str
    remark: str = ""
    risky: bool = False
    defending: bool = False
    """Whether the wounds are the player's own."""


def draw_odds(ui: Ui, room: Rect, legend: Legend, forecast: Forecast, last_frame: ReusedPanel) -> int:
    """Draw it at the top of the room, scrolling if it must, and return its height."""
    odds, notes = forecast.appraisal.odds, (*_advice(forecast), *_small_print(legend, forecast))
    height = 53 + ROW * len(forecast.appraisal.sums)
    height += sum(ui.paragraph_height(text, room.width - 28, _NOTE) + 2 for text, _ in notes)
    if odds and odds.wounds:
        height += _LEAD + ROW + _CHART + 4 + (ROW * (len(odds.answers) + 1) if _may_defend(odds) else 0)
    rect = room.move_to(h=min(height, room.height))
    last_frame.draw(ui, rect, forecast, partial(_draw_panel, ui, rect, legend, forecast))
    return rect.height


def _draw_panel(ui: Ui, rect: Rect, legend: Legend, forecast: Forecast) -> None:
    appraisal, odds, small_print = forecast.appraisal, forecast.appraisal.odds, _small_print(legend, forecast)
    ui.panel(rect)
    with ui.scrolling("odds", Rect(rect.x + 14, rect.y + 10, rect.width - 14, rect.height - 20)) as column:
        _heading(ui, column.take(26), forecast.title, outlook(appraisal) if odds and not odds.wounds else "")
        if odds and odds.wounds:
            _lead(ui, column.take(_LEAD), forecast)
            _summary(ui, column.take(ROW), legend, forecast, odds)
        _notes(ui, column, _advice(forecast))
        if odds and odds.wounds:
            draw_chart(ui, column.take(_CHART), appraisal, odds)
            column.skip(4)
            _answers(ui, column, legend, odds)
        ui.box(inset(column.take(7), 0, 3), theme.BORDER if appraisal.sums or small_print else None, radius=0)
        for each in appraisal.sums:
            _sum(ui, column.take(ROW), each)
        _notes(ui, column, small_print)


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
    if estimate_sign(forecast.appraisal.odds):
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
    title, number = columns(row, 0, _NUMBER)
    ui.text(each.title, title, theme.SMALL, theme.MUTED)
    ui.text(str(each.total), number, theme.SMALL, theme.GOLD if lit else theme.TEXT, bold=True, align="right")


def _heading(ui: Ui, rect: Rect, title: str, chance: str) -> None:
    taken = ui.text(chance, rect, 14, theme.GOLD, bold=True, align="right") + 8 if chance else 0
    ui.fitted_text(title, rect.move_to(w=rect.width - taken), 17, bold=True)


def _lead(ui: Ui, rect: Rect, forecast: Forecast) -> None:
    appraisal = forecast.appraisal
    captions = (tr("wounded"), tr("downed")) if forecast.defending else (tr("to wound"), tr("to down"))
    ui.hotspot(rect, "", tip=tr("Misses, the best defence and armour are all counted."), focusable=False)
    numbers = zip((appraisal.wounded, appraisal.downed), captions, (theme.GOLD, theme.RED), strict=True)
    for box, (chance, caption, colour) in zip(columns(rect, 0, 0, gap=4), numbers, strict=True):
        taken = (
            ui.text(
                estimate_sign(appraisal.odds) + percent(chance),
                box,
                25,
                colour if chance else theme.DISABLED,
                bold=True,
            )
            + 6
        )
        ui.fitted_text(caption, Rect(box.x + taken, box.y + 7, box.width - taken, box.height - 7), 14)


def _summary(ui: Ui, rect: Rect, legend: Legend, forecast: Forecast, odds: Odds) -> None:
    mean, chance = decimal(forecast.appraisal.mean), percent(odds.chance)
    facts = [tr("{mean} damage on average", mean=mean)]
    if odds.stake.gauge != HEALTH:
        facts = [tr("{gauge}: −{mean} on average", gauge=tr(legend.gauge(odds.stake.gauge).title), mean=mean)]
    if odds.chance and not forecast.appraisal.foregone:
        other = phrase("{chance} to win") if forecast.appraisal.risk else phrase("{chance} to work")
        facts.append(tr("{chance} to hit", chance=chance) if odds.answers else tr(other, chance=chance))
    ui.fitted_text(" · ".join(facts), rect, theme.SMALL, theme.MUTED)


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
        numbers = (percent(answer.works) if answer.works else "–", decimal(answer.mean), percent(answer.downed))
        table_row(ui, row, title, numbers, bold=answer is likeliest)


def table_row(
    ui: Ui, rect: Rect, title: str, numbers: tuple[str, ...], *, heading: bool = False, bold: bool = False
) -> Rect:
    """A title, and numbers in columns on its right. Returns the title's room."""
    first, *rest = columns(rect, 0, *[_NUMBER - 6] * len(numbers), gap=0)
    size, colour = 11 if heading else theme.SMALL, theme.TEXT if bold else theme.MUTED
    ui.fitted_text(title, first, size, colour, bold=bold)
    for number, cell in zip(numbers, rest, strict=True):
        ui.text(number, cell, size, colour, bold=bold, align="right")
    return first
