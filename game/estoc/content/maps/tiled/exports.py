"""Undoing what Tiled's export option "resolve types and properties" adds to a map.

The option copies the defaults of an object's class and tile onto the object, where they hide its template's values.
It also fills every class value with its members' defaults. Nothing in the file says that it was used.
"""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.content.maps.tiled.properties import Properties, Written, flattened

_SHORTEST_SHEET = 8


class Instance(NamedTuple):
    """An object made from a template: the properties that it ends with, and where they come from."""

    properties: Properties
    of_class: Written
    of_tile: Written
    of_template: Written
    own: Written


def without_placeholders(written: Written) -> Written:
    """Drop the zeros of sheets that an export has filled in. Kits once showed 0 for every number left unchanged."""
    sheets = {name: each for name, each in written.items() if isinstance(each, dict) and len(each) >= _SHORTEST_SHEET}
    for name, sheet in sheets.items():
        changed: Written = {key: value for key, value in sheet.items() if value not in ("0", "")}
        if len(sheets) > 1 or 2 * len(changed) < len(sheet):
            written[name] = changed
    return written


def restore_templates(instances: Sequence[Instance]) -> None:
    """If every instance carries all that an export would copy onto it, let templates win over the copies again."""
    if not all(each.of_tile.keys() <= each.own.keys() for each in instances):
        return
    # Tiled 1.8 copies only the tile's. A designer may set all of a small class by hand, but has no cause to repeat it.
    classes_too = all(each.of_class.keys() <= each.own.keys() for each in instances) and any(map(_repeats, instances))
    for each in instances:
        copied = (each.of_class if classes_too else {}) | each.of_tile
        own = {name: value for name, value in each.own.items() if not _same(name, value, copied)}
        each.properties.clear()
        each.properties.update(flattened(each.of_class | each.of_tile | each.of_template | own))


def _repeats(instance: Instance) -> bool:
    """Whether it sets a property to the very value that it would have inherited from its class."""
    inherited = instance.of_class | instance.of_template
    return any(_same(name, instance.own[name], inherited) for name in instance.of_class)


def _same(name: str, value: "str | Written", others: Written) -> bool:
    return name in others and flattened({name: value}) == flattened({name: others[name]})
