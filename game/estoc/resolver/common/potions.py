"""Healing potions, under the rulesets where a sheet simply counts them."""

from typing import Any, Final

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase, say

POTION: Final = "potion"
ON_THE_GROUND: Final = Term(phrase("Healing potion"), icon=POTION)
_CARRIED = "potions"


def potions(fighter: Fighter[Any]) -> int:
    """How many it carries now. It starts with its sheet's `potions`."""
    carried: int = fighter.notes.get(_CARRIED, fighter.sheet.potions)
    return carried


def pocket(fighter: Fighter[Any]) -> None:
    """Give it one more."""
    fighter.notes[_CARRIED] = potions(fighter) + 1


def drink(field: Field[Any], fighter: Fighter[Any], dice: Throw, drinker: Fighter[Any] | None = None) -> None:
    """Spend the action and a potion, to regain this much health or to give it to another."""
    fighter.turn.actions += 1
    fighter.notes[_CARRIED] = potions(fighter) - 1
    points = field.dice.throw(dice, phrase("potion"))
    field.tell("drink", say("{unit} drinks a potion"), drinker or fighter)
    field.heal(drinker or fighter, points)
