"""What a fighter carries besides the weapon in hand: sheathed weapons, drugs and potions."""

from estoc.resolver.common.potions import POTION
from estoc.resolver.rulesets.ruins.data import RuinsFighter

_PACKED = "packed:"
"""Notes hold only the change from what the sheet gives."""


def contents(fighter: RuinsFighter) -> dict[str, int]:
    """How many it has of each item."""
    sheet = fighter.sheet
    items = {POTION: sheet.potions}
    for key in filter(None, (sheet.sidearm, sheet.drug)):
        items[key] = items.get(key, 0) + 1
    for note, change in fighter.notes.items():
        if note.startswith(_PACKED):
            key = note.removeprefix(_PACKED)
            items[key] = items.get(key, 0) + change
    return {key: count for key, count in sorted(items.items()) if count > 0}


def add(fighter: RuinsFighter, item: str, count: int) -> None:
    """Put items in, or take them out."""
    fighter.notes[_PACKED + item] = fighter.notes.get(_PACKED + item, 0) + count
