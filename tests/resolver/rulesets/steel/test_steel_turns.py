import pytest

from estoc.resolver.rulesets.steel.rolls import roll_degree
from tests.resolver.rulesets.steel.sparring import (
    APART,
    BOW,
    CRITICAL,
    FAIL,
    FUMBLE,
    PASS,
    bout,
    card,
    give,
    lost,
    next_round,
    plain,
    rules,
    statuses,
    target_of,
    weapon,
    wearing,
    wound,
)
from tests.support.staging import ScriptedDice, options

STEEL = rules().ruleset("steel")
LANE = "A" + " ." * 14 + " B"


def fighter(**sheet):
    return STEEL.stand_in(STEEL.read_sheet(sheet))


def test_a_degree_is_each_full_ten_under_the_target_and_a_critical_outranks_them_all():
    def degree(face):
        return roll_degree(ScriptedDice(face), STEEL.data.numbers, 75, "test")

    assert [degree(face) for face in (75, 66, 65, 6)] == [0, 0, 1, 6]
    assert degree(1) == degree(5) > degree(6)
    assert degree(FUMBLE) < degree(76) < 0


def test_units_play_in_order_of_agility_after_penalties():
    assert bout({"agility": 60} | wearing("plated"), fixed_order=False).decision.unit == "B"
    assert bout({"agility": 60}, fixed_order=False).decision.unit == "A"


@pytest.mark.parametrize(("faces", "first"), [((10, 20), "A"), ((20, 10), "B")])
def test_the_lower_d100_breaks_a_tie_in_agility(faces, first):
    assert bout(fixed_order=False, opening=faces).decision.unit == first


@pytest.mark.parametrize(
    ("sheet", "cells"),
    [({"agility": 59}, 5), ({"agility": 5}, 1), (wearing("plated"), 3), ({"shield": {"class": "large"}}, 4)],
)
def test_movement_is_the_tens_digit_of_agility_after_penalties(sheet, cells):
    assert len(options(bout(sheet, picture=LANE), "move")) == cells


def test_a_sprint_doubles_movement_and_leaves_no_action():
    battle = bout(picture="A" + " ." * 10 + " B")
    battle.act("move 3,0", "sprint", "move 10,0")
    assert options(battle, "move", "strike", "shove", "sprint") == []


def test_acting_ends_movement():
    battle = bout(picture=". A B")
    battle.act("strike B", rolls=[FAIL])
    assert options(battle, "move", "strike", "shove", "sprint") == []


def aimed(sheet=None, face=PASS, picture=APART, **rest):
    battle = bout({"weapon": BOW, "level": 2} | (sheet or {}), picture=picture, **rest)
    battle.act("aim B", rolls=[face])
    return battle


@pytest.mark.parametrize(("level", "face", "target"), [(0, PASS, 55), (2, PASS, 60), (5, PASS, 70), (2, FAIL, 50)])
def test_a_turn_spent_aiming_adds_five_a_level(level, face, target):
    battle = aimed({"level": level}, face)
    assert options(battle, "shoot") == []
    next_round(battle)
    assert target_of(battle, "shoot B") == target


def test_an_aim_serves_both_shots_of_one_attack_and_is_then_spent():
    battle = aimed(weapon(kind="small-ranged"))
    next_round(battle)
    battle.act("shoot B", rolls=[61])
    assert target_of(battle, "shoot B") == 60
    next_round(battle)
    assert target_of(battle, "shoot B") == 50


def test_an_aim_is_for_one_target_and_waits_for_it():
    battle = aimed(picture="A . . B\n. . . .\n. . D .", D=plain("W"))
    next_round(battle)
    assert target_of(battle, "shoot D") == 50
    battle.act("shoot D", rolls=[FAIL])
    next_round(battle)
    assert target_of(battle, "shoot B") == 60


def test_an_aim_is_lost_when_its_target_leaves_sight():
    battle = aimed(picture="A . . B\n# # # .\n# # # x")
    battle.act("end", battle.move_to("x"), "end")
    assert statuses(battle, "A") == {}


def test_a_potion_heals_d6_and_two_and_is_gone():
    battle = bout({"potions": 1})
    wound(battle, "A", 8)
    battle.act("drink", rolls=[3])
    next_round(battle)
    assert (lost(battle, "A"), options(battle, "drink")) == (3, [])


def test_the_cone_has_a_rank_for_each_ten_of_perception():
    assert STEEL.cone_ranks(fighter(perception=69)) == 6


@pytest.mark.parametrize(
    ("sneak", "look", "spotted"), [(40, 31, False), (40, 30, True), (FAIL, PASS, True), (FAIL, FAIL, False)]
)
def test_spotting_takes_a_better_degree_than_the_sneak(sneak, look, spotted):
    dice = ScriptedDice(sneak, look)
    assert STEEL.spots(dice, fighter(), STEEL.sneak(dice, fighter())) == spotted


@pytest.mark.parametrize(("face", "noticed"), [(PASS, False), (FAIL, True)])
def test_only_a_failed_sneak_is_noticed_without_a_roll(face, noticed):
    assert STEEL.notices(fighter(), STEEL.sneak(ScriptedDice(face), fighter())) == noticed


@pytest.mark.parametrize(
    ("rolls", "x"), [([40, 41], 2), ([40, 40], 1), ([PASS, FAIL], 2), ([FAIL, FUMBLE], 1), ([6, CRITICAL], 1)]
)
def test_a_shove_is_strength_against_constitution_and_a_tie_stands_firm(rolls, x):
    battle = bout(picture="A B .")
    battle.act("shove B", rolls=rolls)
    assert battle.unit("B").x == x


def test_a_fall_is_a_d6_a_storey_and_only_soaked():
    battle = bout(b=wearing("light"), picture="A2 B2 .")
    battle.act("shove B", rolls=[PASS, FUMBLE, 4, 5, 2])
    assert lost(battle) == 4 + 5 - 2


def test_a_blast_deals_its_listed_damage_and_is_only_soaked():
    battle = bout({"weapon": BOW}, wearing("light"), "A . . . @ B")
    battle.act("detonate 4,0", rolls=[3])
    assert lost(battle) == 8 - 3


def test_each_storey_of_a_fall_brings_its_own_bonus():
    battle = bout(b=wearing("light"), picture="A2 B2 .", overlay={"numbers": {"fall": "d6+1"}})
    battle.act("shove B", rolls=[PASS, FUMBLE, 4, 5, 2])
    assert lost(battle) == (4 + 1) + (5 + 1) - 2


@pytest.mark.parametrize(("picture", "spent"), [("A . . . @ . . . B", 1), ("A @ . . . . . . B", 0)])
def test_a_barrel_out_of_reach_takes_a_bolt_and_the_load(picture, spent):
    battle = bout({"weapon": "crossbow", "constitution": 100}, picture=picture)
    battle.act(*options(battle, "detonate"))
    assert battle.fighter("A").gauges["ammunition"].left == 12 - spent
    assert statuses(battle, "A").get("unloaded", 0) == spent


@pytest.mark.parametrize(("spells", "lances"), [(["ice-lance"], 1), (["ice-lance", "fire-dart"], 2)])
def test_a_barrel_takes_a_use_of_a_spell_unless_one_has_no_limit(spells, lances):
    battle = bout({"spells": spells}, picture="A . . . . @ . . . B")
    battle.act("detonate 5,0")
    assert str(card(battle)["Ice lance"].value) == f"d10+3, {lances} left"


def test_neither_a_psychic_spell_nor_a_floored_polearm_reaches_a_barrel():
    battle = bout({"weapon": "spear", "spells": ["dread"]}, picture="A . @ . . . B")
    assert options(battle, "detonate") == ["detonate 2,0"]
    give(battle, "A", "prone")
    assert options(battle, "detonate") == []


def test_a_potion_found_adds_to_those_carried():
    battle = bout({"potions": 1}, picture="A ! . B")
    battle.act("pick-up 1,0")
    assert card(battle)["Potions"].value == "2"


@pytest.mark.parametrize(
    ("picture", "ends"), [(". . . . B\nA . . # .\n. . . . x", 1), ("x . . . .\n. # . . B\nA . . . .", 2)]
)
def test_an_aim_is_lost_even_if_sight_is_broken_only_in_passing(picture, ends):
    """First the target walks behind a pillar, and then the shooter does."""
    battle = aimed(picture=picture)
    battle.act(*["end"] * ends)
    assert "aiming" in statuses(battle, "A")
    battle.act(battle.move_to("x"))
    assert battle.field.board.sees(battle.fighter("A").cell, battle.fighter("B").cell)
    assert statuses(battle, "A") == {}


def test_an_aim_follows_a_target_that_moves_in_plain_sight():
    battle = aimed(picture="A . . B . x")
    battle.act("end", battle.move_to("x"), "end")
    assert target_of(battle, "shoot B") == 60
