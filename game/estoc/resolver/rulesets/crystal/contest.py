"""The arithmetic of a clash: scores, who is shielded, and the exact chance of winning."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal.rolls import average

DIE = 100


def score(rolls: Mapping[str, int]) -> int:
    """A side's score, from the roll of each of its units."""
    return average(sum(rolls.values()), len(rolls))


class Verdict(NamedTuple):
    """The rolls of the lower side, which attacks, and of the higher."""

    attackers: Mapping[str, int]
    defenders: Mapping[str, int]

    @property
    def shielded(self) -> list[str]:
        """The defenders who rolled under the attackers' score, and cannot be attacked."""
        return [name for name, roll in self.defenders.items() if roll < score(self.attackers)]

    @property
    def coordinated(self) -> bool:
        """Whether two or more attackers all rolled under the defenders' score."""
        return len(self.attackers) > 1 and max(self.attackers.values()) < score(self.defenders)


def _total(dice: Dice, count: int) -> int:
    return dice.throw(Throw(count, DIE), "")


@lru_cache(maxsize=1024)
def _scores(count: int, roll_bonus: int) -> Counter[int]:
    ways = Counter[int]()
    for total, weight in distribution_of(_total, count).outcomes:
        ways[average(total - roll_bonus, count)] += weight
    return ways


@lru_cache(maxsize=4096)
def chance_to_win(ours: tuple[int, int], theirs: tuple[int, int]) -> Fraction:
    """Each side is its number of units and all that comes off their rolls. Ties roll again, so they do not count."""
    own, other = _scores(*ours), _scores(*theirs)
    wins = losses = below = 0
    everything = other.total()
    for each in sorted(own.keys() | other.keys()):
        losses += own[each] * below
        below += other[each]
        wins += own[each] * (everything - below)
    return Fraction(wins, wins + losses)
