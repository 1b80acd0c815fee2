"""What the computer takes things to be worth, where all of a foe's health is 1. This is advice, not rules."""

from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.common.healing import missing
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.rulesets.wits.blow import SpotValue
from estoc.resolver.rulesets.wits.data import Attribute, Injury, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.rolls import Check
from estoc.resolver.rulesets.wits.stats import Stats

# Getting up leaves the action, so it should come before any attack.
STANDING = 2.0
POINT_OF_DICE = 0.06
COUNTER_IN_POINTS = 2
# What a called shot's effects amount to in points of damage.
_CRIPPLING, _HAMPERING, _KNOCKED_DOWN, _KEPT_AWAY, _DISARMED = 8, 2, 4, 8, 18
_CLOSE_QUARTERS = 2


def healing(patient: WitsFighter, points: float) -> float:
    """Health counts in proportion to how much is missing, so that a scratch waits."""
    lost, full = missing(patient), patient.gauges[HEALTH].full
    return 1.2 * min(points, lost) * lost / (full * full)


def weapon(stats: Stats, fighter: WitsFighter, held: Weapon) -> float:
    """A weapon's dice, weighed by the fighter's skill with it."""
    return POINT_OF_DICE * held.damage.mean * stats.check(fighter, stats.data.attacks[held.attack].tests).target / 50


def spot_value(stats: Stats, attacker: WitsFighter, target: WitsFighter, spot: str, injury: Injury | None) -> SpotValue:
    """What a called shot adds to a blow, given the injury that its damage counts toward."""
    impact = stats.data.spots[spot].impact
    points = 0
    if impact == "trip" and PRONE not in target.statuses:
        points = _unless_passed(
            stats.check(target, "agility"), _KEPT_AWAY if _must_close(stats, attacker, target) else _KNOCKED_DOWN
        )
    elif impact == "disarm" and stats.gear.held(target):
        points = _unless_passed(stats.grip(target), _DISARMED)
    if not injury:
        return SpotValue(points)
    lasting = _CRIPPLING if _cripples(stats, target, injury) else _HAMPERING
    return SpotValue(points, lasting, stats.damage_to_disable(target, spot))


def _must_close(stats: Stats, attacker: WitsFighter, target: WitsFighter) -> bool:
    """Whether the target can answer only by walking up, so that a fall costs it a turn's blow as well."""
    far = distance(attacker.cell, target.cell) > _CLOSE_QUARTERS
    return far and all(weapon.attack == "melee" for weapon in stats.gear.held(target))


def _unless_passed(check: Check, points: int) -> int:
    return points * min(100, max(0, 100 - check.target)) // 100


def _cripples(stats: Stats, fighter: WitsFighter, injury: Injury) -> bool:
    """Whether the injury spoils the way in which it fights."""
    weapon = next(iter(stats.gear.held(fighter)), stats.gear.unarmed)
    tests: Attribute = stats.data.attacks[weapon.attack].tests
    return injury.lowers == tests or (injury.lowers == "hands" and not stats.hands_free(fighter))
