"""Healing potions, under the rulesets where a sheet simply counts them."""

from collections.abc import Container
from typing import Any, Final

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.api.schema import refuse
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase, say, tr

POTION: Final = "potion"
ON_THE_GROUND: Final = Term(phrase("Healing potion"), icon=POTION)


def starting_potions(count: int) -> dict[str, int]:
    """The `Kit.items` of a sheet with this many potions."""
    return {POTION: count} if count else {}


def potions(fighter: Fighter[Any]) -> int:
    """How many it carries now."""
    return fighter.inventory.count(POTION)


def pocket(fighter: Fighter[Any]) -> None:
    """Give it one more."""
    fighter.inventory.add(POTION)


def drink(field: Field[Any], fighter: Fighter[Any], dice: Throw, drinker: Fighter[Any] | None = None) -> None:
    """Spend the action and a potion, to regain this much health or to give it to another."""
    fighter.turn.actions += 1
    fighter.inventory.add(POTION, -1)
    points = field.dice.throw(dice, phrase("potion"))
    field.tell("drink", say("{unit} drinks a potion"), drinker or fighter)
    field.heal(drinker or fighter, points)


def check_none_is_potion(weapons: Container[str]) -> None:
    """Refuse a weapon that would be taken for a potion on the ground. Raises `RuleError`."""
    if POTION in weapons:
        raise refuse(tr("is the name of the healing item. Rename the weapon."), "weapons", POTION)
