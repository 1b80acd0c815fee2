"""A map's triggers in the terminal and in `sim`."""

import csv
import json
import re

import pytest

from estoc.cli.terminal.console import Speech, show
from tests.support.commands import estoc
from tests.support.tiled import placed, unit, write_map

IDLE = "tests.sim.rig:Idle"


@pytest.fixture
def mission(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_map(
        tmp_path,
        placed("Trigger", (0, 3), "Opening", when="start", do="say: Night falls."),
        placed("Trigger", (0, 3), "Dawn", when="round", repeat="true", do="add days"),
        placed("Trigger", (1, 0), "Bell", when="use", who="blue", task="Ring it", do="ask it: Stay? | Yes | No = go"),
        placed("Trigger", (0, 3), "Away", when="flag", what="go", do="win blue"),
        placed("Door", (3, 0), key="Iron key"),
        units=(unit((0, 0), "blue", "Maud", carries="Iron key"), unit((5, 3), "orange", "Barin")),
        round_limit=3,
        **{"orange.player": "random"},
    )


def play(mission, typed, *flags):
    return estoc("play", mission, "--text", "--seed", 1, *flags, typed=typed).out


def test_a_question_is_asked_whatever_the_pace_and_can_end_the_mission(mission):
    out = play(mission, "use bell\n2\n", "--pace", "never", "--ai", f"orange={IDLE}")
    assert re.search(r"Stay\?.*\n  1\. choose 1  \(Yes\)\n  2\. choose 2  \(No\)", out)
    assert re.search(r"blue wins.*\n$", out)


def test_tasks_locks_and_items_are_shown_and_the_story_can_be_read_again(mission):
    out = play(mission, "goal\nmap\nunits\nstory\nabandon\n", "--ai", f"orange={IDLE}")
    assert "Task: Ring it (at 1,0)" in out
    assert re.search(r"\n  0MA.@\*\. \*\. \+\+", out)
    assert "carries Iron key" in out
    assert out.count("Night falls.") == 2


@pytest.mark.parametrize(("flags", "asked"), [((), False), (("--ai", "orange=human"), True)])
def test_a_team_is_played_by_whom_the_map_names_unless_told_otherwise(mission, flags, asked):
    assert ("orange>" in play(mission, "end\nend\nabandon\n", *flags)) is asked


@pytest.mark.parametrize(("answers", "pauses"), [(["", "", ""], 3), (["", "s"], 2)])
def test_a_person_steps_through_dialogue_or_skips_it(monkeypatch, capsys, answers, pauses):
    asked = []
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: asked.append(prompt) or answers.pop(0))
    show(map(Speech, "abcd"))
    assert (len(asked), capsys.readouterr().out.split()) == (pauses, list("abcd"))


def test_sim_counts_each_trigger_and_names_those_that_never_fire(mission):
    flags = ("sim", mission, "--battles", 2, "--ai", f"blue={IDLE}", "--ai", f"orange={IDLE}")
    run = estoc(*flags, "--json", "--out", "r.csv", "--report", "r.html")
    found = json.loads(run.out)
    assert (found["triggers"], found["never_fired"]) == (
        {"Opening": 2, "Dawn": 6, "Bell": 0, "Away": 0},
        ["Bell", "Away"],
    )
    assert [row["trigger.Dawn"] for row in csv.DictReader((mission.parent / "r.csv").read_text().splitlines())] == [
        "3"
    ] * 2
    assert estoc(*flags, "--json", "--out", "r.csv", "--resume").out == run.out
    assert "Never fired: Bell, Away." in estoc(*flags).out
    assert "Never fired: Bell, Away." in (mission.parent / "r.html").read_text("utf-8")


def test_sim_seats_the_maps_player_and_refuses_to_trade_a_missions_ground(mission):
    assert json.loads(estoc("sim", mission, "--battles", 1, "--json").out)["players"]["orange"] == "random"
    assert "mission" in estoc("sim", mission, "--swap", "--ai", "orange=greedy").err


def test_check_names_a_verb_or_a_kind_of_question_that_does_not_exist(tmp_path):
    drill = placed("Trigger", (0, 3), "Drill", when="play", what="parri, move, flurry", do="say: Good.")
    checked = estoc("check", write_map(tmp_path, drill, **{"blue.asked": "defense"}))
    said = checked.out + checked.err
    assert '"parri" is no action or answer. Did you mean "parry"?' in said
    assert '"move" sets off no "play" trigger' in said
    assert '"defense" is no kind of question. Did you mean "defence"?' in said
    assert "flurry" not in said


def test_a_lesson_is_played_in_the_terminal():
    out = play("lessons/steel", "high-guard\nabandon\n")
    assert "Task done: Take the High guard" in out
