"""A fighter's numbers as they stand, each as a sum that can be shown."""

from estoc.resolver.api.cards import Terms, counted, total
from estoc.resolver.api.fighters import MOUNTED
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.data import DUELLING, PRONE, RuinsFighter, Trait
from estoc.resolver.rulesets.ruins.lore import Lore, Weapon
from estoc.resolver.rulesets.ruins.state import Summoned
from estoc.text import phrase

TRAITS: dict[Trait, str] = {
    "intellect": phrase("intellect"),
    "physique": phrase("physique"),
    "observation": phrase("observation"),
    "mobility": phrase("mobility"),
}


def left(fighter: RuinsFighter, gauge: str) -> int:
    """What remains of a gauge that it may never have had."""
    return fighter.gauges[gauge].left if gauge in fighter.gauges else 0


def from_conditions(lore: Lore, fighter: RuinsFighter, number: str) -> Terms:
    """What its conditions do to `attack`, `evasion`, `damage`, `mobility` or `halves`."""
    if not fighter.statuses:
        return []
    held = (lore.data.conditions.get(key) for key in fighter.statuses)
    return counted(*((condition.title, getattr(condition, number)) for condition in held if condition))


def trait(lore: Lore, fighter: RuinsFighter, name: Trait) -> Terms:
    """One of the four traits. Mobility is after armour."""
    terms = [(TRAITS[name], getattr(fighter.sheet, name))]
    if name == "mobility":
        weight = lore.weight(fighter.sheet)
        terms += counted((weight.title, weight.mobility)) + from_conditions(lore, fighter, "mobility")
    return terms


def trait_throw(lore: Lore, fighter: RuinsFighter, name: Trait) -> Throw:
    """The roll of a sneak, a look or a shove."""
    return Throw(1, lore.numbers.trait_die, total(trait(lore, fighter, name)))


def evasion(lore: Lore, fighter: RuinsFighter, against: Trait | None = None) -> Terms:
    """What an attack must reach. A trait adds to it against most spells."""
    terms = [(phrase("evasion"), fighter.sheet.evasion), *from_conditions(lore, fighter, "evasion")]
    return terms + trait(lore, fighter, against) if against else terms


def weapon_attack(lore: Lore, fighter: RuinsFighter, weapon: Weapon, *, adjacent: bool) -> Terms:
    """What it adds to the die with a weapon."""
    sheet = fighter.sheet
    if (magic := fighter.get(Summoned).magic) is not None:
        value = phrase("maker's magic"), magic
    elif not lore.masters(sheet, weapon):
        value = phrase("unmastered weapon"), lore.numbers.unmastered
    elif not weapon.range:
        value = phrase("melee"), sheet.melee
    else:
        value = (phrase("too close to aim"), 0) if adjacent else (phrase("ranged"), sheet.ranged)
    return [value, *from_conditions(lore, fighter, "attack")]


def spell_attack(lore: Lore, fighter: RuinsFighter) -> Terms:
    """What it adds to the die with a spell."""
    return [(phrase("magic"), fighter.sheet.magic), *from_conditions(lore, fighter, "attack")]


def weapon_damage(lore: Lore, fighter: RuinsFighter, weapon: Weapon) -> Throw:
    """The weapon's dice, with its bonus only in a master's hands."""
    bonus = weapon.entry.bonus if lore.masters(fighter.sheet, weapon) else 0
    return weapon.dice.plus(bonus + total(from_conditions(lore, fighter, "damage")))


def move(lore: Lore, fighter: RuinsFighter) -> int:
    """The cells that one half action covers."""
    statuses, numbers = fighter.statuses, lore.numbers
    if PRONE in statuses or DUELLING in statuses:
        return 0
    on_foot = max(numbers.least_move, numbers.move + total(trait(lore, fighter, "mobility")))
    return on_foot + (lore.board.horse_movement if MOUNTED in statuses else 0)
