"""The pages of the in-game rulebook, and the gear on offer in the army builder."""

from estoc.resolver.api.cards import NO_GEAR, Gear, Table
from estoc.resolver.rulesets.ruins.stats import TRAITS, Stats
from estoc.resolver.rulesets.ruins.unit_card import spell_summary
from estoc.text import plural, say


def rulebook_pages(stats: Stats) -> list[Table]:
    """The rules in brief, with their figures taken from the data."""
    numbers = stats.numbers
    turn = say(
        "A turn is {halves} half actions. A move of {move} + mobility cells is one; so is an attack, an offensive "
        "spell, a reload, a drug or a manoeuvre. A mastery, a talent or a utility spell takes {full}.",
        halves=numbers.halves,
        move=numbers.move,
        full=numbers.full_action,
    )
    hitting = say(
        "Roll d{die} and add melee, ranged or magic to reach the target's evasion. A natural {die} always hits, with "
        "{times} times the damage dice, and a natural 1 always misses. An unmastered weapon attacks at {unmastered}.",
        die=numbers.die,
        times=numbers.critical_dice,
        unmastered=numbers.unmastered,
    )
    glaive = say(
        "Glaive pays for spells. After a hit each point may add 1 damage, and then the victim may lose Glaive in "
        "place of health. The odds shown before an attack leave both out."
    )
    stealth = say(
        "A sneak rolls d{die} + mobility, and passes a foe if that reaches observation + {passive}. A watcher's "
        "d{die} + observation must beat it.",
        die=numbers.trait_die,
        passive=numbers.passive_observation,
    )
    return [
        Table(say("Half actions"), turn),
        Table(say("Hitting"), hitting),
        Table(say("Glaive"), glaive),
        *_tables(stats),
        Table(say("Stealth"), stealth),
    ]


def _tables(stats: Stats) -> list[Table]:
    data = stats.data
    wear = say("Damage comes off armour first, and the points that it loses stay lost.")
    if data.options.armour == "reduction":
        wear = say("Armour takes its points off every blow, and never wears.")
    duel = say(
        "Challenge an adjacent foe, who may refuse. Until one falls nobody else may touch either, and each one's turn "
        "is one exchange: both roll and add their attack, and the higher rolls on this table."
    )
    weapons = [(say(kind.title), str(kind.damage)) for kind in data.weapon_classes.values()]
    weights = [(say(weight.title), str(weight.most), str(weight.mobility)) for weight in data.armour_weights]
    spells = [
        (say(kind.title), say(TRAITS[kind.trait]) if kind.trait else "–", say("yes") if kind.past_armour else "–")
        for kind in data.resistances.values()
    ]
    rows = [(str(face), say(row.title)) for face, row in enumerate(data.duel_table, 1)]
    return [
        Table(say("Weapons"), None, (say("Class"), say("Damage")), weapons),
        Table(say("Armour"), wear, (say("Weight"), say("Most points"), say("Mobility")), weights),
        Table(say("Spells"), None, (say("Kind"), say("Added to evasion"), say("Passes armour")), spells),
        Table(say("Duels"), duel, (say("Roll"), say("Result")), rows),
    ]


def armoury(stats: Stats) -> dict[str, list[Gear]]:
    """What has a price, by the key of the sheet that takes it."""
    data = stats.data
    shelves = {
        "weapon": [
            Gear(key, say(weapon.title), str(weapon.dice.plus(weapon.entry.bonus)), weapon.entry.cost)
            for key, weapon in stats.gear.weapons.listed.items()
        ],
        "armour": [
            Gear(key, say(armour.title), plural("{count} point", "{count} points", armour.points), armour.cost)
            for key, armour in data.armours.items()
        ],
        "spell": [
            Gear(key, say(spell.title or key), spell_summary(spell), spell.cost)
            for key, spell in stats.spells.listed.items()
        ],
        "drug": [Gear(key, say(drug.title), say("one dose"), drug.cost) for key, drug in data.drugs.items()],
    }
    shelves["sidearm"] = shelves["weapon"]
    return {slot: [NO_GEAR, *(gear for gear in shelf if gear.cost)] for slot, shelf in shelves.items()}
