"""From two fighters to the numbers of a blow."""

from typing import NamedTuple

from estoc.grid.cells import distance
from estoc.resolver.api.cards import Terms, total
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.wits.blow import Threat, WitsBlow
from estoc.resolver.rulesets.wits.data import PRONE, Attribute, Injury, Means, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.figures import Figures
from estoc.resolver.rulesets.wits.levels import Check
from estoc.text import phrase

VOICE = Weapon(title=phrase("Voice"))
"""Words without a unique weapon add no dice."""

# What a called shot's effects amount to in points of damage. They are advice for weighing choices, not rules.
_CRIPPLING, _HAMPERING, _KNOCKED_DOWN, _KEPT_AWAY, _DISARMED = 8, 2, 4, 8, 18
_CLOSE_QUARTERS = 2
_NO_THREAT = Threat()


class Attack(NamedTuple):
    """Who attacks whom, and how. `kind` names its event in the log."""

    kind: str
    attacker: WitsFighter
    target: WitsFighter
    means: Means
    weapon: Weapon
    back_stab: bool = False
    paired: bool = False
    spot: str = ""


def to_hit(figures: Figures, attack: Attack, cover: int) -> Terms:
    """What the attack is rolled against."""
    terms = figures.target(attack.attacker, figures.data.attacks[attack.means].tests)
    if attack.back_stab:
        terms.append((phrase("back-stab"), figures.numbers.back_stab))
    if attack.spot:
        spot = figures.data.spots[attack.spot]
        terms.append((spot.title, spot.modifier))
    if cover:
        terms.append((phrase("cover"), cover))
    return terms


def dice_of(figures: Figures, attack: Attack) -> Throw:
    """What is added to the attack's levels."""
    damage = attack.weapon.damage
    return damage.plus(figures.data.spots[attack.spot].power) if attack.spot else damage


def measure(figures: Figures, attack: Attack, cover: int = 0) -> WitsBlow:
    """The blow that an attack makes."""
    numbers, weapon, target, row = figures.numbers, attack.weapon, attack.target, figures.data.attacks[attack.means]
    return WitsBlow(
        numbers=numbers,
        attack=Check(numbers, row.tests, total(to_hit(figures, attack, cover))),
        dice=dice_of(figures, attack),
        divisor=numbers.two_weapon_divisor if attack.paired else 1,
        pierce_armour=weapon.pierce_armour,
        pierce_defence="all" if attack.back_stab else weapon.pierce_defence,
        breaks_armour=weapon.breaks_armour,
        endure=figures.check(target, numbers.social_endured_with if weapon.social else row.endured_with),
        dodge=figures.check(target, row.dodged_with),
        shields=figures.gear.shield_points(target) if row.hurts == HEALTH else 0,
        armour=figures.gear.armour_points(target, row.armour),
        threat=_threat(figures, attack) if attack.spot else _NO_THREAT,
    )


def fall(figures: Figures, fighter: WitsFighter, storeys: int) -> WitsBlow:
    """The ground allows no defence, and breaks armour."""
    return WitsBlow(
        numbers=figures.numbers,
        dice=figures.numbers.fall.repeated(storeys),
        breaks_armour=True,
        armour=figures.gear.armour_points(fighter, "physical"),
    )


def explosion(figures: Figures, fighter: WitsFighter, damage: int) -> WitsBlow:
    """A blast has the listed power nearest to its damage, and is met as a missile is."""
    explosions, row = figures.numbers.explosions, figures.data.attacks["ranged"]
    return WitsBlow(
        numbers=figures.numbers,
        dice=Throw(bonus=min(explosions.powers, key=lambda power: (abs(power - damage), power))),
        pierce_armour=explosions.pierce_armour,
        pierce_defence=explosions.pierce_defence,
        endure=figures.check(fighter, row.endured_with),
        dodge=figures.check(fighter, row.dodged_with),
        shields=figures.gear.shield_points(fighter),
        armour=figures.gear.armour_points(fighter, "physical"),
    )


def injury_at_stake(figures: Figures, attack: Attack) -> Injury | None:
    """The injury that this attack's damage counts toward, if any."""
    injury = figures.data.spots[attack.spot].injury if attack.spot else None
    if injury and injury.by == attack.weapon.damage_type and injury.status not in attack.target.statuses:
        return injury
    return None


def _threat(figures: Figures, attack: Attack) -> Threat:
    target, impact = attack.target, figures.data.spots[attack.spot].impact
    points = 0
    if impact == "trip" and PRONE not in target.statuses:
        points = _unless_passed(
            figures.check(target, "agility"), _KEPT_AWAY if _must_close(figures, attack) else _KNOCKED_DOWN
        )
    elif impact == "disarm" and figures.gear.held(target):
        points = _unless_passed(figures.grip(target), _DISARMED)
    if not (injury := injury_at_stake(figures, attack)):
        return Threat(points)
    lasting = _CRIPPLING if _cripples(figures, target, injury) else _HAMPERING
    return Threat(points, lasting, figures.damage_to_disable(target, attack.spot))


def _must_close(figures: Figures, attack: Attack) -> bool:
    """Whether the target can answer only by walking up, so that a fall costs it a turn's blow as well."""
    far = distance(attack.attacker.cell, attack.target.cell) > _CLOSE_QUARTERS
    return far and all(weapon.attack == "melee" for weapon in figures.gear.held(attack.target))


def _unless_passed(check: Check, points: int) -> int:
    return points * min(100, max(0, 100 - check.target)) // 100


def _cripples(figures: Figures, fighter: WitsFighter, injury: Injury) -> bool:
    """Whether the injury spoils the way in which it fights."""
    weapon = next(iter(figures.gear.held(fighter)), figures.gear.unarmed)
    tests: Attribute = figures.data.attacks[weapon.attack].tests
    return injury.lowers == tests or (injury.lowers == "hands" and not figures.hands_free(fighter))
