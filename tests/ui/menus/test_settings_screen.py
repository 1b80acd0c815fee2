import msgspec
from hypothesis import HealthCheck, given, settings

from estoc.content.user.settings import Settings, load_settings
from estoc.ui.menus.settings import SettingsScene
from tests.support.mutation import damaged
from tests.support.window import Window, key_event


def test_each_change_is_stored_at_once(title):
    title.click("Settings", "Animation speed", "Volume ‹", "Reduced motion")
    assert load_settings()[0] == Settings(speed="fast", volume=0.6, reduced_motion=True)


def test_a_key_that_is_in_use_is_exchanged_and_the_usual_keys_come_back(title):
    title.click("Settings", "End the turn")
    title.press("z")
    keys = title.app.keys
    assert (keys.action(key_event("z")), keys.action(key_event("e"))) == ("end-turn", "undo")
    assert load_settings()[0].keys == {"end-turn": "z", "undo": "e"}
    title.click("Restore the usual keys")
    assert keys.label("end-turn") == "E"


def test_escape_keeps_the_old_key(title):
    title.click("Settings", "End the turn")
    title.press("escape")
    assert isinstance(title.scene, SettingsScene)
    assert title.app.settings.keys == {}


def test_a_home_that_cannot_be_written_keeps_the_change_for_now(title, estoc_home, monkeypatch):
    (estoc_home / "file").touch()
    monkeypatch.setenv("ESTOC_HOME", str(estoc_home / "file"))
    title.click("Settings", "Animation speed")
    assert title.app.settings.speed == "fast"
    assert "could not be stored" in title.text


@settings(derandomize=True, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck))
@given(content=damaged(msgspec.to_builtins(Settings(language="en", keys={"undo": "u"}))))
def test_damaged_settings_open_the_window_and_are_never_lost(estoc_home, content):
    (estoc_home / "settings.json").write_bytes(content)
    window = Window()
    window.show(SettingsScene(window.app))
    assert ("could not be read" in window.text) != (estoc_home / "settings.json").exists()
    assert content in [path.read_bytes() for path in estoc_home.iterdir()]
    window.app.close()
