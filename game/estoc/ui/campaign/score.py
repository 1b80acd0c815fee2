"""A feud between battles: the score, both warbands, and the next field."""

from functools import partial

from pygame import Rect

from estoc.campaign.feud import GENERATED, Feud
from estoc.campaign.feud_state import SIDES, Side
from estoc.campaign.scores import rivalry
from estoc.campaign.words import feud_news, running_score
from estoc.errors import EstocError, FileError
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.campaign.battle import begin_battle
from estoc.ui.campaign.camp import CampScene, Ways
from estoc.ui.campaign.members import draw_fates, with_the_newly_dead
from estoc.ui.campaign.places import Place, PlacesScene
from estoc.ui.campaign.saving import go_on, leave
from estoc.ui.dialog import Dialog
from estoc.ui.menus.page import page, prose
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

_ONWARD = "onward"


class ScoreScene(Scene):
    """Its main button leads through what is due: each camp where an advance waits, the field, and the battle."""

    def __init__(self, app: App, feud: Feud) -> None:
        super().__init__(app)
        self.set_context(feud.context)
        self._feud, state = feud, feud.state
        last = state.bouts[-1].fates if state.bouts else ((), ())
        self._fates = [{fate.name: fate for fate in fates} for fates in last]
        self._warbands = [with_the_newly_dead(feud.camp(side), self._fates[side]) for side in SIDES]
        self._field = self._place(state.map).read() if state.map else None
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
        for side, rect in zip(SIDES, (left, right), strict=True):
            self._warband(ui, rect, side)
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
        for side in SIDES:
            if side not in state.camped:
                return tr("{name}'s camp", name=state.names[side]), partial(self._make_camp, side)
        if not state.map:
            return tr("{name} picks the field", name=state.names[state.picker]), self._offer_fields
        return tr("Begin the battle"), partial(begin_battle, self.app, feud)

    def _warband(self, ui: Ui, rect: Rect, side: Side) -> None:
        feud, livery = self._feud, LIVERIES[side]
        ui.box(rect, theme.PANEL, livery.colour, pen=2)
        name, members, camp = rows(inset(rect, 14, 12), 36, 0, 44, gap=8)
        ui.text(feud.state.names[side], name, 24, livery.colour, serif=True)
        if feud.winner == side:
            ui.icon("crown", (name.right - 18, name.centery), 32, theme.GOLD)
        with ui.scrolling(f"warband {side}", members.move_to(width=members.width + 14), gap=6) as column:
            draw_fates(ui, column, self._warbands[side], self._fates[side], livery)
        if not feud.over:
            label = tr("Camp (points: {points})", points=feud.state.companies[side].points)
            ui.button(camp, label, partial(self._make_camp, side), icon="flame", key=f"camp {side}")

    def _score(self, ui: Ui, rect: Rect) -> None:
        feud = self._feud
        score, below = rows(rect, 84, 0, gap=4)
        one, dash, two = columns(score, 0, 40, 0, gap=8)
        ui.text(str(feud.wins[0]), one, 64, LIVERIES[0].colour, serif=True, align="right")
        ui.text("–", dash, 48, theme.MUTED, serif=True, align="centre")
        ui.text(str(feud.wins[1]), two, 64, LIVERIES[1].colour, serif=True)
        with ui.scrolling("score", below.move_to(width=below.width + 14), gap=6) as column:
            size = 22 if feud.over else theme.BODY
            column.take(ui.paragraph(feud_news(feud), column.rest(), size, theme.GOLD, bold=feud.over, align="centre"))
            for bout in feud.state.bouts:
                place, winner = columns(column.take(22), 0, 130)
                ui.text(tr(bout.place), place, 14, theme.MUTED)
                if bout.winner is None:
                    ui.text(tr("A draw"), winner, 14, theme.MUTED, align="right")
                else:
                    colour = LIVERIES[bout.winner].colour
                    ui.text(feud.state.names[bout.winner], winner, 14, colour, bold=True, align="right")
            self._next_field(ui, column)
            column.skip(8)
            ui.text(tr("All evenings together"), column.take(20), 14, bold=True, align="centre")
            column.take(ui.paragraph(self._running, column.rest(), 14, theme.MUTED, align="centre"))

    def _next_field(self, ui: Ui, column: Column) -> None:
        if self._field and self._field.preview and self._field.scenario:
            self._field.preview.draw(ui, column.take(170))
            ui.text(tr(self._field.scenario.title), column.take(24), 17, serif=True, align="centre")
        elif self._field:
            prose(ui, column, self._field.fault, theme.RED, 14)

    def _place(self, name: str) -> Place:
        feud, label = self._feud, tr("A new field") if name.startswith(GENERATED) else ""
        go = partial(self._pick_field, name)
        return Place(lambda: Setup(feud.field(name), feud.rules, feud.ruleset_name), go, label)

    def _make_camp(self, side: Side) -> None:
        app, feud = self.app, self._feud
        feud.state.camped = sorted({*feud.state.camped, side})
        ways = Ways(feud.state.names[side], (tr("Done"), partial(go_on, app, feud)))
        app.push(CampScene(app, feud, feud.camp(side), ways, LIVERIES[side]))

    def _offer_fields(self) -> None:
        state = self._feud.state
        title, places = tr("{name} picks the field", name=state.names[state.picker]), self._feud.fields
        self.app.push(PlacesScene(self.app, title, "", [*map(self._place, places)], tr("Fight here")))

    def _pick_field(self, name: str) -> None:
        try:
            self._feud.pick_field(name)
        except EstocError as error:
            self.app.push(Dialog(self.app, tr("This map cannot be played"), str(error)))
        else:
            go_on(self.app, self._feud)

    def _again(self) -> None:
        go_on(self.app, self._feud.again())
