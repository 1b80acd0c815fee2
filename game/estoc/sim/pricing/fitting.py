"""Choosing the battles that say most: about prices, and about the best army."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import numpy as np

from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier
from estoc.sim.pricing.checking import ArmyScore, against_a_mix, against_mixes
from estoc.sim.pricing.model import Array, WorthModel
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.proposing import fair_prices, loadouts
from estoc.sim.pricing.recruiting import of_one_kind
from estoc.sim.pricing.sparring import Sparrer
from estoc.sim.pricing.trials import Arena

STAGES = (0.15, 0.35, 0.65, 1)
"""The model is fitted again after these shares of the battles, since a close battle says more than a rout."""
SHARE_FOR_GEAR, SHARE_FOR_FINAL = 0.5, 0.2
_BUDGETS = (0.8, 1.2)


def fit_prices(
    arena: Arena, start: PriceList, sparrer: Sparrer, battles: int, kinds: Sequence[str], *, with_gear: bool
) -> tuple[PriceList, int]:
    """Play this many battles about these kinds, and perhaps gear. Returns fair prices, and the battles behind them."""
    model, chance = WorthModel(start, list(arena.maps), arena.trials, sparrer), arena.chance
    turns = ((Soldier(kind), ground) for ground in arena.grounds() for kind in chance.sample(kinds, len(kinds)))
    for count in _stages(battles):
        prices = fair_prices(model, with_gear=with_gear)
        suspects = _suspects(model, prices, round(count * SHARE_FOR_GEAR), chance) if with_gear else []
        tried = [*islice(turns, count - len(suspects)), *zip(suspects, arena.grounds(), strict=False)]
        # An army of one soldier multiplies any error in its price.
        armies = [(of_one_kind(prices, each, _any_budget(arena)), ground) for each, ground in tried]
        arena.fight([against_a_mix(arena, prices, army, *ground) for army, ground in armies])
        model = WorthModel(start, model.maps, arena.trials, sparrer)
    return fair_prices(model, with_gear=with_gear), model.battles


def best_army(arena: Arena, prices: PriceList, sparrer: Sparrer, battles: int) -> ArmyScore:
    """Try armies that may be the best, then score the likeliest on fresh battles, which its luck cannot flatter."""
    final, chance = max(1, round(battles * SHARE_FOR_FINAL)), arena.chance
    for count in _stages(battles - final):
        model = WorthModel(prices, list(arena.maps), arena.trials, sparrer)
        soldiers, costs = _priced_loadouts(model, prices)
        armies = [
            _strongest(soldiers, costs, guess, _any_budget(arena)) for guess in model.guesses(soldiers, count, chance)
        ]
        grounds = zip(armies, arena.grounds(), strict=False)
        arena.fight([against_a_mix(arena, prices, army, *ground) for army, ground in grounds])
    model = WorthModel(prices, list(arena.maps), arena.trials, sparrer)
    soldiers, costs = _priced_loadouts(model, prices)
    best = _strongest(soldiers, costs, model.worths(soldiers).mean(axis=2), arena.budget)
    return against_mixes(arena, prices, [best], final)[0]


def _stages(battles: int) -> Iterator[int]:
    return filter(None, np.diff([0, *(round(share * max(0, battles)) for share in STAGES)]).tolist())


def _any_budget(arena: Arena) -> int:
    """Near the rules' budget, so that a soldier is not judged only by how many of it happen to fit."""
    return round(arena.budget * arena.chance.uniform(*_BUDGETS))


def _priced_loadouts(model: WorthModel, prices: PriceList) -> tuple[list[Soldier], Array]:
    soldiers = loadouts(model, prices)
    return soldiers, np.array([prices.of([each]) for each in soldiers])


def _suspects(model: WorthModel, prices: PriceList, count: int, chance: Random) -> list[Soldier]:
    """Soldiers with any gear, each drawn as often as it is likely to be the greatest bargain."""
    soldiers, costs = _priced_loadouts(model, prices)
    return [soldiers[np.argmax(massed / costs)] for _, massed in model.guesses(soldiers, count, chance)]


def _strongest(soldiers: Sequence[Soldier], costs: Array, worths: Array, budget: int) -> Army:
    """The army of most worth within the budget: the best of one soldier, or the best mix, found as for a knapsack."""
    in_mix, massed = worths
    totals, armies = np.zeros(budget + 1), list[Army]([()])
    for points in range(1, budget + 1):
        left = (points - costs).astype(int)
        reached = np.where(left >= 0, totals[left.clip(0)] + in_mix, 0)
        last = int(np.argmax(reached))
        totals[points] = reached[last]
        armies.append((*armies[left[last]], soldiers[last]) if reached[last] else ())
    counts = np.minimum(MOST_SOLDIERS, budget // costs)
    best = int(np.argmax(counts * massed))
    if 0 < len(armies[-1]) <= MOST_SOLDIERS and totals[-1] > counts[best] * massed[best]:
        return armies[-1]
    return (soldiers[best],) * max(1, int(counts[best]))
