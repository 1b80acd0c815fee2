"""`pack.toml`, the file that makes a folder a pack."""

import os
import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from estoc.content.formats.toml_files import Source, file_error, read_toml
from estoc.errors import FileError, Problem, did_you_mean
from estoc.files import MEGABYTE, child_named, decode_text, is_file, read_bytes, shipped
from estoc.resolver.api.schema import RuleError, convert
from estoc.text import tr

PACK_FILE = "pack.toml"
FORMAT = 1


class Manifest(Struct, frozen=True):
    """What a pack says of itself."""

    format: Annotated[int, Meta(ge=1)]
    title: Annotated[str, Meta(pattern=r"\S")]
    name: str = ""
    text: str = ""
    author: str = ""
    version: Annotated[int, Meta(ge=0)] = 0


def read_manifest(path: Path) -> tuple[Manifest, list[Problem]]:
    """The file's values, and a warning for each key that means nothing. Raises `FileError`."""
    table = {key.strip().casefold(): value for key, value in read_toml(path).items()}
    if isinstance(table.get("format"), int) and table["format"] > FORMAT:
        raise FileError(tr("{path}: was made for a newer Estoc. Upgrade Estoc to open it.", path=str(path)))
    known = Manifest.__struct_fields__
    warnings = [
        Problem(f"{path}: {tr('{key} is ignored.', key=key)} {did_you_mean(key, known)}", "warning")
        for key in table
        if key not in known
    ]
    try:
        return convert(table, Manifest), warnings
    except RuleError as error:
        raise FileError(*file_error(error.faults, [Source(str(path), (), table)]).problems, *warnings) from None


def pack_root(path: Path) -> Path | None:
    """The folder of the pack that a file or folder is in, if it is in one."""
    return next((folder for folder in folders_above(path) if _is_pack(folder)), None)


def pack_bounds(path: Path) -> Path | None:
    """The folder that a file of a pack may not reach out of. A shipped pack shares the game's tilesets."""
    root = pack_root(path)
    return shipped("maps") if root and root.resolve().is_relative_to(shipped("maps").resolve()) else root


def folders_above(path: Path) -> list[Path]:
    """The folders that hold a file, nearest first. They are relative paths as far as the file's own is."""
    whole = Path(os.path.normpath(path.absolute())).parents
    typed = () if ".." in path.parts else path.parents
    return [*typed, *list(whole)[len(typed) :]]


def _is_pack(folder: Path) -> bool:
    """Other programs have files of the same name. Theirs have no `format`."""
    path = child_named(folder, PACK_FILE)
    try:
        text = decode_text(read_bytes(path, MEGABYTE)) if path and is_file(path) else ""
    except FileError:
        return False
    return bool(re.search(r"""(?im)^\s*["']?format["']?\s*=""", text))


def strays(reference: str, folder: Path, root: Path) -> bool:
    """Whether a path written in one of a pack's folders leaves the pack, even to come back, or through a link."""
    reference = reference.replace("\\", "/").replace("\0", "")
    if re.match(r"/|[A-Za-z]:", reference):
        return True
    inside = Path(os.path.normpath(Path(os.path.relpath(folder, root), reference)))
    return ".." in inside.parts or not Path(os.path.realpath(root / inside)).is_relative_to(os.path.realpath(root))


def stray_message(reference: str) -> str:
    """The message for a path that `strays`."""
    return tr('"{file}" is outside the pack. Copy it into the pack, and point to the copy.', file=reference)
