"""Finding the army that a command or a program names."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from estoc.content.home import place_for
from estoc.content.rules.loading import Rules
from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, loadout_fault
from estoc.content.user.army_files import read_army
from estoc.errors import FileError, UsageError, did_you_mean

ArmySource = str | PathLike[str] | Sequence[str]
"""An army's file, the name that it has in the army builder, or a list of units of the roster."""


def find_army(source: ArmySource, rules: Rules, ruleset_name: str) -> Army:
    """The army, whatever it costs. Raises `FileError` for a file and `UsageError` for a list."""
    ruleset = rules.ruleset(ruleset_name)
    if not isinstance(source, str | PathLike):
        if not 1 <= len(source) <= MOST_SOLDIERS:
            raise UsageError(f"An army has from 1 to {MOST_SOLDIERS} units, not {len(source)}.")
        for kind in map(str, source):
            if kind not in ruleset.roster:
                raise UsageError(f'{ruleset_name} has no unit "{kind}". {did_you_mean(kind, ruleset.roster)}')
        return tuple(map(Soldier, source))
    path, saved = Path(source), place_for("armies", fspath(source))
    path = saved if not path.is_file() and saved.is_file() else path
    army = read_army(path, rules, ruleset_name)
    faults = [
        f"{path}: soldier {number}: {fault}"
        for number, soldier in enumerate(army, 1)
        if (fault := loadout_fault(ruleset, soldier))
    ]
    if faults or not army:
        raise FileError(*faults or [f"{path}: has no soldiers. Hire at least one."])
    return army
