"""The attacker's half of a blow: its roll, read on the attack table."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from estoc.resolver.api.schema import Data
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.riposte.data import Column, OpenRoll
from estoc.resolver.rulesets.riposte.rolls import open_roll


class Hit(NamedTuple):
    """What the attack table gives."""

    hits: int = 0
    severity: int = 0


MISS = Hit()


class Swing(NamedTuple):
    """All that a defender needs of the roll, so that totals which read alike are one swing."""

    hit: Hit = MISS
    shielded: Hit = MISS
    """What is left of it behind a raised shield."""


@lru_cache(maxsize=1 << 13)
def read_table(column: Column, cap: int, total: int) -> Hit:
    """The hits, rounded up, and the highest severity reached."""
    total = min(total, cap)
    if total < column.least:
        return MISS
    hits = -(-column.top * (total - column.least + 1) // (cap + 1 - column.least))
    return Hit(hits, bisect_right(column.criticals, total))


class Strike(Data, frozen=True):
    """An attack roll and its table."""

    rule: OpenRoll
    bonus: int
    fumble: int
    column: Column
    cap: int
    shield: int | None = None
    """What raising a shield would add to the defence, if it can be raised."""

    def roll(self, dice: Dice) -> int | None:
        """The total before its cap, or None for a fumble."""
        roll = dice.stage(open_roll, self.rule, self.fumble, upward_only=True)
        return None if roll is None else roll + self.bonus

    def read(self, total: int | None) -> Swing:
        if total is None or (hit := read_table(self.column, self.cap, total)) == MISS:
            return Swing()
        return Swing(hit, MISS if self.shield is None else read_table(self.column, self.cap, total - self.shield))


def swing_of(dice: Dice, strike: Strike) -> Swing:
    """Roll an attack and read it."""
    return strike.read(strike.roll(dice))
