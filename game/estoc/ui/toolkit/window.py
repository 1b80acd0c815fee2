"""The system's window, and how many of its pixels make a point."""

import os

import pygame

from estoc.errors import EstocError
from estoc.program import typed_program
from estoc.ui.art.emblem import emblem

SMALLEST = (1280, 720)
_USUAL = (1600, 900)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = (
    "There is no display to open a window on. `{estoc} play MAP --text` plays in this terminal, "
    "and `{estoc} sim MAP` runs battles without a window."
)


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    """A resizable window; without a size, one that suits the desktop."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    no_display = _NO_DISPLAY.format(estoc=typed_program())
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, where the game would wait for ever.
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise EstocError(no_display)
        if pygame.display.get_driver() == "x11":
            # X takes a finished frame directly. Through OpenGL without a graphics card, each costs some 25 ms.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        window = pygame.Window("Estoc", size or _suited_size(), resizable=True, allow_high_dpi=True)
        window.get_surface()
    except pygame.error as error:
        raise EstocError(f"{no_display} ({error})") from error
    window.minimum_size = (640, 360)
    window.set_icon(emblem(64))
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
    pygame.key.set_repeat(350, 60)
    return window


def desktop_languages() -> list[str]:
    """The languages that the player has chosen for their desktop, favourite first."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def scale_for(size: tuple[int, int], preference: float) -> float:
    """The pixels in a point. It grows with the window, and always leaves room for the smallest layout."""
    largest = min(size[0] / SMALLEST[0], size[1] / SMALLEST[1])
    natural = max(1, min(size[0] / _USUAL[0], size[1] / _USUAL[1]))
    return min(largest, natural * preference)


def _suited_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    fit = min(width / SMALLEST[0], height / SMALLEST[1])
    zoom = max(min(fit, 1), fit * 0.85)
    return round(SMALLEST[0] * zoom), round(SMALLEST[1] * zoom)
