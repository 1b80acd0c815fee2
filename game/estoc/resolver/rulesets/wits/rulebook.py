"""The pages of the in-game rulebook, and the gear on offer in the army builder."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from estoc.resolver.api.cards import NO_GEAR, Gear, Table
from estoc.resolver.rulesets.wits import messages
from estoc.resolver.rulesets.wits.data import GearEntry
from estoc.resolver.rulesets.wits.rolls import ATTRIBUTES
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.resolver.rulesets.wits.unit_card import (
    ARMOUR_TITLES,
    DAMAGE_TYPES,
    armour_value,
    healing_value,
    weapon_value,
)
from estoc.text import Text, say

W = TypeVar("W", bound=GearEntry)


def rulebook_pages(stats: Stats) -> list[Table]:
    """The sections of the in-game rulebook."""
    numbers = stats.numbers
    levels = say(
        "Roll d100 at or under the target. Divide both by {level}, rounding down: the difference is the levels of "
        "success. Up to {critical} is a critical, and {fumble} or more a fumble.",
        level=numbers.level,
        critical=numbers.test.critical,
        fumble=numbers.test.fumble,
    )
    defence = say(
        "The defender sees the power, then chooses. Enduring takes off its levels, and shields against attacks on "
        "health. A dodge needs as many levels as the attack, and stops it whole; a critical dodge earns a counter. "
        "A fumbled defence multiplies the power by {factor}. Armour always counts.",
        factor=numbers.fumble_factor,
    )
    breaking = say(
        "Power that pierces armour or defence cannot be stopped by it. A blow that breaks armour destroys a point "
        "for each full {power} of power, unless it is dodged. A fall is {fall} a storey, and breaks armour.",
        power=numbers.power_per_broken_point,
        fall=str(numbers.fall),
    )
    return [
        Table(say("Levels"), levels),
        _attacks(stats),
        Table(say("Endure or dodge"), defence),
        Table(say("Piercing and breaking"), breaking),
        _spots(stats),
        _weapons(stats),
    ]


def _attacks(stats: Stats) -> Table:
    text = say(
        "Power is the attack's levels plus the weapon's dice. Anyone can attack with words, at a foe in sight within "
        "{cells} cells. A unit with no health is down, and one with no resolve leaves the battle.",
        cells=stats.numbers.voice,
    )
    columns = (say("Attack"), say("Tests"), say("Hurts"), say("Endured with"), say("Dodged with"), say("Armour"))
    rows = [
        (
            say(row.title),
            say(ATTRIBUTES[row.tests]),
            say(stats.data.gauges[row.hurts].title),
            say(ATTRIBUTES[row.endured_with]),
            say(ATTRIBUTES[row.dodged_with]),
            say(ARMOUR_TITLES[row.armour]),
        )
        for row in stats.data.attacks.values()
    ]
    return Table(say("Two ways to win"), text, columns, rows)


def _spots(stats: Stats) -> Table:
    text = say(
        "Damage of the listed type adds up on a part, which is disabled for the battle at 1/{share} of full health.",
        share=stats.numbers.disabling_share,
    )
    rows: list[list[Text | str]] = []
    for spot in stats.data.spots.values():
        injury = spot.injury
        lasting = (say(stats.data.statuses[injury.status].title), say(DAMAGE_TYPES[injury.by])) if injury else "––"
        rows.append([say(spot.title), f"{spot.modifier:+}", messages.impact(spot), *lasting])
    columns = (say("Spot"), say("Test"), say("Impact"), say("When disabled"), say("By"))
    return Table(say("Called shots"), text, columns, rows)


def _weapons(stats: Stats) -> Table:
    rows: list[tuple[Text | str, ...]] = [
        (say(weapon.title or key), weapon_value(stats, weapon), str(weapon.hands), say(weapon.text))
        for key, weapon in stats.gear.weapons.listed.items()
    ]
    return Table(say("Weapons"), None, (say("Weapon"), say("Dice"), say("Hands"), say("Notes")), rows)


def _priced(listed: Mapping[str, W], detail: Callable[[W], Text | str]) -> list[Gear]:
    return [
        Gear(key, say(entry.title or key), detail(entry), entry.cost) for key, entry in listed.items() if entry.cost
    ]


def armoury(stats: Stats) -> dict[str, list[Gear]]:
    """What each slot of a sheet may hold."""
    gear = stats.gear
    weapons = _priced(gear.weapons.listed, lambda weapon: weapon_value(stats, weapon))
    shields = _priced(gear.shields.listed, lambda shield: say("guard +{points}", points=shield.guard))
    slots = {
        "weapon": weapons,
        "off_hand": [weapon for weapon in weapons if gear.weapons[weapon.value].hands == 1],
        "shield": shields,
        "second_shield": shields,
        "armour": _priced(gear.armours.listed, lambda each: armour_value(each.physical, each.mental, each.magical)),
        "kit": _priced(stats.data.kits, lambda kit: healing_value(kit.rating)),
    }
    return {slot: [NO_GEAR, *priced] for slot, priced in slots.items()}
