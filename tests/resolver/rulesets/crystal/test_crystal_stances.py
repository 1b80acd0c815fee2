import pytest

from tests.resolver.rulesets.crystal.lists import (
    asked,
    fighter,
    foe,
    lists,
    lost,
    next_round,
    statuses,
    target,
    win_clash,
)
from tests.support.staging import options, staged

GUARDED = """
    . A B . .
    . . . . D
"""


def guarded():
    """A has won a clash against B, whose defensive ally D stands two cells off."""
    battle = lists(GUARDED, D=foe(stance="defensive", dexterity=70))
    win_clash(battle)
    return battle


def waiting(rounds):
    battle = lists("A x . B", A=fighter(stance="defensive"))
    for _ in range(rounds):
        next_round(battle)
    return battle


def test_stances_are_picked_before_the_battle_and_order_it_with_dexterity():
    units = {"A": fighter(dexterity=90), "C": fighter(dexterity=20), "E": fighter(dexterity=80), "B": foe(dexterity=30)}
    battle = staged("A C E . B", ruleset="crystal", fixed_order=False, **units)
    battle.act("stance defensive", "stance attack", "stance neutral", "stance attack")
    assert battle.view("blue").order == ["B", "C", "E", "A"]


@pytest.mark.parametrize(("stance", "strikes"), [("attack", []), ("neutral", ["strike B"])])
def test_attack_stance_ignores_a_foe_who_was_behind_as_its_turn_began(stance, strikes):
    battle = lists(A=fighter("W", stance=stance))
    battle.act("face E")
    assert options(battle, "strike") == strikes


def test_leaving_attack_stance_in_melee_takes_the_turn_and_gives_attackers_twenty():
    battle = lists()
    battle.act("stance neutral")
    battle.act("strike A", rolls=[10, 90])
    assert target(battle, "strike A") == 70
    battle.act("pass", "end")
    assert "exposed" not in statuses(battle, "A")


@pytest.mark.parametrize(
    ("held", "wanted", "next_up"),
    [
        ("attack", "defensive", "A"),
        ("neutral", "attack", "A"),
        ("defensive", "neutral", "A"),
        ("defensive", "attack", "B"),
    ],
)
def test_out_of_melee_only_defensive_to_attack_takes_a_turn_and_one_change_is_the_limit(held, wanted, next_up):
    battle = lists("A . . B", A=fighter(stance=held))
    battle.act(f"stance {wanted}")
    assert (battle.decision.unit, list(statuses(battle, "A"))) == (next_up, [f"{wanted}-stance"])
    assert next_up == "B" or not options(battle, "stance")


def test_a_neutral_unit_changes_stance_during_a_defence_at_minus_twenty():
    battle = lists(B=foe(stance="neutral"))
    win_clash(battle)
    battle.act("strike B", "dodge", "stance defensive", rolls=[40, 31, 2])
    assert (lost(battle, "B"), "defensive-stance" in statuses(battle, "B")) == (2, True)


def test_a_defensive_unit_is_attacked_at_plus_twenty_and_forced_into_attack_stance():
    battle = lists(B=foe(stance="defensive"))
    win_clash(battle)
    assert target(battle, "strike B") == 70
    battle.act("strike B", rolls=[71])
    assert "attack-stance" in statuses(battle, "B")


def test_harrying_takes_twenty_off_the_attack_and_costs_the_turn():
    battle = guarded()
    assert battle.act("strike B", "harry A", rolls=[31])[-2].rolls[0].against == 30
    assert battle.fighter("D").cell == (2, 1)
    battle.act("end", "end")
    assert (battle.round, asked(battle)) == (2, ("A", "turn"))


def test_a_defence_can_be_harried_too():
    battle = lists("C . A B\n. . . .", C=fighter(stance="defensive"))
    win_clash(battle)
    battle.act("strike B", "dodge", "harry B", rolls=[40, 31, 2])
    assert lost(battle, "B") == 2


@pytest.mark.parametrize(("rolls", "cell"), [([30, 90], (3, 0)), ([31], (2, 0))])
def test_a_shove_can_be_harried(rolls, cell):
    battle = lists(GUARDED, D=foe(stance="defensive"))
    battle.act("shove B", "harry A", rolls=rolls)
    assert battle.fighter("B").cell == cell


def test_the_parry_of_a_shove_can_be_harried():
    battle = lists("C A B .\n. . . .", C=fighter(stance="defensive"))
    battle.act("shove B", "harry B", rolls=[50, 31])
    assert battle.fighter("B").cell == (3, 0)


def test_a_rally_can_be_harried():
    battle = lists("C A . B", B=foe(stance="defensive"), C=fighter())
    battle.act("rally C", "harry A", rolls=[31])
    assert "rallied" not in statuses(battle, "C")


def test_a_protector_defends_in_the_allys_place_and_keeps_its_stance():
    battle = guarded()
    battle.act("strike B", "pass", "protect B", rolls=[40])
    assert (asked(battle), target(battle, "dodge")) == (("D", "defence"), 70)
    battle.act("dodge", rolls=[71, 6])
    assert (lost(battle, "B"), lost(battle, "D"), "defensive-stance" in statuses(battle, "D")) == (0, 6, True)


def test_nobody_steps_in_from_beyond_their_movement():
    battle = lists("A B . . . . . . D", D=foe(stance="defensive"))
    win_clash(battle)
    battle.act("strike B", rolls=[40])
    assert asked(battle) == ("B", "defence")


def test_a_foe_one_step_beyond_a_full_move_is_within_it():
    battle = lists("A . . . . . B", A=fighter(stance="defensive"))
    battle.act("bank")
    assert statuses(battle, "A")["banked"] == 1


def test_a_turn_spent_on_a_change_of_stance_is_not_banked():
    battle = lists()
    battle.act("stance defensive")
    assert (battle.decision.unit, "banked" in statuses(battle, "A")) == ("B", False)


def test_unused_turns_add_up_to_three_but_only_with_a_foe_within_movement():
    assert [statuses(waiting(rounds), "A")["banked"] for rounds in (1, 4)] == [1, 3]
    far = lists("A . . . . . . B", A=fighter(stance="defensive"))
    next_round(far)
    assert "banked" not in statuses(far, "A")


def test_banked_turns_are_played_together_with_a_clash_each():
    battle = waiting(2)
    battle.act("move 2,0")
    for _ in range(2):
        win_clash(battle)
        battle.act("pass", "banked-turn")
    win_clash(battle)
    battle.act("pass")
    assert not options(battle, "banked-turn", "strike")


def test_a_banked_turn_lets_a_unit_that_has_clashed_strike_again():
    battle = lists("x A B\nD . .", A=fighter(stance="defensive"), D=fighter())
    with battle.rigging() as field:
        field.set_status(battle.fighter("A"), "banked")
        field.set_status(battle.fighter("A"), "clashed")
    battle.act("shove B", "end", rolls=[90])
    battle.act("strike A", "strike B", rolls=[90, 90, 10, 80])
    assert "banked" not in statuses(battle, "A")


def test_a_change_of_stance_loses_the_banked_turns():
    battle = waiting(2)
    battle.act("stance neutral")
    assert "banked" not in statuses(battle, "A")


def test_a_unit_that_spent_its_whole_turn_leaving_attack_stance_strikes_in_no_clash_that_round():
    battle = lists()
    battle.act("stance neutral")
    assert "whole turn" in str(battle.act("strike A", rolls=[90, 10])[-3])
    assert asked(battle) == ("B", "turn")
    battle.act("end")
    win_clash(battle)
    assert asked(battle) == ("A", "attack")


@pytest.mark.parametrize(("answer", "changes"), [("strike A", []), ("pass", ["stance neutral", "stance defensive"])])
def test_a_unit_that_has_struck_this_round_cannot_leave_attack_stance(answer, changes):
    battle = lists()
    battle.act("strike B", answer, rolls=[90, 10, 80] if changes == [] else [90, 10])
    battle.act("end")
    assert options(battle, "stance") == changes


def test_a_unit_that_stepped_in_strikes_in_no_clash_that_round():
    battle = lists(GUARDED.replace(". . . . D", ". C . . D"), C=fighter(), D=foe(stance="defensive"))
    battle.act("shove B", "harry A", "end", "end", rolls=[90])
    with battle.rigging() as field:
        for name in "AB":
            field.set_status(battle.fighter(name), "clashed")
    battle.act("strike D", rolls=[90, 10])
    assert asked(battle) == ("C", "turn")


def test_a_unit_that_has_struck_this_round_cannot_step_in():
    battle = lists("C A B .\n. . D .", C=fighter(), D=foe(stance="defensive"))
    battle.act("strike B", "pass", "strike A", rolls=[90, 10, 10, 80])
    battle.act("end", "end", "rally A", rolls=[90])
    assert asked(battle) == ("C", "turn")


def test_nobody_steps_into_the_turn_of_a_defensive_unit():
    battle = lists(GUARDED, A=fighter(stance="defensive"), D=foe(stance="defensive"))
    battle.act("shove B", rolls=[90])
    assert asked(battle) == ("A", "turn")
