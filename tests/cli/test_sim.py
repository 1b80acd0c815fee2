import csv
import json
import os
import re
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from estoc.content.rules.loading import load_rules
from estoc.world.battle import Battle
from tests.sim.rig import ROOT, wait_until
from tests.support.commands import estoc
from tests.support.tiled import status, unit, write_map

FIRST = "tests.sim.rig:First"
ODD_TEAM, ODD_NAME = "@blue", "=1+1 <b>Zoé</b> [red]"


@pytest.fixture
def call(tmp_path):
    """The arguments of a quick run, on a map whose names try to be formulas and markup."""
    units = (unit((0, 0), ODD_TEAM, ODD_NAME, facing="E"), unit((1, 0), "orange", "Barin", facing="W"))
    path = write_map(tmp_path, units=units, title="<script>")
    return ["sim", str(path), "--battles=6", f"--ai={ODD_TEAM}={FIRST}", f"--ai=orange={FIRST}"]


@pytest.fixture
def sim(call, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*flags, exits=0):
        found, said = status(*call, *flags), capsys.readouterr()
        assert found == exits, said.err
        assert "Traceback" not in said.err
        return said

    return run


def started(*arguments, **environment):
    command, pipe = [sys.executable, "-m", "estoc", *map(str, arguments)], subprocess.PIPE
    options = {"stdout": pipe, "stderr": pipe, "text": True, "start_new_session": True}
    return subprocess.Popen(command, cwd=ROOT, env=os.environ | environment, **options)


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_the_json_has_the_promised_keys_even_at_zero(sim, ruleset):
    found = json.loads(sim("--json", "--ruleset", ruleset, "--battles=2", "--ai=orange=tests.sim.rig:Chatty").out)
    assert list(found)[:6] == ["battles", "wins", "draws", "mean_rounds", "decisions", "counts"]
    assert list(found["wins"]) == [ODD_TEAM, "orange"]
    assert sum(found["wins"].values()) + found["draws"] == found["battles"] == 2
    assert {"free-attack", "back-stab", "shove", *load_rules().ruleset(ruleset).mechanics} <= found["counts"].keys()
    assert found["counts"]["spotted"] == 0


def test_the_json_is_the_same_bytes_whatever_the_jobs_and_the_hash_seed(call):
    flags = ("--json", "--battles=30", "--ai=orange=greedy")
    runs = [started(*call, *flags, f"--jobs={n}", PYTHONHASHSEED=str(n)) for n in (1, 2)]
    one, two = (run.communicate()[0] for run in runs)
    assert one == two
    assert json.loads(one)["battles"] == 30


def test_the_table_has_intervals_and_names_stay_text(sim):
    said = sim("--vary", "Barin.agility=20,80")
    assert all(words in said.out for words in ("12 battles", "95% interval", "Barin.agility", "<b>Zoé</b>", "[red]"))
    assert "battles a second" in said.err


def test_a_swap_credits_each_player(sim):
    found = json.loads(sim("--json", "--swap", "--ai=orange=greedy", "--battles=3").out)
    assert found["player_wins"].keys() == {FIRST, "greedy"}
    assert sum(found["player_wins"].values()) + found["draws"] == found["battles"] == 6


def test_an_expectation_fails_only_outside_its_range(sim):
    rate = 25 * json.loads(sim("--json", "--battles=4").out)["wins"]["orange"]
    sim("--battles=4", f"--expect=orange={rate}..{rate}", "--expect=draws=..100%")
    outside = f"..{rate - 1}" if rate else "1.."
    assert f"found {rate}.0%" in sim("--battles=4", f"--expect=Orange={outside}", exits=1).err


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--expect orage=1..2", 'Did you mean "orange"'),
        ("--expect orange=55..45", "the lower first"),
        ("--ai orange=gredy", 'Did you mean "greedy"'),
        ("--ai pink=greedy", 'no team "pink"'),
        ("--ai orange=no_such_module:Player", "cannot be loaded"),
        ("--vary a=1 --vary b=2", "one key"),
        ("--out rows.xls", ".csv or .jsonl"),
        ("--resume", "--out"),
        ("--log --json", "cannot go with"),
        ("--battles 0", "--battles"),
        ("--cluster=", "dask scheduler"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(sim, flags, words):
    assert words in sim(*flags.split(), exits=2).err


@pytest.mark.parametrize(
    ("module", "flag", "extra"), [("jinja2", "--report", "report"), ("distributed", "--cluster", "cluster")]
)
def test_a_missing_extra_names_its_install(sim, monkeypatch, module, flag, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert re.search(rf'"{extra}".* -m pip install {module}', sim(flag, "", exits=2).err)


def test_a_scheduler_that_does_not_answer_is_named(sim, monkeypatch):
    monkeypatch.setattr("estoc.sim.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"No Dask scheduler answers at {address}" in sim("--cluster", address, exits=1).err


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_run_torn_anywhere_resumes_to_the_same_file_and_figures(sim, tmp_path, name):
    flags = ("--json", "--out", name, "--battles=3", "--vary=numbers.prone=-15,-5")
    figures, whole = sim(*flags).out, (tmp_path / name).read_bytes()
    for length in (0, 9, len(whole) * 2 // 3, len(whole) - 1, len(whole)):
        (tmp_path / name).write_bytes(whole[:length])
        assert sim(*flags, "--resume").out == figures
        assert (tmp_path / name).read_bytes() == whole
    assert json.loads(sim(*flags, "--resume", "--battles=4").out)["battles"] == 8
    assert "more --battles" in sim(*flags, "--resume", exits=1).err


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_file_from_elsewhere_is_never_touched(sim, tmp_path, name):
    sim("--out", name, "--seed=2")
    for content in ((tmp_path / name).read_bytes()[:-5], b"my notes", b"my,notes\n\xff\n"):
        (tmp_path / name).write_bytes(content)
        assert "not from this run" in sim("--out", name, "--resume", exits=1).err
        for flag in ("--out", "--report", "--save"):
            assert "--force" in sim(flag, name, exits=1).err
        assert (tmp_path / name).read_bytes() == content
    sim("--out", name, "--force")
    assert "6 of 6" in sim("--out", name, "--resume").err


def test_a_missing_row_is_named(sim, tmp_path):
    sim("--out=rows.csv")
    lines = (tmp_path / "rows.csv").read_bytes().splitlines(keepends=True)
    (tmp_path / "rows.csv").write_bytes(b"".join(lines[:2] + lines[3:]))
    assert "line 3 is damaged" in sim("--out=rows.csv", "--resume", exits=1).err


def test_no_cell_of_the_csv_is_a_formula(sim, tmp_path):
    sim("--out=rows.csv")
    with (tmp_path / "rows.csv").open(encoding="utf-8") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert {f"'{ODD_NAME}.dealt", f"'{ODD_TEAM}"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "@"))]


def test_one_battle_of_a_run_can_be_told_saved_and_verified(sim, tmp_path):
    sim("--out=rows.jsonl", "--swap")
    row = json.loads((tmp_path / "rows.jsonl").read_text("utf-8").splitlines()[3])
    told = sim("--swap", "--only=4", "--log", "--save=four.estoc").out
    battle = Battle.restore(tmp_path / "four.estoc")
    assert (battle.seed, battle.result.winner, len(battle.decisions)) == (row["seed"], row["winner"], row["decisions"])
    assert battle.setup.scenario.scenery
    assert told.splitlines()[-1].startswith(f"{row['winner']} wins")
    assert status("replay", "four.estoc", "--verify") == 0


def test_a_crash_is_saved_while_the_run_goes_on_and_then_fails(sim, tmp_path):
    flags = ("--json", "--battles=9", "--ai=orange=tests.sim.rig:Brittle", "--out=rows.csv")
    said = sim(*flags, exits=1)
    found, saves = json.loads(said.out), sorted((tmp_path / "crashes").glob("*.estoc"))
    assert 0 < len(saves) == found["crashes"] == 9 - found["battles"] < 9
    battle = Battle.restore(saves[0])
    assert battle.decision.team == "orange"
    assert f"(seed {battle.seed}) crashed: ZeroDivisionError" in said.err
    assert "in fail" in saves[0].with_suffix(".txt").read_text("utf-8")
    assert sim(*flags, "--resume", exits=1).out == said.out


def test_the_report_stands_alone_and_names_stay_text(sim, tmp_path):
    for flags in ((), ("--vary=Barin.agility=20,80", "--swap", "--battles=2")):
        sim("--report=report.html", *flags)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert all(link.startswith(("data:", "#")) for link in re.findall(r'(?:href|src)="([^"]*)', page))
    assert all(words in page for words in ("&lt;b&gt;Zoé", "data:image/png", "The effect of Barin.agility"))
    assert "<script" not in page
    assert re.search(r"<title>[01],0: \d+</title>", page)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ctrl_c", [True, False])
def test_ctrl_c_or_a_kill_keeps_the_rows_and_leaves_no_process(call, sim, tmp_path, ctrl_c):
    rows = tmp_path / "rows.jsonl"
    flags = ("--json", "--out", rows, "--jobs=2")
    run = started(*call, *flags, "--battles=1000000")
    try:
        wait_until(lambda: run.poll() is not None or len(psutil.Process(run.pid).children()) >= 2)
        size = rows.stat().st_size
        wait_until(lambda: rows.stat().st_size > size)
        assert "another run" in sim(*flags, "--resume", exits=1).err
        os.killpg(run.pid, signal.SIGINT) if ctrl_c else run.kill()
        # The workers share these pipes, which therefore close only when the last of them has gone.
        out, err = run.communicate(timeout=60)
    finally:
        run.kill()
    assert "Traceback" not in err
    assert not ctrl_c or (run.returncode, json.loads(out)["unplayed"] > 0, "--resume" in err) == (130, True, True)
    battles = f"--battles={len(rows.read_bytes().splitlines()) + 1}"
    assert sim(*flags, "--resume", battles).out == sim("--json", "--jobs=1", battles).out


@pytest.mark.parametrize(("one", "other"), [("--out", "--report"), ("--out", "--save"), ("--report", "--save")])
def test_two_flags_cannot_name_one_file(sim, tmp_path, one, other):
    run = sim(one, tmp_path / "r.csv", other, tmp_path / "sub" / ".." / "R.csv", "--force", exits=2)
    assert "same file" in run.err
    assert not list(tmp_path.glob("*.csv"))


def test_the_log_is_in_the_players_language(sim, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "Barin joue" in sim("--log").out


def test_between_two_units_that_ask_nothing_control_changes_hands_at_each_turn():
    players = ("--ai", "blue=tests.sim.rig:Idle", "--ai", "orange=tests.sim.rig:Idle")
    run = estoc("sim", "duel", "--battles", 1, "--json", "--vary", "round_limit=5", *players)
    assert json.loads(run.out)["hand_changes_a_round"] == (2 * 5 - 1) / 5


def test_a_value_that_changes_nothing_differs_by_nothing(sim):
    first, second = json.loads(sim("--json", "--swap", "--vary=round_limit=50,60").out)["vary"]["values"]
    assert first["difference"]["orange"] == {"mean": 0, "interval": [0, 0]}
    assert second["difference"]["orange"] == {"mean": 0, "interval": [-0.3465, 0.3465]}  # 1.96 √(2/8 / 8)


def test_two_sets_of_rules_are_compared_on_the_same_seeds(tmp_path):
    (tmp_path / "steel.toml").write_text(
        "[units.peasant]\nlevel = 10\ndexterity = 95\nweapon = 'greatsword'\narmour = 'full-plate'\n"
    )
    (folder := tmp_path.parent / f"{tmp_path.name}-map").mkdir()
    path = write_map(folder, units=(unit((0, 0), unit="peasant"), unit((1, 0), "orange")), round_limit=200)
    found = json.loads(estoc("sim", path, "--battles", 8, "--against", tmp_path, "--json", "--jobs", 1).out)["vary"]
    before, after = found["values"]
    change = after["difference"]["blue"]
    assert (found["key"], after["value"]) == ("rules", str(tmp_path))
    assert change["mean"] == (after["wins"]["blue"] - before["wins"]["blue"]) / 8
    assert change["interval"][0] > 0


@pytest.mark.parametrize(("vary", "warned"), [("knight.agility=30,60", True), ("swordsman.agility=5,95", False)])
def test_a_sweep_of_something_that_is_not_in_play_gets_a_warning(vary, warned):
    run = estoc("sim", "duel", "--battles=2", "--jobs=1", "--vary", vary)
    assert (run.status, "gave the very same battles" in run.err) == (0, warned)
