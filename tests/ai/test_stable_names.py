"""What docs/computer.md promises to the author of a player."""

import re
from pathlib import Path

import pytest

from estoc import Battle
from estoc.ai.players import make_player, play_out
from estoc.content.maps.objectives import Objective
from estoc.content.maps.scenario import Zone
from tests.support.missions import BLUE, on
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


def test_every_name_that_the_page_promises_is_there():
    task, zone = on("enter", cells=((1, 0),), who=BLUE, task="Go"), Zone("Gate", "escape", ((0, 0),))
    battle = staged("A . B @", A=unit(), B=unit(), triggers=(task,), zones=(zone,))
    view, decision = battle.view("blue"), battle.decision
    objects = {
        "decision": decision,
        "option": decision.options[0],
        "view": view,
        "imagined": view.imagine(1),
        "unit": view.unit("A"),
        "matchup": view.matchup("A", "B"),
        "route": view.route((1, 0)),
        "board": view.board,
        "terrain": view.board.terrain((0, 0)),
        "prop": view.props[0],
        "team": view.teams[0],
        "task": view.tasks[0],
        "objective": view.objective,
        "zone": view.zones[0],
    }
    page = (Path(__file__).parents[2] / "docs" / "computer.md").read_text(encoding="utf-8")
    rows = page.split("| object | names |\n|---|---|\n")[1].split("\n\n")[0].splitlines()
    owners = []
    for row in rows:
        _, owner, names, _ = row.split("|")
        owners += re.findall(r"`(\w+)`", owner)
        assert [name for name in re.findall(r"`(\w+)[^`]*`", names) if not hasattr(objects[owners[-1]], name)] == []
    assert set(owners) == set(objects)
