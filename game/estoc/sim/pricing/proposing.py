"""From what soldiers are worth to what units and gear should cost."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from estoc.content.user.armies import Soldier
from estoc.sim.pricing.model import Array, WorthModel
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import rearmed

MEAN_RATE, BEST_RATE = 0.53, 0.6
"""Prices keep an army of one kind to these, on average and with its best map and player, to leave room for error."""
GEAR_MARGIN = 1.15
"""What gear adds to a unit is charged this many times, since some bearer will gain more than the model knows."""
TOLERANCE = 0.04
"""The share of its price by which a loadout may stay a bargain, before its unit is raised."""
LOWEST_SHARE = 0.6
"""Gear that nobody gains by keeps this much of its price."""
_MOST_MARKUP, _SEARCH_DEPTH, _POINT_OF_GEAR = 1.1, 3, 0.0005


def fair_prices(model: WorthModel, *, with_gear: bool) -> PriceList:
    """In whole points. Gear keeps its prices unless `with_gear`."""
    start = model.start
    needs = _needs(model, [Soldier(kind) for kind in start.units])
    prices = replace(start, units=dict(zip(start.units, needs.tolist(), strict=True))).rounded()
    if not (with_gear and model.battles):
        return prices
    priced, soldiers = prices, list[Soldier]()
    for _ in range(2):  # New prices make new bargains.
        soldiers += loadouts(model, priced)
        needs = _needs(model, soldiers)
        priced = _raised(_gear_prices(prices, soldiers, needs), soldiers, needs)
    return priced


def loadouts(model: WorthModel, prices: PriceList) -> list[Soldier]:
    """Every soldier met in a search that changes each unit's gear, a piece at a time, to get most for its price."""
    met: dict[str, Soldier] = {}
    for best in map(Soldier, prices.units):
        for _ in range(_SEARCH_DEPTH):
            options = [best, *rearmed(prices, best)]
            met |= {repr(each): each for each in options}
            costs = [prices.of([each]) for each in options]
            best = options[np.argmax(model.worths(options)[1].mean(axis=1) / costs)]
    return list(met.values())


def _needs(model: WorthModel, soldiers: Sequence[Soldier]) -> Array:
    """The least price for each soldier: its worth in a mix, or more if an army of it would win too often."""
    everyone, roster = [*map(Soldier, model.start.units), *soldiers], len(model.start.units)
    in_mix, massed = model.worths(everyone)
    totals, z = in_mix[:roster].sum(axis=0), NormalDist().inv_cdf
    worths = (in_mix / totals).mean(axis=1)
    for_mean, for_best = (massed / totals / np.exp(z(rate) * model.spreads) for rate in (MEAN_RATE, BEST_RATE))
    needs = worths
    for _ in range(5):  # Dearer units make mixed armies weaker for their price, and one kind must not outdo those.
        markup = min(_MOST_MARKUP, needs[:roster].sum())
        needs = np.maximum(worths, markup * np.maximum(for_mean.mean(axis=1), for_best.max(axis=1)))
    # Battles give only ratios, so the middling unit keeps its price.
    scaled: Array = needs[roster:] * np.median(np.array([*model.start.units.values()]) / needs[:roster])
    return scaled


def _gear_prices(prices: PriceList, soldiers: Sequence[Soldier], needs: Array) -> PriceList:
    """Move gear a point at a time, to the cheapest prices at which these soldiers pay for what they gain."""
    plain = {each.unit: need for each, need in zip(soldiers, needs, strict=True) if not each.gear}
    gains = needs - [plain[each.unit] for each in soldiers]
    gains, items = np.maximum(gains, gains * GEAR_MARGIN), [None, *prices.gear]
    trades = [(row, *map(items.index, trade)) for row, each in enumerate(soldiers) for trade in prices.trades(each)]
    rows, taken_up, put_down = np.array(trades, int).reshape(-1, 3).T
    own_items = ([prices.item(Soldier(kind), slot) for slot in prices.tables] for kind in prices.units)
    owned = np.array([[each.count(item) for item in items] for each in own_items])

    def loss(costs: Array) -> float:
        paid = costs[taken_up] - costs[put_down] * prices.ruleset.board.trade_in // 100
        unpaid = np.maximum(0, gains - np.bincount(rows, paid, len(soldiers))) / needs
        too_dear = np.maximum(0, owned @ costs + 1 - list(prices.units.values()))  # A bare unit must cost a point.
        return float(unpaid @ unpaid + _POINT_OF_GEAR * costs.sum() + too_dear.sum())

    start, steps = np.array([0, *prices.gear.values()], float), np.eye(len(items))[1:]
    costs, last = start, None
    while costs is not last:
        lower = (each for each in costs - steps if (each >= start * LOWEST_SHARE).all())
        costs, last = min([costs, *(costs + steps), *lower], key=loss), costs
    return replace(prices, gear=dict(zip(prices.gear, costs[1:].tolist(), strict=True)))


def _raised(prices: PriceList, soldiers: Sequence[Soldier], needs: Array) -> PriceList:
    """Raise each unit that is still a bargain with some gear."""
    units = dict(prices.units)
    for each, need in zip(soldiers, needs, strict=True):
        units[each.unit] = max(units[each.unit], prices.units[each.unit] + need * (1 - TOLERANCE) - prices.of([each]))
    return replace(prices, units=units).rounded()
