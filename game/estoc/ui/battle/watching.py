"""The battle screen for a designer, which follows the map's files as they are edited."""

import time
from collections.abc import Callable

from estoc.errors import EstocError
from estoc.ui.app import App
from estoc.ui.battle.panels.cards import draw_watch_fault
from estoc.ui.battle.scene import BattleScene
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle

Watch = Callable[[], Battle | None]
"""Gives a fresh battle if the files have changed, and raises `EstocError` if they have a fault."""
POLL_SECONDS = 0.5


class WatchedBattleScene(BattleScene):
    """It shows the triggers, and any fault in the files until that is mended."""

    def __init__(self, app: App, battle: Battle, watch: Watch) -> None:
        super().__init__(app, battle)
        self.board_view.ground.shows_triggers = True
        self._watch, self._polled, self._fault = watch, time.monotonic(), ""

    def on_turn(self) -> None:
        """Every edit is a new battle, and their autosaves would crowd out the real ones."""

    def on_end(self) -> None:
        """The board stays up, to wait for the next edit."""

    @property
    def animating(self) -> bool:
        return self._due or super().animating

    @property
    def _due(self) -> bool:
        return time.monotonic() - self._polled >= POLL_SECONDS

    def update(self, dt: float) -> None:
        if self._due and (fresh := self._poll()):
            self._reload(fresh)
        else:
            super().update(dt)

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if self._fault:
            draw_watch_fault(ui, self.layout(ui.area).board, self._fault)

    def _poll(self) -> Battle | None:
        try:
            return self._watch()
        except EstocError as error:
            self._fault = str(error)
            return None
        finally:
            self._polled = time.monotonic()

    def _reload(self, fresh: Battle) -> None:
        scene = WatchedBattleScene(self.app, fresh, self._watch)
        scene.interludes.briefing = False
        if scene.board_view.camera.size == self.board_view.camera.size:
            scene.board_view.camera = self.board_view.camera
        self.app.replace(scene)
