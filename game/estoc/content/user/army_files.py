"""An army's JSON file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from estoc.content.formats.json_files import read_json
from estoc.content.rules.loading import Rules
from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, armoury, for_hire
from estoc.errors import FileError, did_you_mean
from estoc.files import write_whole
from estoc.resolver.api.ruleset import AnyRuleset

VERSION = 1


class _Header(Struct):
    version: Annotated[int, Meta(ge=1)]


class _File(_Header):
    ruleset: str
    soldiers: Annotated[Army, Meta(max_length=MOST_SOLDIERS)]


class _Unchecked(Struct):
    soldiers: list[dict[str, Any]]


def write_army(path: Path, ruleset_name: str, army: Army) -> None:
    """Store an army, or raise FileError."""
    write_whole(path, msgspec.json.format(msgspec.json.encode(_File(VERSION, ruleset_name, army))) + b"\n")


def read_army(path: Path, rules: Rules, ruleset_name: str) -> Army:
    """A stored army whose units and gear are all for sale under this ruleset. Raises FileError."""
    if read_json(path, _Header).version > VERSION:
        raise FileError(f"{path}: was saved by a newer Estoc. Upgrade Estoc to open it.")
    file = read_json(path, _File)
    if file.ruleset.strip().casefold() != ruleset_name:
        raise FileError(f'{path}: is an army for the ruleset "{file.ruleset}". Choose that ruleset to field it.')
    ruleset = rules.ruleset(ruleset_name)
    faults = [
        f"{path}: soldier {number}: {fault}"
        for number, soldier in enumerate(file.soldiers, 1)
        for fault in _not_for_sale(ruleset, soldier)
    ]
    if faults:
        raise FileError(*faults)
    return file.soldiers


def unread_keys(path: Path) -> Iterator[str]:
    """A message for each key of a soldier that means nothing, in an army that `read_army` accepts."""
    for number, soldier in enumerate(read_json(path, _Unchecked).soldiers, 1):
        for key in (key for key in soldier if key not in Soldier.__struct_fields__):
            advice = 'A soldier has a "unit", a "name", and "gear" such as {"weapon": "mace"}.'
            yield f'{path}: soldier {number}: "{key}" is ignored. {advice}'


def _not_for_sale(ruleset: AnyRuleset, soldier: Soldier) -> Iterator[str]:
    if soldier.unit not in for_hire(ruleset):
        yield f'no unit "{soldier.unit}" can be hired. {did_you_mean(soldier.unit, for_hire(ruleset))}'
    for key, value in soldier.gear.items():
        values = [gear.value for gear in armoury(ruleset).get(key, ())]
        if value not in values:
            yield f'there is no {key} "{value}" for sale. {did_you_mean(value, values)}'
