"""Testing prices: is any unit too good in numbers, and is any not worth hiring?"""

from collections.abc import Callable, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from estoc.content.user.armies import Army, Soldier
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import filled, mixed, of_one_kind
from estoc.sim.pricing.trials import Arena, Pairing, Trial

MOST_FOR_ONE_KIND, LEAST_FOR_SOME_ARMY = 0.7, 0.45
NEAR_THE_MOST, NEAR_THE_LEAST, MOST_REPEATS = 0.62, 0.48, 2
"""An army that reads beyond one of these plays as many battles again, and perhaps a third time."""


class ArmyScore(NamedTuple):
    """An army, and its trials against mixed armies of its price."""

    army: Army
    trials: list[Trial]

    @property
    def wins(self) -> int:
        """The trials that it won."""
        return sum(trial.won for trial in self.trials)

    @property
    def rate(self) -> float:
        """The share that it won."""
        return self.wins / max(1, len(self.trials))

    def on(self, map: str) -> "ArmyScore":
        """Its score on one map."""
        return ArmyScore(self.army, [trial for trial in self.trials if trial.map == map])


def against_a_mix(arena: Arena, prices: PriceList, army: Army, map: str, first: bool) -> Pairing:
    """A battle against a fresh mix of the army's price."""
    return Pairing(map, army, mixed(prices, prices.of(army), arena.chance), first)


def against_mixes(arena: Arena, prices: PriceList, armies: Sequence[Army], each: int) -> list[ArmyScore]:
    """Play each army this many times, over the maps and their sides, against a fresh mix of its price."""
    start = arena.chance.randrange(2 * len(arena.maps))
    pairings = [
        against_a_mix(arena, prices, army, map, first)
        for army in armies
        for map, first in islice(arena.grounds(), start, start + each)
    ]
    trials = arena.fight(pairings)
    return [ArmyScore(army, trials[place * each : (place + 1) * each]) for place, army in enumerate(armies)]


def check_prices(
    arena: Arena, prices: PriceList, kinds: Sequence[str], battles: int
) -> dict[str, tuple[ArmyScore, ArmyScore]]:
    """For each kind: its army of one kind, and an army with it that is meant to win enough.

    That is the same army if it did. Otherwise one such unit joins the two kinds that did best.
    """
    grounds = 2 * len(arena.maps)
    each = max(1, round(battles / 2 / len(kinds) / grounds)) * grounds
    massed = against_mixes(arena, prices, [of_one_kind(prices, Soldier(kind), arena.budget) for kind in kinds], each)
    massed = _repeated(arena, prices, massed, each, lambda rate: rate > NEAR_THE_MOST)
    scores = dict(zip(kinds, massed, strict=True))
    best = [Soldier(kind) for kind in sorted(kinds, key=lambda kind: -_mean_lead(scores[kind]))[:2]]
    weak = [kind for kind in kinds if scores[kind].rate < LEAST_FOR_SOME_ARMY]
    allies = best if len(kinds) > len(best) else [Soldier(kind) for kind in prices.units]
    helped = [filled(prices, (Soldier(kind),), allies, arena.budget, arena.chance) for kind in weak]
    tried = against_mixes(arena, prices, helped, each)
    tried = _repeated(arena, prices, tried, each, lambda rate: rate < NEAR_THE_LEAST)
    in_company = scores | dict(zip(weak, tried, strict=True))
    return {kind: (scores[kind], in_company[kind]) for kind in kinds}


def _repeated(
    arena: Arena, prices: PriceList, scores: list[ArmyScore], each: int, in_doubt: Callable[[float], bool]
) -> list[ArmyScore]:
    """Give more battles to the armies whose rates are in doubt. Their earlier battles still count."""
    for _ in range(MOST_REPEATS):
        doubted = [score for score in scores if in_doubt(score.rate)]
        for score, more in zip(doubted, against_mixes(arena, prices, [s.army for s in doubted], each), strict=True):
            score.trials.extend(more.trials)
    return scores


def _mean_lead(score: ArmyScore) -> float:
    return fmean(trial.lead for trial in score.trials)
