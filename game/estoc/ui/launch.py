"""Opening the window, and what a crash leaves behind."""

import contextlib
import platform
import secrets
import time
import traceback
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from estoc.campaign.series import Series
from estoc.content.home import home, place_for
from estoc.errors import EstocError, FileError
from estoc.files import write_whole
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.dialog import Dialog
from estoc.ui.menus.title import TitleScene
from estoc.ui.navigation import Navigation, open_app
from estoc.ui.saving import autosave, battle_in, has_autosave
from estoc.world.battle import Battle
from estoc.world.saves.save_file import Record


def open_menu(rules_folders: Sequence[Path] = ()) -> None:
    """Open the game at its title. Each `open_` function raises EstocError without a display and after a crash."""
    _run(open_app(rules_folders=rules_folders), lambda _app: None)


def open_battle(
    battle: Battle, watch: Callable[[], Battle | None] | None = None, rules_folders: Sequence[Path] = ()
) -> None:
    """Open the game on a battle. `watch` gives a fresh one when its files change. The rules are for later battles."""
    _run(open_app(rules_folders=rules_folders), lambda app: Navigation(app).battle(battle, watch))


def open_series(series: Series, rules_folders: Sequence[Path] = ()) -> None:
    """Open the game on a campaign or a feud."""
    _run(open_app(rules_folders=rules_folders), lambda app: app.open.series(series))


def open_replay(record: Record) -> None:
    """Open the game on a replay."""
    _run(open_app(), lambda app: app.open.replay(record))


def _run(app: App, begin: Callable[[App], None]) -> None:
    try:
        app.push(TitleScene(app))
        begin(app)
        _play(app)
    except Exception as error:
        if isinstance(error, EstocError) and len(app.scenes) == 1:
            raise
        with contextlib.suppress(Exception):
            app.quit()
        message = _salvage(app, error)
        # Whatever broke may break the dialog too, and the terminal gets the same words.
        with contextlib.suppress(Exception):
            app.scenes[:] = [Dialog(app, tr("Estoc has to stop"), message)]
            app.run()
        raise EstocError(message) from error
    finally:
        app.close()


def _play(app: App) -> None:
    """Run the loop, and autosave the battle if Ctrl-C is pressed."""
    try:
        app.run()
    except KeyboardInterrupt:
        app.quit()
        if (battle := battle_in(app.last_scenes)) and has_autosave(battle):
            autosave(app, battle)
        raise


def _salvage(app: App, error: Exception) -> str:
    """Write a report and a save, and say where they are."""
    # Two copies of the game may crash in the same second.
    name = time.strftime("crash %Y-%m-%d %H.%M.%S ") + secrets.token_hex(3)
    lines = [tr("Something went wrong inside the game: {error}", error=repr(error))]
    report = home() / "crashes" / f"{name}.txt"
    versions = f"Estoc {version('estoc')}, Python {platform.python_version()}, {platform.platform()}\n"
    try:
        write_whole(report, "".join([versions, *traceback.format_exception(error)]).encode(errors="backslashreplace"))
        lines.append(tr("A report is in {path}", path=str(report)))
    except FileError as failure:
        lines.append(str(failure))
    if battle := battle_in(app.last_scenes):
        try:
            battle.save(save := place_for("saves", name))
            lines.append(tr("The battle is saved in {path}", path=str(save)))
        except Exception:
            lines.append(tr("The battle could not be saved. Continue goes back to its last autosave."))
    return "\n".join(lines)
