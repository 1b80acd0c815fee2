"""The typed state that rulesets keep about a unit. It is saved, copied and rewound with the battle."""

from collections.abc import Container
from typing import TypeVar

from msgspec import Struct, field


class Component(Struct, tag_field="is", forbid_unknown_fields=True, omit_defaults=True):
    """Plain data on an entity. Saves hold it by its `tag` and by each field's `name`, which must never change."""

    def forget_unseen(self, seen: Container[str]) -> None:
        """Drop whatever names a unit that is not in `seen`, so that a look-ahead holds no secret."""


class TurnComponent(Component):
    """State that returns to its defaults as each of the unit's turns begins."""


C = TypeVar("C", bound=Component)


QUEST = "quest:"
"""What the key of a quest item begins with. No ruleset knows such an item."""


class Inventory(Component, tag="inventory"):
    """What a unit carries besides the gear that it wields and wears: how many of each item, by key."""

    items: dict[str, int] = field(name="items", default={})

    def count(self, item: str) -> int:
        """How many of an item it holds."""
        return self.items.get(item, 0)

    def add(self, item: str, count: int = 1) -> None:
        """Add some of an item, or take some away with a negative count."""
        self.items[item] = self.count(item) + count
        if self.items[item] <= 0:
            del self.items[item]
