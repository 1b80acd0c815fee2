import pytest

from estoc.world.battle import Battle
from tests.support.commands import estoc
from tests.support.tiled import status


def generate(path, *flags):
    return status("generate", "--seed", "7", "--size", "small", "-o", path, *flags)


def test_a_field_passes_check_from_any_folder(tmp_path, capsys):
    assert generate(tmp_path / "new" / "a.tmx", "--look", " Keep", "--objective", "HOLD", "--teams", "4") == 0
    (tmp_path / "new").rename(tmp_path / "moved")
    assert status("check", tmp_path / "moved" / "a.tmx") == 0
    assert "no problems" in capsys.readouterr().out


def test_the_command_that_it_reports_writes_the_same_bytes(tmp_path, capsys):
    assert status("generate", "-o", tmp_path / "a.tmx") == 0
    command = capsys.readouterr().out.splitlines()[0].partition("made by: estoc ")[2]
    assert status(*command.split(), "-o", tmp_path / "b.tmx") == 0
    assert (tmp_path / "a.tmx").read_bytes() == (tmp_path / "b.tmx").read_bytes()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (("--look", "forrest"), "forest"),
        (("--size", "20x14"), "medium"),
        (("--objective", "win"), "assassinate"),
        (("--teams", "1"), "2 to 4"),
        (("--teams", "5"), "2 to 4"),
        (("-o", "a.png"), ".tmx"),
    ],
)
def test_a_bad_value_is_named_and_nothing_is_written(tmp_path, capsys, flags, advice):
    assert generate(tmp_path / "a.tmx", *flags) == 2
    assert advice in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_different_map_is_replaced_only_by_force(tmp_path, capsys):
    (path := tmp_path / "a.tmx").write_text("mine")
    assert generate(path) == 1
    assert "--force" in capsys.readouterr().err
    assert (path.read_text(), list(tmp_path.iterdir())) == ("mine", [path])
    assert generate(path, "--force") == 0
    assert generate(path) == 0


@pytest.mark.parametrize(("name", "expected"), [("keep.png", 0), ("keep.tsx", 1)])
def test_a_designer_s_tileset_is_never_replaced(tmp_path, capsys, name, expected):
    (tmp_path / "tilesets").mkdir()
    (own := tmp_path / "tilesets" / name).write_text("mine")
    assert generate(tmp_path / "a.tmx", "--look", "keep", "--force") == expected
    assert name in capsys.readouterr().err
    assert own.read_text() == "mine"


def test_a_quick_battle_is_played_in_the_terminal_against_the_computer(tmp_path):
    save = tmp_path / "quick.estoc"
    estoc("quick", "--text", "--seed", "4", "--ruleset", "wits", typed=f"save {save}\nquit\n")
    battle = Battle.restore(save)
    assert (battle.decision.team, battle.extra["player.orange"]) == ("blue", "greedy")
