"""The names of the game's pictures, which rules files refer to."""

from functools import cache

from estoc.content.formats.toml_files import read_toml
from estoc.files import shipped

_FOLDERS = {"body": "bodies", "head": "heads", "weapon": "weapons", "off_hand": "weapons", "back": "backs"}


@cache
def picture_names() -> dict[str, list[str]]:
    """The names that each key of a unit's `look` takes, and those of an `icon`."""
    art = shipped("assets") / "art"
    folders = _FOLDERS | {"icon": "icons"}
    names = {key: sorted(path.stem for path in (art / folder).glob("*.svg")) for key, folder in folders.items()}
    return names | {"build": sorted(read_toml(art / "rig.toml")["builds"])}
