import pygame

from tests.support.small_pack import gaol


def drop(window, path):
    window.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.settle()


def test_a_zip_dropped_on_the_window_is_installed_and_played_with_the_maps_own_players(title, tmp_path):
    drop(title, gaol(tmp_path))
    assert "By Zoé" in title.text
    title.click("Next", "Begin the battle")
    assert title.scene.battle.extra["player.orange"] == "greedy"


def test_a_pack_is_listed_by_its_title_in_the_players_language(title, tmp_path):
    drop(title, gaol(tmp_path))
    title.app.change_settings(language="fr")
    title.send()
    assert "La Geôle" in title.labels


def test_a_file_that_is_no_pack_is_refused_with_its_name(title, tmp_path):
    (path := tmp_path / "notes.zip").write_text("not a zip")
    drop(title, path)
    assert "cannot be installed" in title.text
    assert "notes.zip" in title.text
