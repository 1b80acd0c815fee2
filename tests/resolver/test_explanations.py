"""What the log, the slots, the costs and the tips tell a player."""

import random

import pytest

from estoc import Battle
from tests.resolver.rulesets.steel.sparring import FAIL, FUMBLE, PASS, bout, weapon, wearing
from tests.support import ruins, wits
from tests.support.conformance import charging_choice


def staging(events):
    return [(event.sort, event.incoming) for event in events if event.sort]


def headlines(events):
    return [event.headline for event in events if not event.minor]


def reasons(slots):
    return {slot.verb: str(slot.why_not) for slot in slots}


def test_steel_tells_the_soak_that_follows_a_failed_dodge():
    events = bout(b=wearing("light")).act("strike B", "dodge", rolls=[PASS, 4, FAIL, 5])
    assert headlines(events)[1:] == [
        "B fails to dodge",
        "B's armour soaks the blow: 4 damage − 5 armour leaves nothing",
    ]
    assert staging(events) == [("hit", 4), ("defence-failed", 4), ("soak", 0)]


def test_steel_adds_up_a_slash_and_names_a_fumble():
    events = bout(weapon("slashing")).act("strike B", "parry", rolls=[PASS, 4, FUMBLE, PASS, 3])
    assert headlines(events) == [
        "A strikes at B: a hit for 4 rolled + 1 for a slash on no armour = 5",
        "B fumbles the parry: 5 damage + 2 for the fumble = 7",
        "B soaks the blow: 7 damage − 3 soaked = 4",
        "B takes 4 damage",
    ]
    assert [event.highlight for event in events if event.sort] == ["", "fumble", ""]


def test_steel_says_what_each_defence_costs_and_why_one_is_shut():
    battle = bout(weapon("slashing"))
    battle.act("strike B", rolls=[1])
    assert str(battle.option("parry").cost()) == "No parry against any other attacker until the next turn"
    assert battle.option("soak").cost is None
    assert reasons(battle.decision.slots())["dodge"] == "A critical slash cannot be dodged"


def test_a_tip_gives_the_chance_that_the_change_would_bring():
    """A back-stab always hits for d6+2, which always gets past no armour; a strike hits on 10 or more."""
    assert list(map(str, ruins.pair().option("strike B").tips())) == [
        "Beginning the turn behind the foe: 100% to wound"
    ]


def test_steel_tips_name_a_back_a_spent_parry_and_pierce():
    battle = bout(
        {"level": 3, "strength": 90}, {"shield": "pavise", "strength": 90, "constitution": 20, **wearing("heavy", 3)}
    )
    tips = {str(tip).partition(":")[0] for tip in battle.option("strike B").tips()}
    assert tips == {
        "Beginning the turn behind the foe",
        "Once allies have drawn the foe's parries",
        "With pierce 2, which passes the armour",
    }


def test_wits_shrinks_the_power_at_the_guard_and_at_the_armour():
    battle = wits.duel({"strength": 80, "weapon": "sword"}, {"armour": "mail", "shield": "buckler"})
    events = battle.act("strike B", "spot body", "endure", rolls=[34, 4, 31])
    assert headlines(events)[:3] == [
        "A strikes at B: power 5 for levels + 4 rolled = 9",
        "B braces: 9 power − 2 for levels − 1 shield = 6",
        "B's armour soaks the blow: 6 power − 2 armour = 4",
    ]
    assert staging(events) == [("hit", 9), ("defended", 6), ("soak", 4)]


def test_wits_says_which_roll_a_dodge_needs():
    battle = wits.duel({"weapon": "sword"}, {"agility": 68})
    battle.act("strike B", "spot body", rolls=[34, 4])
    assert str(battle.option("dodge").detail()) == "avoids it all on 49 or less"


def test_ruins_previews_the_face_that_its_log_shows():
    battle = ruins.pair({"melee": 4}, {"evasion": 13})
    assert [each.total for each in battle.option("strike B").sums()] == [9]
    (miss,) = (event for event in battle.act("strike B", rolls=[8]) if event.sort)
    assert str(miss).endswith("the die needed 13 evasion − 4 melee = 9 (attack d20: 8, needs 9 or more)")


@pytest.mark.parametrize("ruleset", ["steel", "wits", "ruins"])
def test_every_option_has_a_slot_that_never_moves(ruleset):
    battle, chance, places = Battle.load("ford", ruleset=ruleset, seed=1), random.Random(1), {}
    while (decision := battle.decision) and battle.round <= 3:
        offered = {option.verb for option in decision.options} - set(battle.view(decision.team).ruleset.board.verbs)
        if decision.topic == "turn" or decision.slots:
            slots = decision.slots() if decision.slots else battle.view(decision.team).action_slots()
            verbs = list(reasons(slots))
            first = places.setdefault((decision.unit, decision.topic), verbs)
            assert verbs[: len(first)] == first
            assert offered <= set(verbs)
            assert all(reason and "{" not in reason for reason in reasons(slots).values())
        battle.play(charging_choice(chance, battle))
