import json
from fractions import Fraction
from pathlib import Path

import pytest

from estoc.content.rules.loading import load_rules
from estoc.content.rules.odds_cases import damage_of
from estoc.resolver.api.schema import RuleError
from tests.support.ruins import fighter, left, pair, ruins, statuses
from tests.support.staging import kinds, options

CASES = [json.loads(line) for line in (Path(__file__).parents[3] / "cases/odds/ruins.jsonl").read_text().splitlines()]


def damage(**case):
    return damage_of({"ruleset": "ruins", **case}, load_rules())


@pytest.mark.parametrize("each", CASES)
def test_the_odds_of_a_blow_are_exact(each):
    assert damage(**each["case"]) == {int(points): Fraction(chance) for points, chance in each["damage"].items()}


@pytest.mark.parametrize(("rolls", "health"), [([9], 20), ([10, 4], 16)])
def test_an_attack_hits_when_it_reaches_evasion(rolls, health):
    battle = pair({"melee": 3}, {"evasion": 13})
    battle.act("strike B", rolls=rolls)
    assert left(battle, "B") == health


def test_a_natural_twenty_always_hits_with_the_dice_twice_and_the_bonus_once():
    battle = pair({"weapon": {"class": "one-handed", "bonus": 2}}, {"evasion": 40})
    battle.act("strike B", rolls=[20, 3, 5])
    assert left(battle, "B") == 10


def test_a_natural_one_always_misses():
    battle = pair({"melee": 20})
    battle.act("strike B", rolls=[1])
    assert left(battle, "B") == 20


@pytest.mark.parametrize(
    ("kind", "sides"),
    [("light", 4), ("one-handed", 6), ("ranged", 6), ("two-handed", 8), ("heavy", 10), ("extraordinary", 12)],
)
def test_each_class_of_weapon_has_its_die_and_a_back_stab_adds_two_without_a_roll(kind, sides):
    dealt = damage(attack="back-stab", attacker={"weapon": {"class": kind}})
    assert dealt == {face + 2: Fraction(1, sides) for face in range(1, sides + 1)}


def test_only_the_first_attack_from_behind_is_a_back_stab():
    battle = ruins("A B", A=fighter(facing="E"), B=fighter(facing="E"))
    battle.act("back-stab B", rolls=[3])
    assert left(battle, "B") == 15
    assert options(battle, "strike", "back-stab") == ["strike B"]


@pytest.mark.parametrize(("rule", "armour", "health"), [("pool", 0, 17), ("reduction", 5, 20)])
def test_armour_wears_away_unless_it_is_a_reduction(rule, armour, health):
    battle = pair(b={"armour": 5}, overlay={"options": {"armour": rule}})
    battle.act("strike B", "strike B", rolls=[15, 4, 15, 4])
    assert (left(battle, "B", "armour"), left(battle, "B")) == (armour, health)


def test_an_unmastered_weapon_attacks_at_minus_five_with_no_bonus():
    battle = pair({"class": "thief", "melee": 4, "weapon": {"class": "heavy", "bonus": 2}})
    assert battle.option("strike B").odds().chance == Fraction(6, 20)
    battle.act("strike B", rolls=[15, 7])
    assert left(battle, "B") == 13


def test_a_shot_gets_no_ranged_value_at_an_adjacent_foe_and_loses_four_to_cover():
    archer = fighter(weapon="bow", ranged=5, melee=2)
    battle = ruins("B A . = D\n. . . . .\n. F . . .", A=archer, B=fighter(facing="E"), D=fighter(), F=fighter())
    chances = [battle.option(each).odds().chance * 20 for each in ("strike B", "shoot B", "shoot D", "shoot F")]
    assert chances == [11, 11, 12, 16]


def test_a_bow_must_be_reloaded_for_a_half_action():
    battle = ruins("A . . B", A=fighter(weapon="bow"), B=fighter())
    battle.act("shoot B", rolls=[2])
    assert options(battle, "shoot", "reload") == ["reload"]
    battle.act("reload")
    assert not options(battle, "shoot") and statuses(battle, "A") == {}


def test_the_attacker_spends_glaive_first_then_armour_counts_then_the_defender_spends():
    battle = pair({"glaive": 3}, {"glaive": 2, "armour": 2})
    battle.act("strike B", rolls=[15, 4])
    assert (battle.decision.unit, options(battle)) == ("A", ["boost 1", "boost 2", "boost 3", "pass"])
    assert battle.option("boost 3").odds().damage == {5: 1}
    battle.act("boost 3")
    assert (battle.decision.unit, options(battle)) == ("B", ["absorb 1", "absorb 2", "pass"])
    battle.act("absorb 2")
    assert [left(battle, "A", "glaive"), left(battle, "B", "glaive"), left(battle, "B")] == [0, 0, 17]


def test_glaive_that_could_change_nothing_is_not_offered():
    battle = pair({"glaive": 3}, {"glaive": 2, "health": 3})
    assert "down" in kinds(battle.act("strike B", rolls=[15, 5]))


def test_the_best_use_of_glaive_is_the_least_that_keeps_a_unit_standing():
    battle = pair(b={"glaive": 5, "health": 3})
    battle.act("strike B", rolls=[15, 4])
    assert str(max(battle.decision.options, key=lambda option: option.worth())) == "absorb 2"


def test_a_free_attack_costs_no_half_action_and_halts_the_mover():
    battle = ruins(". . B . .\nA . . . x", A=fighter(), B=fighter(facing="S"))
    battle.act(battle.move_to("x"))
    battle.act("free-attack A", rolls=[10, 6])
    assert left(battle, "A") == 14
    battle.act("end")
    battle.act("strike A", "strike A", rolls=[2, 2])


def test_a_case_can_start_from_a_unit_and_name_a_mastery():
    dealt = damage(attack="find-the-gap", attacker={"unit": "rogue", "melee": 0}, defender={"armour": 10})
    assert dealt[0] == Fraction(6, 20) and min(dealt.keys() - {0}) == 1 + 2 + 2


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"attack": "shot"}, "cannot be shot"),
        ({"attack": "spell"}, "no offensive spell"),
        ({"attack": "aimed-shot"}, "needs a mastered weapon"),
        ({"defence": "parry"}, "unknown"),
        ({"defender": {"armour": 11}}, "at most 10"),
    ],
)
def test_a_case_that_cannot_happen_is_refused(case, cause):
    with pytest.raises(RuleError, match=cause):
        damage(**case)


def test_cover_in_a_case_hinders_no_melee_mastery():
    case = {"attack": "trip", "attacker": {"weapon": "sword"}}
    assert damage(cover=True, **case) == damage(**case)
