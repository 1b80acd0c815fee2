"""Finding the army that a command or a program names."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import NoReturn

from estoc.content.home import name_of, place_for, shelved
from estoc.content.rules.loading import Rules
from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, loadout_fault
from estoc.content.user.army_files import read_army, unread_keys
from estoc.errors import FileError, UsageError, did_you_mean, warn
from estoc.files import is_file

ArmySource = str | PathLike[str] | Sequence[str]
"""An army's file, the name that it has in the army builder, or a list of units of the roster."""


def find_army(source: ArmySource, rules: Rules, ruleset_name: str) -> Army:
    """The army, whatever it costs. Raises `FileError` for a file and `UsageError` for a list."""
    if isinstance(source, str | PathLike):
        return _from_file(army_file(fspath(source)) or _missing(fspath(source)), rules, ruleset_name)
    roster = rules.ruleset(ruleset_name).roster
    if not 1 <= len(source) <= MOST_SOLDIERS:
        raise UsageError(f"An army has from 1 to {MOST_SOLDIERS} units, not {len(source)}.")
    for kind in map(str, source):
        if kind not in roster:
            raise UsageError(f'{ruleset_name} has no unit "{kind}". {did_you_mean(kind, roster)}')
    return tuple(map(Soldier, source))


def army_file(name: str) -> Path | None:
    """The file at this path, or else the army that was saved under this name."""
    return next(filter(is_file, (Path(name), place_for("armies", name))), None)


def _missing(name: str) -> NoReturn:
    saved = [name_of(path) for path in shelved("armies")]
    advice = did_you_mean(name, saved) if saved else "Give the path of an army's JSON file."
    raise FileError(f"{name}: there is no such file, nor a saved army of that name. {advice}")


def _from_file(path: Path, rules: Rules, ruleset_name: str) -> Army:
    army, ruleset = read_army(path, rules, ruleset_name), rules.ruleset(ruleset_name)
    faults = [
        f"{path}: soldier {number}: {fault}"
        for number, soldier in enumerate(army, 1)
        if (fault := loadout_fault(ruleset, soldier))
    ]
    if faults or not army:
        raise FileError(*faults or [f"{path}: has no soldiers. Hire at least one."])
    for message in unread_keys(path):
        warn(message)
    return army
