"""95% intervals. The seed is the unit of chance: battles that share one tend to go the same way."""

from collections import Counter
from collections.abc import Iterator
from math import fsum, sqrt
from statistics import NormalDist

Z_95 = 1.959964
Interval = tuple[float, float]


def wilson(successes: float, trials: float) -> Interval:
    """The score interval of a proportion of independent trials."""
    if not trials:
        return 0.0, 1.0
    middle = successes + Z_95**2 / 2
    half = Z_95 * sqrt(max(0, successes * (trials - successes)) / trials + Z_95**2 / 4)
    return max(0.0, (middle - half) / (trials + Z_95**2)), min(1.0, (middle + half) / (trials + Z_95**2))


class SeedSums:
    """One figure of many battles, summed seed by seed. A seed's battles must be added one after another."""

    def __init__(self) -> None:
        self.seeds = self.battles = self.total = 0
        self._seed: int | None = None
        self._latest = (0, 0)
        self._sums: Counter[tuple[int, int]] = Counter()
        """How many seeds had each number of battles and total."""

    def add(self, seed: int, figure: int) -> None:
        """Count a battle."""
        if seed == self._seed:
            self._sums[self._latest] -= 1
        else:
            self._seed, self._latest, self.seeds = seed, (0, 0), self.seeds + 1
        self._latest = (self._latest[0] + 1, self._latest[1] + figure)
        self._sums[self._latest] += 1
        self.battles, self.total = self.battles + 1, self.total + figure

    def margin(self) -> float:
        """Half the interval of the mean."""
        return Z_95 * sqrt(self._variance() * self.seeds / (self.seeds - 1)) if self.seeds > 1 else 0.0

    def interval(self) -> Interval:
        """For a figure of 0 or 1: Wilson's interval, over as many independent battles as these are worth."""
        if not self.battles:
            return 0.0, 1.0
        rate, variance, worth = self.total / self.battles, self._variance(), float(self.seeds)
        if variance > 0 and self.seeds < self.battles:
            worth = min(self.battles, max(self.seeds, rate * (1 - rate) / variance))
        return wilson(rate * worth, worth)

    def _variance(self) -> float:
        mean = self.total / self.battles
        squares = (seeds * (total - mean * battles) ** 2 for (battles, total), seeds in self._sums.items())
        return fsum(squares) / self.battles**2


class Differences:
    """How much more often something happens under one value than under another, seed by seed."""

    def __init__(self) -> None:
        self._seeds: Counter[float] = Counter()

    def add(self, difference: float) -> None:
        """Count a seed, with its difference from −1 to 1."""
        self._seeds[difference] += 1

    @property
    def mean(self) -> float:
        """The mean difference."""
        return fsum(self._powers(1)) / (self._seeds.total() or 1)

    def interval(self, comparisons: int) -> Interval:
        """Bonett and Price's paired interval, widened by Bonferroni's rule so that this many hold together.

        It adds one seed that went each way, so a few seeds that all agree prove nothing.
        """
        seeds = self._seeds.total() + 2
        middle, square = fsum(self._powers(1)) / seeds, (fsum(self._powers(2)) + 2) / seeds
        half = NormalDist().inv_cdf(1 - 0.025 / comparisons) * sqrt((square - middle**2) / seeds)
        return max(-1.0, middle - half), min(1.0, middle + half)

    def _powers(self, power: int) -> Iterator[float]:
        return (seeds * difference**power for difference, seeds in self._seeds.items())
