"""Cards that come and go: the briefing, the hand-over, the state of play, a contest and a fault in the files."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from estoc.content.maps.scenario import Team
from estoc.text import tr, unit_name
from estoc.ui.art.emblem import emblem
from estoc.ui.battle.controller import Controller
from estoc.ui.battle.legend import Legend
from estoc.ui.messages import aims, headline
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.canvas import line_height
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events.event import Event

PROCEED = "proceed"
_CONTENDER, _VERDICT = 110, 420


def draw_briefing(ui: Ui, board: Rect, legend: Legend, teams: Sequence[Team], close: Act) -> None:
    """The map's story, and how it is won."""
    scenario, width = legend.scenario, 560
    story, goals = tr(scenario.briefing) if scenario.briefing else "", "\n".join(aims(scenario, teams))
    height = ui.paragraph_height(story, width - 62) + ui.paragraph_height(goals, width - 62, bold=True)
    rect = centred(board, width, min(board.height - 16, 160 + height))
    title, body, button = rows(inset(ui.panel(rect, border=theme.GOLD), 8, 6), 36, 0, 44, gap=10)
    ui.text(tr(scenario.title) or tr("Battle"), title, theme.TITLE, theme.GOLD, serif=True)
    ui.button(button, tr("To battle"), close, primary=True, key=PROCEED)
    with ui.scrolling("briefing", body) as column:
        column.skip(ui.paragraph(story, column.rest()) + 10)
        column.skip(ui.paragraph(goals, column.rest(), bold=True))


def draw_hand_over(ui: Ui, legend: Legend, team: str, take_seat: Callable[[bool], object], *, news: bool) -> None:
    """The whole screen, which tells nothing but whose turn it is to look."""
    column, name = Column(centred(ui.area, 560, 400), gap=10), legend.player(team)
    ui.picture(emblem(ui.px(120)), column.take(124).center)
    title = tr("{team}, take the seat", team=name)
    ui.text(title, column.take(48), 34, legend.colour(team), serif=True, align="centre")
    ui.text(tr("Everyone else, look away."), column.take(26), 17, theme.MUTED, align="centre")
    column.skip(16)
    first = tr("Watch what happened") if news else tr("I am ready")
    ui.button(inset(column.take(50), 110, 0), first, partial(take_seat, news), primary=True, size=17, key=PROCEED)
    if news:
        ui.button(inset(column.take(42), 110, 0), tr("Skip to the present"), partial(take_seat, False))


def draw_status(ui: Ui, rect: Rect, legend: Legend, controller: Controller) -> None:
    """What stands in for the action bar outside the viewer's turn: a contest, or the last thing that happened."""
    timeline = controller.audience.timeline
    if timeline.contest and not controller.over:
        draw_contest(ui, rect, legend, timeline.contest)
        return
    if shown := (timeline.log if controller.over else timeline.exchange)[-1:]:
        ui.box(rect, theme.PANEL)
        words, room = headline(shown[0]), inset(rect, 16, 0)
        height = min(ui.paragraph_height(words, room.width, 17), 3 * line_height(17))
        ui.paragraph(words, centred(room, room.width, height), 17, align="centre", most_lines=3)


def draw_return(ui: Ui, rect: Rect, legend: Legend, teams: tuple[str, str], take_back: Act) -> None:
    """After a question card, the button that brings back the board of the first of the two teams."""
    holder, guest = map(legend.player, teams)
    ui.panel(rect, border=legend.colour(teams[0]))
    words, button = columns(inset(rect, 18, 14), 0, 320)
    ui.fitted_text(tr("{player}, look away now.", player=guest), words, 18, bold=True)
    ui.button(button, tr("{player}, play on", player=holder), take_back, primary=True, size=17, key=PROCEED)


def draw_contest(ui: Ui, rect: Rect, legend: Legend, contest: Sequence[Event]) -> None:
    """A contest's scores side by side, team by team, and then its verdict."""
    rolls = sorted(
        (event for event in contest if event.sort == "contest-roll"), key=lambda each: legend.livery(each.team).pattern
    )
    verdict = contest[-1] if contest[-1].sort == "contest" else None
    ui.box(rect, theme.PANEL, theme.GOLD)
    room, width = inset(rect, 6), min(_CONTENDER, (rect.width - _VERDICT) // max(1, len(rolls)) - 6)
    _, *boxes, last, _ = columns(room, 0, *[max(1, width)] * len(rolls), _VERDICT - 30, 0, gap=6)
    for event, box in zip(rolls, boxes, strict=True):
        _draw_contender(ui, box, legend, event)
    glyph, words = columns(last, 36, 0, gap=4)
    ui.icon("duel", glyph.center, 24, theme.GOLD)
    if verdict:
        height = ui.paragraph_height(verdict.headline, words.width, 14, bold=True)
        ui.paragraph(verdict.headline, centred(words, words.width, height), 14, theme.GOLD, bold=True)


def _draw_contender(ui: Ui, rect: Rect, legend: Legend, event: Event) -> None:
    ui.hotspot(rect, "", tip=str(event), focusable=False)
    ui.box(rect, theme.RAISED, legend.colour(event.team), pen=2)
    score = event.text.fields.get("score")
    if not isinstance(score, int):
        score = event.rolls[-1].total if event.rolls else "–"
    number, name = rows(inset(rect, 4, 3), 0, 15, gap=0)
    ui.text(str(score), number, 22, bold=True, align="centre")
    ui.text(unit_name(event.unit) or "?", name, 12, theme.MUTED, align="centre")


def draw_watch_fault(ui: Ui, board: Rect, message: str) -> None:
    """What is wrong with the files being watched."""
    room = inset(board, 8)
    height = min(room.height // 2, 60 + ui.paragraph_height(message, room.width - 46, theme.SMALL))
    title, body = rows(ui.panel(room.move_to(h=height), border=theme.RED), 24, 0, gap=6)
    ui.text(tr("The files have a fault. This is the last good map."), title, colour=theme.RED, bold=True)
    with ui.scrolling("fault", body) as column:
        column.skip(ui.paragraph(message, column.rest(), theme.SMALL))
