"""Items on the ground."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, S
from estoc.resolver.api.hooks.maps import ItemHooks
from estoc.resolver.common.potions import ON_THE_GROUND, POTION, pocket

_DESCRIBED = re.compile(r"(weapon|shield|armour):(\d+):(\d+):(.*)", re.DOTALL)


class Piece(NamedTuple):
    """A weapon, shield or armour that nobody is using, with the wear that stays with it."""

    slot: str
    key: str
    spent: int = 0
    """The missiles shot, or the points broken."""
    unloaded: int = 0
    """The reloads that it needs."""


class Pieces:
    """Names pieces of gear as items. A fresh, listed one goes by its key; any other is `slot:spent:unloaded:key`."""

    def __init__(self, **listed: Collection[str]) -> None:
        """Takes the listed keys of each slot. Where two slots share a key, the first has it."""
        self._slots = {key: slot for slot, keys in reversed(listed.items()) for key in keys}
        self.listed = [self.item(Piece(slot, key)) for slot, keys in listed.items() for key in keys]

    def read(self, item: str) -> Piece:
        """The piece that an item names."""
        if match := _DESCRIBED.fullmatch(item):
            return Piece(match[1], match[4], int(match[2]), int(match[3]))
        return Piece(self._slots.get(item, "weapon"), item)

    def item(self, piece: Piece) -> str:
        """The name of a piece on the ground or in an inventory."""
        return (
            piece.key if self.read(piece.key) == piece else f"{piece.slot}:{piece.spent}:{piece.unloaded}:{piece.key}"
        )


def without_wear(item: str) -> str:
    """The name of an item once it is mended and loaded."""
    return match[4] if (match := _DESCRIBED.fullmatch(item)) else item


class PotionsAndGear(ItemHooks[S]):
    """The item hooks of a ruleset with plain healing potions. It overrides the `gear` methods for anything else."""

    potion_worth = 0.06

    def gear_items(self) -> Iterable[str]:
        """The gear that a map may leave on the ground."""
        return ()

    def gear_term(self, item: str) -> Term:
        return super().item(item)

    def gear_worth(self, fighter: Fighter[S], item: str) -> float | None:
        return None

    def take_gear(self, field: Field[S], fighter: Fighter[S], item: str) -> None:
        field.equip(fighter, weapon=item)

    def items(self) -> Sequence[str]:
        return (POTION, *self.gear_items())

    def item(self, item: str) -> Term:
        return ON_THE_GROUND if item == POTION else self.gear_term(item)

    def item_worth(self, fighter: Fighter[S], item: str) -> float | None:
        return self.potion_worth if item == POTION else self.gear_worth(fighter, item)

    def take(self, field: Field[S], fighter: Fighter[S], item: str) -> None:
        if item == POTION:
            pocket(fighter)
        else:
            self.take_gear(field, fighter, item)


def drop_held(field: Field[Any], fighter: Fighter[Any], slot: str = "weapon") -> None:
    """Leave on its cell what it has in a slot of its gear, if anything."""
    if key := getattr(fighter, slot):
        field.equip(fighter, **{slot: ""})
        field.drop(key, fighter.cell)
