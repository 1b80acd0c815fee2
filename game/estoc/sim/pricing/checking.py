"""Testing prices: is any unit too good in numbers, is any not worth hiring, and what is the best army?"""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from estoc.content.user.armies import Army, Soldier
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import filled, mixed, of_one_kind, rearmed, stripped
from estoc.sim.pricing.trials import Arena, Pairing, Trial

MOST_FOR_ONE_KIND, LEAST_FOR_SOME_ARMY = 0.7, 0.45
_GENERATIONS, _SHARE_FOR_FINAL, _BATTLES_TO_START, _KEPT = 4, 0.2, 2, 4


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


def against_mixes(arena: Arena, prices: PriceList, armies: Sequence[Army], each: int) -> list[ArmyScore]:
    """Play each army this many times, over the maps and their sides, against a fresh mix of its price."""
    start = arena.chance.randrange(2 * len(arena.maps))
    pairings = [
        Pairing(map, army, mixed(prices, prices.of(army), arena.chance), first)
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
    each = max(1, round(battles / 1.5 / len(kinds) / grounds)) * grounds
    massed = against_mixes(arena, prices, [of_one_kind(prices, Soldier(kind), arena.budget) for kind in kinds], each)
    scores = dict(zip(kinds, massed, strict=True))
    best = [Soldier(kind) for kind in sorted(kinds, key=lambda kind: -_mean_lead(scores[kind]))[:2]]
    weak = [kind for kind in kinds if scores[kind].rate < LEAST_FOR_SOME_ARMY]
    allies = best if len(kinds) > len(best) else [Soldier(kind) for kind in prices.units]
    helped = [filled(prices, (Soldier(kind),), allies, arena.budget, arena.chance) for kind in weak]
    in_company = scores | dict(zip(weak, against_mixes(arena, prices, helped, each), strict=True))
    return {kind: (scores[kind], in_company[kind]) for kind in kinds}


def best_army(arena: Arena, prices: PriceList, battles: int) -> ArmyScore:
    """Breed armies within the budget, and score the best on fresh battles, which its luck so far cannot flatter."""
    final = max(1, round(battles * _SHARE_FOR_FINAL))
    share = (battles - final) // (_GENERATIONS + 2)
    young = max(1, share // 2 // _BATTLES_TO_START)
    scores = against_mixes(arena, prices, _promising(arena, prices)[: 3 * young], _BATTLES_TO_START)
    for _ in range(_GENERATIONS - 1):
        scores = _tried_again(arena, prices, scores, _KEPT, share // 2)
        parents = [score.army for score in scores[:_KEPT]]
        children = [_varied(arena, prices, parents[n % len(parents)]) for n in range(young)]
        scores += against_mixes(arena, prices, children, _BATTLES_TO_START)
    scores = _tried_again(arena, prices, scores, 2 * _KEPT, share // 2)
    scores = _tried_again(arena, prices, scores, _KEPT, share)
    return against_mixes(arena, prices, [scores[0].army], final)[0]


def _tried_again(arena: Arena, prices: PriceList, scores: list[ArmyScore], count: int, battles: int) -> list[ArmyScore]:
    """Share some battles among the most promising armies, and rank all again."""
    ranked = sorted(scores, key=_cautious_lead, reverse=True)
    again = against_mixes(arena, prices, [score.army for score in ranked[:count]], battles // count)
    ranked[: len(again)] = (
        ArmyScore(old.army, old.trials + new.trials) for old, new in zip(ranked, again, strict=False)
    )
    return sorted(ranked, key=_cautious_lead, reverse=True)


def _promising(arena: Arena, prices: PriceList) -> list[Army]:
    """Armies of one soldier, in turn: re-armed, plain and stripped. The best of earlier trials come first."""
    earlier = [trial for trial in arena.trials if all(each.unit in prices.units for each in trial.army + trial.rival)]

    def edge(trial: Trial) -> float:
        return trial.lead + 1 - prices.of(trial.army) / prices.of(trial.rival)

    def plain_edge(kind: str) -> float:
        edges = [edge(trial) for trial in earlier if all(each == Soldier(kind) for each in trial.army)]
        return sum(edges) / (len(edges) + _BATTLES_TO_START)

    plain = [Soldier(kind) for kind in sorted(prices.units, key=plain_edge, reverse=True)]
    bare = sorted(
        (stripped(prices, kind) for kind in prices.units), key=lambda each: prices.of([each]) / prices.units[each.unit]
    )
    armed = [trial.army[0] for trial in sorted(earlier, key=edge, reverse=True) if trial.army[0].gear]
    armed += (rearmed(prices, soldier, arena.chance) for soldier in plain)
    return [
        of_one_kind(prices, each, arena.budget) for three in zip(armed, plain, bare, strict=False) for each in three
    ]


def _varied(arena: Arena, prices: PriceList, army: Army) -> Army:
    """The army with other gear for one of its kinds, or with some of its soldiers traded for another kind."""
    chance, picked = arena.chance, arena.chance.choice(army)
    if chance.random() < 0.6:
        new = rearmed(prices, picked, chance, slots=1)
        kept = [new if soldier == picked else soldier for soldier in army]
    else:
        new = Soldier(chance.choice(list(prices.units)))
        kept = [new, *chance.sample(army, len(army) // 2)]
    while len(kept) > 1 and prices.of(kept) > arena.budget:
        kept.pop()
    full = filled(prices, tuple(kept), kept, arena.budget, chance)
    full = filled(prices, full, [Soldier(kind) for kind in prices.units], arena.budget, chance)
    return full if prices.of(full) <= arena.budget else army


def _mean_lead(score: ArmyScore) -> float:
    return fmean(trial.lead for trial in score.trials)


def _cautious_lead(score: ArmyScore) -> float:
    """Its mean lead, as if it had also drawn a few battles, so that a lucky start counts for little."""
    return sum(trial.lead for trial in score.trials) / (len(score.trials) + _BATTLES_TO_START)
