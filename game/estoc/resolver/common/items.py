"""Items on the ground."""

from collections.abc import Iterable, Sequence
from typing import Any

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, S
from estoc.resolver.api.hooks import ItemHooks
from estoc.resolver.common.potions import ON_THE_GROUND, POTION, pocket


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
