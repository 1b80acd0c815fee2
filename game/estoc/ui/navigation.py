"""The `Navigator` that opens battles, replays, campaigns and lessons. Screens reach it as `app.open`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from estoc.ai.seats import player_key
from estoc.campaign.opening import resume_series
from estoc.campaign.save_file import kind_of
from estoc.campaign.series import Series
from estoc.content.generator.fields import load_field
from estoc.content.generator.recipe import fresh_seed, quick_recipe
from estoc.content.generator.settings import settings
from estoc.content.rules.loading import load_rules
from estoc.content.sharing.installing import install_pack
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.panels.log_panel import LogScene
from estoc.ui.battle.replay import ReplayScene, legend_of
from estoc.ui.battle.scene import BattleScene
from estoc.ui.battle.watching import Watch, WatchedBattleScene
from estoc.ui.campaign.new_campaign import NewCampaignScene
from estoc.ui.campaign.new_feud import NewFeudScene
from estoc.ui.campaign.showing import show_series
from estoc.ui.dialog import Dialog, showing_errors
from estoc.ui.menus.lessons import LessonsScene, lesson_entry
from estoc.ui.menus.map_picker import MapPickerScene
from estoc.ui.menus.title import TitleScene
from estoc.ui.saving import UnsavedDialog, battle_in, has_autosave, resume, save_and_leave
from estoc.ui.teaching.lesson import LessonScene
from estoc.ui.teaching.tutorial import first_exercise
from estoc.world.battle import Battle
from estoc.world.saves.save_file import Record
from estoc.world.setup import Setup


def open_app(size: tuple[int, int] | None = None, rules_folders: Sequence[Path] = ()) -> App:
    """Open the window, with no scene in it yet."""
    return App(Navigation, size, rules_folders)


class Navigation:
    """A battle replaces every screen but the title. A replay or the tutorial goes over the present screen."""

    def __init__(self, app: App) -> None:
        self._app = app

    def battle(self, battle: Battle, watch: Watch | None = None) -> None:
        app = self._app
        app.unwind()
        app.push(WatchedBattleScene(app, battle, watch) if watch else BattleScene(app, battle))
        if battle.notice:
            app.notify(battle.notice)

    def new_battle(self, setup: Setup, extra: Mapping[str, str]) -> None:
        battle = Battle(setup)
        battle.extra.update(extra)
        self.battle(battle)

    def quick_battle(self) -> None:
        with showing_errors(self._app, tr("This map cannot be played")):
            rules = load_rules(*self._app.rules_folders)
            setup = Setup(load_field(quick_recipe(fresh_seed()), rules), rules)
            self.new_battle(setup, {player_key(setup.side_names[-1]): settings().quick_battle.opponent})

    def saved_battle(self, path: Path) -> None:
        with showing_errors(self._app, tr("This save cannot be opened")):
            if kind_of(path) or path.parent.name == "campaigns":
                self.series(resume_series(path))
            else:
                self.battle(resume(path))

    def replay(self, record: Record, at: int | None = None) -> None:
        self._app.push(ReplayScene(self._app, record, at))

    def log(self, record: Record) -> None:
        self._app.push(LogScene(self._app, legend_of(record), [event for event in record.events if not event.minor]))

    def campaigns(self) -> None:
        self._app.push(NewCampaignScene(self._app))

    def feuds(self) -> None:
        with showing_errors(self._app, tr("These rules cannot be used")):
            self._app.push(NewFeudScene(self._app, load_rules(*self._app.rules_folders)))

    def series(self, series: Series) -> None:
        show_series(self._app, series)

    def tutorial(self) -> None:
        self._app.push(first_exercise(self._app))

    def lessons(self) -> None:
        self._app.unwind()
        self._app.push(LessonsScene(self._app))

    def lesson(self, name: str) -> None:
        app, entry = self._app, lesson_entry(name).read()
        if entry.setup:
            app.unwind()
            app.push(LessonScene(app, name, entry.setup))
        else:
            app.push(Dialog(app, tr("This map cannot be played"), entry.fault))

    def dropped_file(self, path: Path) -> None:
        """Install a pack. It is shown at once, unless that would take the player away from something."""
        app = self._app
        with showing_errors(app, tr("This pack cannot be installed")):
            pack = install_pack(path)
            app.notify(tr("“{title}” is installed.", title=pack.wording(pack.title)))
            if pack.maps and all(isinstance(scene, TitleScene | MapPickerScene) for scene in app.scenes):
                app.unwind()
                app.push(MapPickerScene(app, pack.name))

    def close_window(self) -> None:
        app = self._app
        battle = battle_in(app.scenes)
        if not battle or not has_autosave(battle) or isinstance(app.scene, UnsavedDialog):
            app.quit()
            return
        for scene in app.scenes:
            if isinstance(scene, BattleScene):
                scene.controller.wait_for_computer()
        save_and_leave(app, battle, app.quit)
