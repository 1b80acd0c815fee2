import zipfile

import pygame

CELLS = """<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
<properties><property name="orange.player" value="greedy"/></properties>
<tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="1" columns="0"><tile id="0"/></tileset>
<layer name="Ground" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
<objectgroup name="Units">{}</objectgroup></map>""".format(
    "".join(
        f'<object id="{x}" type="Unit" x="{x}" y="8"><properties><property name="team" value="{team}"/>'
        '<property name="unit" value="swordsman"/></properties><point/></object>'
        for x, team in ((8, "blue"), (40, "orange"))
    )
)

FRENCH = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8"

msgid "The Gaol"
msgstr "La Geôle"
"""


def drop(window, path):
    window.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    window.settle()


def gaol(folder):
    with zipfile.ZipFile(path := folder / "gaol.zip", "w") as archive:
        archive.writestr("pack.toml", 'format = 1\ntitle = "The Gaol"\nauthor = "Zoé"\n')
        archive.writestr("cells.tmx", CELLS)
        archive.writestr("translations/fr.po", FRENCH)
    return path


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
