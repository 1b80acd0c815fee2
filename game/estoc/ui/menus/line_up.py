"""Choosing the rules, and who plays each team with what army."""

from functools import partial

from pygame import Rect

from estoc.ai.players import PLAYERS
from estoc.ai.seats import HUMAN
from estoc.content.maps.scenario import Team
from estoc.content.user.armies import price
from estoc.errors import EstocError
from estoc.text import Context, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import portrait
from estoc.ui.dialog import Dialog
from estoc.ui.menus.army_builder import ArmyScene
from estoc.ui.menus.draft import Draft
from estoc.ui.menus.page import ROW, heading, page, way_on
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.messages import key_title, player_title, team_title
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup


class LineUpScene(Scene):
    """The last screen before a new battle."""

    def __init__(self, app: App, setup: Setup, title: str) -> None:
        super().__init__(app)
        self._draft, self._title = Draft(setup), title
        self.controls.focus = tr("Begin the battle")

    def on_action(self, action: str) -> None:
        if action == "rulebook":
            self._rulebook()
        else:
            super().on_action(action)

    def draw(self, ui: Ui) -> None:
        self.set_context(Context(self._draft.ruleset_name, self._draft.scenario.translations))
        body, foot = page(ui, self._title, tr("Step 2 of 2: rules and players"))
        left, right = columns(body, 0, 0, gap=10)
        with ui.scrolling("rulesets", left, gap=8) as column:
            heading(ui, column, tr("Ruleset"))
            for name in self._draft.rules.rulesets:
                self._ruleset(ui, column, name)
        with ui.scrolling("teams", right, gap=8) as column:
            heading(ui, column, tr("Teams"))
            for index, team in enumerate(self._draft.scenario.teams):
                self._team(ui, column.take(112), index, team)
            heading(ui, column, tr("Optional rules"))
            self._options(ui, column)
        between = way_on(ui, foot, self, tr("Begin the battle"), self._begin)
        ui.button(between.move_to(width=190), tr("Rulebook"), self._rulebook, icon="book")

    def _ruleset(self, ui: Ui, column: Column, name: str) -> None:
        draft = self._draft
        title, text = draft.described(name)
        rect = column.take(54 + ui.paragraph_height(text, column.rect.width - 32, 14))
        ui.card(rect, title, partial(self._choose, name), selected=name == draft.ruleset_name)
        top, words = rows(inset(rect, 16, 12), 26, 0, gap=2)
        ui.text(title, top, 18, serif=True)
        if name == draft.scenario.ruleset:
            ui.text(tr("This map's own"), top, theme.SMALL, theme.GOLD, align="right")
        ui.paragraph(text, words, 14, theme.MUTED)

    def _team(self, ui: Ui, rect: Rect, index: int, team: Team) -> None:
        draft, name = self._draft, team_title(team.name)
        ui.box(rect, theme.PANEL, theme.BORDER)
        top, bottom = rows(inset(rect, 12, 10), 0, 0, gap=8)
        title, player = columns(top, 0, 330)
        livery = liveries(draft.scenario)[team.name]
        allies = [team_title(each.name) for each in draft.scenario.teams if each.side == team.side and each != team]
        used = ui.text(name, title, theme.HEADING, livery.colour, bold=True) + 10
        if allies:
            aside = Rect(title.x + used, title.y + 2, title.width - used, title.height)
            ui.text(tr("with {teams}", teams=", ".join(allies)), aside, theme.SMALL, theme.MUTED)
        players = {each: player_title(each) for each in (HUMAN, *PLAYERS)}
        seat = partial(draft.players.__setitem__, team.name)
        ui.chooser(player, tr("Player"), players, draft.players[team.name], seat, key=f"player {team.name}")
        figures, build = columns(bottom, 0, 330)
        looks = draft.looks(team.name)
        for place, look in enumerate(looks):
            x = figures.x + 21 + place * min(44, (figures.width - 42) / max(1, len(looks) - 1))
            ui.picture(portrait(look, livery, ui.px(40)), (x, figures.centery))
        army = draft.armies.get(team.name)
        label = tr("Own army: {points} points", points=price(draft.ruleset, *army)) if army else tr("Build an army")
        act = partial(self._build, team.name)
        ui.button(build, label, act, icon="armour", key=f"army {team.name}")

    def _options(self, ui: Ui, column: Column) -> None:
        draft = self._draft
        for key, choice in {**draft.ruleset.data.choices, **draft.rules.board.choices}.items():
            values = {value: key_title(value) for value in choice.values}
            change = partial(draft.options.__setitem__, key)
            ui.chooser(column.take(ROW), tr(choice.title), values, draft.options[key], change, tip=tr(choice.text))

    def _choose(self, name: str) -> None:
        try:
            self._draft.choose_ruleset(name)
        except EstocError as error:
            self.app.push(Dialog(self.app, tr("These rules cannot be used"), str(error)))

    def _build(self, team: str) -> None:
        self.app.push(ArmyScene(self.app, self._draft, team))

    def _rulebook(self) -> None:
        self.app.push(RulebookScene(self.app, self._draft.rules, self._draft.ruleset_name))

    def _begin(self) -> None:
        try:
            setup = self._draft.setup()
        except EstocError as error:
            self.app.push(Dialog(self.app, tr("This battle cannot begin"), str(error)))
        else:
            self.app.open.new_battle(setup, {f"player.{team}": each for team, each in self._draft.players.items()})
