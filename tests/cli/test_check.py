import json
import os
import subprocess
import sys

from tests.support.tiled import status, unit, write_map


def test_json_is_one_line_a_map_and_nothing_else(tmp_path):
    path = write_map(tmp_path, rows=["...#..", *["......"] * 3])
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    command = [sys.executable, "-c", "from estoc.cli.main import main; main()", "check", "gone.tmx", path, "--json"]
    run = subprocess.run(command, capture_output=True, text=True, env=environment)
    missing, sound = map(json.loads, run.stdout.splitlines())
    assert run.returncode == 1
    assert list(missing) == ["problems"]
    assert missing["problems"][0]["severity"] == "error"
    assert sound["terrain"][0][2:4] == ["floor", "wall"]
    assert sound["units"][1] == {"team": "orange", "unit": "swordsman", "x": 5, "y": 3, "facing": "N"}
    assert sound["problems"] == []


def test_warnings_go_to_standard_error_as_plain_text_and_do_not_fail(tmp_path, capsys):
    assert status("check", write_map(tmp_path, unit((1, 1), name="[red]\x9bOdo", facng="S"))) == 0
    out, err = capsys.readouterr()
    assert "ready to play (6×4 cells, 2 blue, 1 orange): 1 warning." in out
    assert err.startswith("warning: ")
    assert "[red]\\x9bOdo" in err


def test_a_broken_rules_folder_beside_the_map_is_one_of_its_problems(tmp_path, capsys):
    (tmp_path / "rules" / "steel" / "units").mkdir(parents=True)
    (tmp_path / "rules" / "steel" / "units" / "knight.toml").write_text('agility = "high"')
    assert status("check", write_map(tmp_path), "--json") == 1
    assert "knight.toml" in json.loads(capsys.readouterr().out)["problems"][0]["message"]


def test_an_unknown_ruleset_or_option_is_a_wrong_call():
    assert status("check", "ford", "--ruleset", "steal") == 2
    assert status("check", "ford", "--option", "sneak=once") == 2
