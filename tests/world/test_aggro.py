import pytest

from estoc.grid.provoking import Timing
from tests.support.staging import kinds, options, staged, unit

CORRIDOR = """
    # . B . #
    A a b c x
"""


def rogue(**more):
    return unit("rogue", **more)


def test_running_past_a_swordsman_provokes_him():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    battle.act(battle.move_to("x"))
    assert (battle.decision.team, options(battle)) == ("orange", ["free-attack A", "pass"])


def test_stepping_in_is_safe():
    battle = staged("A x B", A=rogue(), B=unit(facing="W"))
    battle.act(battle.move_to("x"))
    assert battle.decision.topic == "turn"


def test_stepping_straight_out_is_safe():
    battle = staged("x . A B", A=rogue(), B=unit(facing="W"))
    battle.act(battle.move_to("x"))
    assert (battle.decision.topic, battle.unit("A").cell) == ("turn", battle.at["x"])


def test_the_second_step_provokes_after_it_is_taken_even_in_another_move():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    battle.act(battle.move_to("a"), battle.move_to("b"))
    assert (battle.decision.topic, battle.unit("A").cell) == ("free-attack", battle.at["b"])


def test_a_second_step_that_leaves_the_zone_provokes_before_it_is_taken():
    battle = staged("A x B", A=rogue(), B=unit(facing="W"))
    battle.act(battle.move_to("x"), "move 0,0")
    assert (battle.decision.topic, battle.unit("A").cell) == ("free-attack", battle.at["x"])
    battle.act("pass")
    assert battle.unit("A").cell == (0, 0)


def test_a_holder_gets_one_free_attack_a_turn_and_a_miss_does_not_halt_the_mover():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    battle.act(battle.move_to("x"))
    battle.act("free-attack A", rolls=[90])
    assert (battle.decision.topic, battle.unit("A").cell) == ("turn", battle.at["x"])


def test_the_count_starts_again_each_turn():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    battle.act(battle.move_to("a"), "end", "end", battle.move_to("b"))
    assert battle.decision.topic == "turn"


def test_a_free_attack_is_defended_as_usual_and_a_hit_halts_the_move():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    battle.act(battle.move_to("x"))
    battle.act("free-attack A", rolls=[50, 1])
    assert (battle.decision.team, battle.decision.topic) == ("blue", "defence")
    battle.act("dodge", rolls=[30])
    assert (battle.decision.unit, battle.unit("A").cell) == ("A", battle.at["b"])
    assert battle.move_to("x") in options(battle)


@pytest.mark.parametrize(("face", "topic"), [(49, "free-attack"), (50, "turn")])
def test_a_polearm_may_strike_a_foe_who_only_enters_its_zone(face, topic):
    battle = staged("A x . B", A=rogue(), B=unit("spearman", facing="W"))
    battle.act(battle.move_to("x"), rolls=[face])
    assert battle.decision.topic == topic


def test_a_polearm_that_has_had_its_chance_gets_no_second():
    battle = staged("A . x B", A=rogue(), B=unit("spearman", facing="W"))
    battle.act(battle.move_to("x"), "pass", rolls=[1])
    assert (battle.decision.topic, battle.unit("A").cell) == ("turn", battle.at["x"])


def test_a_step_from_outside_to_right_beside_a_polearm_counts_twice():
    battle = staged("x B\nA .", A=rogue(), B=unit("spearman", facing="N"))
    battle.act(battle.move_to("x"), rolls=[])
    assert battle.decision.topic == "free-attack"


def test_a_missile_weapon_threatens_one_cell():
    battle = staged("A . . B", A=rogue(), B=unit("archer", facing="W"))
    assert battle.view("blue").aggro_zone("B") == {(2, 0)}


@pytest.mark.parametrize("status", ["stunned", "prone"])
def test_a_stunned_or_prone_unit_has_no_zone(status):
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S"))
    with battle.rigging() as field:
        field.set_status(battle.fighter("B"), status)
    battle.act(battle.move_to("x"))
    assert battle.unit("A").cell == battle.at["x"]


def test_the_default_path_is_the_cheapest_that_provokes_least():
    battle = staged(". . B . .\nA . . . x\n. . . . .\n. . . . .", A=rogue(), B=unit(facing="S"))
    route = battle.view("blue").route(battle.at["x"])
    assert (route.cells, route.provokes) == (((0, 1), (1, 2), (2, 2), (3, 2), (4, 1)), ())
    assert "free-attack" not in kinds(battle.act(battle.move_to("x")))
    assert battle.decision.topic == "turn"


def test_a_longer_safe_path_is_taken_only_if_movement_allows():
    picture = ". . B . .\nA . . . x\n. : : : ."
    assert not staged(picture, A=unit(agility=70), B=unit(facing="S")).view("blue").route((4, 1)).provokes
    assert staged(picture, A=unit(agility=60), B=unit(facing="S")).view("blue").route((4, 1)).provokes


def test_a_route_tells_which_step_provokes_and_at_what_odds():
    battle = staged(CORRIDOR, A=rogue(), B=unit(facing="S", strength=80))
    view = battle.view("blue")
    assert view.route(battle.at["x"]).provokes == (("B", battle.at["b"], Timing.AFTER),)
    assert view.free_attack("B", battle.at["b"]).odds().chance * 100 == 80


def test_being_pushed_provokes_nothing():
    battle = staged("A B .\n. C .", A=unit(), B=unit(), C=unit(facing="N"))
    battle.act("shove B", rolls=[10, 90])
    assert (battle.unit("B").cell, battle.decision.topic) == ((2, 0), "turn")
