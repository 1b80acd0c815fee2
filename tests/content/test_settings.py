import pytest

from estoc.content import settings as module
from estoc.content.home import name_of, place_for
from estoc.content.settings import Settings, load_settings, save_settings, use_language
from estoc.text import tr


def test_a_first_run_gets_the_defaults_without_a_notice():
    assert load_settings() == (Settings(), None)


def test_settings_come_back_as_they_were_stored():
    chosen = Settings(language="fr", speed="instant", volume=0.2, keys={"undo": "u"})
    save_settings(chosen)
    assert load_settings() == (chosen, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_an_editor_are_read(estoc_home, encoding):
    (estoc_home / "settings.json").write_text('{"speed": "fast"}\r\n', encoding=encoding)
    assert load_settings()[0].speed == "fast"


def test_each_broken_file_is_kept_aside_and_named_in_the_notice(estoc_home):
    for number, content in enumerate(["{", '{"version": 2}', '{"volume": 9}'], 1):
        (estoc_home / "settings.json").write_text(content)
        settings, notice = load_settings()
        kept = estoc_home / f"settings-broken-{number}.json"
        assert settings == Settings()
        assert kept.read_text() == content
        assert str(kept) in str(notice)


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
