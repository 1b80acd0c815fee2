import pytest

from tests.resolver.rulesets.steel.sparring import (
    CRITICAL,
    FAIL,
    PASS,
    bout,
    give,
    lost,
    next_round,
    plain,
    statuses,
    target_of,
    weapon,
    wearing,
)
from tests.support.staging import options


def inflicting(condition):
    return weapon(attack="d12", inflicts=[condition])


@pytest.mark.parametrize(
    ("attack", "contest", "resisted"),
    [
        (40, [30], True),
        (40, [41], False),
        (PASS, [FAIL], False),
        (40, [40, FAIL], True),
        (40, [40, 30, 40], False),
        (40, [40, 30, 20], True),
        (6, [CRITICAL], True),
    ],
)
def test_resisting_takes_a_higher_degree_than_the_attack_and_ties_are_rolled_again(attack, contest, resisted):
    battle = bout(inflicting("unbalanced"))
    battle.act("strike B", "soak", rolls=[attack, 1, FAIL, *contest])
    assert statuses(battle) == ({} if resisted else {"unbalanced": 1})


def test_a_back_stab_has_degree_zero():
    battle = bout(inflicting("prone"), {"facing": "E"})
    battle.act("back-stab B", rolls=[1, FAIL, FAIL, 40])
    assert statuses(battle) == {}


@pytest.mark.parametrize(("condition", "resisted"), [("stunned", True), ("prone", False)])
def test_only_a_stun_may_be_resisted_with_control(condition, resisted):
    battle = bout(inflicting(condition), {"control": 80})
    battle.act("strike B", "soak", rolls=[PASS, 1, FAIL, 70])
    assert (condition not in statuses(battle)) == resisted


def test_a_blow_that_armour_stops_still_carries_its_condition_but_a_dodged_one_does_not():
    soaked, dodged = (bout(inflicting("prone"), wearing("light", 0)) for _ in range(2))
    soaked.act("strike B", "soak", rolls=[PASS, 1, 6, FAIL])
    dodged.act("strike B", "dodge", rolls=[PASS, 1, 30])
    assert (statuses(soaked), statuses(dodged)) == ({"prone": 1}, {})


@pytest.mark.parametrize(("condition", "left"), [("unbalanced", "parry"), ("guard-broken", "dodge")])
def test_losing_balance_or_guard_takes_away_a_defence_until_the_victims_turn(condition, left):
    battle = bout()
    give(battle, "B", condition)
    battle.act("strike B", rolls=[PASS, 1])
    assert options(battle) == [left, "soak"]
    battle.act("soak", "end", rolls=[FAIL])
    assert statuses(battle) == {}


def test_a_stunned_unit_only_soaks_and_a_blow_wakes_it():
    battle = bout()
    give(battle, "B", "stunned")
    battle.act("strike B", rolls=[PASS, 2, FAIL])
    assert (lost(battle), statuses(battle)) == (2, {})


def test_a_stun_outlasts_a_miss_and_ends_as_the_victims_turn_begins():
    battle = bout()
    give(battle, "B", "stunned")
    battle.act("strike B", rolls=[FAIL])
    assert statuses(battle) == {"stunned": 1}
    battle.act("end")
    assert options(battle, "strike") == ["strike A"]


def test_a_prone_unit_is_worse_at_physical_tests_but_not_at_spells():
    battle = bout({"spells": ["fire-dart"]})
    give(battle, "A", "prone")
    give(battle, "B", "prone")
    assert (target_of(battle, "strike B"), target_of(battle, "fire-dart B")) == (35, 50)
    battle.act("strike B", rolls=[35, 1])
    assert (target_of(battle, "parry"), target_of(battle, "dodge")) == (35, 35)


def test_standing_up_takes_the_turn():
    battle = bout(picture=". A B")
    give(battle, "A", "prone")
    assert options(battle, "move", "sprint") == []
    battle.act("stand-up")
    assert (statuses(battle, "A"), options(battle, "move", "strike")) == ({}, [])


def injured(injury, damage):
    battle = bout(inflicting(injury), {"constitution": 90})
    battle.act("strike B", "soak", "end", rolls=[PASS, damage, 91])
    return battle


@pytest.mark.parametrize(("damage", "bleeds", "aid"), [(1, 1, 50), (3, 1, 50), (4, 1, 30), (7, 1, 30), (8, 2, 10)])
def test_bleeding_is_graded_by_the_damage_and_ticks_as_the_victims_turn_begins(damage, bleeds, aid):
    battle = injured("bleeding", damage)
    assert (lost(battle), target_of(battle, "first-aid B")) == (damage + bleeds, aid)


@pytest.mark.parametrize(("damage", "penalty", "aid"), [(3, 5, 10), (4, 10, 30), (8, 20, 50)])
def test_a_fracture_hinders_every_physical_test_even_its_own_setting(damage, penalty, aid):
    battle = injured("fracture", damage)
    assert (target_of(battle, "strike A"), target_of(battle, "set-bone B")) == (50 - penalty, 50 - aid - penalty)


def test_an_injury_needs_damage():
    battle = bout(inflicting("bleeding"), wearing("light"))
    battle.act("strike B", "soak", rolls=[PASS, 1, 6])
    assert statuses(battle) == {}


def test_only_the_worst_bleeding_counts():
    battle = bout(inflicting("bleeding"))
    give(battle, "B", "bleeding", 3)
    battle.act("strike B", "soak", "end", rolls=[PASS, 1, FAIL])
    assert lost(battle) == 1 + 2


def test_a_unit_can_bleed_to_death():
    battle = bout(b={"constitution": 10})
    give(battle, "B", "bleeding", 3)
    battle.act("end")
    assert battle.result.winner == "blue"


def test_first_aid_reaches_an_adjacent_ally_and_may_fail():
    battle = bout(picture="C A . E . B", C=plain("E"), E=plain("E"))
    give(battle, "C", "bleeding")
    give(battle, "E", "bleeding")
    assert options(battle, "first-aid") == ["first-aid C"]
    battle.act("first-aid C", rolls=[FAIL])
    assert statuses(battle, "C") == {"bleeding": 1}
    next_round(battle)
    battle.act("first-aid C", rolls=[PASS])
    assert statuses(battle, "C") == {}
