import json

from tests.support.tiled import status


def test_the_kit_s_own_check_command_passes_its_first_map(tmp_path):
    folder = tmp_path / "my maps"
    assert status("new", folder) == 0
    command = json.loads((folder / "estoc.tiled-project").read_bytes())["commands"][0]
    assert (
        status(*(folder / "first-battle.tmx" if word == "%mapfile" else word for word in command["arguments"].split()))
        == 0
    )


def test_no_file_is_overwritten_and_missing_ones_are_written(tmp_path, capsys):
    (tmp_path / "first-battle.tmx").write_text("mine")
    assert status("new", tmp_path) == 0
    assert (tmp_path / "first-battle.tmx").read_text() == "mine"
    assert (tmp_path / "tilesets" / "field.tsx").is_file()
    assert "Kept as they were: first-battle.tmx." in capsys.readouterr().out


def test_a_file_is_not_a_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert status("new", tmp_path / "notes") == 1
    assert "is a file" in capsys.readouterr().err
