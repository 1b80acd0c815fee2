"""The pages of the in-game rulebook, and the gear on offer in the army builder."""

from estoc.resolver.api.cards import NO_GEAR, Gear, Table
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.resolver.rulesets.steel.unit_card import DAMAGE_TYPES
from estoc.text import say


def rulebook_pages(stats: Stats) -> list[Table]:
    """The rules in brief, with their figures taken from the data."""
    numbers = stats.numbers
    tests = say(
        "Roll d100 at or under the target. Up to {critical} is always a critical, and from {fumble} always a fumble. "
        "Each full {degree} under the target is one degree of success.",
        critical=numbers.test.critical,
        fumble=numbers.test.fumble,
        degree=numbers.degree,
    )
    turn = say("Move, then act. Units play in order of agility, and its tens digit is how many cells they move.")
    blow = say(
        "The attacker tests handling, then rolls the weapon's die and adds its level. A critical deals the most that "
        "it can, plus {critical}. The defender sees the damage, and then chooses to parry, dodge or soak.",
        critical=numbers.critical_damage,
    )
    types = say(
        "Slashing adds {slashing} against the unarmoured, and its critical cannot be dodged. Blunt adds against "
        "armour, and its critical cannot be parried. Piercing adds {piercing} once through armour, and its critical "
        "gains pierce.",
        slashing=numbers.slashing_damage,
        piercing=numbers.piercing_damage,
    )
    waiting = say(
        "After a technique, the next must wait {any} turns, and the same one {same}. A chain takes a step each turn.",
        any=numbers.technique_wait,
        same=numbers.same_technique_wait,
    )
    return [
        Table(say("Tests"), tests),
        Table(say("A turn"), turn),
        Table(say("A blow"), blow),
        Table(say("Damage types"), types),
        Table(say("Techniques"), waiting),
        *_gear_tables(stats),
    ]


def _gear_tables(stats: Stats) -> list[Table]:
    data = stats.data
    weapons = [
        (say(k.title), str(k.attack), str(k.defence or "–"), str(k.range or "–")) for k in data.weapon_classes.values()
    ]
    shields = [(say(k.title), str(k.attack), str(k.defence)) for k in data.shield_classes.values()]
    armours = [
        (say(k.title), str(k.soak), str(k.pierce), str(k.dodge), str(k.agility)) for k in data.armour_classes.values()
    ]
    return [
        Table(say("Weapons"), None, (say("Class"), say("Attack"), say("Defence"), say("Range")), weapons),
        Table(say("Shields"), None, (say("Class"), say("Attack"), say("Defence")), shields),
        Table(
            say("Armour"),
            None,
            (say("Class"), say("Soak"), say("Pierce to pass"), say("Dodge"), say("Agility")),
            armours,
        ),
    ]


def armoury(stats: Stats) -> dict[str, list[Gear]]:
    """Every listed item, by the key of the sheet that takes it."""
    gear = stats.gear
    weapons = {
        key: Gear(
            key,
            say(w.title),
            say("{dice} {type}", dice=str(w.attack), type=say(DAMAGE_TYPES[w.damage_type])),
            w.entry.cost,
        )
        for key, w in gear.weapons.listed.items()
    }
    paired = [each for key, each in weapons.items() if gear.weapons[key].kind.second == "paired"]
    shields = [Gear(key, say(s.title), str(s.defence), s.entry.cost) for key, s in gear.shields.listed.items()]
    armours = [Gear(key, say(a.title), str(a.soak), a.entry.cost) for key, a in gear.armours.listed.items()]
    return {
        "weapon": list(weapons.values()),
        "off_hand": [NO_GEAR, *paired],
        "shield": [NO_GEAR, *shields],
        "armour": [NO_GEAR, *armours],
    }
