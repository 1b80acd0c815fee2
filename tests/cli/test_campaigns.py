"""`estoc sim`, `check` and `play` of a campaign."""

import json

import pytest

from tests.support.campaigns import RULESETS, chapter_map, write_campaign
from tests.support.commands import estoc


def test_sim_lists_every_chapter_and_gives_no_second_tries(tmp_path):
    chapter_map(tmp_path, "two", ending="win orange")
    path = write_campaign(tmp_path, {"one": {"next": "two"}, "two": {"next": "three"}, "three": {}})
    figures = json.loads(estoc("sim", path, "--battles=3", "--json", "--jobs=1").out)
    counts = {name: (each["played"], each["won"]) for name, each in figures["chapters"].items()}
    assert (figures["completed"], counts) == (0, {"one": (3, 3), "two": (3, 0), "three": (0, 0)})
    again = json.loads(estoc("sim", path, "--battles=1", "--tries=4", "--json").out)
    assert again["chapters"]["two"] == {"played": 4, "won": 0}


def test_sim_stops_on_roads_that_go_round_for_ever(tmp_path):
    run = estoc("sim", write_campaign(tmp_path, {"one": {"next": "one"}}), "--battles=1")
    assert "Completed: 0." in run.out


@pytest.mark.parametrize("ruleset", RULESETS)
def test_sim_fights_and_makes_camp_under_each_ruleset(tmp_path, ruleset):
    chapter_map(tmp_path, "two", ending="")
    path = write_campaign(tmp_path, {"one": {"next": "two", "reward": 300}, "two": {}}, most_fighters=4)
    figures = json.loads(estoc("sim", path, "--battles=1", "--json", f"--ruleset={ruleset}").out)
    assert (figures["ruleset"], figures["completed"]) == (ruleset, 1)


@pytest.mark.parametrize("flag", ["--swap", "--ai=red=greedy", "--difficulty=harsh"])
def test_sim_refuses_what_does_not_go_with_this_campaign(tmp_path, flag):
    assert estoc("sim", write_campaign(tmp_path, {"one": {}}), flag).status == 2


def test_check_names_the_file_the_place_and_the_cause(tmp_path):
    path = write_campaign(tmp_path, {"one": {"next": "towr"}, "tower": {}})
    run = estoc("check", path)
    assert run.status == 1
    assert f'{path}: chapters.one.next.1.chapter: there is no chapter "towr". Did you mean "tower"?' in run.err
