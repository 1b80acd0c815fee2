"""Drawing armies of a given price."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, armoury, loadout_fault
from estoc.resolver.api.cards import NO_GEAR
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


def with_piece(prices: PriceList, soldier: Soldier, slot: str, value: str) -> Soldier | None:
    """The soldier with this piece of gear, having put down another if it must; None if it cannot carry it."""
    ruleset, own = prices.ruleset, prices.ruleset.data.units[soldier.unit]
    can_be_empty = [key for key, shelf in reversed([*armoury(ruleset).items()]) if NO_GEAR in shelf]
    for put_down in (slot, *can_be_empty):
        gear = soldier.gear | {put_down: ""} | {slot: value}
        armed = Soldier(soldier.unit, {key: gear[key] for key in sorted(gear) if gear[key] != own.get(key, "")})
        if not loadout_fault(ruleset, armed):
            return armed
    return None


def rearmed(prices: PriceList, soldier: Soldier) -> list[Soldier]:
    """The soldier with each piece of gear that it can carry, one at a time."""
    pieces = ((slot, gear.value) for slot, shelf in armoury(prices.ruleset).items() for gear in shelf)
    return [armed for piece in pieces if (armed := with_piece(prices, soldier, *piece))]


def described(army: Army) -> str:
    """An army in a line, such as `2 knight, 3 archer (weapon sling, no armour)`."""

    def words(soldier: Soldier) -> str:
        gear = ", ".join(f"{slot} {value}" if value else f"no {slot}" for slot, value in soldier.gear.items())
        return f"{soldier.unit} ({gear})" if gear else soldier.unit

    return ", ".join(f"{count} {soldier}" for soldier, count in Counter(sorted(map(words, army))).most_common())
