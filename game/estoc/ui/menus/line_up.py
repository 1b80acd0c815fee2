"""Choosing the rules, and who plays each team with what army."""

from functools import partial

from pygame import Rect

from estoc.ai.seats import HUMAN
from estoc.content.maps.scenario import Team
from estoc.content.user.armies import price
from estoc.text import Context, plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import liveries
from estoc.ui.art.portraits import portrait, team_badge
from estoc.ui.dialog import Dialog, showing_errors
from estoc.ui.menus.army_builder import ArmyScene
from estoc.ui.menus.battle_choices import TURN_ORDER, BattleChoices
from estoc.ui.menus.page import footer, heading, page, prose
from estoc.ui.menus.preferences import draw_preferences
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.messages import LEVELS, key_title, player_title, ruleset_text, ruleset_titles, team_title
from estoc.ui.players import player_name
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.setup import Setup

_ROW, _GAP, _LONGEST_NAME = 38, 6, 16


class LineUpScene(Scene):
    """The last screen before a new battle."""

    def __init__(self, app: App, setup: Setup, title: str) -> None:
        super().__init__(app)
        self._choices, self._title = BattleChoices(setup), title
        self.controls.focus = tr("Begin the battle")

    def on_action(self, action: str) -> None:
        if action == "rulebook":
            self._rulebook()
        else:
            super().on_action(action)

    def draw(self, ui: Ui) -> None:
        self.set_context(Context(self._choices.ruleset_name, self._choices.scenario.translations))
        body, foot = page(ui, self._title, tr("Step 2 of 2: rules and players"))
        left, right = columns(body, body.width * 2 // 5, 0, gap=10)
        with ui.scrolling("rulesets", left, gap=8) as column:
            heading(ui, column, tr("Ruleset"))
            for name in self._choices.rules.rulesets:
                self._ruleset(ui, column, name)
        with ui.scrolling("teams", right, gap=8) as column:
            heading(ui, column, tr("Teams"))
            for team in self._choices.scenario.teams:
                self._team(ui, column, team)
            heading(ui, column, tr("Optional rules"))
            self._options(ui, column)
        between = footer(ui, foot, self, tr("Begin the battle"), self._begin)
        ui.button(between.move_to(width=190), tr("Rulebook"), self._rulebook, icon="book")

    def _ruleset(self, ui: Ui, column: Column, name: str) -> None:
        choices = self._choices
        title, text = ruleset_titles(choices.rules)[name], ruleset_text(choices.rules, name)
        rect = column.take(54 + ui.paragraph_height(text, column.rect.width - 32, 14))
        ui.card(rect, title, partial(self._choose, name), selected=name == choices.ruleset_name)
        top, words = rows(inset(rect, 16, 12), 26, 0, gap=2)
        ui.text(title, top, 18, serif=True)
        if name == choices.scenario.ruleset:
            ui.text(tr("This map's own"), top, theme.SMALL, theme.GOLD, align="right")
        ui.paragraph(text, words, 14, theme.MUTED)

    def _team(self, ui: Ui, column: Column, team: Team) -> None:
        choices = self._choices
        human = choices.players[team.name] == HUMAN
        heights = [_ROW] * (3 if human else 2)
        rect = column.take(len(heights) * (_ROW + _GAP) - _GAP + 16)
        ui.box(rect, theme.PANEL, theme.BORDER)
        top, *middle, bottom = (columns(row, 0, 0, gap=8) for row in rows(inset(rect, 10, 8), *heights, gap=_GAP))
        self._name(ui, top[0], team, human)
        players = {each: player_title(each) for each in (HUMAN, *LEVELS, choices.players[team.name])}
        seat = partial(choices.players.__setitem__, team.name)
        ui.chooser(top[1], tr("Player"), players, choices.players[team.name], seat, key=f"player {team.name}")
        for pace, device in middle:
            draw_preferences(ui, self.app, pace, device, choices.preferences, team.name)
        self._army(ui, bottom[0], bottom[1], team.name)

    def _name(self, ui: Ui, rect: Rect, team: Team, human: bool) -> None:
        choices, livery = self._choices, liveries(self._choices.scenario)[team.name]
        badge, title, field = columns(rect, 28, 0, rect.width // 2 if human else 1, gap=6)
        ui.picture(team_badge(livery, ui.px(28)), badge.center)
        if allies := [each.name for each in choices.scenario.teams if each.side == team.side and each != team]:
            title, aside = rows(title, 22, 0, gap=0)
            ui.text(tr("with {teams}", teams=", ".join(map(team_title, allies))), aside, 12, theme.MUTED)
        ui.text(team_title(team.name), title, theme.HEADING, livery.colour, bold=True)
        if human:
            key = f"name.{team.name}"
            typed, change = choices.preferences.get(key, ""), partial(choices.preferences.__setitem__, key)
            onward = partial(self.controls.navigate, "next-focus")
            ui.text_field(field, tr("Your name"), typed, change, onward, longest=_LONGEST_NAME, key=key)

    def _army(self, ui: Ui, figures: Rect, button: Rect, team: str) -> None:
        choices, livery = self._choices, liveries(self._choices.scenario)[team]
        army = choices.armies.get(team)
        label = (
            plural("Own army: {count} point", "Own army: {count} points", price(choices.ruleset, *army))
            if army
            else tr("Build an army")
        )
        if army and choices.hides_army(team):
            label = tr("Own army")
            ui.text(tr("Hidden until the battle"), figures, colour=theme.MUTED)
        else:
            looks = choices.looks(team)
            for place, look in enumerate(looks):
                x = figures.x + 19 + place * min(42, (figures.width - 38) / max(1, len(looks) - 1))
                ui.picture(portrait(look, livery, ui.px(38)), (x, figures.centery))
        ui.button(button, label, partial(self._build, team), icon="armour", key=f"army {team}")

    def _options(self, ui: Ui, column: Column) -> None:
        choices = self._choices
        optional = {**choices.ruleset.data.choices, **choices.rules.board.choices}
        for key in sorted(optional, key=lambda key: not (key == TURN_ORDER and choices.has_secrets)):
            choice, change = optional[key], partial(choices.choose_option, key)
            values = {value: key_title(value) for value in choice.values}
            ui.chooser(column.take(_ROW), tr(choice.title), values, choices.options[key], change, tip=tr(choice.text))
            if key == TURN_ORDER and choices.has_secrets:
                words = tr("You have secrets from each other here. Playing by teams, you change seats far less often.")
                prose(ui, column, words, theme.SKY, theme.SMALL)

    def _choose(self, name: str) -> None:
        with showing_errors(self.app, tr("These rules cannot be used")):
            self._choices.choose_ruleset(name)

    def _build(self, team: str) -> None:
        choices = self._choices
        if choices.hides_army(team):
            title = tr("{team}, take the seat", team=player_name(choices.extra, team))
            text = tr("This map has fog, so your army is a secret. Everyone else, look away.")
            answers = [(tr("I am ready"), partial(self._open_army, team)), (tr("Cancel"), None)]
            self.app.push(Dialog(self.app, title, text, answers))
        else:
            self._open_army(team)

    def _open_army(self, team: str) -> None:
        self.app.push(ArmyScene(self.app, self._choices, team))

    def _rulebook(self) -> None:
        self.app.push(RulebookScene(self.app, self._choices.rules, self._choices.ruleset_name))

    def _begin(self) -> None:
        with showing_errors(self.app, tr("This battle cannot begin")):
            setup = self._choices.setup()
            self.app.open.new_battle(setup, self._choices.extra)
