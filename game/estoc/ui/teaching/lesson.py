"""The battle of a lesson, which leads on to the next."""

from functools import partial

from estoc.ai.seats import seat
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.scene import BattleScene
from estoc.ui.menus.lessons import lesson_names
from estoc.ui.toolkit.controls import Act
from estoc.world.battle import Battle
from estoc.world.setup import Setup


class LessonScene(BattleScene):
    """An ordinary mission, with the players that its map names."""

    def __init__(self, app: App, name: str, setup: Setup) -> None:
        battle = Battle(setup)
        for team in setup.scenario.teams:
            seat(battle, team.name, team.player or "human")
        super().__init__(app, battle)
        self._name = name

    def onward(self) -> tuple[str, Act]:
        app, result, names = self.app, self.battle.result, lesson_names()
        if not (result and set(result.winners) & set(self.controller.seats.humans)):
            return tr("Start again"), partial(app.open.lesson, self._name)
        if later := names[names.index(self._name) + 1 :]:
            return tr("Next lesson"), partial(app.open.lesson, later[0])
        return tr("Lessons"), app.open.lessons
