"""What docs/simulating.md promises to the author of a player."""

from pathlib import Path

import pytest

from estoc import Battle
from estoc.ai.players import make_player, play_out
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Zone
from tests.support.staging import staged, unit


@pytest.fixture
def bots(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "cases" / "bots")


def test_a_stored_bot_runs_from_its_foe_and_never_attacks(bots):
    battle = Battle.load("duel", seed=1)
    play_out(battle, {"blue": make_player("cheap:Coward"), "orange": make_player("greedy")})
    runner = next(each.name for each in battle.units if each.team == "blue")
    assert any(event.kind == "step" and event.unit == runner for event in battle.events)
    assert not any(event.kind == "hurt" and event.other == runner for event in battle.events)


def test_a_stored_bot_finds_the_exit_through_a_door(bots):
    zones, objectives = (Zone("Gate", "escape", ((0, 0),)),), {"blue": Objective("escape")}
    battle = staged(". . + . . A # B", A=unit(), B=unit(), zones=zones, objectives=objectives)
    play_out(battle, {"blue": make_player("cheap:Runner"), "orange": make_player("cheap:Coward")})
    assert battle.result.reason == "escape"


def test_a_player_can_read_a_units_numbers_and_what_it_could_do_from_a_cell():
    view = staged("A . . B", A=unit("knight", facing="E"), B=unit(facing="W")).view("blue")
    knight = view.unit("A")
    assert (knight.pace, knight.attack_range, knight.gauges["health"]) == (4, 1, (knight.health, knight.health))
    assert ["strike B" in map(str, view.options_from(cell)) for cell in ((1, 0), (2, 0))] == [False, True]
