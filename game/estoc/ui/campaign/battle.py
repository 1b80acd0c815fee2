"""A battle of a campaign or a feud."""

from functools import partial

from estoc.campaign.series import Series
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.scene import BattleScene
from estoc.ui.campaign.saving import go_on
from estoc.ui.dialog import showing_errors
from estoc.ui.saving import save_within_series
from estoc.ui.toolkit.controls import Act
from estoc.world.battle import Battle


class SeriesBattleScene(BattleScene):
    """The battle is saved inside its series, which takes it in as soon as it ends."""

    def __init__(self, app: App, series: Series, battle: Battle) -> None:
        save_within_series(battle, series.autosave)
        super().__init__(app, battle)
        self._series = series

    def on_end(self) -> None:
        self._series.finish(self.battle)
        super().on_end()

    def onward(self) -> tuple[str, Act]:
        return tr("Continue"), partial(self.app.open.series, self._series)


def begin_battle(app: App, series: Series) -> None:
    """Go to the next battle, or say why it cannot be fought."""
    with showing_errors(app, tr("This battle cannot begin")):
        series.battle()
        go_on(app, series)
