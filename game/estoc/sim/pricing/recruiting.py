"""Drawing armies of a given price."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, armoury, carried, loadout_fault
from estoc.sim.pricing.price_list import PriceList

KINDS_IN_A_MIX = 3
_TRIES = 30


def of_one_kind(prices: PriceList, soldier: Soldier, budget: float) -> Army:
    """As many of one soldier as the budget pays for, and at least one."""
    return (soldier,) * max(1, min(MOST_SOLDIERS, int(budget / max(1, prices.of([soldier])))))


def mixed(prices: PriceList, budget: float, chance: Random) -> Army:
    """Units drawn at random, of three kinds or more if it can be, that cost as near the budget as can be found."""
    roster = [Soldier(kind) for kind in prices.units]
    armies = [filled(prices, (), roster, budget + 1, chance) or (roster[0],) for _ in range(_TRIES)]

    def unfitness(army: Army) -> tuple[int, int]:
        kinds = len({soldier.unit for soldier in army})
        return -min(kinds, KINDS_IN_A_MIX), max(1, round(abs(prices.of(army) - budget)))

    return min(armies, key=unfitness)


def filled(prices: PriceList, army: Army, choices: Sequence[Soldier], budget: float, chance: Random) -> Army:
    """The army with soldiers drawn from these choices, until no other can be paid for."""
    costs, left = [prices.of([soldier]) for soldier in choices], budget - prices.of(army)
    while len(army) < MOST_SOLDIERS and (within := [place for place, cost in enumerate(costs) if cost <= left]):
        place = chance.choice(within)
        army, left = (*army, choices[place]), left - costs[place]
    return army


def rearmed(prices: PriceList, soldier: Soldier, chance: Random, slots: int = 2) -> Soldier:
    """The soldier with other gear, drawn at random, under up to this many keys. Longer shelves are drawn more."""
    ruleset = prices.ruleset
    offers = [(slot, gear) for slot, shelf in armoury(ruleset).items() for gear in shelf]
    for _ in range(_TRIES if offers else 0):
        gear = soldier.gear | {slot: each.value for slot, each in chance.choices(offers, k=slots)}
        own = {slot: carried(ruleset, Soldier(soldier.unit), slot) for slot in gear}
        changed = {slot: value for slot, value in sorted(gear.items()) if value != getattr(own[slot], "value", None)}
        if changed != soldier.gear and not loadout_fault(ruleset, Soldier(soldier.unit, changed)):
            return Soldier(soldier.unit, changed)
    return soldier


def stripped(prices: PriceList, kind: str) -> Soldier:
    """The unit with the cheapest gear that it may carry."""
    ruleset, soldier = prices.ruleset, Soldier(kind)
    for slot, shelf in reversed(list(armoury(ruleset).items())):
        offers = (Soldier(kind, soldier.gear | {slot: gear.value}) for gear in shelf)
        legal = (offer for offer in offers if not loadout_fault(ruleset, offer))
        soldier = min([soldier, *legal], key=lambda each: prices.of([each]))
    return soldier


def described(army: Army) -> str:
    """An army in a line, such as `2 knight, 3 archer (weapon sling, no armour)`."""

    def words(soldier: Soldier) -> str:
        gear = ", ".join(f"{slot} {value}" if value else f"no {slot}" for slot, value in soldier.gear.items())
        return f"{soldier.unit} ({gear})" if gear else soldier.unit

    return ", ".join(f"{count} {soldier}" for soldier, count in Counter(sorted(map(words, army))).most_common())
