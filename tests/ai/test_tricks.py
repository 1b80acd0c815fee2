"""Flight, waiting and camping do not pay. docs/figures.md has the rates."""

from pathlib import Path

import pytest

import estoc
from estoc.ai.players import play_out
from estoc.files import shipped
from tests.support.players import THINKERS
from tests.support.staging import staged, unit


@pytest.fixture(autouse=True)
def bots(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "cases" / "bots")


@THINKERS
@pytest.mark.parametrize("bot", ["cheap:Coward", "tests.support.tricks:Circler"])
def test_one_who_only_flees_loses_even_if_never_caught(player, bot):
    picture = "\n".join(["A" + " ." * 11 + " B", *[". " * 13] * 8])
    sides = {"A": unit("peasant", agility=70), "B": unit("champion", facing="W")}
    battle = staged(picture, **sides, round_limit=12, tie_breaks=("centre", "health"))
    assert play_out(battle, {"blue": estoc.player(bot), "orange": estoc.player(player)}).result.winner == "orange"


def test_master_beats_a_runaway_by_the_tie_break_where_a_clash_would_be_a_toss_up():
    picture = "\n".join(["A" + " ." * 11 + " B", *[". " * 13] * 8])
    sides = {"A": unit(), "B": unit(facing="W")}
    battle = staged(picture, ruleset="crystal", **sides, round_limit=12, tie_breaks=("centre", "health"))
    play_out(battle, {"blue": estoc.player("cheap:Coward"), "orange": estoc.player("master")})
    assert (battle.result.winner, battle.result.reason) == ("orange", "limit")


@pytest.mark.parametrize("bot", ["Waiter", "Pouncer", "CornerCamper", "CentreCamper", "Kiter"])
def test_master_goes_and_beats_a_weaker_side_that_will_not_come_to_it(bot):
    picture = "\n".join(["A . . . . . . . . B", *[". . . . . . . . . ."] * 2, "C . . . . . . . . ."])
    battle = staged(picture, A=unit("rogue"), C=unit("archer"), B=unit("peasant", facing="W"), round_limit=10)
    players = {"blue": estoc.player("master"), "orange": estoc.player(f"tests.support.tricks:{bot}")}
    assert play_out(battle, players).result.winner == "blue"


@pytest.mark.parametrize("bot", ["Waiter", "Pouncer"])
def test_master_does_not_stand_off_from_a_polearm_while_it_loses_the_tie_break(bot):
    rows = [". " * 17] * 3
    picture = "\n".join([*rows, "A" + " ." * 7 + " B" + " ." * 8, *rows])
    spent, holder = unit("archer", gauges_left={"ammunition": 0}), unit("spearman", facing="W")
    battle = staged(picture, A=spent, B=holder, round_limit=30, tie_breaks=("centre", "health"))
    play_out(battle, {"blue": estoc.player("master"), "orange": estoc.player(f"tests.support.tricks:{bot}")})
    assert (battle.result.reason, battle.result.rounds < 25) == ("rout", True)


def test_master_leaves_the_charge_to_an_equal_foe_who_is_losing_the_tie_break():
    rows = [". " * 17] * 3
    picture = "\n".join([*rows, ". " * 7 + "A" + " ." * 8 + " B", *rows])
    battle = staged(picture, A=unit("knight"), B=unit("knight", facing="W"), round_limit=10, tie_breaks=("centre",))
    play_out(battle, {"blue": estoc.player("master"), "orange": estoc.player("tests.support.tricks:Pouncer")})
    assert (battle.result.winner, battle.result.reason) == ("blue", "limit")
    assert all(each.health == each.gauges["health"].full for each in battle.view("blue").units)


def test_master_does_not_stand_and_be_shot_for_the_sake_of_the_tie_break():
    rows = [". " * 21] * 3
    picture = "\n".join([*rows, ". " * 10 + "A" + " ." * 7 + " B . C", ". " * 10 + "D" + " ." * 10, *rows[1:]])
    sides = {"A": unit("rogue"), "D": unit("rogue", team="blue")}
    sides |= {"B": unit("spearman", facing="W"), "C": unit("archer", team="orange", facing="W")}
    battle = staged(picture, ruleset="riposte", **sides, round_limit=8, tie_breaks=("centre",))
    play_out(battle, {"blue": estoc.player("master"), "orange": estoc.player("tests.support.tricks:Waiter")})
    assert any(event.motion == "blow" and event.unit in ("A", "D") for event in battle.view("blue").events(0))


def test_master_does_not_wait_for_a_tie_break_that_health_decides_first():
    rows = [". " * 17] * 3
    picture = "\n".join([*rows, ". " * 7 + "A" + " ." * 8 + " B", *rows])
    battle = staged(picture, A=unit("rogue"), B=unit("rogue", facing="W"), tie_breaks=("health", "centre"))
    play_out(battle, {"blue": estoc.player("master"), "orange": estoc.player("tests.support.tricks:Waiter")})
    assert battle.result.reason == "rout"


def test_master_shoots_from_nearer_the_centre_than_its_target_stands():
    rows = [". " * 21] * 3
    picture = "\n".join([*rows, ". " * 6 + "A" + " ." * 7 + " B" + " ." * 6, *rows])
    sides = {"A": unit("archer"), "B": unit("peasant", facing="W")}
    battle = staged(picture, **sides, tie_breaks=("centre",))
    players = {"blue": estoc.player("master"), "orange": estoc.player("tests.support.tricks:Waiter")}
    while (view := battle.view(battle.decision.team)).round == 1:
        battle.play(players[view.team].choose(view, battle.decision))
    assert battle.view("blue").centre_rounds == {"blue": 1}


@pytest.mark.parametrize("path", sorted(shipped("maps").glob("*.tmx")), ids=lambda path: path.stem)
def test_every_shipped_map_says_who_wins_when_time_runs_out(path):
    scenario = estoc.Battle.load(path, seed=1).setup.scenario
    assert scenario.limit_winner or scenario.tie_breaks
