"""Builds a blow from two fighters, with every modifier that applies."""

from typing import NamedTuple

from estoc.resolver.api.cards import Terms, total
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.wits.ai_values import COUNTER_IN_POINTS, spot_value
from estoc.resolver.rulesets.wits.blow import SpotValue, WitsBlow
from estoc.resolver.rulesets.wits.data import AttackType, Injury, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.rolls import Check
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import phrase

VOICE = Weapon(title=phrase("Voice"))
"""Words without a unique weapon add no dice."""

_NO_SPOT = SpotValue()


class Attack(NamedTuple):
    """Who attacks whom, and how. `kind` names its event in the log."""

    kind: str
    attacker: WitsFighter
    target: WitsFighter
    attack_type: AttackType
    weapon: Weapon
    back_stab: bool = False
    paired: bool = False
    spot: str = ""


def injury_at_stake(stats: Stats, attack: Attack) -> Injury | None:
    """The injury that this attack's damage counts toward, if any."""
    injury = stats.data.spots[attack.spot].injury if attack.spot else None
    if injury and injury.by == attack.weapon.damage_type and injury.status not in attack.target.statuses:
        return injury
    return None


def to_hit(stats: Stats, attack: Attack, cover: int) -> Terms:
    """What the attack is rolled against."""
    terms = stats.target(attack.attacker, stats.data.attacks[attack.attack_type].tests)
    if attack.back_stab:
        terms.append((phrase("back-stab"), stats.numbers.back_stab))
    if attack.spot:
        spot = stats.data.spots[attack.spot]
        terms.append((spot.title, spot.modifier))
    if cover:
        terms.append((phrase("cover"), cover))
    return terms + stats.conditions.terms(attack.attacker, "attack")


def dice_of(stats: Stats, attack: Attack) -> Throw:
    """What is added to the attack's levels."""
    for_spot = stats.data.spots[attack.spot].power if attack.spot else 0
    bonus = stats.conditions.total(attack.attacker, "damage") + for_spot
    return attack.weapon.damage.plus(bonus) if bonus else attack.weapon.damage


def measure(stats: Stats, attack: Attack, cover: int = 0) -> WitsBlow:
    """The blow that an attack makes."""
    numbers, weapon, target, row = stats.numbers, attack.weapon, attack.target, stats.data.attacks[attack.attack_type]
    value = _NO_SPOT
    if attack.spot:
        value = spot_value(stats, attack.attacker, target, attack.spot, injury_at_stake(stats, attack))
    may_be_countered = attack.attack_type not in ("ranged", "spell") and attack.kind != Kind.COUNTER
    return WitsBlow(
        numbers=numbers,
        attack=Check(numbers, row.tests, total(to_hit(stats, attack, cover))),
        dice=dice_of(stats, attack),
        divisor=numbers.two_weapon_divisor if attack.paired else 1,
        pierce_armour=weapon.pierce_armour,
        pierce_defence="all" if attack.back_stab else weapon.pierce_defence,
        breaks_armour=weapon.breaks_armour,
        endure=stats.defence_check(target, numbers.social_endured_with if weapon.social else row.endured_with),
        dodge=stats.defence_check(target, row.dodged_with),
        shields=stats.gear.shield_points(target) if row.hurts == HEALTH else 0,
        armour=stats.gear.armour_points(target, row.armour),
        spot_value=value,
        levels=stats.levels,
        burden=sum(stats.conditions.burden(target, key) for key in weapon.inflicts),
        counter=COUNTER_IN_POINTS if may_be_countered else 0,
    )


def fall(stats: Stats, fighter: WitsFighter, storeys: int) -> WitsBlow:
    """The ground allows no defence, and breaks armour."""
    return WitsBlow(
        numbers=stats.numbers,
        dice=stats.numbers.fall.repeated(storeys),
        breaks_armour=True,
        armour=stats.gear.armour_points(fighter, "physical"),
    )


def explosion(stats: Stats, fighter: WitsFighter, damage: int) -> WitsBlow:
    """A blast has the listed power nearest to its damage, and is met as a missile is."""
    explosions, row = stats.numbers.explosions, stats.data.attacks["ranged"]
    return WitsBlow(
        numbers=stats.numbers,
        dice=Throw(bonus=min(explosions.powers, key=lambda power: (abs(power - damage), power))),
        pierce_armour=explosions.pierce_armour,
        pierce_defence=explosions.pierce_defence,
        endure=stats.defence_check(fighter, row.endured_with),
        dodge=stats.defence_check(fighter, row.dodged_with),
        shields=stats.gear.shield_points(fighter),
        armour=stats.gear.armour_points(fighter, "physical"),
    )
