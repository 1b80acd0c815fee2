"""One set-up for each value of a number in the rules or on a sheet."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from estoc.errors import FileError, UsageError
from estoc.world.setup import Setup

Keys = tuple[str | int, ...]
_WORDING = ("title", "text", "icon", "look", "verbs", "statuses", "topics", "choices", "gauges")


class Sweep(NamedTuple):
    """The key as it is properly spelt, and a set-up for each value as it was typed."""

    key: str
    setups: dict[str, Setup]


def sweep(setup: Setup, key: str, values: Sequence[str]) -> Sweep:
    """A set-up for each value of a key. Raises `UsageError` for an unknown key or a value that the rules refuse."""
    if not all(values) or len(set(values)) < len(values):
        raise UsageError(f"--vary takes different values with commas between them, as in {key}=1,2,3.")
    setters = _setters(setup)
    key, setups = _known_key(key, list(setters)), {}
    for value in values:
        try:
            setups[value] = setters[key](_read(value))
        except FileError as error:
            raise UsageError(f'--vary: {key} cannot be "{value}".\n{error}') from None
    return Sweep(key, setups)


def _known_key(typed: str, known: Sequence[str]) -> str:
    folded = {key.casefold(): key for key in known}
    if typed in known or typed.casefold() in folded:
        return typed if typed in known else folded[typed.casefold()]
    endings = [key for key in folded if key.endswith(f".{typed.casefold()}")]
    if close := sorted(endings, key=len) or get_close_matches(typed.casefold(), folded, n=1):
        advice = f'Did you mean "{folded[close[0]]}"?'
    else:
        advice = "A key is a place in the rules files, with dots, or a unit and a number on its sheet."
    raise UsageError(f'--vary: there is nothing called "{typed}". {advice}')


def _read(value: str) -> object:
    for number in (int, float):
        with suppress(ValueError):
            return number(value)
    return {"true": True, "false": False}.get(value, value)


def _setters(setup: Setup) -> dict[str, Callable[[object], Setup]]:
    """For each key that `--vary` takes, a function from a value to a set-up. Of two alike, the later wins."""
    ruleset, data = setup.ruleset_name, setup.rules.data_for(setup.ruleset_name)
    on_sheets = setup.rules.sheet_numbers(ruleset)
    places = [*_leaves(data, ())]
    places += [(ruleset, "units", kind, number) for kind in setup.ruleset.roster for number in on_sheets]
    setters: dict[str, Callable[[object], Setup]] = {}
    for keys in places:
        for skipped in range(3 if keys[:2] == (ruleset, "units") else 1 if keys[0] == "terrain" else 2):
            setters[".".join(map(str, keys[skipped:]))] = partial(_with_rule, setup, keys)
    for name, recruit in setup.recruits.items():
        written = [key for key, value in data[ruleset]["units"][recruit.kind].items() if isinstance(value, str | int)]
        for key in (*on_sheets, *written):
            if key not in _WORDING:
                setters[f"{name}.{key}"] = partial(_with_sheet, setup, name, key)
    # The map has already taken its limit from the board's rules.
    return setters | dict.fromkeys(("round_limit", "board.round_limit"), partial(_with_round_limit, setup))


def _leaves(data: Any, keys: Keys) -> Iterator[Keys]:
    if not isinstance(data, dict | list):
        yield keys
        return
    entries: dict[str | int, Any] = dict(enumerate(data)) if isinstance(data, list) else data
    tables = [entry for entry in entries.values() if isinstance(entry, dict)]
    # One weapon leaves out the pierce that another gives, but it can be varied all the same.
    alike = len(tables) == len(entries)
    usual = {key: 0 for table in tables for key, value in table.items() if alike and isinstance(value, int | float)}
    for key, entry in entries.items():
        if key not in _WORDING:
            yield from _leaves(usual | entry if alike and keys else entry, (*keys, key))


def _with_rule(setup: Setup, keys: Keys, value: object) -> Setup:
    # A list is laid over another whole, so change a copy of the outermost one.
    depth = next((depth for depth, key in enumerate(keys) if isinstance(key, int)), len(keys))
    outer = [str(key) for key in keys[:depth]]
    data: Any = setup.rules.data
    for key in outer:
        data = data.get(key)
    rules = setup.rules.with_value(outer, _changed(data, keys[depth:], value))
    return setup.changed(rules=rules)


def _changed(data: Any, keys: Keys, value: object) -> object:
    if not keys:
        return value
    copy = data.copy()
    copy[keys[0]] = _changed(data[keys[0]], keys[1:], value) if keys[1:] else value
    return copy


def _with_sheet(setup: Setup, name: str, key: str, value: object) -> Setup:
    unit, ruleset = setup.placements[name], setup.ruleset_name
    changed = replace(unit, sheets=unit.sheets | {ruleset: unit.sheets.get(ruleset, {}) | {key: value}})
    units = tuple(changed if each is unit else each for each in setup.scenario.units)
    return setup.changed(replace(setup.scenario, units=units))


def _with_round_limit(setup: Setup, value: object) -> Setup:
    if type(value) is not int or value < 1:
        raise FileError("It is a whole number, from 1 up.")
    return setup.changed(replace(setup.scenario, round_limit=value))
