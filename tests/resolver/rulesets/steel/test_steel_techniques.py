import pytest

from tests.resolver.rulesets.steel.sparring import (
    APART,
    BOW,
    FAIL,
    PASS,
    SWORD,
    bout,
    give,
    lost,
    next_round,
    plain,
    statuses,
    target_of,
    wearing,
)
from tests.support.staging import options

MISS = 95


def knowing(*techniques):
    return {"level": 2, "techniques": list(techniques)}


def step(battle):
    return str(battle.option("three-cuts B").title)


def test_another_technique_is_ready_two_turns_later_and_the_same_one_three():
    battle, offered = bout(knowing("hamstring", "leg-sweep")), []
    battle.act("hamstring B", rolls=[MISS])
    for _ in range(3):
        next_round(battle)
        offered.append([each.split()[0] for each in options(battle, "strike", "hamstring", "leg-sweep")])
    assert offered == [["strike"], ["strike", "leg-sweep"], ["strike", "hamstring", "leg-sweep"]]


def test_a_defensive_technique_counts_as_used_on_the_units_last_turn():
    battle = bout(knowing("stone-wall", "hamstring"))
    battle.act("end", "strike A", "stone-wall", "end", rolls=[PASS, 6, PASS, 1])
    assert (lost(battle, "A"), options(battle, "hamstring")) == (0, [])
    next_round(battle)
    assert options(battle, "hamstring") == ["hamstring B"]


def test_a_posture_takes_a_turn_and_then_changes_plain_attacks_and_parries():
    battle = bout(knowing("iron-gate", "hamstring"))
    battle.act("iron-gate")
    assert options(battle, "strike") == []
    next_round(battle)
    next_round(battle)
    assert (target_of(battle, "strike B"), target_of(battle, "hamstring B")) == (55, 45)
    battle.act("end", "strike A", rolls=[PASS, 1])
    assert target_of(battle, "parry") == 60


def test_an_instant_posture_leaves_the_action_and_a_new_one_replaces_it():
    battle = bout(knowing("light-feet", "high-guard"))
    battle.act("light-feet")
    assert target_of(battle, "strike B") == 55
    next_round(battle)
    next_round(battle)
    battle.act("high-guard")
    assert statuses(battle, "A") == {"high-guard": 1}


def test_a_shooters_posture_helps_only_shots():
    battle = bout(knowing("braced-stance") | {"weapon": BOW}, picture="D A . B", D=plain("E"))
    battle.act("braced-stance")
    next_round(battle)
    assert (target_of(battle, "shoot B"), target_of(battle, "strike D")) == (60, 50)


def test_a_technique_leaves_no_second_strike():
    battle = bout(knowing("hamstring") | {"off_hand": SWORD})
    battle.act("hamstring B", rolls=[MISS])
    assert options(battle, "second-strike") == []


def test_a_cleave_also_attacks_foes_beside_its_target():
    battle = bout(knowing("cleave"), picture="F A B\n. . D", D=plain("W"), F=plain("E"))
    battle.act("cleave B", "soak", "soak", rolls=[45, 1, FAIL, 45, 2, FAIL])
    assert [lost(battle, name) for name in "BDF"] == [1 + 2 + 1, 2 + 2 + 1, 0]


def test_a_shield_bash_needs_a_shield_and_stuns_and_pushes():
    assert options(bout(knowing("shield-bash")), "shield-bash") == []
    battle = bout(knowing("shield-bash") | {"shield": "buckler"}, picture="A B .")
    battle.act("shield-bash B", "soak", rolls=[PASS, 1, FAIL, FAIL])
    assert (lost(battle), statuses(battle), battle.unit("B").x) == (1 + 2 + 2, {"stunned": 1}, 2)


def test_a_bodkin_passes_light_armour():
    battle = bout(knowing("bodkin") | {"weapon": BOW}, wearing("light", 0), APART)
    battle.act("bodkin B", "soak", rolls=[40, 3, FAIL])
    assert lost(battle) == 3 + 2


def test_a_bind_offers_a_counter_on_any_success():
    battle = bout(b=knowing("bind"))
    battle.act("strike B", "bind", rolls=[PASS, 1, 40, 1])
    assert options(battle) == ["counter A", "pass"]


def test_a_sidestep_may_unbalance_the_attacker():
    battle = bout(b=knowing("sidestep"))
    battle.act("strike B", "sidestep", rolls=[PASS, 1, 60, FAIL])
    assert (lost(battle), statuses(battle, "A")) == (0, {"unbalanced": 1})


def test_a_defensive_technique_goes_with_the_defence_that_it_improves():
    battle = bout(b=knowing("sidestep", "bind"))
    give(battle, "B", "unbalanced")
    battle.act("strike B", rolls=[PASS, 1])
    assert options(battle) == ["parry", "bind", "soak"]


def test_a_chain_takes_a_step_each_turn_without_waiting_and_then_starts_over():
    battle, steps = bout(knowing("three-cuts", "hamstring")), []
    battle.act("hamstring B", rolls=[MISS])
    for _ in range(4):
        next_round(battle)
        steps.append(step(battle))
        battle.act("three-cuts B", rolls=[MISS])
    assert steps == ["Three cuts (1/3)", "Three cuts (2/3)", "Three cuts (3/3)", "Three cuts (1/3)"]


def test_a_missed_turn_restarts_a_chain():
    battle = bout(knowing("three-cuts"))
    battle.act("three-cuts B", rolls=[MISS])
    next_round(battle)
    next_round(battle)
    assert step(battle) == "Three cuts (1/3)"


@pytest.mark.parametrize("condition", ["stunned", "prone", "unbalanced", "guard-broken"])
def test_being_thrown_off_restarts_a_chain(condition):
    battle = bout(knowing("three-cuts"), {"weapon": SWORD | {"inflicts": [condition]}})
    battle.act("three-cuts B", "end", "strike A", "soak", "end", rolls=[MISS, PASS, 1, FAIL, FAIL])
    assert step(battle) == "Three cuts (1/3)"


def test_a_sidestep_that_fails_leaves_the_attacker_steady():
    battle = bout(b=knowing("sidestep"))
    battle.act("strike B", "sidestep", rolls=[PASS, 1, MISS, FAIL])
    assert lost(battle) and statuses(battle, "A") == {}
