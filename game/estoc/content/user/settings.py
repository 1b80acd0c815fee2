"""A player's preferences, shared by the window and the terminal."""

import contextlib
import gettext
import io
import itertools
import locale
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from estoc.content.formats.json_files import read_json
from estoc.content.home import home
from estoc.errors import FileError
from estoc.files import shipped, write_whole
from estoc.text import Text, catalogue_key, phrase, say, use_translations

Language = Literal["en", "fr"]
Speed = Literal["slow", "normal", "fast", "instant"]

LANGUAGES: dict[Language, str] = {"en": "English", "fr": "Français"}
_PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}


def system_language(desktop: Sequence[str] = ()) -> Language:
    """French if the system speaks it, or else English. A macOS application has only the `desktop` languages."""
    names = [*(os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")), *desktop]
    with contextlib.suppress(ValueError):
        names.append(locale.getlocale()[0])
    return "fr" if next(filter(None, names), "").lower().startswith("fr") else "en"


class Settings(msgspec.Struct):
    """What the settings file holds. `keys` names the key of each action that has been rebound."""

    version: Literal[1] = 1
    language: Language = msgspec.field(default_factory=system_language)
    ui_scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1.0
    full_screen: bool = False
    reduced_motion: bool = False
    speed: Speed = "normal"
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    confirm_end_turn: bool = True
    keys: dict[str, str] = {}

    @property
    def pace(self) -> float:
        """What to multiply an animation's length by: 0 when it is instant."""
        return _PACE[self.speed]


def load_settings(desktop_languages: Sequence[str] = ()) -> tuple[Settings, Text | None]:
    """The stored settings. Broken ones give the defaults and a notice, and are kept under another name."""
    path, defaults = _settings_file(), Settings(language=system_language(desktop_languages))
    if not os.path.lexists(path):
        return defaults, None
    try:
        return read_json(path, Settings), None
    except FileError as error:
        notice = phrase("Your settings could not be read, so the defaults are in use. They are kept as {path}: {cause}")
        cause = str(error).removeprefix(f"{path}: ")
        return defaults, say(notice, path=str(_set_aside(path)), cause=cause)


def save_settings(settings: Settings) -> None:
    """Store the settings, or raise FileError."""
    write_whole(_settings_file(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def use_language(language: Language) -> None:
    """Word everything in this language from now on. What its catalogue lacks stays in English."""
    path = shipped("assets") / "translations" / f"{language}.po"
    if not path.is_file():
        use_translations({}, language)
        return
    from babel.messages.pofile import read_po  # Slow to import, and English does without it.

    catalogue = read_po(io.BytesIO(path.read_bytes()))
    entries: dict[str, str | tuple[str, ...]] = {}
    for each in catalogue:
        if each.pluralizable and each.string and all(each.string):
            entries |= dict.fromkeys(each.id, tuple(each.string))
        elif each.id and not each.pluralizable:
            entries[catalogue_key(str(each.id), each.context)] = str(each.string)
    use_translations(entries, language, gettext.c2py(catalogue.plural_expr))


def _settings_file() -> Path:
    return home() / "settings.json"


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"settings-broken-{number}.json") for number in itertools.count(1))
    try:
        return path.rename(next(name for name in names if not os.path.lexists(name)))
    except OSError:
        return path
