"""The saves that the window keeps for the player: named ones, autosaves and the replays of finished battles."""

import contextlib
import secrets
from pathlib import Path
from weakref import WeakKeyDictionary, WeakSet

from estoc.content.home import Shelf, name_of, place_for, shelved, written_at
from estoc.errors import FileError
from estoc.text import tr
from estoc.ui.app import App
from estoc.world.battle import Battle

KEPT: dict[Shelf, int] = {"autosaves": 12, "replays": 50}

# A random tag for each battle in this process keeps two copies of the game from writing to one file.
_tags: WeakKeyDictionary[Battle, str] = WeakKeyDictionary()
_origins: WeakKeyDictionary[Battle, tuple[Path, float]] = WeakKeyDictionary()
_warned: WeakSet[Battle] = WeakSet()


def autosave(app: App, battle: Battle) -> None:
    """Keep a battle for Continue or, once it is over, among the replays. A failure is told once, never raised."""
    shelf: Shelf = "replays" if battle.result else "autosaves"
    try:
        battle.save(_own_file(shelf, battle))
    except FileError as error:
        if battle not in _warned:
            _warned.add(battle)
            app.notify(tr("The battle cannot be saved automatically. {cause}", cause=str(error)))
        return
    outdated = [_own_file("autosaves", battle)] if battle.result else []
    # An autosave that has changed since it was opened is in use by another copy of the game.
    if (origin := _origins.pop(battle, None)) and written_at(origin[0]) == origin[1]:
        outdated.append(origin[0])
    for path in outdated + [path for path in shelved(shelf) if path not in outdated][KEPT[shelf] :]:
        with contextlib.suppress(OSError):
            path.unlink()


def resume(path: Path) -> Battle:
    """Restore a save. If it is an autosave, the battle's next autosave takes its place. Raises `FileError`."""
    written, battle = written_at(path), Battle.restore(path)
    if path.parent.name == "autosaves":
        _origins[battle] = (path, written)
    return battle


def freshen_autosave(app: App, battle: Battle) -> None:
    """Autosave a battle again. One that has never been saved, such as a lesson, is left so."""
    if battle in _tags or battle in _origins:
        autosave(app, battle)


def save_as(app: App, battle: Battle, name: str) -> bool:
    """Save under a name, and tell the player how it went."""
    try:
        battle.save(place_for("saves", name))
    except FileError as error:
        app.notify(tr("The battle was not saved. {cause}", cause=str(error)))
        return False
    app.notify(tr("Saved as “{name}”.", name=name))
    return True


def quick_save(app: App, battle: Battle) -> None:
    """Save without asking for a name, over this battle's last quick save."""
    save_as(app, battle, tr("{map}, quick save {tag}", map=tr(_map_title(battle)), tag=_tag(battle)))


def last_played() -> Path | None:
    """The newest save of any kind, unless a battle has been finished since."""
    newest = max([*shelved("autosaves"), *shelved("saves")], key=written_at, default=None)
    finished = max(map(written_at, shelved("replays")), default=0)
    return newest if newest and written_at(newest) > finished else None


def is_automatic(path: Path) -> bool:
    """Whether the game, not the player, named this file."""
    return path.parent.name in KEPT


def title_of(path: Path) -> str:
    """A file's name as it is shown."""
    name = name_of(path)
    return tr(name.rpartition(" ")[0] or name) if is_automatic(path) else name


def _own_file(shelf: Shelf, battle: Battle) -> Path:
    return place_for(shelf, f"{_map_title(battle)} {_tag(battle)}")


def _map_title(battle: Battle) -> str:
    return (battle.setup.scenario.title or Path(battle.setup.origin).stem)[:40]


def _tag(battle: Battle) -> str:
    return _tags.setdefault(battle, secrets.token_hex(3))
