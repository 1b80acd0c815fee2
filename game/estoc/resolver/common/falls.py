"""Falls, under the rulesets where they are plain dice that nothing softens."""

from typing import Any

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import HEALTH, Fighter
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase


def take_fall(field: Field[Any], fighter: Fighter[Any], dice: Throw) -> None:
    """Throw the dice, and take that much health."""
    field.hurt(fighter, field.dice.throw(dice, phrase("fall")))


def loss_from_fall(fighter: Fighter[Any], dice: Throw) -> float:
    """The share of its full health that it stands to lose."""
    left, full = fighter.gauges[HEALTH]
    return min(left, dice.mean) / full
