"""Where a player's own files are kept: the system's usual folder, or the one that ESTOC_HOME names."""

import os
import re
from pathlib import Path
from typing import Literal

import platformdirs

Shelf = Literal["saves", "autosaves", "replays", "armies", "maps", "campaigns"]

_SUFFIXES: dict[Shelf, str] = {"armies": ".json", "maps": ".tmx"}
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*%]|^[. ]|[. ]$')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


def home() -> Path:
    """The player's folder, which may not exist yet."""
    return Path(os.environ.get("ESTOC_HOME") or platformdirs.user_data_dir("estoc", appauthor=False)).expanduser()


def shelved(shelf: Shelf) -> list[Path]:
    """The files on a shelf, newest first. Another copy of the game may be removing some meanwhile."""
    try:
        paths = list((home() / shelf).glob(f"*{_suffix(shelf)}"))
    except OSError:
        return []
    return sorted(paths, key=lambda path: (-written_at(path), path.name))


def written_at(path: Path) -> float:
    """When a file last changed, in seconds since the epoch; 0 if it is gone."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def place_for(shelf: Shelf, name: str) -> Path:
    """The file for any name that a player can type. What a file system refuses is escaped as in a URL."""
    stem = _UNSAFE.sub(lambda match: f"%{ord(match[0]):02X}", name)
    if _DEVICES.match(stem):
        stem = f"%{ord(stem[0]):02X}{stem[1:]}"
    return home() / shelf / f"{stem}{_suffix(shelf)}"


def name_of(path: Path) -> str:
    """The name that `place_for` was given."""
    return re.sub(r"%([0-7][0-9A-F])", lambda match: chr(int(match[1], 16)), path.stem)


def _suffix(shelf: Shelf) -> str:
    return _SUFFIXES.get(shelf, ".estoc")
