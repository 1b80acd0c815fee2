import pytest

from estoc import IllegalOption
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Zone
from tests.support.staging import options, staged, unit


def fell(battle, *names):
    with battle.rigging() as field:
        for name in names:
            field.down(battle.fighter(name))


def test_the_last_team_standing_wins():
    battle = staged("A . B . D", A=unit(), B=unit(), D=unit())
    fell(battle, "B")
    assert battle.result is None
    fell(battle, "D")
    assert (battle.result.winner, battle.result.rounds, battle.decision) == ("blue", 1, None)
    assert str(battle.events[-1]).lower().startswith("blue wins")
    with pytest.raises(IllegalOption, match="over"):
        battle.play("end")


def test_nobody_standing_is_a_draw():
    battle = staged("A . B", A=unit(), B=unit())
    fell(battle, "A", "B")
    assert battle.result.winner is None


@pytest.mark.parametrize(("named", "winner"), [("", None), ("orange", "orange")])
def test_the_round_limit_is_a_draw_unless_the_map_names_a_winner(named, winner):
    battle = staged("A . B", A=unit(), B=unit(), round_limit=2, limit_winner=named)
    battle.act("end", "end", "end")
    assert battle.result is None
    battle.act("end")
    assert (battle.result.winner, battle.result.rounds, battle.result.reason) == (winner, 2, "limit")


def holding():
    zone = Zone("Well", "hold", ((1, 0), (2, 0), (3, 0)))
    return staged("A . . . . B", A=unit(), B=unit(), zones=(zone,), objectives={"blue": Objective("hold", 2)})


def test_holding_a_zone_alone_for_enough_rounds_wins():
    battle = holding()
    battle.act("move 1,0", "end", "end", "end")
    assert battle.result is None
    battle.act("end")
    assert (battle.result.winner, battle.result.reason) == ("blue", "hold")


def test_a_foe_in_the_zone_starts_the_count_again():
    battle = holding()
    battle.act("move 1,0", "end", "end", "end", "move 3,0", "end", "end", "move 5,0", "end")
    assert (battle.result, battle.view("blue").rounds_held) == (None, {"blue": 1})


@pytest.mark.parametrize(("purpose", "team"), [("hold", "blue"), ("escape", "orange")])
def test_nobody_escapes_by_a_zone_of_another_purpose_or_team(purpose, team):
    zones = (Zone("Gate", "escape", ((3, 0),)), Zone("Other", purpose, ((1, 0),), team))
    battle = staged("A . . . . . B", A=unit(), B=unit(), zones=zones, objectives={"blue": Objective("escape")})
    battle.act("move 1,0")
    assert battle.result is None


def test_walking_through_the_zone_is_no_escape():
    zones = (Zone("Gate", "escape", ((1, 0),)),)
    battle = staged("A . . . . . B", A=unit(), B=unit(), zones=zones, objectives={"blue": Objective("escape")})
    battle.act("move 3,0")
    assert battle.result is None


def test_bringing_enough_units_to_the_zone_wins_and_only_for_the_team_that_must():
    zone = Zone("Gate", "escape", ((2, 0), (2, 1), (2, 2)))
    battle = staged(
        "A . . .\nC . . .\n. . . B",
        B=unit(),
        A=unit(),
        C=unit(),
        zones=(zone,),
        objectives={"blue": Objective("escape", 2)},
    )
    battle.act("move 2,2", "face S", "end", "move 2,0", "end")
    assert battle.result is None
    battle.act("move 2,1")
    assert (battle.result.winner, battle.result.reason) == ("blue", "escape")


def test_downing_the_leader_wins_for_the_team_whose_objective_it_is():
    units = {"A": unit(leader=True), "B": unit(leader=True), "C": unit(), "D": unit()}
    battle = staged("A B C D", objectives={"blue": Objective("assassinate")}, **units)
    fell(battle, "A")
    assert battle.result is None
    fell(battle, "B")
    assert (battle.result.winner, battle.result.reason) == ("blue", "assassinate")


def test_a_rout_wins_whatever_the_objective():
    battle = holding()
    fell(battle, "A")
    assert (battle.result.winner, battle.result.reason) == ("orange", "rout")


def four_teams(**more):
    return staged("A B C D", A=unit(), B=unit(facing="W"), C=unit(team="green"), D=unit(team="purple"), **more)


def test_allies_cannot_be_attacked_and_win_together():
    battle = four_teams(allies={"orange": "blue"})
    assert options(battle, "strike", "shove") == []
    fell(battle, "C", "D")
    assert (battle.result.winner, battle.result.winners) == ("blue", ("blue", "orange"))


def test_conceding_ends_a_battle_of_two_even_in_the_middle_of_a_blow():
    battle = staged("A B", A=unit(), B=unit(facing="W"))
    battle.act("strike B", rolls=[30, 1])
    battle.concede("orange")
    assert (battle.result.winner, battle.result.reason) == ("blue", "concede")


def test_others_fight_on_after_one_of_four_concedes():
    battle = four_teams()
    battle.act("strike B", rolls=[30, 1])
    battle.concede("orange")
    assert (battle.result, battle.unit("B").standing, battle.decision.unit) == (None, False, "A")
    battle.concede("blue")
    assert battle.decision.unit == "C"


def test_a_late_arrival_keeps_its_team_in_the_battle_and_takes_the_nearest_free_cell():
    battle = staged("A D . B", A=unit(), B=unit(), D=unit(arrives=2))
    assert [each.name for each in battle.view("orange").units] == ["A", "B"]
    fell(battle, "B")
    battle.act("move 1,0", "end")
    assert battle.result is None
    assert battle.unit("D").standing
    assert battle.unit("D").cell in [(0, 0), (2, 0)]


def test_nobody_is_spotted_until_all_have_deployed():
    zones = (Zone("West", "deploy", ((0, 0), (1, 0), (3, 0)), "blue"),)
    battle = staged("A C . . B", A=unit(hidden=True), B=unit(facing="W", perception=20), C=unit(), zones=zones)
    battle.act("deploy 3,0")
    assert battle.unit("A").hidden
    battle.act("stay")
    assert not battle.unit("A").hidden


def test_players_deploy_within_their_zones_before_the_first_round():
    zones = (Zone("West", "deploy", ((0, 0), (1, 0), (2, 0)), "blue"),)
    battle = staged("A C . . B", A=unit(), B=unit(), C=unit(), zones=zones)
    assert (battle.round, options(battle)) == (0, ["stay", "deploy 2,0"])
    battle.act("deploy 2,0", "deploy 0,0")
    assert (battle.unit("A").x, battle.unit("C").x, battle.round, battle.decision.topic) == (2, 0, 1, "turn")
