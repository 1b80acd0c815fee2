"""A unit's card: who it is, its gauges, its gear and its statuses."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from pygame import Rect

from estoc.resolver.api.cards import Line, Parts, Term, total
from estoc.resolver.api.fighters import HEALTH, Gauge
from estoc.text import phrase, say, tr, unit_name
from estoc.ui.art.colours import health_colour
from estoc.ui.art.portraits import portrait
from estoc.ui.battle.known_state import UnitInfo
from estoc.ui.battle.legend import Legend
from estoc.ui.messages import team_title
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset
from estoc.ui.toolkit.reuse import ReusedPanel
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.playback import Figure

ROW = 19
_HEAD = 54
_CHIP = 24
_MOST_GEAR = 4
_MOST_PIPS = 20
_HIDDEN = Term(phrase("Hidden"), phrase("Foes do not see this unit. A cone finds it at once."), "hide")
_LEADER = Term(phrase("Leader"), phrase("Some battles are lost when the leader is down."), "crown")
_HERO = Term(phrase("Hero"), phrase("The battle is lost if this unit falls."), "star")
_CAPTIVE = Term(phrase("Captive"), phrase("Takes no turn and cannot be attacked until it is freed."), "lock")
_ALARMED = Term(phrase("Alarmed"), phrase("Has heard something, and is searching."), "warning")
_DOWN = Term(phrase("Down"), phrase("Out of the fight."), "skull")


def sum_in_lines(parts: Parts) -> str:
    """A sum, a term to a line."""
    terms = [
        tr("{term}: {value}", term=tr(name), value=f"{value:+}" if index else value)
        for index, (name, value) in enumerate(parts)
    ]
    return "\n".join([*terms, tr("Total: {value}", value=total(parts))] if len(terms) > 1 else terms)


def explained(term: Term) -> str:
    """A term's title over its text."""
    return f"{tr(term.title)}\n{tr(term.text)}".strip()


def conditions(figure: Figure, legend: Legend) -> list[tuple[Term, int]]:
    """Its statuses with their levels, and what else sets it apart."""
    flags = (
        (_DOWN, figure.state == "down"),
        (_CAPTIVE, figure.state == "captive"),
        (_HIDDEN, figure.hidden),
        (_ALARMED, figure.alarmed),
        (_LEADER, figure.name in legend.leaders - legend.heroes),
        (_HERO, figure.name in legend.heroes),
    )
    return [(term, 1) for term, holds in flags if holds] + [
        (legend.status(key), at) for key, at in figure.statuses.items()
    ]


def carried(info: UnitInfo) -> list[Line]:
    """A row for the mission's items that it has, if it has any."""
    return [Line(say("Carries"), ", ".join(map(tr, info.unit.items)), gear=True)] if info.unit.items else []


def draw_card(
    ui: Ui,
    room: Rect,
    legend: Legend,
    figure: Figure,
    info: UnitInfo | None,
    open_sheet: Act | None,
    last_frame: ReusedPanel,
) -> int:
    """Draw it at the top of the room, and return its height."""
    height = 20 + _HEAD + ROW * (len(figure.gauges) + len(_gear(info)))
    height += _CHIP + 4 if conditions(figure, legend) else 0
    rect = room.move_to(h=height)
    last_frame.draw(ui, rect, (copy(figure), info), partial(_draw_card, ui, rect, legend, figure, info, open_sheet))
    return height


def _gear(info: UnitInfo | None) -> list[Line]:
    return [*[line for line in info.card if line.gear][:_MOST_GEAR], *carried(info)] if info else []


def _draw_card(
    ui: Ui, rect: Rect, legend: Legend, figure: Figure, info: UnitInfo | None, open_sheet: Act | None
) -> None:
    ui.panel(rect)
    column = Column(inset(rect, 14, 10))
    head, button = columns(column.take(_HEAD).inflate(0, -4).move(0, -3), 0, 30, gap=4)
    draw_identity(ui, head, legend, figure, info)
    if open_sheet:
        ui.button(button.move_to(h=30), tr("Full sheet"), open_sheet, icon="book", icon_only=True, size=theme.SMALL)
    for key, gauge in figure.gauges.items():
        draw_gauge(ui, column.take(ROW), legend, key, gauge)
    for line in _gear(info):
        draw_line(ui, column.take(ROW), line)
    column.skip(4)
    _chips(ui, column.take(_CHIP), conditions(figure, legend))


def draw_face(ui: Ui, rect: Rect, legend: Legend, figure: Figure) -> None:
    """A unit's portrait, as large as fits."""
    size, fallen = ui.px(min(rect.size)), figure.state == "down"
    ui.picture(portrait(figure.look, legend.livery(figure.team), size, fallen=fallen), rect.center)


def draw_identity(ui: Ui, rect: Rect, legend: Legend, figure: Figure, info: UnitInfo | None) -> None:
    picture, words = columns(rect, rect.height, 0, gap=10)
    draw_face(ui, picture, legend, figure)
    ui.text(unit_name(figure.name), words.move_to(y=words.centery - 26, h=26), theme.HEADING + 1, bold=True)
    facts = [tr(legend.kind(info.unit.kind).title)] if info else []
    ui.text(" · ".join([*facts, team_title(figure.team)]), words.move_to(y=words.centery, h=20), 14, theme.MUTED)


def draw_gauge(ui: Ui, rect: Rect, legend: Legend, key: str, gauge: Gauge) -> None:
    """A pip a point, or a plain bar when there are many."""
    term = legend.gauge(key)
    ui.hotspot(rect, "", tip=explained(term), focusable=False)
    numbers = f"{gauge.left} / {gauge.full}"
    title, track, number = columns(rect, 84, 0, max(54, ui.text_width(numbers, theme.SMALL, bold=True) + 2), gap=4)
    ui.fitted_text(tr(term.title), title, theme.SMALL, theme.MUTED)
    ui.text(numbers, number, theme.SMALL, bold=True, align="right")
    colour, track = health_colour(gauge) if key == HEALTH else theme.BLUE, inset(track, 0, 4)
    if gauge.full > _MOST_PIPS:
        ui.meter(track, *gauge, colour, theme.HOVER)
        return
    step = min(20, track.width // max(1, gauge.full))
    for pip in range(gauge.full):
        ui.box(track.move_to(x=track.x + pip * step, w=step - 2), colour if pip < gauge.left else theme.HOVER, radius=3)


def draw_line(ui: Ui, rect: Rect, line: Line, *, focusable: bool = False) -> None:
    """A row of a sheet, with its notes and its sum on hover."""
    size, title, value = theme.SMALL, str(line.title), str(line.value)
    details = [*map(str, line.notes), sum_in_lines(line.parts)]
    if ui.text_width(title, size) + ui.text_width(value, size) + 8 > rect.width:
        details.insert(0, tr("{term}: {value}", term=title, value=value))
    tip = "\n".join(filter(None, details))
    spot = ui.hotspot(rect, title, tip=tip, focusable=focusable and bool(tip))
    taken = min(ui.text_width(title, size), max(rect.width // 2, rect.width - ui.text_width(value, size) - 8))
    left, right = columns(rect, taken + 1, 0, gap=7)
    ui.text(title, left, size)
    width = ui.text(value, right, size, theme.GOLD if tip and spot.hovered else theme.MUTED, align="right")
    if tip:
        ui.dotted_line(right.right - width, right.right, right.bottom - 2)


def condition_title(term: Term, level: int) -> str:
    return tr(term.title) if level == 1 else f"{tr(term.title)} {level}"


def _chips(ui: Ui, rect: Rect, marks: Sequence[tuple[Term, int]]) -> None:
    """With their names if there is room, or else as icons."""
    widths = [ui.text_width(condition_title(*mark), 12) + 34 for mark in marks]
    named, x = sum(widths) + 4 * len(marks) <= rect.width, rect.x
    for (term, level), width in zip(marks, widths, strict=True):
        chip = rect.move_to(x=x, w=width if named else _CHIP)
        if chip.right > rect.right:
            break
        ui.hotspot(chip, "", tip=explained(term), focusable=False)
        ui.box(chip, theme.GOLD_FILL, radius=12)
        ui.icon(term.icon, (chip.x + 12, chip.centery), 15, theme.GOLD)
        if named:
            ui.text(condition_title(term, level), chip.move_to(x=chip.x + 24, w=width - 26), 12, theme.GOLD)
        x = chip.right + 4
