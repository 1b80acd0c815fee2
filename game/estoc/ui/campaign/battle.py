"""A battle of a campaign or a feud."""

from functools import partial

from estoc.campaign.series import Series
from estoc.errors import EstocError
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.scene import BattleScene
from estoc.ui.campaign.saving import go_on
from estoc.ui.dialog import Dialog
from estoc.ui.menus.result import ResultScene
from estoc.ui.saving import keep_with
from estoc.world.battle import Battle


class SeriesBattleScene(BattleScene):
    """The battle is saved inside its series, which takes it in as soon as it ends."""

    def __init__(self, app: App, series: Series, battle: Battle) -> None:
        keep_with(battle, series.autosave)
        super().__init__(app, battle)
        self._series = series

    def on_end(self) -> None:
        app, series = self.app, self._series
        series.finish(self.battle)
        app.sounds.play("victory")
        app.replace(ResultScene(app, self.battle, (tr("Continue"), partial(app.open.series, series))))


def begin_battle(app: App, series: Series) -> None:
    """Go to the next battle, or say why it cannot be fought."""
    try:
        series.battle()
    except EstocError as error:
        app.push(Dialog(app, tr("This battle cannot begin"), str(error)))
    else:
        go_on(app, series)
