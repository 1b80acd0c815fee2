"""What the computer takes things to be worth, where all of a foe's health is 1. This is advice, not rules."""

from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.rulesets.steel.data import Condition, SteelFighter
from estoc.resolver.rulesets.steel.gear import Armour, Equipment, Shield, Weapon

POTION = 0.08
STANDING = 0.4
RELOADING = 0.25
SECOND_STRIKE = 0.6  # as a share of the first
WEAR = 0.3  # what each attack adds to the next on the same target, as a share, since parries and dodges run out
POSTURE = 0.06
AIM_PER_POINT = 0.004
AID_PER_GRADE = 0.2
COUNTER_IN_HIT_POINTS = 2
POINT_OF_GEAR = 0.03
CONDITIONS_IN_HIT_POINTS: dict[str, int] = {
    Condition.BLEEDING: 3,
    Condition.FRACTURE: 2,
    Condition.PRONE: 2,
    Condition.STUNNED: 2,
}


def healing(patient: SteelFighter, points: float) -> float:
    """Points count for more the nearer the patient is to falling, so that none is wasted on a scratch."""
    left, full = patient.gauges[HEALTH]
    return min(points, full - left) / full * (1.25 - left / full) if full - left >= points / 2 else 0.0


def weapon_gain(held: Weapon, found: Weapon) -> float:
    """A missile weapon and a melee one are never worth swapping, since a unit is built for one or the other."""
    if bool(held.kind.range) != bool(found.kind.range):
        return 0.0
    return POINT_OF_GEAR * (found.attack.mean + found.entry.pierce - held.attack.mean - held.entry.pierce)


def shield_gain(gear: Equipment, fighter: SteelFighter, found: Shield) -> float:
    """A shield is worth nothing to one who would lose a second strike by it."""
    shield = gear.shield(fighter)
    held = shield.defence if shield else gear.weapon(fighter).defence
    return 0.0 if gear.second_weapon(fighter) else POINT_OF_GEAR * (found.defence.mean - (held.mean if held else 0))


def armour_gain(gear: Equipment, fighter: SteelFighter, found: Armour) -> float:
    """Each tier beyond the wearer's skill counts against an armour as much as two points of soak."""

    def points(armour: Armour | None) -> float:
        return armour.soak.mean - 2 * max(0, armour.kind.tier - fighter.sheet.armour_skill) if armour else 0

    return POINT_OF_GEAR * (points(found) - points(gear.armour(fighter)))
