"""Crystal's pages of the in-game rulebook, and its weapons in the army builder."""

from estoc.resolver.api.cards import Gear, Table
from estoc.resolver.rulesets.crystal.data import CrystalData
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import say


def rulebook(stats: Stats) -> list[Table]:
    """The rules in brief, with their numbers taken from the data."""
    data, test = stats.data, stats.numbers.test
    tests = say(
        "Roll d100 at or under the target. Up to {critical} is a critical, and from {fumble} a fumble. "
        "A critical, or half the target or less, is a good success.",
        critical=test.critical,
        fumble=test.fumble,
    )
    clashes = say(
        "Melee begins with a clash, which draws in everyone linked by reach who has not clashed this round. Each rolls "
        "d100, less {eagerness} for each clash in a row without an attack. The side with the lower average attacks. "
        "A defender who rolled under that average is safe. A lone winner's good success strikes every foe in reach. "
        "Allies who all rolled under the other side's average are coordinated: only a good success defends.",
        eagerness=data.clashes.eagerness,
    )
    blows = say(
        "The attacker makes a normal, power, precise or special attack. On a success the die stays covered while the "
        "defender chooses to dodge, deflect, parry or take the blow. A critical normal or power attack multiplies the "
        "damage by {factor}. A fumble, by either, means a fall.",
        factor=stats.numbers.critical_factor,
    )
    ring = say(
        "A ring holds {charges} charges. One, spent before a roll, gives +{test} to the test, +{damage} damage, or a "
        "hit the effect of a critical; an ally may pay. {bending} bend time and undo an action. A full ring can be "
        "discharged. Boosts, bending time and stepping in are offered once their standing order is changed from never.",
        charges=data.ring.charges,
        test=data.ring.test,
        damage=str(data.ring.damage),
        bending=data.ring.bending,
    )
    stances = say(
        "Attack stances play first, then neutral, then defensive, each in order of dexterity. A unit changes stance "
        "once a round at most, and loses its banked turns when it does."
    )
    return [
        Table(say("Tests"), tests),
        Table(say("Clashes"), clashes),
        Table(say("A blow"), blows),
        Table(say("The ring"), ring),
        Table(say("Stances"), stances),
        *_tables(data),
        _powers(stats),
    ]


def _tables(data: CrystalData) -> list[Table]:
    spots = [(say(spot.title), f"{spot.test:+}", say(spot.text)) for spot in data.spots.values()]
    classes = [(say(fighter_class.title), str(fighter_class.damage)) for fighter_class in data.classes.values()]
    surges, last = [], 0
    for surge in data.discharge.values():
        first, last = last + 1, last + surge.faces
        surges.append((str(last) if first == last else f"{first}–{last}", say(surge.title), say(surge.text)))
    return [
        Table(say("Precise attacks"), None, (say("Spot"), say("Test"), say("Effect")), spots),
        Table(say("The discharge"), None, (say("Roll"), say("Surge"), say("Effect")), surges),
        Table(say("Classes"), None, (say("Class"), say("Damage")), classes),
    ]


def _powers(stats: Stats) -> Table:
    rows = [
        (say(weapon.title), say(weapon.power.title), say(weapon.power.text))
        for weapon in stats.weapons.listed.values()
        if weapon.power
    ]
    return Table(say("Special attacks"), None, (say("Weapon"), say("Power"), say("Effect")), rows)


def armoury(stats: Stats) -> dict[str, list[Gear]]:
    return {
        "weapon": [
            Gear(key, say(weapon.title), say(weapon.power.title) if weapon.power else "", weapon.cost)
            for key, weapon in stats.weapons.listed.items()
        ]
    }
