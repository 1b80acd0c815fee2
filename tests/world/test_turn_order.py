"""Sides that play in blocks, and who wins when the rounds run out."""

import estoc
from estoc.content.maps.scenario import Zone
from tests.support.staging import staged, unit


def test_each_side_plays_in_a_block_and_the_sides_alternate_who_starts():
    battle = estoc.position("A C . . B D", options={"turn_order": "teams"}, B={}, A={}, D={}, C={})
    assert battle.view("blue").order == list("BDAC")
    played = []
    for _ in range(12):
        played.append(battle.decision.unit)
        battle = battle.copy()
        battle.play("end")
    assert "".join(played) == "BDAC" + "ACBD" + "BDAC"


def timed_out(picture, *tie_breaks, blue=None, **rest):
    battle = staged(picture, A=blue or unit(), B=unit(), round_limit=2, tie_breaks=tie_breaks, **rest)
    battle.act(*["end"] * 4)
    assert battle.result.reason == "limit"
    return battle.result.winner


def test_the_side_that_was_nearest_the_centre_wins_a_tie():
    assert timed_out("A . . . B . .", "centre") == "orange"
    assert timed_out("A . . . B . .", "centre", zones=(Zone("Well", "centre", ((1, 0),)),)) == "blue"
    assert timed_out("A . . . B . .") is None


def test_health_breaks_what_the_centre_leaves_tied():
    assert timed_out("A . . . B", "centre", "health", blue=unit(gauges_left={"health": 1})) == "orange"
    assert timed_out("A . . . B", "centre", "health") is None


def test_no_team_is_told_of_a_tie_break_that_a_named_winner_overrides():
    battle = staged("A . . . B", A=unit(), B=unit(), tie_breaks=("centre",), limit_winner="orange")
    assert battle.view("blue").tie_breaks == ()
