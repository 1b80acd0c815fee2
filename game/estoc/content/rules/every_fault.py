"""Reports all the faults of a ruleset's data at once, though a ruleset stops at the first check that fails."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

from estoc.content.formats.toml_files import Table
from estoc.resolver.api.schema import Fault, Keys, RuleError

T = TypeVar("T")
_MOST_TRIES = 30
_ENTRY = 2
"""How many keys name one entry, such as a weapon or a unit."""


def build_or_report_all(build: Callable[[Table], T], tables: Table, sound: Table) -> T:
    """Build from the tables. If that fails, set each faulty value aside and try again, to find the other faults.

    A value that is set aside gives way to that of the `sound` tables, if they have one. Raises `RuleError`.
    """
    found, set_aside = list[Fault](), list[Keys]()
    for _ in range(_MOST_TRIES):
        try:
            built = build(tables)
        except RuleError as error:
            found += [each for each in error.faults if each not in found and _is_its_own(each, tables, set_aside)]
            before = tables
            for fault in error.faults:
                tables = _without(tables, fault.keys, sound)
                set_aside.append(fault.keys)
            if tables == before:
                break
        else:
            if not found:
                return built
            break
    raise RuleError(*found)


def _is_its_own(fault: Fault, tables: Table, set_aside: list[Keys]) -> bool:
    """Whether a fault was in the data, and does not come of a value that was set aside."""
    words = set(re.findall(r"[\w-]+", fault.cause))
    if any(keys and keys[-1] in words and (len(keys) <= _ENTRY or keys[:-1] == fault.keys) for keys in set_aside):
        return False
    if all(keys[:_ENTRY] != fault.keys[:_ENTRY] for keys in set_aside):
        return True
    # An entry that has lost a value may now break a requirement, so trust only a fault that quotes its own value.
    value: Any = tables
    for key in fault.keys:
        value = value.get(key) if isinstance(value, dict) else value
    return any(isinstance(each, str) and each in words for each in (value if isinstance(value, list) else [value]))


def _without(table: Table, keys: Keys, sound: object) -> Table:
    """A copy in which the value under these keys is the sound one, or is gone."""
    if not keys or (key := str(keys[0])) not in table:
        return table
    model = sound.get(key) if isinstance(sound, dict) else None
    if isinstance(table[key], dict) and keys[1:] and keys[1] in table[key]:
        return table | {key: _without(table[key], keys[1:], model)}
    return {name: value for name, value in table.items() if name != key} if model is None else table | {key: model}
