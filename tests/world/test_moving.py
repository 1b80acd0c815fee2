import pytest

from estoc import IllegalOption
from tests.support.staging import kinds, options, staged, unit


def walker(**more):
    """Five cells of movement."""
    return unit(agility=55, **more)


def test_movement_may_be_spent_in_several_moves():
    battle = staged("A . x . . y z . B", A=walker(), B=unit())
    battle.act(battle.move_to("x"))
    assert battle.move_to("z") not in options(battle)
    battle.act(battle.move_to("y"))
    assert options(battle, "move") == []


def test_a_step_turns_the_unit_and_it_may_end_facing_anywhere():
    battle = staged("A . . . B\n. x . . .", A=walker(), B=unit())
    battle.act(battle.move_to("x"))
    assert battle.unit("A").facing == "SE"
    battle.act("face W", "end")
    assert (battle.unit("A").facing, battle.decision.unit) == ("W", "B")


def test_an_attack_turns_the_attacker():
    battle = staged("A B", A=unit(), B=unit(facing="W"))
    battle.act("strike B", rolls=[90])
    assert battle.unit("A").facing == "E"


def test_a_unit_passes_through_an_ally_but_stops_on_nobody_and_passes_no_foe():
    battle = staged("A C . B .", A=walker(), B=unit(), C=unit())
    assert options(battle, "move") == ["move 2,0"]


def test_waypoints_choose_another_path():
    battle = staged("A . x . . B\n. w . . . .", A=walker(), B=unit())
    events = battle.act(battle.move_to("x", "w"))
    assert [event.change.cell for event in events] == [(1, 1), (2, 0)]


@pytest.mark.parametrize(
    "notation", ["move 9,9", "move 7,0", "move 0,0", "move 1,0 via 5,0", "strike B", "", "move -1,0", "face up"]
)
def test_an_illegal_option_changes_nothing(notation):
    battle = staged("A . . . . . . . B", A=walker(), B=unit())
    before = (list(battle.events), battle.decision, battle.units)
    with pytest.raises(IllegalOption):
        battle.play(notation)
    assert (list(battle.events), battle.decision, battle.units) == before
    assert not battle.decisions


def test_notation_ignores_case_and_spacing():
    battle = staged("A . . B", A=walker(), B=unit())
    battle.act("  MOVE 1, 0 ", "Face ne")
    assert battle.decisions == ["move 1,0", "face NE"]


def test_a_mover_struck_while_passing_an_ally_falls_back_to_the_last_free_cell():
    battle = staged(". . B . .\nA w C . x\n# # # # #", A=walker(armour=""), B=unit(facing="S"), C=unit())
    battle.act(battle.move_to("x", "w", "C"))
    assert battle.unit("A").cell == battle.at["w"]
    battle.act("free-attack A", rolls=[50, 1])
    events = battle.act("soak", rolls=[90])
    assert (battle.unit("A").cell, kinds(events)[-1]) == (battle.at["w"], "halt")
    assert battle.view("blue").movement_left == 3


def test_a_move_can_be_undone_until_a_die_is_rolled():
    battle = staged("A x y B", A=walker(), B=unit(facing="W"))
    start = (battle.units, list(battle.events))
    battle.act(battle.move_to("x"), "face S")
    battle.undo()
    battle.undo()
    assert (battle.units, list(battle.events)) == start
    assert not battle.can_undo
    battle.act(battle.move_to("y"))
    assert battle.can_undo
    battle.act("strike B")
    with pytest.raises(IllegalOption):
        battle.undo()


def test_a_move_that_reveals_a_foe_cannot_be_undone():
    battle = staged("A x . . B", A=walker(facing="W"), B=unit(), fog=True)
    battle.act(battle.move_to("x"))
    assert not battle.can_undo


def test_an_option_kept_from_an_earlier_decision_is_judged_afresh():
    battle = staged("A . . . . . . . . B", A=walker(), B=unit())
    near, far = battle.option("move 1,0"), battle.option("move 5,0")
    battle.play(far)
    with pytest.raises(IllegalOption):
        battle.play(near)
    assert battle.unit("A").cell == (5, 0)
