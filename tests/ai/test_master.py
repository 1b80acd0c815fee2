"""What master does that the others do not."""

import pytest

import estoc
from estoc.ai.master.vitality import Vitality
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


def test_it_takes_the_place_in_an_exit_that_its_foes_still_need():
    zones, objectives = (Zone("Gate", "escape", ((3, 0), (3, 1))),), {"orange": Objective("escape", 2)}
    sides = {"A": unit("archer"), "B": unit("knight", facing="E"), "D": unit("knight", facing="E")}
    battle = staged("B . . . . . . A\nD . . . . . . .", **sides, zones=zones, objectives=objectives)
    take_turn(battle, estoc.player("master"))
    assert battle.unit("A").cell in zones[0].cells


def test_it_fights_when_too_few_are_left_to_escape():
    zones, objectives = (Zone("Gate", "escape", ((0, 0), (0, 1))),), {"blue": Objective("escape", 2)}
    sides = {"A": unit(techniques=[]), "B": unit("peasant", facing="W")}
    battle = staged(". . . . A . . B\n. . . . . . . .", **sides, zones=zones, objectives=objectives)
    assert "strike B" in take_turn(battle, estoc.player("master"))


def test_it_does_not_give_an_equal_foe_the_first_blow():
    battle = staged("A" + " ." * 8 + " B", A=unit(techniques=[]), B=unit(techniques=[], facing="W"))
    take_turn(battle, estoc.player("master"))
    assert battle.unit("A").cell not in battle.view("blue").threat("B")


def test_it_reloads_and_shoots_in_one_turn():
    battle = staged("A . . . . . B", ruleset="ruins", A=unit("archer"), B=unit("knight", facing="W"))
    with battle.rigging() as field:
        field.set_status(battle.fighter("A"), "unloaded")
    assert take_turn(battle, estoc.player("master"))[:2] == ["reload", "shoot B"]


def test_in_fog_it_turns_to_see_the_foe_that_it_has_backed_away_from():
    battle = staged(". . . . . A B", A=unit("archer", facing="E"), B=unit("knight", facing="W"), fog=True)
    played = take_turn(battle, estoc.player("master"))
    assert played[0].startswith("move") and played[1] == "face E" and played[2].endswith(" B")


@pytest.mark.parametrize(
    ("share", "hits", "standing", "left"),
    [(1, 0.5, 1, 0.75), (0.25, 1, 0.25, 0.125), (1, 2, 0.5, 0.25), (0.5, 0.5, 0.75, 5 / 12)],
)
def test_a_hit_takes_any_share_of_a_gauge_and_each_is_as_likely(share, hits, standing, left):
    before = Vitality(1, {"health": share})
    after = before.after("health", hits)
    assert (after.standing, after.shares["health"]) == pytest.approx((standing, left))
    assert before.loss_from("health", hits) == pytest.approx(before.worth - after.worth)


@pytest.mark.parametrize(
    ("ruleset", "status", "readiness"),
    [("steel", "prone", 0), ("wits", "prone", 1), ("ruins", "prone", 0.5), ("riposte", "stunned", 0)],
)
def test_an_outlook_has_the_share_of_its_next_attack_that_a_status_leaves(ruleset, status, readiness):
    battle = staged("A . B", ruleset=ruleset, A=unit(), B=unit())
    assert battle.view("blue").outlook("B").readiness == 1
    with battle.rigging() as field:
        field.set_status(battle.fighter("B"), status)
    assert battle.view("blue").outlook("B").readiness == readiness


@pytest.mark.parametrize(("ruleset", "dash"), list(zip(RULESETS, [2, 1, 2, 1, 1], strict=True)))
def test_an_outlook_counts_a_sprint_or_a_second_move(ruleset, dash):
    assert staged("A . B", ruleset=ruleset, A=unit(), B=unit()).view("blue").outlook("B").dash == dash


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


def test_a_matchup_counts_a_posture_which_lasts():
    battle = staged("A . . B", A=unit(techniques=["high-guard"]), B=unit("knight", facing="W"))
    before = battle.view("blue").matchup("A", "B").near["health"]
    battle.play("high-guard")
    assert battle.view("blue").matchup("A", "B").near["health"] > before


def test_a_matchup_counts_a_spell_that_is_aimed_at_an_area():
    battle = staged("A . B", ruleset="ruins", A=unit("mage", spells=["fireball"]), B=unit("knight"))
    matchup = battle.view("blue").matchup("A", "B")
    assert matchup.far["health"] > 0 and matchup.splashes
