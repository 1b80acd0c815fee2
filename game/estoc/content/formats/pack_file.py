"""`pack.toml`, the file that makes a folder a pack, and finding the pack and the project that a file is in."""

import os
import re
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from estoc.content.formats.toml_files import Source, file_error, read_toml, refuse_newer
from estoc.errors import FileError
from estoc.files import MEGABYTE, child_named, decode_text, is_file, normalised, read_bytes, shipped
from estoc.resolver.api.schema import Data, RuleError, convert, refuse
from estoc.text import tr

PACK_FILE = "pack.toml"
FORMAT = 1
_LONGEST_NAME = 60


class Manifest(Data, frozen=True):
    """What a pack says of itself."""

    format: Annotated[int, Meta(ge=1)]
    title: Annotated[str, Meta(max_length=200)]
    name: str = ""
    text: str = ""
    author: str = ""
    version: Annotated[int, Meta(ge=0)] = 0


def read_manifest(path: Path) -> Manifest:
    """The file's values. Raises `FileError`."""
    table = {key.strip().casefold(): value for key, value in read_toml(path).items()}
    refuse_newer(table, FORMAT, path)
    try:
        manifest = convert(table, Manifest)
        if not manifest.title.strip():
            raise refuse(tr("it is empty. Write the name that players will see."), "title")
        if (name := manifest.name.strip()) and name != usable_name(name):
            raise refuse(tr('it must suit a folder on any system, as "{name}" does.', name=usable_name(name)), "name")
    except RuleError as error:
        raise file_error(error.faults, [Source(str(path), (), table)]) from None
    return manifest


def usable_name(name: str) -> str:
    """A pack's name without whatever some system refuses in a folder's."""
    usable = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]', "-", name)[:_LONGEST_NAME].lstrip(". ~_").rstrip(". ")
    return (
        f"pack-{usable}".rstrip("-") if re.fullmatch(r"(?i)|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", usable) else usable
    )


def pack_root(path: Path) -> Path | None:
    """The folder of the pack that a file or folder is in, if it is in one."""
    return next((folder for folder in folders_above(path) if _is_pack(folder)), None)


def pack_bounds(path: Path) -> Path | None:
    """The folder that a file of a pack may not reach out of. A shipped pack shares the game's tilesets."""
    root = pack_root(path)
    return shipped("maps") if root and root.resolve().is_relative_to(shipped("maps").resolve()) else root


def nearest_project(map_path: Path, pack: Path | None) -> Path | None:
    """The Tiled project in a map's folder or the nearest above it, but not above its pack."""
    for folder in folders_above(map_path):
        try:
            # macOS leaves "._name" files of its own on shared drives and in archives.
            found = [each for each in folder.glob("*.tiled-project") if is_file(each) and each.name[:2] != "._"]
        except OSError:
            continue
        if found or folder == pack:
            return min(found, default=None)
    return None


def folders_above(path: Path) -> list[Path]:
    """The folders that hold a file, nearest first. They are relative paths as far as the file's own is."""
    whole = normalised(path.absolute()).parents
    typed = list(normalised(path).parents)
    if ".." in path.parts:
        typed = list(takewhile(lambda folder: folder.name not in ("", ".."), typed))
    return [*typed, *list(whole)[len(typed) :]]


def _is_pack(folder: Path) -> bool:
    """Other programs have files of the same name. Theirs have no `format`."""
    path = child_named(folder, PACK_FILE)
    try:
        text = decode_text(read_bytes(path, MEGABYTE)) if path and is_file(path) else ""
    except FileError:
        return False
    return bool(re.search(r"""(?im)^\s*["']?format["']?\s*=""", text))


def leaves_pack(reference: str, folder: Path, root: Path) -> bool:
    """Whether a path written in one of a pack's folders leaves the pack, even to come back, or through a link."""
    reference = reference.replace("\\", "/").replace("\0", "")
    if re.match(r"/|[A-Za-z]:", reference):
        return True
    inside = normalised(Path(os.path.relpath(folder, root), reference))
    return ".." in inside.parts or not Path(os.path.realpath(root / inside)).is_relative_to(os.path.realpath(root))


def outside_pack_message(reference: str) -> str:
    """The message for a path that `leaves_pack`."""
    return tr('"{file}" is outside the pack. Copy it into the pack, and point to the copy.', file=reference)
