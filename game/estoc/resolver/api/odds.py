"""The odds of one blow, before the attack and before the defence."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from math import fsum
from typing import Any, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from estoc.resolver.api.fighters import HEALTH, Fighter
from estoc.resolver.dice.distribution import (
    Distribution,
    clear_distribution_caches,
    distribution_of,
    fresh_distribution_of,
)
from estoc.resolver.dice.estimates import simplified
from estoc.resolver.dice.rolling import Dice

Swing = TypeVar("Swing", bound=Hashable)


class Wound(Struct, frozen=True):
    """How a blow ended. A ruleset may extend it with what else follows."""

    damage: int = 0
    averted: bool = False
    """Whether the defence worked."""
    fatal: bool = False
    """Whether it downs its target whatever the damage."""
    burden: int = 0
    """What its other effects amount to in points of damage, for weighing choices. Below zero they favour the target."""


class Blow(Protocol[Swing]):
    """All the numbers of one attack, frozen and hashable, and its rules. The game and the odds run this same code."""

    def __hash__(self) -> int: ...

    def swing(self, dice: Dice) -> Swing:
        """Roll everything that the defender knows when choosing."""

    def defences(self, swing: Swing) -> Sequence[str]:
        """The verbs that the defender may answer with, the passive one last. None, if the swing misses."""

    def meet(self, dice: Dice, swing: Swing, defence: str) -> Wound:
        """Roll the rest."""


class Stake(NamedTuple):
    """The gauge that a blow takes points from."""

    left: int
    full: int
    gauge: str = HEALTH

    @classmethod
    def of(cls, fighter: Fighter[Any], gauge: str = HEALTH) -> "Stake":
        """A fighter's gauge as it stands."""
        left, full = fighter.gauges[gauge]
        return cls(left, full, gauge)

    def downs(self, wound: Wound) -> bool:
        """Whether the wound takes the fighter out."""
        return wound.fatal or wound.damage >= self.left


class Answer(NamedTuple):
    """One defence against a blow that has hit. Where it is not allowed, the defender takes the passive one."""

    verb: str
    works: Fraction
    mean: Fraction
    downed: Fraction
    picked: Fraction
    """The share of hits against which it is the best."""


@dataclass(frozen=True)
class Odds:
    """The chance that an option succeeds and, if it deals or meets a blow, the wounds that may come of it."""

    chance: Fraction
    wounds: Distribution[Wound] | None = None
    stake: Stake = Stake(1, 1)
    answers: tuple[Answer, ...] = ()
    estimate: bool = False
    """Whether the dice had too many totals to list, so that the wounds are only close to the truth."""

    @property
    def damage(self) -> dict[int, Fraction]:
        """The chance of each amount of damage, least first."""
        return dict(sorted(self.wounds.map(_damage).chances().items())) if self.wounds else {}

    @property
    def mean(self) -> Fraction:
        """The average damage."""
        return self.wounds.mean(_damage) if self.wounds else Fraction()

    @property
    def wounded(self) -> Fraction:
        """The chance that the target loses anything, or is taken out."""
        return self.wounds.mean(_wounds_at_all) if self.wounds else Fraction()

    @property
    def downed(self) -> Fraction:
        """The chance that the target is taken out."""
        return self.wounds.mean(self.stake.downs) if self.wounds else Fraction()


_MISS = Distribution({Wound(): 1})


def _damage(wound: Wound) -> int:
    return wound.damage


def _wounds_at_all(wound: Wound) -> bool:
    return wound.damage > 0 or wound.fatal


def _averted(wound: Wound) -> bool:
    return wound.averted


def _swing(dice: Dice, blow: Blow[Swing]) -> Swing:
    return blow.swing(dice)


def _meet(dice: Dice, blow: Blow[Swing], swing: Swing, defence: str) -> Wound:
    return blow.meet(dice, swing, defence)


def _wounds(blow: Blow[Swing], swing: Swing, defence: str) -> Distribution[Wound]:
    allowed = blow.defences(swing)
    return distribution_of(_meet, blow, swing, defence if defence in allowed else allowed[-1]) if allowed else _MISS


@lru_cache(maxsize=1 << 14)
def expected_loss(wounds: Distribution[Wound], stake: Stake) -> float:
    """What wounds cost their target, where a full gauge is 1 and being taken out costs half as much again."""
    left, full, _ = stake
    halves = sum(
        weight
        * (2 * left + full if wound.fatal or wound.damage >= left else 2 * min(left, wound.damage + wound.burden))
        for wound, weight in wounds.outcomes
    )
    return halves / (2 * max(1, full) * wounds.total)


def defence_loss(blow: Blow[Swing], swing: Swing, defence: str, stake: Stake) -> float:
    """What the defender stands to lose with this defence."""
    return _loss(simplified(blow), swing, defence, stake)


def _loss(blow: Blow[Swing], swing: Swing, defence: str, stake: Stake) -> float:
    return expected_loss(_wounds(blow, swing, defence), stake)


@lru_cache(maxsize=1 << 13)
def attack_loss(blow: Blow[Swing], stake: Stake) -> float:
    """What a defender who always picks the best defence stands to lose."""
    hits, total = _hits(blow)
    return fsum([weight * min(map(expected_loss, choices, repeat(stake))) for weight, choices in hits]) / total


@lru_cache(maxsize=1 << 10)
def _hits(blow: Blow[Swing]) -> tuple[list[tuple[int, list[Distribution[Wound]]]], int]:
    """The weight of each swing that hits, with the wounds under each defence, and the weight of all swings."""
    blow = simplified(blow)
    swings = fresh_distribution_of(_swing, blow)
    hits = [
        (weight, [fresh_distribution_of(blow.meet, swing, defence) for defence in defences])
        for swing, weight in swings.outcomes
        if (defences := blow.defences(swing))
    ]
    return hits, swings.total


def defence_odds(blow: Blow[Swing], swing: Swing, defence: str, stake: Stake) -> Odds:
    """The odds of one defence, given the dice already shown."""
    simple = simplified(blow)
    wounds = _wounds(simple, swing, defence)
    return Odds(wounds.mean(_averted), wounds, stake, estimate=simple is not blow)


@lru_cache(maxsize=256)
def attack_odds(blow: Blow[Swing], stake: Stake) -> Odds:
    """The odds of a blow against the best defence, with a row for each defence."""
    exact, blow = blow, simplified(blow)
    swings = distribution_of(_swing, blow)
    hits = [(swing, weight) for swing, weight in swings.outcomes if blow.defences(swing)]
    best = {swing: _best_defence(blow, swing, stake) for swing, _ in hits}
    wounds = Distribution.blend(
        (_wounds(blow, swing, best.get(swing, "")), weight) for swing, weight in swings.outcomes
    )
    hit_weight = sum(weight for _, weight in hits)
    widest_first = sorted((blow.defences(swing) for swing, _ in hits), key=len, reverse=True)
    answers = []
    for verb in dict.fromkeys(verb for defences in widest_first for verb in defences):
        met = Distribution.blend((_wounds(blow, swing, verb), weight) for swing, weight in hits)
        works = sum(
            weight * _wounds(blow, swing, verb).mean(_averted) for swing, weight in hits if verb in blow.defences(swing)
        )
        picked = Fraction(sum(weight for swing, weight in hits if best[swing] == verb), hit_weight)
        answers.append(Answer(verb, Fraction(works, hit_weight), met.mean(_damage), met.mean(stake.downs), picked))
    return Odds(Fraction(hit_weight, swings.total), wounds, stake, tuple(answers), estimate=blow is not exact)


def _best_defence(blow: Blow[Swing], swing: Swing, stake: Stake) -> str:
    return min(blow.defences(swing), key=lambda defence: _loss(blow, swing, defence, stake))


def wounds_against(blow: Blow[Swing], defence: str) -> Distribution[Wound]:
    """Exactly what a blow does, misses included, to a defender who always answers the same way where it may."""
    return Distribution.blend(
        (_wounds(blow, swing, defence), weight) for swing, weight in distribution_of(_swing, blow).outcomes
    )


def clear_odds_caches() -> None:
    """Empty every cache of odds, so that a benchmark can start from cold."""
    clear_distribution_caches()
    for cached in (expected_loss, attack_loss, _hits, attack_odds):
        cached.cache_clear()
