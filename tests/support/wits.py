"""Plain fighters for the tests of wits, so that no test leans on the roster's tuning."""

from estoc.resolver.rulesets.wits.data import WitsSheet
from estoc.resolver.rulesets.wits.rolls import ATTRIBUTES
from tests.support.staging import staged, unit

KEYS = (*ATTRIBUTES, "health", "resolve", "weapon", "off_hand", "shield", "second_shield", "armour", "potions")
AVERAGE = {key: getattr(WitsSheet(), key) for key in KEYS}


def fighter(**changes):
    """50 in everything, 12 health, 12 resolve and no gear, but for these changes."""
    return unit("swordsman", **{**AVERAGE, **changes})


def scene(picture, **units):
    return staged(picture, ruleset="wits", **units)


def duel(attacker=None, defender=None, *, gap=0):
    """A faces B across `gap` empty cells. It is A's turn."""
    return scene(f"A {'. ' * gap}B .", A=fighter(facing="E", **attacker or {}), B=fighter(facing="W", **defender or {}))


def left(battle, name, gauge="health"):
    return battle.fighter(name).gauges[gauge].left


def statuses(battle, name):
    return dict(battle.fighter(name).statuses)


def target_of(battle, notation):
    """What an option is rolled against."""
    return battle.option(notation).sums()[0].total
