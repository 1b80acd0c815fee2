import pygame

from estoc.content.user.settings import Settings
from estoc.files import shipped
from estoc.ui.sound import Sounds
from tools.build_sounds import RECIPES


def test_every_recipe_is_shipped():
    assert sorted(path.stem for path in (shipped("assets") / "sounds").glob("*.wav")) == sorted(RECIPES)


def test_a_sound_plays_unless_the_volume_is_off():
    pygame.mixer.init()
    pygame.mixer.stop()
    Sounds(Settings(volume=0)).play("victory")
    assert not pygame.mixer.get_busy()
    Sounds(Settings()).play("victory")
    assert pygame.mixer.get_busy()


def test_no_audio_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds(Settings()).play("hit")
    assert pygame.mixer.get_init() is None
