"""What the computer takes things to be worth, where all of a foe's health is 1. This is advice, not rules."""

from estoc.resolver.api.cards import total
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.rulesets.ruins.data import ARMOUR, DUELLING, GLAIVE, RuinsFighter
from estoc.resolver.rulesets.ruins.gear import Weapon
from estoc.resolver.rulesets.ruins.stats import Stats, points_left

SPARE_ITEM = 0.06
STANDING = 0.3
RELOADING = 0.1
POINT_OF_GLAIVE = 0.02
POINT_OF_ARMOUR = 0.03
SUMMONED_TURN = 0.07
STAYING_UP = 1.0
FRIENDLY_FIRE_FACTOR = 1.5
# In points of health. Glaive counts for a little more than health, since it can stand in for health later.
GLAIVE_IN_A_BLOW, GLAIVE_IN_A_BOON, HIDING = 1.2, 0.4, 2
# In cells.
FIGHTING_DISTANCE, HELPING_DISTANCE = 4, 2
# For duels.
PRIDE, SELF_RESPECT, FOE_SHUT_OUT = 0.3, 0.05, 0.1
_POINT_AN_ATTACK = 0.4
_EVEN_CHANCE = 0.45


def weapon_gain(stats: Stats, fighter: RuinsFighter, weapon: Weapon, engaged: bool) -> float:
    """Roughly what it would gain by holding this weapon instead."""

    def damage_an_attack(each: Weapon) -> float:
        value = total(stats.weapon_attack(fighter, each, adjacent=engaged))
        return stats.weapon_damage(fighter, each).mean * (_EVEN_CHANCE + value / stats.numbers.die)

    return (damage_an_attack(weapon) - damage_an_attack(stats.gear.held(fighter))) * _POINT_AN_ATTACK


def outlook(stats: Stats, fighter: RuinsFighter) -> Outlook:
    """Armour that wears away is so much more health. So is half of its Glaive, since a foe's Glaive offsets it."""
    armour = points_left(fighter, ARMOUR) if stats.data.options.armour == "pool" else 0
    readiness = 0 if DUELLING in fighter.statuses else 0.5 if PRONE in fighter.statuses else 1
    return Outlook(readiness, reserve=armour + points_left(fighter, GLAIVE) // 2, dash=stats.numbers.halves)
