import json
from fractions import Fraction
from pathlib import Path

import pytest

from estoc.content.rules.loading import load_rules
from estoc.content.rules.odds_cases import damage_of
from estoc.errors import FileError
from estoc.resolver.api.schema import RuleError
from tests.resolver.rulesets.crystal.lists import (
    fighter,
    foe,
    lists,
    lost,
    next_round,
    statuses,
    target,
)
from tests.support.staging import ScriptedDice, kinds, options

CASES = (Path(__file__).parents[3] / "cases" / "odds" / "crystal.jsonl").read_text(encoding="utf-8").splitlines()


def odds(**case):
    return damage_of({"ruleset": "crystal", **case}, load_rules())


@pytest.mark.parametrize("line", CASES, ids=range(len(CASES)))
def test_an_odds_case_has_its_exact_damage(line):
    known = json.loads(line)
    assert odds(**known["case"]) == {int(damage): Fraction(chance) for damage, chance in known["damage"].items()}


@pytest.mark.parametrize(
    ("case", "lands"),
    [
        ({}, "1/2"),
        ({"defence": "soak"}, "1/2"),
        ({"defence": "dodge", "defender": {"dexterity": 0}}, "1/2"),
        ({"attack": "back-stab", "defence": "dodge"}, "21/40"),
        ({"distance": 5, "cover": True}, "3/10"),
        ({"attack": "special", "attacker": {"receptivity": 62}}, "31/50"),
        ({"defender": {"stance": "defensive"}}, "7/10"),
    ],
)
def test_what_a_case_leaves_out_is_average(case, lands):
    assert 1 - odds(**case)[0] == Fraction(lands)


@pytest.mark.parametrize(
    "case",
    [
        {"attack": "precise"},
        {"spot": "nose"},
        {"defence": "duck"},
        {"attacker": {"charges": 6}},
        {"attack": "special", "attacker": {"weapon": "dawn-staff"}},
    ],
)
def test_an_impossible_case_is_refused(case):
    with pytest.raises(RuleError):
        odds(**case)


def test_an_attack_that_cannot_be_tried_deals_nothing():
    assert odds(spot="eye")[0] == 1


@pytest.mark.parametrize(
    ("overlay", "named"),
    [
        ({"units": {"knight": {"class": "chmpion"}}}, "champion"),
        ({"weapons": {"sword": {"power": {"title": "Hum", "boon": "wardd"}}}}, "warded"),
        ({"spots": {"eye": {"hit": {"status": "blind"}}}}, "spots.eye.hit.status"),
        ({"discharge": {"glare": {"effect": {"bleeds": "d6"}}}}, "turns"),
        ({"weapons": {"potion": {}}}, "healing item"),
        ({"ring": {"hours_per_charge": 0}}, "hours_per_charge"),
    ],
)
def test_bad_data_is_refused_at_load(overlay, named):
    with pytest.raises(FileError, match=named):
        lists(overlay=overlay)


def test_movement_comes_of_dexterity_and_the_cone_of_wisdom():
    battle = lists(A=fighter(dexterity=74, wisdom=39))
    assert (battle.unit("A").pace, battle.setup.ruleset.cone_ranks(battle.fighter("A"))) == (5, 3)


def test_a_back_stab_needs_no_clash_is_at_plus_twenty_and_needs_a_good_defence():
    battle = lists(B=foe("E"))
    assert "clash" not in kinds(battle.act("back-stab B", "dodge", rolls=[70, 26, 3]))
    assert lost(battle, "B") == 3


def test_a_free_attack_needs_no_clash_and_can_be_defended():
    battle = lists(". . B . .\nA . . . x", B=foe("S"))
    events = battle.act(battle.move_to("x"), "free-attack A", "parry", rolls=[40, 90, 2])
    assert ("clash" in kinds(events), lost(battle, "A")) == (False, 2)


def test_cover_takes_twenty_off_a_shot():
    assert target(lists("A . = B", A=fighter(weapon="gale-bow")), "shoot B") == 30


def test_a_shove_is_strength_against_a_parry_and_a_fall_a_die_a_storey():
    battle = lists("A2 B2 .", A=fighter(strength=70), B=foe(strength=40))
    assert battle.option("shove B").odds().chance == Fraction(70, 100) * Fraction(60, 100)
    battle.act("shove B", rolls=[70, 41, 2, 3])
    assert lost(battle, "B") == 5


def test_a_parry_under_one_does_not_resist_a_shove():
    battle = lists("A B .", B=foe(strength=0))
    assert battle.option("shove B").odds().chance == Fraction(1, 2)
    battle.act("shove B", rolls=[50])
    assert battle.fighter("B").cell == (2, 0)


def test_a_back_stab_is_the_action_and_a_shot_does_not_use_it_up():
    battle = lists(B=foe("E"))
    battle.act("back-stab B", rolls=[90])
    assert not options(battle, "strike", "back-stab", "shove")
    assert not battle.view("blue").may_back_stab("B")
    afar = lists("A . B", A=fighter(weapon="gale-bow"), B=foe("E"))
    afar.act("shoot B", rolls=[90])
    assert afar.view("blue").may_back_stab("B")


def test_a_miniature_wears_its_own_body_and_a_special_attack_its_powers_name():
    battle = lists("A . B", A=fighter(weapon="storm-staff", look={"body": "plate"}))
    assert battle.view("blue").look("A").body == "plate"
    assert (str(battle.option("special B").title), battle.option("shoot B").title) == ("Lightning", None)


def test_an_explosion_deals_its_listed_damage():
    battle = lists("A @ . B")
    battle.act("detonate 1,0")
    assert (lost(battle, "A"), lost(battle, "B")) == (8, 8)


@pytest.mark.parametrize(("sneak", "hidden"), [(50, True), (51, False)])
def test_a_failed_sneak_is_noticed_close_by(sneak, hidden):
    battle = lists("A x . B", B=foe("E"))
    battle.act("hide", battle.move_to("x"), rolls=[50, sneak])
    assert battle.unit("A").hidden is hidden


def test_spotting_takes_a_good_success_on_wisdom():
    battle = lists()
    assert [battle.setup.ruleset.spots(ScriptedDice(face), battle.fighter("B"), 1) for face in (25, 26)] == [
        True,
        False,
    ]


def test_a_potion_is_picked_up_then_heals_and_stops_bleeding():
    battle = lists("! A . B")
    battle.act("pick-up 0,0")
    next_round(battle)
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), 10)
        field.set_status(battle.fighter("A"), "bleeding", 3)
    battle.act("drink", rolls=[3, 4])
    assert (lost(battle, "A"), "bleeding" in statuses(battle, "A")) == (3, False)


def test_a_horse_adds_to_the_move():
    battle = lists("& A . B")
    battle.act("mount 0,0")
    assert battle.unit("A").pace == 9


def test_the_rulebook_and_the_armoury_are_fully_worded():
    ruleset = load_rules().ruleset("crystal")
    assert not any("{" in str(table.text) for table in ruleset.rulebook())
    assert "ember-blade" in [gear.value for gear in ruleset.armoury()["weapon"]]


def test_a_falls_bonus_counts_for_each_storey():
    battle = lists("A2 B2 .", overlay={"numbers": {"fall": "d6+1"}})
    battle.act("shove B", rolls=[50, 90, 2, 3])
    assert lost(battle, "B") == 7
