"""The keys of items. A quest item is any name of the designer's, and no ruleset reads it."""

from typing import Any

from estoc.resolver.api.cards import Term
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.state import QUEST
from estoc.text import folded
from estoc.world.ecs.unit import Unit


def item_key(ruleset: Ruleset[Any, Any], name: str) -> str:
    """The key of the ruleset's item of this name, or else of a quest item."""
    return folded(name) if folded(name) in ruleset.items() else QUEST + name


def item_name(key: str) -> str:
    """An item as a map names it."""
    return key.removeprefix(QUEST)


def item_term(ruleset: Ruleset[Any, Any], key: str) -> Term:
    """An item as players are told of it."""
    return Term(item_name(key), icon="quest") if key.startswith(QUEST) else ruleset.item(key)


def quest_items(unit: Unit) -> list[str]:
    """The keys of the quest items that a unit carries, each as often as it does."""
    return [key for key, count in unit.inventory.items.items() if key.startswith(QUEST) for _ in range(count)]


def carries(unit: Unit, name: str) -> bool:
    """Whether a unit carries, wields or wears an item, whatever the letter case."""
    keys = (*unit.inventory.items, unit.weapon, unit.off_hand, unit.armour, unit.shield)
    return any(folded(item_name(key)) == folded(name) for key in keys)
