"""The saves that the window keeps for the player: named ones, autosaves and the replays of finished battles."""

import contextlib
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary, WeakMethod, WeakSet

from estoc.content.home import Shelf, name_of, place_for, shelved, written_at
from estoc.errors import FileError
from estoc.text import tr
from estoc.ui.app import App, Scene
from estoc.ui.dialog import Dialog
from estoc.ui.toolkit.controls import Act
from estoc.world.battle import Battle

KEPT: dict[Shelf, int] = {"autosaves": 12, "replays": 50}

# A random tag for each battle in this process keeps two copies of the game from writing to one file.
_tags: WeakKeyDictionary[Battle, str] = WeakKeyDictionary()
_origins: WeakKeyDictionary[Battle, tuple[Path, float]] = WeakKeyDictionary()
_series_savers: WeakKeyDictionary[Battle, WeakMethod[Callable[[], object]]] = WeakKeyDictionary()
_warned: WeakSet[Battle] = WeakSet()


def autosave(app: App, battle: Battle) -> None:
    """Keep a battle for Continue or, once it is over, among the replays. A failure is told once, never raised."""
    try:
        _save(battle)
    except FileError as error:
        if battle not in _warned:
            _warned.add(battle)
            app.notify(tr("The battle cannot be saved automatically. {cause}", cause=str(error)))


class UnsavedDialog(Dialog):
    """Says why a battle that is about to be left could not be saved."""


def save_and_leave(app: App, battle: Battle, leave: Act) -> None:
    """Autosave a battle and call `leave`. If it cannot be saved, say why and let the player stay."""
    leave_once_saved(app, partial(_save, battle), leave, tr("The battle could not be saved"))


def leave_once_saved(app: App, save: Act, leave: Act, failure: str) -> None:
    """Call `save` and then `leave`, or else ask what to do, in a dialog with the title `failure`."""
    try:
        save()
    except FileError as error:
        answers = [(tr("Keep playing"), None), (tr("Leave without saving"), leave)]
        app.push(UnsavedDialog(app, failure, str(error), answers))
    else:
        leave()


def save_within_series(battle: Battle, save: Callable[[], object]) -> None:
    """Have a battle saved by a method of the campaign or feud that holds it, and not in a file of its own."""
    _series_savers[battle] = WeakMethod(save)


def series_saver(battle: Battle) -> Callable[[], object] | None:
    """What saves a battle of a campaign or a feud; None for any other."""
    return _series_savers[battle]() if battle in _series_savers else None


def _save(battle: Battle) -> None:
    save_series = series_saver(battle)
    try:
        if battle.result or not save_series:
            _save_in_own_file(battle)
    finally:
        if save_series:
            save_series()


def _save_in_own_file(battle: Battle) -> None:
    shelf: Shelf = "replays" if battle.result else "autosaves"
    battle.save(_own_file(shelf, battle))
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


def has_autosave(battle: Battle) -> bool:
    """Whether a battle is one that saves itself, which a lesson or a designer's trial is not."""
    return battle in _tags or battle in _origins or battle in _series_savers


def battle_in(scenes: Sequence[Scene]) -> Battle | None:
    """The battle of the topmost scene that has one."""
    battles = (getattr(scene, "battle", None) for scene in reversed(scenes))
    return next((battle for battle in battles if isinstance(battle, Battle)), None)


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
    if series_saver(battle):
        save_and_leave(app, battle, lambda: app.notify(tr("Saved. Continue brings you back here.")))
        return
    save_as(app, battle, tr("{map}, quick save {tag}", map=tr(_map_title(battle)), tag=_tag(battle)))


def last_played() -> Path | None:
    """The newest save of any kind, unless a battle has been finished since."""
    newest = max([*shelved("autosaves"), *shelved("saves"), *shelved("campaigns")], key=written_at, default=None)
    finished = max(map(written_at, shelved("replays")), default=0)
    return newest if newest and written_at(newest) > finished else None


def is_automatic(path: Path) -> bool:
    """Whether the game, not the player, named this file."""
    return path.parent.name in (*KEPT, "campaigns")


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
