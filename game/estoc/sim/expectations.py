"""`--expect`: ranges that win rates must fall in."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from estoc.errors import UsageError, did_you_mean
from estoc.sim.results import Results
from estoc.sim.totals import Totals

_PERCENT = r"\s*(\d{1,3}(?:\.\d{1,9})?)?\s*%?\s*"
_RANGE = re.compile(rf"{_PERCENT}\.\.{_PERCENT}")


class Expectation(NamedTuple):
    """The share of battles, in per cent and ends included, that go to a team, a player or `draws`."""

    name: str
    low: Fraction
    high: Fraction

    @classmethod
    def read(cls, name: str, bounds: str, results: Results) -> "Expectation":
        """From `blue` and `45..55`; either end may be left out. Raises `UsageError`."""
        known = {each.casefold(): each for each in _scores(results.whole)}
        if name.casefold() not in known:
            raise UsageError(f'--expect: there is no team or player "{name}". {did_you_mean(name, known.values())}')
        if (match := _RANGE.fullmatch(bounds)) and any(match.groups()):
            low, high = Fraction(match[1] or 0), Fraction(match[2] or 100)
            if low <= high <= 100:
                return cls(known[name.casefold()], low, high)
        raise UsageError(f'--expect takes two percentages, the lower first, as in {name}=45..55, not "{bounds}".')

    def failures(self, results: Results) -> Iterator[str]:
        """A sentence for each value of the sweep, or for the run, at which it does not hold."""
        for value, totals in (results.by_value or {"": results.whole}).items():
            score = _scores(totals)[self.name]
            if not (totals.battles and self.low <= Fraction(100 * score, totals.battles) <= self.high):
                low, high = totals.interval(self.name)
                where = f" with {results.schedule.varied}={value}" if value else ""
                yield (
                    f"Expected {self.name} at {float(self.low):g}% to {float(self.high):g}%{where}, "
                    f"but found {totals.mean(score):.1%} (95% interval {low:.1%} to {high:.1%})."
                )


def _scores(totals: Totals) -> dict[str, int]:
    return totals.player_wins | {"draws": totals.draws} | totals.wins
