import pytest

from estoc.content.home import name_of, place_for
from estoc.content.user import settings as module
from estoc.content.user.settings import Settings, load_settings, save_settings, use_language
from estoc.text import tr
from estoc.ui.toolkit.keys import Keys


def test_a_first_run_gets_the_defaults_without_a_notice():
    assert load_settings() == (Settings(), None)


def test_settings_come_back_as_they_were_stored():
    chosen = Settings(language="fr", speed="instant", volume=0.2, keys={"undo": "u"})
    save_settings(chosen)
    assert load_settings() == (chosen, None)


def test_a_full_file_of_the_first_format_opens(estoc_home):
    """Players have such files, so this one is never rewritten."""
    (estoc_home / "settings.json").write_text("""{
      "version": 1,
      "language": "fr",
      "ui_scale": 1.25,
      "full_screen": true,
      "reduced_motion": true,
      "speed": "slow",
      "volume": 0.3,
      "confirm_end_turn": false,
      "keys": {"end-turn": "z", "undo": "e", "action-1": "left ctrl"}
    }""")
    settings, notice = load_settings()
    assert notice is None
    assert (settings.language, settings.ui_scale, settings.speed, settings.volume) == ("fr", 1.25, "slow", 0.3)
    assert (settings.full_screen, settings.reduced_motion, settings.confirm_end_turn) == (True, True, False)
    assert [Keys(settings).label(action) for action in ("end-turn", "undo", "action-1")] == ["Z", "E", "Left Ctrl"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_are_read(estoc_home, encoding):
    (estoc_home / "settings.json").write_text('{"speed": "fast"}\r\n', encoding=encoding)
    assert load_settings()[0].speed == "fast"


def test_each_broken_file_is_kept_aside_and_named_in_the_notice(estoc_home):
    faults = {'{\n"volume": 0,5}': "line 2", '{"version": 2}': "version: ", '{"volume": 9}': "volume: "}
    for number, (content, place) in enumerate(faults.items(), 1):
        (estoc_home / "settings.json").write_text(content)
        settings, notice = load_settings()
        kept = estoc_home / f"settings-broken-{number}.json"
        assert settings == Settings()
        assert kept.read_text() == content
        assert f"{kept}: {place}" in str(notice)


@pytest.mark.parametrize(("locale", "language"), [("fr_CA.UTF-8", "fr"), ("de_DE", "en"), ("C", "en")])
def test_the_language_follows_the_system(monkeypatch, locale, language):
    monkeypatch.setenv("LANGUAGE", locale)
    assert Settings().language == language


def test_a_catalogue_translates_what_it_has_and_leaves_the_rest(tmp_path, monkeypatch):
    (tmp_path / "translations").mkdir()
    entries = 'msgid "Settings"\nmsgstr "Réglages"\n\nmsgid "Quit"\nmsgstr ""\n'
    (tmp_path / "translations" / "fr.po").write_text(entries, encoding="utf-8")
    monkeypatch.setattr(module, "shipped", lambda _folder: tmp_path)
    use_language("fr")
    assert (tr("Settings"), tr("Quit")) == ("Réglages", "Quit")
    use_language("en")
    assert tr("Settings") == "Settings"


@pytest.mark.parametrize("name", ["Été à l'abbaye", "../up", "a/b\\c: d?", "NUL", "100%2F", "v1.2", ".", "end."])
def test_any_name_makes_a_file_on_its_shelf_and_reads_back(estoc_home, name):
    path = place_for("saves", name)
    assert path.parent == estoc_home / "saves"
    assert not set(path.name) & set('<>:"\\|?*')
    assert name_of(path) == name
