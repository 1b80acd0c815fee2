"""Crystal battles for tests: average fighters, already in their stances."""

from tests.support.staging import staged, unit

AVERAGE = {
    **dict.fromkeys(("strength", "dexterity", "wisdom", "receptivity", "sociability"), 50),
    "health": 30,
    "damage": "d6",
    "weapon": "sword",
    "stance": "attack",
    "ring": False,
}
DUEL = ". A B ."


def fighter(facing="E", **sheet):
    """Every attack and defence at 50, d6 damage, 30 health and no ring, unless the sheet says otherwise."""
    return unit(facing=facing, **{**AVERAGE, **sheet})


def foe(facing="W", **sheet):
    return fighter(facing, **sheet)


def lists(picture=DUEL, **rest):
    """The battle at its first turn. A and B are average unless given, and A plays first."""
    battle = staged(picture, ruleset="crystal", **{"A": fighter(), "B": foe(), **rest})
    while battle.decision.topic == "stance":
        battle.play(battle.decision.options[-1])
    return battle


def win_clash(battle):
    """A engages B alone, and wins."""
    return battle.act("strike B", rolls=[10, 90])


def next_round(battle):
    """End turns until the next round begins."""
    current = battle.round
    while battle.round == current:
        battle.act("end")


def target(battle, notation):
    """The number to roll at or under."""
    return battle.option(notation).sums()[0].total


def lost(battle, name):
    left, full = battle.fighter(name).gauges["health"]
    return full - left


def charges(battle, name):
    return battle.fighter(name).gauges["charges"].left


def statuses(battle, name):
    return battle.fighter(name).statuses


def asked(battle):
    return battle.decision.unit, battle.decision.topic
