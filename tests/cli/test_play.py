import json
import re
import subprocess
import sys

import pytest

from estoc import Battle
from estoc.content.rules.loading import load_rules
from estoc.world.saves import save_file
from tests.support.commands import estoc
from tests.support.staging import staged, unit

EVERY_COMMAND = "help\nmap\nmap 0,0\nunits\nsheet\nodds 1\nlook 1,1\ngoal\nrules\nlog\norders\n\nundo\nnonsense\n"


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_a_whole_battle_can_be_played_in_the_terminal(ruleset):
    run = estoc(
        "play",
        "duel",
        "--text",
        "--ruleset",
        ruleset,
        "--seed",
        1,
        "--ai",
        "orange=greedy",
        typed=EVERY_COMMAND + "1\n2\n3\n0\n" * 1500,
    )
    assert (run.status, run.err) == (0, "")
    assert re.search(r"(wins: .*|is a draw)\n$", run.out)


def test_leaving_saves_and_the_save_resumes():
    first = estoc("play", "ford", "--text", "--seed", 1, typed="end\n")
    path = re.search(r' play --text "(.*)"', first.out)[1]
    assert Battle.restore(path).decisions == ["end"]
    assert "wins: the enemy concedes" in estoc("play", path, "--text", typed="concede\n").out


def test_saving_never_overwrites_a_file_that_is_not_a_save(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    assert "left alone" in estoc("play", "duel", "--text", typed=f"save {notes}\n").out
    assert notes.read_text() == "mine"


def test_the_terminal_shows_a_team_only_what_it_sees(tmp_path):
    battle = staged("A . . . . . . . . B", A=unit(facing="W"), B=unit("rogue"), fog=True)
    battle.save(path := tmp_path / "fog.estoc")
    out = estoc("play", path, "--text", "--ai", "orange=greedy", typed="map\nunits\nlog\nlook 9,0\nsheet B\n").out
    assert not re.search(r"\b[Bb]\b|Rogue", out)
    assert "No unit of that name is in sight" in out


def test_names_cannot_drive_the_terminal(tmp_path):
    (units := tmp_path / "steel" / "units").mkdir(parents=True)
    for kind in load_rules().ruleset("steel").roster:
        (units / f"{kind}.toml").write_text('title = "\\u001b[31m[bold]é"', encoding="utf-8")
    out = estoc("play", "duel", "--text", "--rules", tmp_path, typed="units\n").out
    assert "\x1b" not in out
    assert "\\x1b[31m[bold]é" in out


@pytest.mark.parametrize(
    ("arguments", "status", "advice"),
    [
        (["frod"], 1, "ford"),
        (["ford", "--ai", "bleu=greedy"], 2, "blue"),
        (["ford", "--ai", "blue"], 2, "="),
        (["gone.estoc"], 1, "gone.estoc"),
    ],
)
def test_a_wrong_call_or_file_is_explained(arguments, status, advice):
    run = estoc("play", *arguments, "--text")
    assert (run.status, advice in run.err) == (status, True)


@pytest.fixture
def finished(tmp_path):
    battle = Battle.load("raid", seed=1)
    battle.play("end")
    battle.concede("orange")
    battle.save(path := tmp_path / "raid.estoc")
    return path


def test_a_replay_prints_the_whole_log_or_one_teams(finished):
    whole, own = (estoc("replay", finished, "--text", *eyes).out.splitlines() for eyes in ([], ["--eyes", "orange"]))
    assert whole == [str(event) for event in Battle.restore(finished).events]
    assert 0 < len(own) < len(whole)


def test_verify_passes_a_sound_save_and_names_where_another_parts(finished):
    assert estoc("replay", finished, "--verify").status == 0
    file = json.loads(finished.read_bytes())
    file["battle"]["decisions"][0] = "fly"
    file["checksum"] = save_file.checksum(json.dumps(file["battle"]).encode())
    finished.write_text(json.dumps(file))
    run = estoc("replay", finished, "--verify")
    assert (run.status, 'decision 1, "fly"' in run.err) == (1, True)


def test_a_closed_pipe_is_no_traceback():
    command = [sys.executable, "-m", "estoc", "play", "ford", "--text", "--ai", "blue=random", "--ai", "orange=random"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.close()
        assert child.stderr.read() == b""
