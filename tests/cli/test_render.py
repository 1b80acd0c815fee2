import pygame
import pytest

from tests.support.tiled import COLOURS, status, unit, write_map


def test_a_map_without_units_is_drawn_at_its_own_size(tmp_path, capsys):
    assert status("render", write_map(tmp_path, units=()), "-o", tmp_path / "out.png") == 0
    picture = pygame.image.load(tmp_path / "out.png")
    assert (picture.size, picture.get_at((8, 8))[:3]) == ((96, 64), COLOURS[0])
    assert "no units" in capsys.readouterr().err


def test_small_tiles_are_enlarged_so_that_units_can_be_seen(tmp_path):
    flags = "--zones", "--cones", "--reach", "--unit", "maud"
    assert status("render", write_map(tmp_path), "-o", tmp_path / "out.png", *flags) == 0
    assert pygame.image.load(tmp_path / "out.png").size == (6 * 48, 4 * 48)


def test_a_broken_map_is_not_drawn(tmp_path):
    assert status("render", write_map(tmp_path, unit((1, 1), unit="archr")), "-o", tmp_path / "out.png") == 1
    assert not (tmp_path / "out.png").exists()


@pytest.mark.parametrize("flags", [("-o", "sheet.png"), ("-o", "map.tmx"), ("-o", "a.png", "--unit", "Nobody")])
def test_a_wrong_call_changes_no_file(tmp_path, monkeypatch, flags):
    monkeypatch.chdir(tmp_path)
    write_map(tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert status("render", "map.tmx", *flags) == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
