"""What healing has in common: who needs it, and drinking a potion."""

from collections.abc import Callable
from functools import partial
from typing import Any

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import HEALTH, Fighter, S
from estoc.resolver.api.options import Option
from estoc.resolver.common.potions import drink, potions
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase, say


def missing(fighter: Fighter[Any], gauge: str = HEALTH) -> int:
    """The points that it has lost of a gauge; 0 if it has no such gauge."""
    left, full = fighter.gauges.get(gauge, (0, 0))
    return full - left


def potion_options(
    field: Field[S], fighter: Fighter[S], dice: Throw, worth: Callable[[Fighter[S], float], float]
) -> list[Option]:
    """The `drink` option, if it is hurt and has a potion. `worth` values so many points given to a patient."""
    if not (potions(fighter) and missing(fighter)):
        return []
    detail = partial(say, phrase("heals {dice}, {count} left"), dice=str(dice), count=potions(fighter))
    return [Option("drink", act=partial(drink, field, fighter, dice), weigh=worth(fighter, dice.mean), detail=detail)]
