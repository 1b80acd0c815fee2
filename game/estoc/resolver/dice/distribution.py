"""Exact odds, found by running a rule's own code down every way that the dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import gcd, lcm
from statistics import NormalDist
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from estoc.resolver.dice.rolling import Dice, Needs
from estoc.resolver.dice.throws import ROUGH_TOTALS, Throw

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
P = ParamSpec("P")


class Distribution(Generic[T]):
    """Outcomes with whole-number weights, which are exact and far quicker than fractions."""

    __slots__ = ("outcomes", "total")

    def __init__(self, weights: Mapping[T, int]) -> None:
        shared = gcd(*weights.values())
        self.outcomes = tuple((outcome, weight // shared) for outcome, weight in weights.items())
        self.total = sum(weights.values()) // shared

    @staticmethod
    def blend(parts: "Iterable[tuple[Distribution[U], int]]") -> "Distribution[U]":
        """One of several distributions, picked by weight."""
        parts = list(parts)
        common = lcm(*(distribution.total for distribution, _ in parts))
        weights: dict[U, int] = defaultdict(int)
        for distribution, share in parts:
            scale = share * common // distribution.total
            for outcome, weight in distribution.outcomes:
                weights[outcome] += weight * scale
        return Distribution(weights)

    def map(self, reading: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of something read from each outcome."""
        weights: dict[U, int] = defaultdict(int)
        for outcome, weight in self.outcomes:
            weights[reading(outcome)] += weight
        return Distribution(weights)

    def mean(self, reading: Callable[[T], int]) -> Fraction:
        """The average of a number read from each outcome; of a truth, its chance."""
        return Fraction(sum(reading(outcome) * weight for outcome, weight in self.outcomes), self.total)

    def chances(self) -> dict[T, Fraction]:
        """Each outcome's chance."""
        return {outcome: Fraction(weight, self.total) for outcome, weight in self.outcomes}


class _EveryWay(Dice):
    """Dice that follow one path through a rule, and can then move on to the next."""

    def __init__(self) -> None:
        self.path: list[list[int]] = []
        self.depth, self.weight, self.total = 0, 1, 1
        self.ending: Distribution[Any] | None = None

    def advance(self) -> bool:
        path = self.path
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if path:
            path[-1][0] += 1
        self.depth, self.weight, self.total, self.ending = 0, 1, 1, None
        return bool(path)

    def _follow(self, distribution: Distribution[T]) -> T:
        if self.depth == len(self.path):
            self.path.append([0, len(distribution.outcomes) - 1])
        outcome, weight = distribution.outcomes[self.path[self.depth][0]]
        self.depth += 1
        self.weight *= weight
        self.total *= distribution.total
        return outcome

    def throw(self, throw: Throw, label: str) -> int:
        totals = _typical_totals if throw.rough else _totals
        return self._follow(totals(throw.count, throw.sides)) + throw.bonus

    def read(
        self,
        sides: int,
        label: str,
        reading: Callable[..., T],
        *facts: Hashable,
        against: int | None = None,
        needs: Needs = "at-most",
    ) -> T:
        readings: Distribution[T] = _readings(sides, reading, facts)
        return self._follow(readings)

    def stage(self, rule: Callable[Concatenate[Dice, P], T], /, *facts: P.args, **named: P.kwargs) -> T:
        outcomes: Distribution[T] = _distribution(rule, *facts, **named)
        return self._follow(outcomes)

    def end_with(self, rule: Callable[Concatenate[Dice, P], T], /, *facts: P.args, **named: P.kwargs) -> T:
        outcomes: Distribution[T] = _distribution(rule, *facts, **named)
        self.ending = outcomes
        return outcomes.outcomes[0][0]


@lru_cache(maxsize=512)
def _totals(count: int, sides: int) -> Distribution[int]:
    ways = [1]
    for _ in range(count):
        below = [0] * sides + [*accumulate(ways + [0] * (sides - 1))]
        ways = [high - low for low, high in zip(below, below[sides:], strict=False)]
    return Distribution(dict(enumerate(ways, count)))


@lru_cache(maxsize=512)
def _typical_totals(count: int, sides: int) -> Distribution[int]:
    """The middle totals of equally likely bands. Several dice are taken to follow a bell curve."""
    middles = [(band + 0.5) / ROUGH_TOTALS for band in range(ROUGH_TOTALS)]
    if count == 1:
        return Distribution(Counter(int(middle * sides) + 1 for middle in middles))
    curve = NormalDist(count * (sides + 1) / 2, (count * (sides * sides - 1) / 12) ** 0.5)
    return Distribution(Counter(round(curve.inv_cdf(middle)) for middle in middles))


@lru_cache(maxsize=4096)
def _readings(sides: int, reading: Callable[..., Any], facts: tuple[Hashable, ...]) -> Distribution[Any]:
    return Distribution(Counter(reading(face, *facts) for face in range(1, sides + 1)))


def fresh_distribution_of(
    rule: Callable[Concatenate[Dice, P], T], /, *facts: P.args, **named: P.kwargs
) -> Distribution[T]:
    """The exact odds of a rule whose facts may change, such as fighters. Only its stages are cached."""
    dice = _EveryWay()
    leaves = []
    while True:
        result = rule(dice, *facts, **named)
        if not (ending := dice.ending):
            leaves.append((result, dice.weight, dice.total))
        elif not dice.path:
            return ending
        else:
            leaves += [(each, dice.weight * weight, dice.total * ending.total) for each, weight in ending.outcomes]
        if not dice.advance():
            break
    common = lcm(*{total for _, _, total in leaves})
    weights: dict[T, int] = defaultdict(int)
    for outcome, weight, total in leaves:
        weights[outcome] += weight * (common // total)
    return Distribution(weights)


_distribution: Any = lru_cache(maxsize=1 << 14)(fresh_distribution_of)


def distribution_of(rule: Callable[Concatenate[Dice, P], T], /, *facts: P.args, **named: P.kwargs) -> Distribution[T]:
    """The exact odds of `rule(dice, *facts)`, a pure rule of hashable facts. Cached."""
    outcomes: Distribution[T] = _distribution(rule, *facts, **named)
    return outcomes


def chance_of(rule: Callable[Concatenate[Dice, P], bool], /, *facts: P.args, **named: P.kwargs) -> Fraction:
    """The exact chance that a pure rule comes out true."""
    return distribution_of(rule, *facts, **named).mean(bool)


def clear_distribution_caches() -> None:
    """Empty the caches, so that a benchmark can time odds from cold."""
    for cached in (_totals, _readings, _distribution):
        cached.cache_clear()
