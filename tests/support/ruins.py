"""Plain fighters for tests of the ruins rules, so that no test depends on how the roster is tuned."""

from tests.support.staging import staged, unit

PLAIN = {
    "ancestry": "human", "class": "adventurer", "health": 20, "glaive": 0, "evasion": 10,
    "melee": 0, "ranged": 0, "magic": 0, "intellect": 3, "physique": 3, "observation": 3, "mobility": 3,
    "weapon": {"class": "one-handed"}, "sidearm": "", "armour": 0, "masteries": [], "talents": [],
}  # fmt: skip


def fighter(**changes):
    """20 health, evasion 10, a d6 weapon, traits of 3, and nothing else."""
    return unit("swordsman", **(PLAIN | changes))


def ruins(picture, **rest):
    return staged(picture, ruleset="ruins", **rest)


def pair(a=None, b=None, **rest):
    """A and B face to face."""
    return ruins("A B . .", A=fighter(facing="E", **a or {}), B=fighter(facing="W", **b or {}), **rest)


def left(battle, name, gauge="health"):
    return battle.fighter(name).gauges[gauge].left


def statuses(battle, name):
    return dict(battle.fighter(name).statuses)
