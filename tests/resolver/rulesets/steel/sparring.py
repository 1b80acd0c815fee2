"""Plain steel fighters, so that no test of a rule depends on how the shipped units are tuned."""

from functools import cache

from estoc.content.rules.loading import load_rules
from tests.support.staging import staged, unit

SWORD = {"class": "one-handed"}
BOW = {"class": "medium-ranged"}
APART = "A . . B"
# Faces of a d100 against a target of 50.
CRITICAL, PASS, FAIL, FUMBLE = 5, 50, 51, 96


@cache
def rules():
    """With a unit that has 50 in everything, level 0, 10 hit points and a plain d6/d4 weapon."""
    plain = {"stands_in": "swordsman", "level": 0}
    return load_rules().with_value(("steel", "units", "plain"), plain)


def plain(facing, **sheet):
    return unit("plain", facing=facing, **{"weapon": SWORD, **sheet})


def bout(a=None, b=None, picture="A B", **rest):
    """A, to play, faces B. `a` and `b` change their sheets."""
    units = {"A": plain(**{"facing": "E", **(a or {})}), "B": plain(**{"facing": "W", **(b or {})})}
    return staged(picture, rules=rules(), **units, **rest)


def weapon(damage_type="plain", kind="one-handed", **keys):
    return {"weapon": {"class": kind, "damage_type": damage_type, **keys}}


def wearing(kind, skill=6):
    return {"armour": {"class": kind}, "armour_skill": skill}


def lost(battle, name="B"):
    left, full = battle.fighter(name).gauges["health"]
    return full - left


def statuses(battle, name="B"):
    return dict(battle.fighter(name).statuses)


def give(battle, name, status, level=1):
    with battle.rigging() as field:
        field.set_status(battle.fighter(name), status, level)


def wound(battle, name, damage):
    with battle.rigging() as field:
        field.hurt(battle.fighter(name), damage)


def target_of(battle, notation):
    """The number that an option's test must roll at or under."""
    return battle.option(notation).sums()[0].total


def next_round(battle):
    """Everyone ends their turn, until the same unit is to play."""
    name = battle.decision.unit
    battle.act("end")
    while battle.decision.unit != name:
        battle.act("end")


def card(battle, name="A"):
    """The lines of a unit's card, by title."""
    return {str(line.title): line for line in rules().ruleset("steel").card(battle.fighter(name))}
