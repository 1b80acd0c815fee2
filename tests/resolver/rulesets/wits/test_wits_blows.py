"""Levels, power, the three defences, piercing and breaking."""

import pytest

from estoc.content.rules.loading import load_rules
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.rulesets.wits.rolls import read_face
from estoc.world.battle import Battle
from tests.support.staging import kinds, options
from tests.support.wits import duel, fighter, left, scene, statuses, target_of

SWORD = {"strength": 80, "weapon": "sword"}
POWER_9 = [34, 4]  # 80 and 34 give 5 levels, and the die shows 4


def strike(battle, defence, rolls):
    return battle.act("strike B", "spot body", defence, rolls=rolls)


@pytest.mark.parametrize(
    ("target", "face", "outcome", "levels"),
    [
        (80, 34, Outcome.SUCCESS, 5),
        (65, 65, Outcome.SUCCESS, 0),
        (65, 66, Outcome.FAILURE, 1),
        (40, 79, Outcome.FAILURE, 3),
        (-10, 5, Outcome.CRITICAL, 0),
        (120, 96, Outcome.FUMBLE, 1),
        (50, 100, Outcome.FUMBLE, 5),
    ],
)
def test_levels_are_the_gap_between_the_tens(target, face, outcome, levels):
    assert read_face(face, load_rules().ruleset("wits").data.numbers, target) == (outcome, levels)


def test_a_failed_attack_does_nothing_and_uses_the_action():
    battle = duel(SWORD)
    battle.act("strike B", "spot body", rolls=[81])
    assert (left(battle, "B"), battle.decision.unit, options(battle, "strike")) == (12, "A", [])


def test_the_defender_sees_the_power_before_choosing():
    battle = duel(SWORD)
    battle.act("strike B", "spot body", rolls=POWER_9)
    assert options(battle) == ["endure", "dodge", "none"]
    assert "power 9" in str(battle.decision.prompt)


def test_a_critical_doubles_the_levels_but_not_the_dice():
    battle = duel(SWORD, {"health": 30})
    strike(battle, "none", [3, 4])
    assert left(battle, "B") == 30 - (16 + 4)


@pytest.mark.parametrize(
    ("defence", "roll", "damage"),
    [
        ("endure", [31], 9 - 1 - (2 + 1)),
        ("endure", [51], 9 - 1),
        ("endure", [96], 18 - 1),
        ("dodge", [96], 18 - 1),
        ("none", [], 9 - 1),
    ],
)
def test_armour_always_counts_and_a_shield_only_when_enduring(defence, roll, damage):
    battle = duel(SWORD, {"health": 30, "armour": "leather", "shield": "buckler"})
    strike(battle, defence, POWER_9 + roll)
    assert left(battle, "B") == 30 - damage


def test_two_shields_add_up_and_a_critical_doubles_the_whole_guard():
    battle = duel(SWORD, {"constitution": 10, "shield": "buckler", "second_shield": "kite-shield"})
    strike(battle, "endure", [*POWER_9, 2])
    assert left(battle, "B") == 12 - (9 - 2 * (1 + 3))


@pytest.mark.parametrize(("roll", "damage"), [(29, 0), (30, 9)])
def test_a_dodge_needs_as_many_levels_as_the_attack(roll, damage):
    battle = duel(SWORD, {"agility": 70})
    strike(battle, "dodge", [*POWER_9, roll])
    assert left(battle, "B") == 12 - damage


@pytest.mark.parametrize(("roll", "damage"), [(6, 3), (5, 0)])
def test_only_a_critical_dodges_a_critical(roll, damage):
    battle = duel({"strength": 10, "weapon": "sword"}, {"agility": 90})
    strike(battle, "dodge", [1, 1, roll])
    assert left(battle, "B") == 12 - damage


def test_a_critical_dodge_grants_one_attack_which_grants_no_other():
    battle = duel(SWORD, SWORD)
    strike(battle, "dodge", [*POWER_9, 1])
    assert options(battle) == ["counter A", "pass"]
    battle.act("counter A", "dodge", rolls=[*POWER_9, 1])
    assert (battle.decision.topic, left(battle, "A")) == ("turn", 12)


@pytest.mark.parametrize(("weapon", "topic"), [("sword", "turn"), ("bow", "counter")])
def test_a_counter_needs_reach_or_range(weapon, topic):
    battle = duel({"weapon": "bow"}, {"weapon": weapon}, gap=3)
    battle.act("shoot B", "spot body", "dodge", rolls=[20, 3, 1])
    assert battle.decision.topic == topic


@pytest.mark.parametrize(("dodge", "damage"), [(39, 0), (40, 2 + 1)])
def test_two_weapons_attack_twice_with_halved_levels_even_against_a_dodge(dodge, damage):
    battle = duel({**SWORD, "off_hand": "dagger"})
    battle.act("twin-attack B", "spot body", "none", rolls=POWER_9)
    assert left(battle, "B") == 12 - (2 + 4)
    battle.act("second-attack B", "spot body", "dodge", rolls=[34, 1, dodge])
    assert left(battle, "B") == 6 - damage
    assert options(battle, "strike", "twin-attack", "second-attack") == []


def test_one_attack_at_full_levels_leaves_no_second():
    battle = duel({**SWORD, "off_hand": "dagger"})
    strike(battle, "none", POWER_9)
    assert (left(battle, "B"), options(battle, "second-attack")) == (3, [])


@pytest.mark.parametrize(
    ("trait", "defence", "roll", "damage"),
    [
        ({"pierce_armour": "half"}, "none", [], 5),
        ({"pierce_armour": "all"}, "endure", [21], 9 - 7),
        ({"pierce_armour": "all", "pierce_defence": "half"}, "dodge", [10], 5),
        ({"pierce_defence": "all"}, "dodge", [10], 9 - 6),
    ],
)
def test_armour_and_guard_stop_only_what_does_not_pierce_them(trait, defence, roll, damage):
    defender = {"armour": {"physical": 6}, "agility": 90, "constitution": 90}
    battle = duel({"strength": 80, "weapon": {"damage": "d6", **trait}}, defender)
    strike(battle, defence, POWER_9 + roll)
    assert left(battle, "B") == 12 - damage


@pytest.mark.parametrize(
    ("defence", "roll", "broken"),
    [
        ("endure", [50], {"split-shield": 1, "dented": 1}),
        ("endure", [51], {"dented": 2}),
        ("dodge", [6], {}),
    ],
)
def test_a_maul_breaks_a_point_for_each_six_of_power_from_a_used_shield_first(defence, roll, broken):
    battle = duel({"strength": 80, "weapon": "maul"}, {"armour": "plate", "shield": "buckler"})
    strike(battle, defence, [34, 8, *roll])
    assert statuses(battle, "B") == broken


def test_broken_armour_stops_less():
    battle = duel(SWORD, {"armour": "plate"})
    with battle.rigging() as field:
        field.set_status(battle.fighter("B"), "dented", 2)
    strike(battle, "none", POWER_9)
    assert left(battle, "B") == 12 - (9 - 1)


def test_a_spell_tests_intellect_and_meets_magical_armour():
    battle = duel({"intellect": 80, "weapon": "ember-staff"}, {"armour": {"physical": 5, "magical": 1}}, gap=4)
    assert "spell" in kinds(battle.act("spell B", "spot body", "none", rolls=POWER_9))
    assert left(battle, "B") == 12 - 8


def test_cover_hinders_a_shot_but_not_a_word():
    battle = scene("A . = B", A=fighter(weapon="bow", perception=70), B=fighter())
    assert (target_of(battle, "shoot B"), target_of(battle, "intimidate B")) == (50, 50)


def test_a_battle_saved_in_the_middle_of_a_counter_goes_on_alike(tmp_path):
    fencer = {**SWORD, "off_hand": "dagger", "health": 60}
    setup = scene("A B", A=fighter(facing="E", **fencer), B=fighter(facing="W", **fencer), fixed_order=False).setup
    for seed in range(1000):
        battle = Battle(setup, seed)
        script = ["twin-attack B", "spot leg", "dodge", "counter A"]
        while script and script[0] in options(battle):
            battle.play(script.pop(0))
        if not script and battle.decision.topic == "defence":
            break
    assert (battle.decision.unit, battle.decision.topic) == ("A", "defence")
    battle.save(tmp_path / "duel.estoc")
    twin = Battle.restore(tmp_path / "duel.estoc")
    assert twin.notice is None
    while battle.decision:
        choice = str(battle.decision.options[0])
        assert twin.play(choice) == battle.play(choice)


@pytest.mark.parametrize(("defence", "rolls", "kind"), [("none", [], "no-defence"), ("endure", [90], "endure")])
def test_a_blow_takes_the_action_and_its_answer_is_logged_by_name(defence, rolls, kind):
    battle = duel()
    assert kind in kinds(battle.act("strike B", "spot body", defence, rolls=[50, *rolls]))
    assert battle.fighter("A").turn.actions == 1
