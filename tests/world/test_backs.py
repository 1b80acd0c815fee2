import pytest

from tests.support.staging import options, staged, unit

ATTACKS = ("strike", "back-stab")


def test_a_unit_that_starts_in_front_cannot_slip_behind():
    battle = staged(". . .\nA B .\nx . .", A=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"))
    assert battle.unit("B").facing == "NW"
    assert options(battle, *ATTACKS) == ["strike B"]


def test_a_foe_does_not_turn_for_one_more_than_two_cells_behind():
    battle = staged("A . . B\nx . . .", A=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"))
    assert battle.unit("B").facing == "N"


@pytest.mark.parametrize(
    ("between", "fog", "facing"), [(".", False, "NW"), (".", True, "NW"), ("#", False, "NW"), ("#", True, "N")]
)
def test_a_foe_turns_for_one_two_cells_off_unless_fog_and_a_wall_keep_it_unaware(between, fog, facing):
    battle = staged(f". . C\nA {between} B\nx . .", A=unit(), C=unit(facing="S"), B=unit(facing="N"), fog=fog)
    assert battle.view("blue").route(battle.at["x"]).holders[0].facing.name == facing
    battle.act(battle.move_to("x"))
    assert battle.unit("B").facing == facing


def test_a_stunned_foe_does_not_turn():
    battle = staged(". . .\nA B .\nx . .", A=unit("rogue"), B=unit(facing="N"))
    with battle.rigging() as field:
        field.set_status(battle.fighter("B"), "stunned")
    battle.act(battle.move_to("x"))
    assert battle.unit("B").facing == "N"
    assert options(battle, *ATTACKS) == ["strike B"]


def test_turning_to_follow_one_foe_opens_the_back_to_another():
    battle = staged("A B C\nx . .", A=unit("rogue"), C=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"), "end")
    assert options(battle, *ATTACKS) == ["back-stab B"]


def test_one_who_begins_within_two_cells_of_a_back_stabs_it():
    battle = staged("B\nx\nA", A=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"))
    assert (battle.unit("B").facing, options(battle, *ATTACKS)) == ("N", ["back-stab B"])


def test_one_who_begins_further_back_in_the_open_only_strikes():
    battle = staged("B\nx\n.\nA", A=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"))
    assert options(battle, *ATTACKS) == ["strike B"]


def test_one_who_begins_hidden_may_come_from_any_distance():
    battle = staged("B\nx\n.\n.\nA", A=unit("rogue", hidden=True), B=unit(facing="N"))
    battle.act(battle.move_to("x"), rolls=[10])
    assert options(battle, *ATTACKS) == ["back-stab B"]


def test_leaving_the_rear_loses_the_back_stab():
    battle = staged("x B\nA .", A=unit("rogue"), B=unit(facing="N"))
    battle.act(battle.move_to("x"))
    assert options(battle, *ATTACKS) == ["strike B"]


def test_only_the_first_attack_is_a_back_stab():
    battle = staged("B\nA", A=unit("rogue", assassination=0), B=unit("brute", facing="N"))
    events = battle.act("back-stab B", rolls=[1, 90, 90])
    events += battle.act("second-strike B", rolls=[90])
    assert [event.kind for event in events].count("back-stab") == 1


@pytest.mark.parametrize(("facing", "may"), [("E", True), ("W", False)])
def test_a_view_tells_at_whose_back_the_turn_began(facing, may):
    assert staged("A . B", A=unit("rogue"), B=unit(facing=facing)).view("blue").may_back_stab("B") is may


def test_a_view_does_not_tell_of_the_back_of_an_unseen_foe():
    assert not staged("A . B", A=unit(facing="W"), B=unit(facing="E"), fog=True).view("blue").may_back_stab("B")
