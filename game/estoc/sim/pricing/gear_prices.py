"""From what gear is worth to what it should cost."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import median

from estoc.content.user.armies import Soldier
from estoc.sim.pricing.price_list import Item, PriceList
from estoc.sim.pricing.recruiting import stripped

SHARE_OF_A_CUT = 0.3
"""Gear is tried on any bearer and bought for the right one, so a low worth takes only this much off its price."""
_PASSES = 3


def gear_prices(start: PriceList, worths: Mapping[Item, float]) -> dict[Item, float]:
    """Prices that err on the high side for an upgrade, and on the low side for what stripping a unit refunds."""
    changes = {item: worths[item] - before for item, before in start.gear.items()}
    changes = {item: max(change, SHARE_OF_A_CUT * change) for item, change in changes.items()}
    filled_by_all = (slot for slot in start.tables if all(start.item(Soldier(kind), slot) for kind in start.units))
    # Where every unit comes with such gear, a rise common to all of it would only make bare units cheap.
    for table in {start.tables[slot] for slot in filled_by_all}:
        items = [item for item in changes if item[0] == table]
        common = max(0.0, median(changes[item] for item in items))
        changes |= {item: max(0, changes[item] - common) for item in items if changes[item] > 0}
    return {item: before + changes[item] for item, before in start.gear.items()}


def with_small_refunds(prices: PriceList, least: Mapping[str, float]) -> PriceList:
    """Cheapen the gear of each unit that would cost under `least` without it, by most of the difference."""
    bare = {kind: stripped(prices, kind) for kind in prices.units}
    for _ in range(_PASSES):
        gear = dict(prices.gear)
        for kind, soldier in bare.items():
            given_up = [item for item, sign in prices.changes(soldier) if sign < 0]
            short, refund = least[kind] - prices.of([soldier]), sum(prices.gear[item] for item in given_up)
            for item in given_up if short > 0 and refund else ():
                gear[item] = min(gear[item], prices.gear[item] * (1 - min(1, short / refund) / _PASSES))
        prices = replace(prices, gear=gear)
    return prices
