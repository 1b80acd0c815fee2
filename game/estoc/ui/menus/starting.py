"""The ways from the menus into a battle, and who plays it.

The battle's scenes open menus in their turn, so they are imported only when needed.
"""

from collections.abc import Callable, Mapping
from pathlib import Path

from estoc.ai.seats import HUMAN
from estoc.errors import EstocError
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.toolkit.dialog import Dialog
from estoc.world.battle import Battle
from estoc.world.saves.save_file import Record
from estoc.world.setup import Setup


def players_of(extra: Mapping[str, str], teams: tuple[str, ...]) -> dict[str, str]:
    """Who plays each team, from what a battle keeps with it."""
    return {team: extra.get(f"player.{team}", HUMAN) for team in teams}


def start_new_battle(app: App, setup: Setup, players: Mapping[str, str]) -> None:
    """Begin a battle with fresh dice."""
    battle = Battle(setup)
    battle.extra.update({f"player.{team}": player for team, player in players.items()})
    start_battle(app, battle)


def start_battle(app: App, battle: Battle, watch: Callable[[], Battle | None] | None = None) -> None:
    """Put a battle straight over the title."""
    from estoc.ui.battle.scene import BattleScene

    app.unwind()
    app.push(BattleScene(app, battle, watch))
    if battle.notice:
        app.notify(battle.notice)


def resume(app: App, path: Path) -> None:
    """Go on from a save, or say why not."""
    try:
        start_battle(app, Battle.restore(path))
    except EstocError as error:
        app.push(Dialog(app, tr("This save cannot be opened"), str(error)))


def start_replay(app: App, record: Record) -> None:
    """Put a replay over the present screen."""
    from estoc.ui.battle.replay import ReplayScene

    app.push(ReplayScene(app, record))


def start_lesson(app: App) -> None:
    """Begin the tutorial."""
    from estoc.ui.battle.tutorial import start_tutorial

    start_tutorial(app)
