"""What master does that the others do not."""

import pytest

import estoc
from estoc.ai.players import play_out
from estoc.ai.weights import WEIGHTS
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Zone
from estoc.world.views.view import View
from tests.support.players import take_turn
from tests.support.staging import options, staged, unit

RULESETS = ["steel", "wits", "ruins", "crystal", "riposte"]
OPEN = """
    . . . . . . .
    . . . . . . .
    . . . A . . .
    . . C B . . .
    . . . . . . .
    . . . . . . .
"""


def test_it_turns_a_foes_back_to_an_ally_who_plays_first():
    battle = staged(OPEN, A=unit(), C=unit("rogue", facing="E"), B=unit("knight", facing="NW", constitution=100))
    take_turn(battle, estoc.player("master"))
    assert options(battle, "back-stab") == ["back-stab B"]


def test_it_does_not_risk_a_free_attack_to_turn_a_foe_who_plays_before_the_ally():
    battle = staged(OPEN, A=unit(), B=unit("knight", facing="NW", constitution=100), C=unit("rogue", facing="E"))
    assert not any("via" in played for played in take_turn(battle, estoc.player("master")))


def test_it_attacks_the_more_dangerous_of_two_foes_that_are_as_easy_to_hurt():
    harmless, deadly = unit(facing="E", weapon="dagger"), unit(facing="W", weapon="greatsword")
    battle = staged("B A D", A=unit(techniques=[]), B=harmless, D=deadly)
    assert "strike D" in take_turn(battle, estoc.player("master"))


def test_it_steps_into_a_zone_that_a_foe_is_about_to_have_held():
    zones, objectives = (Zone("Well", "hold", ((0, 0), (1, 0))),), {"orange": Objective("hold", 1)}
    sides = {"A": unit("archer"), "B": unit("champion", facing="E")}
    battle = staged("B . . . . A", **sides, zones=zones, objectives=objectives)
    take_turn(battle, estoc.player("master"))
    assert battle.unit("A").cell == (1, 0)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_same_seeds_give_the_same_battle(ruleset):
    def decisions():
        battle = staged("A . . . B\nC . . . .", ruleset=ruleset, A=unit(), B=unit(facing="W"), C=unit(), round_limit=2)
        return play_out(battle, {team: estoc.player("master", 1) for team in battle.teams}).decisions

    assert decisions() == decisions()


def test_a_crowd_costs_it_no_more_matchups_in_a_turn_than_its_allowance(monkeypatch):
    asked, matchup = [], View.matchup
    monkeypatch.setattr(View, "matchup", lambda view, *names: asked.append(names) or matchup(view, *names))
    battle = staged("A C E G I K M\n. . . . . . .\nB D F H J L N", **{name: unit() for name in "ABCDEFGHIJKLMN"})
    take_turn(battle, estoc.player("master"))
    assert len(asked) == WEIGHTS.master.new_matchups


def test_a_matchup_is_the_worth_of_the_attack_wherever_the_two_stand():
    sides = {"A": unit(techniques=[], facing="E"), "B": unit("knight", facing="W")}
    beside = max(option.worth() for option in staged("A B", **sides).decision.options if option.unit == "B")
    matchup = staged("A # . D B", **sides, D=unit(hidden=True)).view("blue").matchup("A", "B")
    assert (matchup.near, matchup.far, matchup.range) == ({"health": beside}, {}, 0)
    assert matchup.behind["health"] > beside
