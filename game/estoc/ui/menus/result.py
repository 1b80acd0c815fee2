"""How the battle ended, who did what, and how the dice fell."""

import time
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from estoc.errors import IllegalOption
from estoc.resolver.api.fighters import HEALTH
from estoc.text import phrase, say, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import portrait
from estoc.ui.menus.page import page, prose
from estoc.ui.messages import player_title, team_title
from estoc.ui.players import moved_on, players_of
from estoc.ui.saving import autosave
from estoc.ui.tally import Luck, LuckCounter, damage_by_unit
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle
from estoc.world.views.unit_view import UnitView

_REASONS = {
    "rout": phrase("No foe is left standing."),
    "hold": phrase("The zone is held."),
    "escape": phrase("The escape is made."),
    "assassinate": phrase("The enemy leader is down."),
    "limit": phrase("Time has run out."),
    "concede": phrase("The enemy concedes."),
}
_VERDICTS = (
    (-2, phrase("Cursed dice")),
    (-1, phrase("Unlucky")),
    (1, phrase("Fair dice")),
    (2, phrase("Lucky")),
    (float("inf"), phrase("Charmed dice")),
)
"""Each holds below so many standard deviations."""
_SLICE = 0.03


class ResultScene(Scene):
    """Luck takes a replay of the whole battle, which is spread over frames."""

    def __init__(self, app: App, battle: Battle) -> None:
        super().__init__(app)
        self.set_context(battle.setup.context)
        self._battle, self._players = battle, players_of(battle.extra, battle.teams)
        self._units, self._damage = battle.units, damage_by_unit(battle)
        self._liveries = liveries(battle.setup.scenario)
        self._looks = {event.unit: event.change.look for event in battle.events if event.change and event.change.look}
        counter = LuckCounter(battle)
        self._luck = counter.luck
        self._counting: Iterator[None] | None = counter.steps()
        self.controls.focus = tr("Rematch")
        autosave(app, battle)

    @property
    def animating(self) -> bool:
        return self._counting is not None

    def update(self, dt: float) -> None:
        until = time.monotonic() + _SLICE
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

    def draw(self, ui: Ui) -> None:
        battle, setup = self._battle, self._battle.setup
        facts = tr("{ruleset}, round {round}", ruleset=say(setup.ruleset.data.title), round=battle.round)
        body, foot = page(ui, tr(setup.scenario.title or "Estoc"), facts)
        banner, teams = rows(body, 104, 0)
        self._banner(ui, banner)
        for index, rect in enumerate(columns(teams, *[0] * len(battle.teams))):
            self._team(ui, ui.panel(rect), index, battle.teams[index])
        title, replay, swap, again = columns(foot, 0, 0, 0, 0)
        ui.button(title, tr("Title"), self.app.unwind, icon="door")
        ui.button(replay, tr("Watch replay"), lambda: self.app.open.replay(battle.record()), icon="eye")
        ui.button(swap, tr("Swap sides"), self._swap, icon="turn", tip=tr("Each player takes over the next team."))
        rematch = partial(self.app.open.new_battle, setup, battle.extra)
        ui.button(again, tr("Rematch"), rematch, icon="duel", primary=True, size=17)

    def _banner(self, ui: Ui, rect: Rect) -> None:
        result = self._battle.result
        winners = [team_title(team) for team in result.winners] if result else []
        if not winners:
            headline = tr("A draw")
        elif len(winners) == 1:
            headline = tr("{team} wins", team=winners[0])
        else:
            headline = tr("{teams} and {team} win", teams=", ".join(winners[:-1]), team=winners[-1])
        ui.box(rect, theme.GOLD_FILL if winners else theme.PANEL, theme.GOLD if winners else theme.BORDER)
        top, bottom = rows(inset(rect, 16, 12), 52, 0, gap=0)
        width = ui.text(headline, top, 38, serif=True, align="centre")
        for side in (-1, 1):
            place = (top.centerx + side * (width / 2 + 44), top.centery + 2)
            ui.icon("crown" if winners else "hourglass", place, 34, theme.GOLD)
        if result and (winners or result.reason == "limit"):
            ui.text(tr(_REASONS[result.reason]), bottom, 17, theme.GOLD, align="centre")

    def _team(self, ui: Ui, rect: Rect, index: int, team: str) -> None:
        title, legend, units, luck = rows(rect, 28, 18, 0, 112, gap=4)
        used = ui.text(team_title(team), title, theme.HEADING, self._liveries[team].colour, bold=True) + 10
        aside = Rect(title.x + used, title.y + 2, title.width - used, title.height)
        ui.text(player_title(self._players[team]), aside, theme.SMALL, theme.MUTED)
        _, dealt, taken = _unit_columns(legend.move_to(width=legend.width - 14))
        ui.text(tr("Dealt"), dealt, theme.SMALL, theme.MUTED, align="right")
        ui.text(tr("Taken"), taken, theme.SMALL, theme.MUTED, align="right")
        with ui.scrolling(f"units {team}", units) as column:
            for unit in self._units:
                if unit.team == team and unit.name in self._looks:
                    self._unit(ui, column.take(46), index, unit)
        ui.box(luck.move_to(height=1), theme.BORDER, radius=0)
        column = Column(inset(luck, 0, 8), gap=4)
        if self._counting:
            prose(ui, column, tr("Counting the dice…"), theme.MUTED)
        elif team in self._luck and self._luck[team].attacks:
            _draw_luck(
                ui, column, self._luck[team], max(max(each.expected, each.dealt) for each in self._luck.values())
            )
        else:
            prose(ui, column, tr("There are no attacks to judge luck by."), theme.MUTED)

    def _unit(self, ui: Ui, rect: Rect, index: int, unit: UnitView) -> None:
        who, dealt, taken = _unit_columns(rect)
        figure, words = columns(who, 42, 0, gap=8)
        name, state = rows(inset(words, 0, 3), 0, 0, gap=0)
        look = self._looks[unit.name]
        ui.picture(portrait(look, self._liveries[unit.team], ui.px(42), fallen=not unit.standing), figure.center)
        ui.text(unit.name, name, bold=True)
        left, full = unit.gauges[HEALTH]
        fate = (
            tr("{left} of {full} left", left=left, full=full)
            if unit.standing
            else tr("Fallen")
            if unit.state == "down"
            else tr("Withdrawn")
        )
        ui.text(fate, state, theme.SMALL, theme.GREEN if unit.standing else theme.MUTED)
        ui.text(str(self._damage[unit.name].dealt), dealt, 17, theme.GOLD, bold=True, align="right")
        ui.text(str(self._damage[unit.name].taken), taken, 17, align="right")

    def _swap(self) -> None:
        self.app.open.new_battle(self._battle.setup, moved_on(self._battle.extra, self._battle.teams))
        self.app.notify(tr("Each player takes over the next team."))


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
    glyph, words = columns(column.take(34), 22, 0, gap=8)
    ui.icon("dice", glyph.center, 22, theme.GOLD)
    ui.text(tr(verdict), words, 17, bold=True)
    bars = ((tr("Expected"), luck.expected, theme.DISABLED), (tr("Dealt"), luck.dealt, theme.GOLD))
    for title, amount, colour in bars:
        label, bar, number = columns(column.take(26), 86, 0, 44, gap=6)
        ui.text(title, label, 14, theme.MUTED)
        ui.box(inset(bar, 0, 7).move_to(width=max(2, round(bar.width * amount / max(1, most)))), colour, radius=4)
        ui.text(f"{round(amount, 1):g}", number, bold=True, align="right")
