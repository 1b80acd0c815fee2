"""A feud between battles: the score, both warbands, and the next field."""

from functools import partial

from pygame import Rect

from estoc.campaign.feud import Feud
from estoc.campaign.feud_fields import GENERATED
from estoc.campaign.feud_state import PLAYERS, BattleReport, PlayerNumber
from estoc.campaign.messages import feud_news, running_score
from estoc.campaign.scores import rivalry
from estoc.errors import FileError
from estoc.text import plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.campaign.battle import begin_battle
from estoc.ui.campaign.camp import CampExits, CampScene
from estoc.ui.campaign.destinations import Destination, DestinationsScene
from estoc.ui.campaign.members import draw_fates, everyone_at_the_end, with_the_newly_dead
from estoc.ui.campaign.saving import go_on, leave
from estoc.ui.dialog import showing_errors
from estoc.ui.maps.preview import LazyMap
from estoc.ui.menus.page import page, prose
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

_ONWARD = "onward"


class ScoreScene(Scene):
    """Its main button leads through what is due: each camp with something on offer, the field, and the battle."""

    def __init__(self, app: App, feud: Feud) -> None:
        super().__init__(app)
        self.set_context(feud.context)
        self._feud, state = feud, feud.state
        last = state.reports[-1].fates if state.reports and not feud.over else ((), ())
        self._fates = [{fate.name: fate for fate in fates} for fates in last]
        self._warbands = [
            everyone_at_the_end(camp) if feud.over else with_the_newly_dead(camp, fates)
            for camp, fates in zip(map(feud.camp, PLAYERS), self._fates, strict=True)
        ]
        self._camp_due = feud.camp_due()
        self._field = self._destination(state.map).map.read() if state.map else None
        try:
            self._running = running_score(rivalry(state.names))
        except FileError as error:
            self._running = str(error)
        self.controls.focus = _ONWARD

    def on_action(self, action: str) -> None:
        if action == "back":
            leave(self.app, self._feud)

    def draw(self, ui: Ui) -> None:
        feud = self._feud
        terms = tr("{ruleset}, best of {count}", ruleset=tr(feud.ruleset.data.title), count=feud.state.best_of)
        body, foot = page(ui, tr("Feud"), terms)
        left, middle, right = columns(body, 0, body.width // 3 - 20, 0)
        for player, rect in zip(PLAYERS, (left, right), strict=True):
            self._warband(ui, rect, player)
        self._score(ui, ui.panel(middle))
        title, _, change, onward = columns(foot, 170, 0, 220, 320)
        ui.button(title, tr("Title"), partial(self.on_action, "back"), icon="door")
        if self._field:
            ui.button(change, tr("Another field"), self._offer_fields, icon="flag")
        ui.button(onward, *self._next_step(), primary=True, size=17, key=_ONWARD)

    def _next_step(self) -> tuple[str, Act]:
        feud, state = self._feud, self._feud.state
        if feud.over:
            return tr("A new feud"), self._again
        if (player := self._camp_due) is not None:
            return tr("{name}'s camp", name=state.names[player]), partial(self._make_camp, player)
        if not state.map:
            return tr("{name} picks the field", name=state.names[state.picker]), self._offer_fields
        return tr("Begin the battle"), partial(begin_battle, self.app, feud)

    def _warband(self, ui: Ui, rect: Rect, player: PlayerNumber) -> None:
        feud, livery = self._feud, LIVERIES[player]
        ui.box(rect, theme.PANEL, livery.colour, pen=2)
        name, members, camp = rows(inset(rect, 14, 12), 36, 0, 44, gap=8)
        ui.text(feud.state.names[player], name, 24, livery.colour, serif=True)
        if feud.winner == player:
            ui.icon("crown", (name.right - 18, name.centery), 32, theme.GOLD)
        with ui.scrolling(f"warband {player}", members.move_to(width=members.width + 14), gap=6) as column:
            draw_fates(ui, column, self._warbands[player], self._fates[player], livery)
        if not feud.over:
            label = plural("Camp ({count} point)", "Camp ({count} points)", feud.state.companies[player].points)
            ui.button(camp, label, partial(self._make_camp, player), icon="flame", key=f"camp {player}")

    def _score(self, ui: Ui, rect: Rect) -> None:
        feud = self._feud
        score, below, running = rows(rect, 84, 0, 66, gap=4)
        one, dash, two = columns(score, 0, 40, 0, gap=8)
        ui.text(str(feud.wins[0]), one, 64, LIVERIES[0].colour, serif=True, align="right")
        ui.text("–", dash, 48, theme.MUTED, serif=True, align="centre")
        ui.text(str(feud.wins[1]), two, 64, LIVERIES[1].colour, serif=True)
        with ui.scrolling("score", below.move_to(width=below.width + 14), gap=6) as column:
            size = 22 if feud.over else theme.BODY
            column.take(ui.paragraph(feud_news(feud), column.rest(), size, theme.GOLD, bold=feud.over, align="centre"))
            column.skip(4)
            for number, report in enumerate(feud.state.reports, 1):
                self._report(ui, column.take(34), number, report)
            self._next_field(ui, column)
        ui.box(running.move_to(height=1), theme.BORDER, radius=0)
        ui.text(tr("All evenings together"), running.move(0, 8).move_to(height=20), 14, bold=True, align="centre")
        ui.paragraph(self._running, running.move(0, 30), 14, theme.MUTED, align="centre", most_lines=2)

    def _report(self, ui: Ui, rect: Rect, number: int, report: BattleReport) -> None:
        ui.box(rect, theme.RAISED)
        count, place, winner = columns(inset(rect, 10, 0), 16, 0, 130, gap=6)
        ui.text(str(number), count, 14, theme.GOLD, bold=True)
        ui.text(tr(report.place), place, 14)
        if report.winner is None:
            ui.text(tr("A draw"), winner, 14, theme.MUTED, align="right")
        else:
            name, colour = self._feud.state.names[report.winner], LIVERIES[report.winner].colour
            ui.text(name, winner, 14, colour, bold=True, align="right")

    def _next_field(self, ui: Ui, column: Column) -> None:
        if self._field and self._field.setup:
            self._field.draw(ui, column.take(170))
            ui.text(tr(self._field.setup.scenario.title), column.take(24), 17, serif=True, align="centre")
        elif self._field:
            prose(ui, column, self._field.fault, theme.RED, 14)

    def _destination(self, name: str) -> Destination:
        feud, label = self._feud, tr("A new field") if name.startswith(GENERATED) else ""
        go = partial(self._pick_field, name)
        return Destination(LazyMap(lambda: Setup(feud.field(name), feud.rules, feud.ruleset_name)), go, label)

    def _make_camp(self, player: PlayerNumber) -> None:
        app, feud = self.app, self._feud
        feud.state.camped = sorted({*feud.state.camped, player})
        exits = CampExits(feud.state.names[player], (tr("Done"), partial(go_on, app, feud)))
        app.push(CampScene(app, feud, feud.camp(player), exits, LIVERIES[player]))

    def _offer_fields(self) -> None:
        state = self._feud.state
        title, fields = tr("{name} picks the field", name=state.names[state.picker]), self._feud.fields
        self.app.push(DestinationsScene(self.app, title, "", [*map(self._destination, fields)], tr("Fight here")))

    def _pick_field(self, name: str) -> None:
        with showing_errors(self.app, tr("This map cannot be played")):
            self._feud.pick_field(name)
            go_on(self.app, self._feud)

    def _again(self) -> None:
        go_on(self.app, self._feud.again())
