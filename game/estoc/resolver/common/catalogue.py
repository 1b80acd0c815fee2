"""Gear that a sheet may either name or spell out."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from estoc.resolver.api.schema import look_up, read_each, under

T = TypeVar("T")
Entry = str | dict[str, Any]
"""On a sheet: the name of a listed item, a table that describes one, or "" for none."""


class Catalogue(dict[str, T]):
    """Items by key. A spelt-out item's key is its own description, so a save needs nothing else to find it."""

    def __init__(self, heading: str, listed: Mapping[str, Any], read: Callable[[Any], T]) -> None:
        with under(heading):
            self.listed = read_each(listed, read)
        super().__init__(self.listed)
        self._read = read

    def key(self, entry: Entry, slot: str) -> str:
        """Check what a sheet has in this slot, and return its key."""
        if isinstance(entry, str):
            if entry:
                look_up(self.listed, entry, slot)
            return entry
        with under(slot):
            item = self._read(entry)
        key = json.dumps(entry, sort_keys=True)
        self[key] = item
        return key

    def __missing__(self, key: str) -> T:
        self[key] = self._read(json.loads(key))
        return self[key]
