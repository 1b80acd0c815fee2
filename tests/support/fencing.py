"""Plain fencers for riposte's tests, with round numbers.

Each has offence 100 (so skill 50 and a parry of 50), no defence, no armour, 100 hits and a sword that fumbles up to 3.
An open roll of 20 then totals 120: 19 hits and a D critical, whose roll of 1 (11 with D's +10) adds 2 hits.
"""

from tests.support.staging import staged, unit

PLAIN = {
    "hits": 100,
    "offence": 100,
    "skill": 50,
    "defence": 0,
    "agility": 10,
    "intuition": 10,
    "acrobatics": 0,
    "weapon": "sword",
    "armour": "none",
    "shield": "",
    "potions": 0,
}


def fencer(facing="W", **sheet):
    return unit("swordsman", facing=facing, **{**PLAIN, **sheet})


def bout(picture="A B", *, a=None, b=None, options=None, **rest):
    """A, facing east, is about to play against B, facing west."""
    first, second = fencer(**{"facing": "E", **(a or {})}), fencer(**(b or {}))
    return staged(picture, ruleset="riposte", overlay=options and {"options": options}, A=first, B=second, **rest)


def struck(picture="A B", *, roll=20, verb="strike", **rest):
    """The same, with B hit and choosing a defence."""
    battle = bout(picture, **rest)
    battle.act(f"{verb} B", rolls=[roll])
    return battle


def lost(battle, name):
    left, full = battle.fighter(name).gauges["health"]
    return full - left


def statuses(battle, name):
    return dict(battle.fighter(name).statuses)


def bonus(battle, notation):
    """What an attack on offer adds to its open roll."""
    return battle.option(notation).sums()[0].total
