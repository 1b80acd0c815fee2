"""Healing, and the rolls that the board asks of wits."""

import pytest

from tests.support.staging import ScriptedDice, kinds, options
from tests.support.wits import duel, fighter, left, scene, statuses, target_of


def ward(**healer):
    battle = scene("A C . # B", A=fighter(**healer), C=fighter(health=30), B=fighter())
    with battle.rigging() as field:
        field.hurt(battle.fighter("C"), 20)
    return battle


@pytest.mark.parametrize(
    ("kit", "roll", "gain"), [("", 34, 4 + 1), ("surgeons-case", 34, 4 + 3), ("", 2, 14 + 1), ("", 71, 0), ("", 97, -2)]
)
def test_healing_gives_levels_plus_rating_and_a_fumble_hurts(kit, roll, gain):
    battle = ward(healing="wisdom", wisdom=70, kit=kit)
    battle.act("heal C", rolls=[roll])
    assert (left(battle, "C"), options(battle, "heal")) == (10 + gain, [])


def test_care_that_fails_is_told_as_no_good_and_the_unhurt_need_none():
    battle = ward(healing="wisdom")
    assert options(battle, "heal") == ["heal C"]
    assert str(battle.act("heal C", rolls=[51])[0]).startswith("A's care does C no good")


def test_healing_needs_the_ability():
    assert options(ward(wisdom=90), "heal") == []


def test_a_potion_is_picked_up_and_drunk_once():
    battle = scene("A ! # B", A=fighter(), B=fighter())
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), 9)
    battle.act("pick-up 1,0", "end", "end")
    battle.act("drink", rolls=[3])
    battle.act("end", "end")
    assert (left(battle, "A"), options(battle, "drink")) == (3 + 5, [])


def test_a_potion_found_adds_to_those_carried():
    battle = scene("A ! # B", A=fighter(potions=1, health=30), B=fighter())
    assert [str(prop.title) for prop in battle.view("blue").props] == ["Healing potion"]
    assert (battle.option("pick-up 1,0").worth() > 0, options(battle, "drink")) == (True, [])
    with battle.rigging() as field:
        field.hurt(battle.fighter("A"), 20)
    battle.act("pick-up 1,0", "end", "end")
    battle.act("drink", "end", "end", "drink", "end", "end", rolls=[1, 1])
    assert (left(battle, "A"), options(battle, "drink")) == (10 + 3 + 3, [])


def test_turn_order_goes_by_the_levels_of_an_agility_test():
    battle = scene("A . B", A=fighter(agility=80), B=fighter(agility=40), fixed_order=False, opening=[70, 20])
    assert battle.decision.unit == "B"


def test_a_turn_is_a_move_of_a_tenth_of_agility_and_an_action_in_either_order():
    battle = scene("A . . . . . B", A=fighter(agility=39), B=fighter())
    battle.act("intimidate B", rolls=[90])
    assert options(battle, "move") == ["move 1,0", "move 2,0", "move 3,0"]


def test_a_rider_moves_further():
    battle = scene("A & # B", A=fighter(), B=fighter())
    battle.act("mount 1,0")
    assert battle.setup.ruleset.pace(battle.fighter("A")) == 5 + battle.setup.ruleset.board.horse_movement


def test_a_back_stab_has_twenty_more_and_only_armour_stops_it():
    battle = scene("A B", A=fighter(facing="E", weapon="sword"), B=fighter(facing="E", agility=90, armour="leather"))
    assert target_of(battle, "back-stab B") == 70
    battle.act("back-stab B", "spot body", "dodge", rolls=[65, 4, 10])
    assert left(battle, "B") == 12 - (1 + 4 - 1)


def test_a_free_attack_is_plain_and_can_be_defended():
    battle = scene(". B . .\nA . . x", A=fighter(), B=fighter(facing="S", weapon="sword"))
    battle.act(battle.move_to("x", "A"))
    battle.act("free-attack A", rolls=[10, 1])
    assert options(battle) == ["endure", "dodge", "none"]


@pytest.mark.parametrize(("rolls", "x"), [([20, 30], 2), ([20, 29], 1), ([50, 51], 2), ([51, 95], 1)])
def test_a_shove_needs_a_success_with_more_levels_than_constitution(rolls, x):
    battle = duel()
    battle.act("shove B", rolls=rolls)
    assert battle.unit("B").x == x


def test_a_fall_is_a_die_a_storey_and_breaks_armour():
    battle = scene("A2 B2 .", A=fighter(), B=fighter(facing="W", armour="plate"))
    battle.act("shove B", rolls=[10, 90, 5, 8])
    assert (left(battle, "B"), statuses(battle, "B")) == (12 - (13 - 3), {"dented": 2})


@pytest.mark.parametrize(("defence", "roll", "damage"), [("none", [], 8), ("dodge", [50], 4), ("endure", [40], 5)])
def test_a_blast_pierces_all_armour_and_half_the_defence(defence, roll, damage):
    battle = scene("A . . . @ B", A=fighter(weapon="bow"), B=fighter(armour="plate", shield="kite-shield"))
    battle.act("detonate 4,0", defence, rolls=roll)
    assert left(battle, "B") == 12 - damage


@pytest.mark.parametrize(("roll", "noticed"), [(50, False), (51, True)])
def test_a_sneak_is_noticed_only_if_the_guile_test_failed(roll, noticed):
    battle = duel()
    ruleset = battle.setup.ruleset
    assert ruleset.notices(battle.fighter("B"), ruleset.sneak(ScriptedDice(roll), battle.fighter("A"))) is noticed


@pytest.mark.parametrize(("roll", "spotted"), [(29, True), (30, False)])
def test_spotting_needs_more_levels_than_the_sneak(roll, spotted):
    battle = duel()
    assert battle.setup.ruleset.spots(ScriptedDice(roll), battle.fighter("B"), 2) is spotted


def test_words_bring_a_unit_out_of_hiding():
    battle = scene("A . . . B", A=fighter(hidden=True), B=fighter(facing="E"))
    assert "manipulate" in kinds(battle.act("manipulate B", rolls=[90]))
    assert not battle.unit("A").hidden
