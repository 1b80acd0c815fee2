"""An option's odds, worth and words, worked out once while its decision stands."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.text import percent, tr


class Appraisal:
    """Each part is worked out when it is first shown."""

    def __init__(self, option: Option) -> None:
        self.option = option

    @cached_property
    def odds(self) -> Odds | None:
        return self.option.odds()

    @cached_property
    def worth(self) -> float:
        return self.option.worth()

    @cached_property
    def detail(self) -> str:
        return str(self.option.detail()) if self.option.detail else ""

    @cached_property
    def cost(self) -> str:
        return str(self.option.cost() or "") if self.option.cost else ""

    @cached_property
    def tips(self) -> list[str]:
        return [*map(str, self.option.tips())] if self.option.tips else []

    @cached_property
    def risk(self) -> Odds | None:
        return self.option.risk() if self.option.risk else None

    @cached_property
    def wounded(self) -> Fraction:
        return self.odds.wounded if self.odds else Fraction()

    @cached_property
    def sums(self) -> Sequence[Sum]:
        return self.option.sums() if self.option.sums else ()

    @cached_property
    def damage(self) -> dict[int, Fraction]:
        return self.odds.damage if self.odds else {}

    @cached_property
    def mean(self) -> Fraction:
        return self.odds.mean if self.odds else Fraction()

    @cached_property
    def downed(self) -> Fraction:
        return self.odds.downed if self.odds else Fraction()

    @property
    def foregone(self) -> bool:
        """Whether it only settles an amount of damage, so that there is nothing to work or to fail."""
        odds = self.odds
        return bool(odds and odds.chance == 1 and not odds.answers and len(self.damage) == 1)


class Appraiser:
    """Caches one decision's appraisals. Options are keyed by identity: the same blow from two cells reads alike."""

    def __init__(self) -> None:
        self._known: dict[int, Appraisal] = {}

    def __call__(self, option: Option) -> Appraisal:
        if id(option) not in self._known:
            self._known[id(option)] = Appraisal(option)
        return self._known[id(option)]


def estimate_sign(odds: Odds | None) -> str:
    """The sign that goes before odds that are only an estimate."""
    return "~" if odds and odds.estimate else ""


def outlook(appraisal: Appraisal) -> str:
    """What an option is likely to come to, in a line."""
    odds = appraisal.odds
    if not odds:
        return ""
    if not odds.wounds:
        return tr("{chance} to work", chance=percent(odds.chance))
    lines = [tr("{chance} to wound", chance=estimate_sign(odds) + percent(appraisal.wounded))]
    if appraisal.downed:
        lines.append(tr("{chance} to down", chance=percent(appraisal.downed)))
    return " · ".join(lines)
