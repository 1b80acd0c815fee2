"""How the battle ended, who did what, and how the dice fell."""

import time
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from pygame import Rect

from estoc.errors import IllegalOption
from estoc.resolver.api.fighters import HEALTH
from estoc.text import decimal, name_list, phrase, say, tr, unit_name
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import portrait
from estoc.ui.menus.page import page, prose
from estoc.ui.messages import headline, player_title, team_title
from estoc.ui.players import player_name, players_of, swapped
from estoc.ui.result.moments import Moment, deciding_moments, moment_words
from estoc.ui.result.tally import Luck, LuckCounter, damage_by_unit
from estoc.ui.saving import autosave
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.views.unit_view import UnitView

_REASONS = {
    "rout": phrase("No foe is left standing."),
    "hold": phrase("The zone is held."),
    "escape": phrase("The escape is made."),
    "assassinate": phrase("The enemy leader is down."),
    "limit": phrase("Time has run out."),
}
_VERDICTS = (
    (-2, phrase("Cursed dice")),
    (-1, phrase("Unlucky")),
    (1, phrase("Fair dice")),
    (2, phrase("Lucky")),
    (float("inf"), phrase("Charmed dice")),
)
"""Each holds below so many standard deviations."""
_SECONDS_A_FRAME = 0.03
_ONWARD = "onward"


class ResultScene(Scene):
    """Luck takes a replay of the whole battle, which is spread over frames.

    `onward` is a label and an act for the main button, in place of a rematch.
    """

    def __init__(self, app: App, battle: Battle, onward: tuple[str, Act] | None = None) -> None:
        super().__init__(app)
        self.set_context(battle.setup.context)
        self._onward, self._moments = onward, deciding_moments(battle)
        self._battle, self._players = battle, players_of(battle.extra, battle.teams)
        self._units, self._damage = battle.units, damage_by_unit(battle)
        self._liveries = liveries(battle.setup.scenario)
        self._looks = {event.unit: event.change.look for event in battle.events if event.change and event.change.look}
        counter = LuckCounter(battle)
        self._luck = counter.luck
        self._counting: Iterator[None] | None = counter.steps()
        # An Enter that was meant to skip the last blow must not leave the result.
        self.controls.focus = f"moment {self._moments[0].at}" if self._moments else tr("See the board")
        autosave(app, battle)

    @property
    def animating(self) -> bool:
        return self._counting is not None

    def update(self, dt: float) -> None:
        until = time.monotonic() + _SECONDS_A_FRAME
        try:
            for _ in self._counting or ():
                if time.monotonic() > until:
                    return
        except IllegalOption:
            self._luck = {}
        self._counting = None

    def on_action(self, action: str) -> None:
        if action == "back":
            self.app.unwind()
        elif action == "log":
            self._read_log()

    def draw(self, ui: Ui) -> None:
        battle, setup = self._battle, self._battle.setup
        facts = tr("{ruleset}, round {round}", ruleset=say(setup.ruleset.data.title), round=battle.round)
        body, foot = page(ui, tr(setup.scenario.title or "Estoc"), facts)
        banner, moments, teams = rows(body, 76, 84 if self._moments else 1, 0, gap=10)
        self._banner(ui, banner)
        for moment, rect in zip(self._moments, columns(moments, 0, 0, 0), strict=False):
            self._moment(ui, rect, moment)
        for team, rect in zip(battle.teams, columns(teams, *[0] * len(battle.teams)), strict=True):
            self._team(ui, ui.panel(rect), team)
        self._buttons(ui, foot)

    def _buttons(self, ui: Ui, rect: Rect) -> None:
        app, battle = self.app, self._battle
        title, board, log, replay, swap, again = columns(rect, 140, 0, 140, 0, 0, 0, gap=8)
        ui.button(title, tr("Title"), app.unwind, icon="door")
        ui.button(board, tr("See the board"), partial(self._watch, len(battle.events)), icon="flag")
        ui.button(log, tr("Log"), self._read_log, icon="dice")
        ui.button(replay, tr("Watch replay"), self._watch, icon="eye")
        if self._onward:
            ui.button(swap.union(again), *self._onward, primary=True, size=17, key=_ONWARD)
            return
        ui.button(swap, tr("Swap sides"), self._swap, icon="turn", tip=tr("Each player takes over the next team."))
        rematch = partial(app.open.new_battle, battle.setup, battle.extra)
        ui.button(again, tr("Rematch"), rematch, icon="duel", primary=True, size=17, key=_ONWARD)

    def _watch(self, at: int | None = None) -> None:
        self.app.open.replay(self._battle.record(), at)

    def _read_log(self) -> None:
        self.app.open.log(self._battle.record())

    def _moment(self, ui: Ui, rect: Rect, moment: Moment) -> None:
        words = moment_words(moment)
        ui.card(rect, words, partial(self._watch, moment.at), tip=tr("Watch it again"), key=f"moment {moment.at}")
        face, text, play = columns(inset(rect, 10, 8), 56, 0, 22, gap=8)
        actor = next((unit for unit in self._units if unit.name == (moment.attacker or moment.event.unit)), None)
        if actor and actor.name in self._looks:
            ui.picture(portrait(self._looks[actor.name], self._liveries[actor.team], ui.px(56)), face.center)
        else:
            ui.icon("crown", face.center, 36, theme.GOLD)
        ui.text(tr("Deciding moment, round {round}", round=moment.round), text.move_to(h=20), theme.SMALL, theme.GOLD)
        ui.paragraph(words, text.move(0, 23), 14, bold=True, most_lines=2)
        ui.icon("play", play.center, 20, theme.GOLD)

    def _banner(self, ui: Ui, rect: Rect) -> None:
        result = self._battle.result
        winners = [player_name(self._battle.extra, team) for team in result.winners] if result else []
        if not winners:
            verdict = tr("A draw")
        elif len(winners) == 1:
            verdict = tr("{team} wins", team=winners[0])
        else:
            verdict = tr("{teams} win", teams=name_list(winners))
        ui.box(rect, theme.GOLD_FILL if winners else theme.PANEL, theme.GOLD if winners else theme.BORDER)
        top, bottom = rows(inset(rect, 16, 5), 42, 0, gap=0)
        width = ui.text(verdict, top, 32, serif=True, align="centre")
        for side in (-1, 1):
            place = (top.centerx + side * (width / 2 + 44), top.centery + 2)
            ui.icon("crown" if winners else "hourglass", place, 30, theme.GOLD)
        if result and (winners or result.reason == "limit"):
            ui.text(_reason(self._battle), bottom, 15, theme.GOLD, align="centre")

    def _team(self, ui: Ui, rect: Rect, team: str) -> None:
        title, legend, units, luck = rows(rect, 24, 16, 0, 84, gap=2)
        used = ui.text(team_title(team), title, theme.HEADING, self._liveries[team].colour, bold=True) + 10
        aside = Rect(title.x + used, title.y + 2, title.width - used, title.height)
        named = player_name(self._battle.extra, team)
        ui.text(
            player_title(self._players[team]) if named == team_title(team) else named, aside, theme.SMALL, theme.MUTED
        )
        _, dealt, taken = _unit_columns(legend.move_to(width=legend.width - 14))
        ui.text(tr("Dealt"), dealt, theme.SMALL, theme.MUTED, align="right")
        ui.text(tr("Taken"), taken, theme.SMALL, theme.MUTED, align="right")
        with ui.scrolling(f"units {team}", units) as column:
            for unit in self._units:
                if unit.team == team and unit.name in self._looks:
                    self._unit(ui, column.take(44), unit)
        ui.box(luck.move_to(height=1), theme.BORDER, radius=0)
        self._team_luck(ui, Column(inset(luck, 0, 6), gap=2), team)

    def _team_luck(self, ui: Ui, column: Column, team: str) -> None:
        if self._counting:
            prose(ui, column, tr("Counting the dice…"), theme.MUTED)
        elif team in self._luck and self._luck[team].attacks:
            _draw_luck(
                ui, column, self._luck[team], max(max(each.expected, each.dealt) for each in self._luck.values())
            )
        else:
            prose(ui, column, tr("There are no attacks to judge luck by."), theme.MUTED)

    def _unit(self, ui: Ui, rect: Rect, unit: UnitView) -> None:
        who, dealt, taken = _unit_columns(rect)
        figure, words = columns(who, 42, 0, gap=8)
        name, state = rows(inset(words, 0, 3), 0, 0, gap=0)
        look = self._looks[unit.name]
        ui.picture(portrait(look, self._liveries[unit.team], ui.px(40), fallen=not unit.standing), figure.center)
        ui.text(unit_name(unit.name), name, bold=True)
        ui.text(_fate(unit), state, theme.SMALL, theme.GREEN if unit.standing else theme.MUTED)
        ui.text(str(self._damage[unit.name].dealt), dealt, 17, theme.GOLD, bold=True, align="right")
        ui.text(str(self._damage[unit.name].taken), taken, 17, align="right")

    def _swap(self) -> None:
        self.app.open.new_battle(self._battle.setup, swapped(self._battle.extra, self._battle.teams))
        self.app.notify(tr("Each player takes over the next team."))


def _reason(battle: Battle) -> str:
    """Why it ended. Where the menu has no words of its own, the log says."""
    reason = battle.result.reason if battle.result else ""
    if reason == "concede":
        return headline(next(event for event in reversed(battle.events) if event.kind == kinds.CONCEDE))
    tie_broken = reason == "limit" and battle.setup.scenario.tie_breaks
    return tr(_REASONS[reason]) if reason in _REASONS and not tie_broken else headline(battle.events[-1])


def _fate(unit: UnitView) -> str:
    if unit.captive:
        return tr("Captive")
    if unit.standing:
        left, full = unit.gauges[HEALTH]
        return tr("{left} of {full} left", left=left, full=full)
    return tr("Fallen") if unit.state == "down" else tr("Withdrawn")


def _unit_columns(rect: Rect) -> list[Rect]:
    return columns(rect, 0, *[max(48, rect.width // 6)] * 2, gap=2)


def _draw_luck(ui: Ui, column: Column, luck: Luck, most: float) -> None:
    verdict = next(words for bound, words in _VERDICTS if luck.deviations < bound)
    tip = tr(
        "Attacks counted: {count}. Each one's exact average, given the choices that were made, is set against "
        "the wound that it made. Falls, blasts and bleeding are left out.",
        count=luck.attacks,
    )
    ui.hotspot(column.rest(), tr("Luck"), tip=tip)
    glyph, words = columns(column.take(30), 22, 0, gap=8)
    ui.icon("dice", glyph.center, 22, theme.GOLD)
    ui.text(tr(verdict), words, 17, bold=True)
    bars = ((tr("Expected"), luck.expected, theme.DISABLED), (tr("Dealt"), luck.dealt, theme.GOLD))
    for title, amount, colour in bars:
        label, bar, number = columns(column.take(22), 86, 0, 44, gap=6)
        ui.text(title, label, 14, theme.MUTED)
        ui.meter(inset(bar, 0, 6), amount, most, colour, None)
        ui.text(str(amount) if isinstance(amount, int) else decimal(Fraction(amount)), number, bold=True, align="right")
