"""Statuses that several rulesets have, and statuses that wear off."""

from typing import Any, Final

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter
from estoc.text import say

PRONE: Final = "prone"
STAND_UP: Final = "stand-up"


def stand_up(field: Field[Any], fighter: Fighter[Any]) -> None:
    """End `prone`, with an event of kind `stand-up`. The caller pays for it."""
    field.tell(STAND_UP, say("{unit} stands up"), fighter)
    field.set_status(fighter, PRONE, 0)


def bleed(field: Field[Any], fighter: Fighter[Any], points: int) -> None:
    """Take health for bleeding, with an event of kind `bleed`."""
    field.tell("bleed", say("{unit} bleeds"), fighter)
    field.hurt(fighter, points)


def count_down(field: Field[Any], fighter: Fighter[Any], status: str) -> None:
    """Take a turn off a status whose level counts the turns left, if the fighter has it."""
    if turns := fighter.statuses.get(status):
        field.set_status(fighter, status, turns - 1)
