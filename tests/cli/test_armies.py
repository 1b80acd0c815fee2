"""Armies in `Battle.load`, `play`, `sim` and `tournament`."""

import json
from pathlib import Path

import pytest

from estoc import Battle, FileError, UsageError
from estoc.content.home import place_for
from estoc.content.user.armies import Soldier
from estoc.content.user.army_files import write_army
from estoc.sim.runner import Runner
from estoc.sim.schedule import make_schedule
from estoc.world.setup import Setup
from tests.support.commands import estoc

ON_DUEL = ("--map", "duel", "--jobs", 1)


@pytest.fixture(autouse=True)
def army_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_army(Path("giants.json"), "steel", (Soldier("colossus"),) * 3)
    write_army(Path("&b;.json"), "steel", (Soldier("peasant"),))
    write_army(Path("one.json"), "steel", (Soldier("peasant", {"weapon": "sling"}),))


def kinds(battle, team):
    return [unit.kind for unit in battle.units if unit.team == team]


def test_an_army_is_a_file_a_saved_name_or_a_list_whatever_it_costs():
    write_army(place_for("armies", "My giants"), "steel", (Soldier("colossus"),) * 3)
    for army in ("giants.json", Path("giants.json"), "My giants", ["colossus"] * 3):
        battle = Battle.load("duel", armies={"Blue": army})
        assert (kinds(battle, "blue"), kinds(battle, "orange")) == (["colossus"] * 3, ["swordsman"])


@pytest.mark.parametrize(
    ("armies", "ruleset", "error", "words"),
    [
        ({"bleu": "one.json"}, "steel", UsageError, '"blue"'),
        ({"blue": "none.json"}, "steel", FileError, "none.json"),
        ({"blue": "one.json"}, "wits", FileError, 'for the ruleset "steel"'),
        ({"blue": ["knigt"]}, "steel", UsageError, '"knight"'),
        ({"blue": []}, "steel", UsageError, "from 1 to 20"),
    ],
)
def test_a_wrong_army_is_named(armies, ruleset, error, words):
    with pytest.raises(error, match=words):
        Battle.load("duel", ruleset, armies=armies)


def test_play_fields_an_army():
    assert "(orange, Colossus)" in estoc("play", "duel", "--text", "--army", "orange=giants.json", typed="units\n").out


@pytest.mark.parametrize("sizes", [(1, 11), (6, 2), (20, 20), (2, 2)])
def test_armies_of_any_sizes_trade_ground(sizes):
    def cells(setup, team):
        return {unit.cell for unit in setup.scenario.units if unit.team == team}

    blue, orange = ["knight"] * sizes[0], ["slinger"] * sizes[1]
    setup = Setup.load("ford", armies={"blue": blue, "orange": orange})
    swapped = Runner(make_schedule(setup, {}, 1, 1, swap=True)).setups[1]
    mirrored = Setup.load("ford", armies={"blue": orange, "orange": blue})
    assert (cells(swapped, "blue"), cells(swapped, "orange")) == (cells(mirrored, "orange"), cells(mirrored, "blue"))
    assert kinds(Battle(swapped), "blue") == blue


def test_the_smaller_army_keeps_a_leader_on_the_others_ground():
    setup = Setup.load("gatehouse", armies={"blue": ["knight"]})
    swapped = Runner(make_schedule(setup, {}, 1, 1, swap=True)).setups[1]
    assert sorted(unit.team for unit in swapped.scenario.units if unit.leader) == ["blue", "orange"]


def test_sim_credits_an_army_on_both_grounds():
    flags = ("--army", "blue=one.json", "--army", "orange=giants.json", "--swap", "--battles", 2, "--json")
    assert json.loads(estoc("sim", "duel", *flags).out)["wins"] == {"blue": 0, "orange": 4}


def test_a_tournament_of_armies_ranks_them_and_writes_a_page():
    run = estoc("tournament", "&b;.json", "giants.json", *ON_DUEL, "--battles", 3, "--json", "--report", "t.html")
    (best, giants), (worst, _) = json.loads(run.out)["entrants"].items()
    assert (best, worst, giants["wins"], giants["interval"][0] > 1500) == ("giants", "&b;", 6, True)
    assert "&amp;b;" in Path("t.html").read_text("utf-8")


def test_a_tournament_of_players_goes_on_after_a_crash():
    run = estoc("tournament", "greedy", "tests.sim.rig:First", "tests.sim.rig:Dizzy", *ON_DUEL, "--battles", 1)
    assert (run.status, "2 battles on duel" in run.out, "4 battles crashed" in run.err) == (1, True, True)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("greedy", "from 2"),
        ("greedy greedy", "twice"),
        ("greedy one.json", "only armies"),
        ("greedy tactitian", '"tactician"'),
        ("greedy random --map brawl", "two sides"),
        ("one.json giants.json --report one.json --force", "same file"),
    ],
)
def test_a_wrong_tournament_says_how_to_mend_it(call, words):
    run = estoc("tournament", *call.split())
    assert (run.status, words in run.err) == (2, True)
