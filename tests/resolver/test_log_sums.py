"""The log says how a target adds up, and why a success was not enough."""

import pytest

from estoc.resolver.dice.rolling import RolledDice
from tests.support.staging import staged, unit


def dice_in(battle):
    return " | ".join(str(roll) for event in battle.events for roll in event.rolls)


@pytest.mark.parametrize(
    ("ruleset", "archer", "named"),
    [
        ("steel", {"dexterity": 75, "weapon": "longbow"}, "dexterity"),
        ("wits", {"perception": 75, "weapon": "bow", "shield": ""}, "Perception"),
    ],
)
def test_a_shot_into_cover_shows_the_cover_in_its_target(ruleset, archer, named):
    battle = staged("A . C . B", A=unit(**archer), C=unit(team="orange"), B=unit(team="orange"), ruleset=ruleset)
    battle.act("shoot B", *(["spot body"] if ruleset == "wits" else []), rolls=[80])
    assert f"80, needs 55 or less (75 {named} − 20 cover)" in dice_in(battle)


class Always(RolledDice):
    def face(self, sides):
        return min(sides, 43)


@pytest.mark.parametrize(
    ("ruleset", "sneak", "why"),
    [
        ("steel", 2, "but degree 0 does not beat the other's degree 2"),
        ("wits", 2, "but levels 1 do not beat the other's 2"),
        ("crystal", 1, "but spotting takes a good success"),
        ("ruins", 9, "must beat the sneak's 9"),
    ],
)
def test_a_spot_roll_that_falls_short_says_what_it_had_to_beat(ruleset, sneak, why):
    battle, dice = staged("A . B", A=unit(), B=unit(), ruleset=ruleset), Always()
    assert not battle.setup.ruleset.spots(dice, battle.fighter("B"), sneak)
    assert why in str(dice.tray[-1])


def test_a_question_says_whether_its_wounds_are_the_choosers_own():
    battle = staged("A B", A=unit(glaive=3), B=unit(glaive=3, armour=0, facing="W"), ruleset="ruins")
    battle.act("strike B", rolls=[15, 2])
    assert (battle.decision.topic, battle.decision.defending) == ("boost", False)
    battle.act("pass")
    assert (battle.decision.topic, battle.decision.defending) == ("absorb", True)


@pytest.mark.parametrize("ruleset", ["steel", "wits", "crystal", "riposte"])
def test_a_failed_sneak_says_what_it_means(ruleset):
    battle = staged("A . . . . . B", A=unit(), B=unit(facing="E"), ruleset=ruleset)
    if ruleset == "crystal":
        battle.act("stance neutral", "stance neutral")
    battle.act("hide", rolls=[20, 20] if ruleset == "riposte" else [90])
    assert "a foe close by will notice" in dice_in(battle)
