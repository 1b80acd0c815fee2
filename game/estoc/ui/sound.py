"""The sounds in assets/sounds, by name. Without an audio device there is silence."""

import pygame

from estoc.content.user.settings import Settings
from estoc.files import shipped


class Sounds:
    """Opens the device at the first sound, so that the menu does not wait for it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] | None = None

    def play(self, name: str) -> None:
        """Start a sound. A name that has none is silent."""
        if not self._settings.volume:
            return
        if self._loaded is None:
            self._loaded = _load()
        if sound := self._loaded.get(name):
            sound.set_volume(self._settings.volume)
            sound.play()


def _load() -> dict[str, pygame.mixer.Sound]:
    try:
        pygame.mixer.init()
        return {path.stem: pygame.mixer.Sound(path) for path in (shipped("assets") / "sounds").glob("*.wav")}
    except (pygame.error, NotImplementedError):
        return {}
