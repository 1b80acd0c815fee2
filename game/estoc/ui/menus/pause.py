"""The menu over a battle."""

from functools import partial

from estoc.errors import IllegalOption
from estoc.text import say, tr
from estoc.ui.app import App, Scene
from estoc.ui.dialog import Dialog
from estoc.ui.menus.loading import LoadScene
from estoc.ui.menus.page import ROW
from estoc.ui.menus.prompts import NamePrompt
from estoc.ui.menus.rulebook import RulebookScene
from estoc.ui.menus.settings import SettingsScene
from estoc.ui.messages import team_title
from estoc.ui.saving import quick_save, save_and_leave, save_as, series_saver
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, centred, inset
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle


class PauseScene(Scene):
    """`team` is the one that may concede; there is none when only computers play."""

    overlay = True

    def __init__(self, app: App, battle: Battle, team: str | None) -> None:
        super().__init__(app)
        self.battle, self._team = battle, team

    def draw(self, ui: Ui) -> None:
        app, team = self.app, self._team if self.battle.decision else None
        column = Column(inset(ui.panel(centred(ui.area, 380, 480)), 10, 8), gap=8)
        ui.text(tr("Paused"), column.take(44), theme.TITLE, theme.GOLD, serif=True, align="centre")
        column.skip(4)
        ui.button(column.take(ROW), tr("Resume"), app.pop, icon="play", primary=True)
        ui.button(column.take(ROW), tr("Save"), self._ask_name, icon="save")
        ui.button(column.take(ROW), tr("Load"), self._load, icon="undo")
        ui.button(column.take(ROW), tr("Rulebook"), self._rulebook, icon="book")
        ui.button(column.take(ROW), tr("Settings"), lambda: app.push(SettingsScene(app)), icon="cog")
        column.skip(14)
        ui.button(column.take(ROW), tr("Concede"), partial(self._ask_concede, team) if team else None, icon="flag")
        tip = tr("Continue brings you back to this battle.")
        ui.button(column.take(ROW), tr("Quit to title"), self._quit, icon="door", tip=tip)

    def _rulebook(self) -> None:
        self.app.push(RulebookScene(self.app, self.battle.setup.rules, self.battle.setup.ruleset_name))

    def _ask_name(self) -> None:
        if series_saver(self.battle):
            quick_save(self.app, self.battle)
            return
        title = say(self.battle.setup.scenario.title or "Estoc")
        name = tr("{map}, round {round}", map=title, round=max(1, self.battle.round))
        self.app.push(
            NamePrompt(self.app, tr("Save the battle"), "saves", name, partial(save_as, self.app, self.battle))
        )

    def _load(self) -> None:
        save_and_leave(self.app, self.battle, lambda: self.app.push(LoadScene(self.app)))

    def _ask_concede(self, team: str) -> None:
        text = tr("{team} gives up the battle. This cannot be undone.", team=team_title(team))
        answers = [(tr("Fight on"), None), (tr("Concede"), partial(self._concede, team))]
        self.app.push(Dialog(self.app, tr("Concede?"), text, answers))

    def _concede(self, team: str) -> None:
        try:
            self.battle.concede(team)
        except IllegalOption:
            self.app.notify(tr("{team} is already out of the battle.", team=team_title(team)))
        self.app.pop()

    def _quit(self) -> None:
        save_and_leave(self.app, self.battle, self.app.unwind)
