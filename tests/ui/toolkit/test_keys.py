import pygame
import pytest
from pygame import Event

from estoc.content.user.settings import Settings, load_settings
from estoc.ui.toolkit.keys import Keys


def down(key, mod=0, scancode=0):
    return Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


@pytest.mark.parametrize(
    ("event", "action"),
    [
        (down(pygame.K_RETURN, pygame.KMOD_LALT), "full-screen"),
        (down(pygame.K_TAB, pygame.KMOD_LALT), None),
        (down(pygame.K_e, pygame.KMOD_LCTRL), None),
        (down(pygame.K_z, pygame.KMOD_LGUI), None),
        (down(pygame.K_LALT, pygame.KMOD_LALT), "show-zones"),
        (down(pygame.K_UP, pygame.KMOD_LALT), "up"),
        (down(pygame.K_e, pygame.KMOD_CAPS | pygame.KMOD_NUM), "end-turn"),
        (down(ord("у"), scancode=pygame.KSCAN_E), "end-turn"),
        (down(pygame.K_z, scancode=pygame.KSCAN_W), "undo"),
    ],
)
def test_chords_are_the_systems_and_other_alphabets_go_by_place(window, event, action):
    assert Keys(Settings()).action(event) == action


def test_without_a_language_in_the_environment_the_desktops_is_used(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    assert load_settings(["fr", "en"])[0].language == "fr"


def test_the_screen_saver_may_start(window):
    assert pygame.display.get_allow_screensaver()
