import pytest

from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Team
from tests.support.tiled import assert_says, messages, placed, scenario_of, unit, write_map

ZONE = placed("Zone", (2, 1), "Hill", size=(2, 1))
GREEN, RED = unit((1, 0), "Green"), unit((2, 0), "red")


def test_a_bare_map_takes_the_board_s_defaults(tmp_path):
    scenario = scenario_of(write_map(tmp_path))
    assert (scenario.title, scenario.ruleset, scenario.fog, scenario.round_limit) == ("map", "steel", False, 30)
    assert scenario.teams == (Team("blue", "blue"), Team("orange", "orange"))


def test_allies_take_the_side_of_the_first_named(tmp_path):
    scenario = scenario_of(write_map(tmp_path, GREEN, RED, allies="Green + blue, orange+red", limit_winner="RED"))
    assert [team.side for team in scenario.teams] == ["green", "orange", "green", "orange"]
    assert scenario.limit_winner == "red"


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"allies": "blue+gren"}, 'Did you mean "green"'),
        ({"allies": "blue+green+orange"}, "every team is allied"),
        ({"allies": "blue+green, orange+green"}, "one alliance only"),
        ({"limit_winner": "bleu"}, 'Did you mean "blue"'),
        ({"objective": "hlod"}, 'Did you mean "hold"'),
        ({"ornage.objective": "rout"}, 'Did you mean "orange"'),
        ({"ruleset": "steal"}, 'Did you mean "steel"'),
        ({"round_limit": "0"}, "from 1 to"),
        ({"blue.objective": "escape"}, "no zone"),
        ({"blue.objective": "assassinate"}, "leader"),
    ],
)
def test_a_wrong_map_property_is_explained(tmp_path, values, words):
    assert_says(messages(write_map(tmp_path, GREEN, **values)), words)


def test_five_teams_are_too_many(tmp_path):
    assert_says(messages(write_map(tmp_path, GREEN, RED, unit((3, 0), "bleu"))), "5 teams", "bleu")


def test_a_zone_serves_the_map_s_objective_and_holding_takes_three_rounds(tmp_path):
    scenario = scenario_of(write_map(tmp_path, ZONE, objective="Hold"))
    assert {team.objective for team in scenario.teams} == {Objective("hold", 3)}
    assert [(zone.name, zone.purpose, zone.cells) for zone in scenario.zones] == [("Hill", "hold", ((2, 1), (3, 1)))]


def test_a_team_may_have_its_own_objective(tmp_path):
    exit_ = placed("Zone", (5, 0), team="blue")
    values = {"objective": "hold", "objective_count": 5, "Blue.objective": "escape"}
    scenario = scenario_of(write_map(tmp_path, ZONE, exit_, **values))
    assert [team.objective for team in scenario.teams] == [Objective("escape", 1), Objective("hold", 5)]
    assert [zone.purpose for zone in scenario.zones] == ["hold", "escape"]


def test_a_team_that_the_map_s_objective_does_not_suit_plays_for_a_rout(tmp_path):
    scenario = scenario_of(write_map(tmp_path, unit((4, 3), "orange", leader="true"), objective="assassinate"))
    assert [team.objective.kind for team in scenario.teams] == ["assassinate", "rout"]


def test_a_team_cannot_bring_out_more_units_than_it_has(tmp_path):
    path = write_map(tmp_path, ZONE, **{"blue.objective": "escape", "blue.objective_count": 2})
    assert_says(messages(path), "blue", "2 units and has 1")


@pytest.mark.parametrize(
    ("zone", "cells"),
    [
        (placed("Zone", (0, 0), size=(4, 4), inside="<ellipse/>"), [".zz.", "zzzz", "zzzz", ".zz."]),
        (placed("Zone", (0, 0), inside='<polygon points="0,0 50,0 0,50"/>'), ["zzz", "zz", "z"]),
        (placed("Zone", (2, 0), size=(3, 1), attributes='rotation="90"'), [".z", ".z", ".z"]),
        (placed("Zone", (-1.4, 0.4), size=(3, 0.4)), ["zz"]),
        (placed("Zone", (1.1, 0.9), inside="<point/>"), [".z"]),
    ],
)
def test_a_zone_of_any_shape_takes_the_cells_whose_centres_it_covers(tmp_path, zone, cells):
    expected = tuple((x, y) for y, row in enumerate(cells) for x, mark in enumerate(row) if mark == "z")
    assert scenario_of(write_map(tmp_path, zone, objective="hold")).zones[0].cells == expected
