"""Finding the shipped data, and reading and writing users' files safely."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Literal

from charset_normalizer import from_bytes

from estoc.errors import FileError
from estoc.text import tr

MEGABYTE = 1 << 20
_PIECE = 1 << 16
_UTF_16_BY_FIRST_ZERO = {0: ["utf_16_be"], 1: ["utf_16_le"]}


def shipped(folder: Literal["assets", "maps", "rules"]) -> Path:
    """A data folder: inside the package once installed, at the top of a checkout otherwise."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a `FileError` that says this path cannot be read."""
    try:
        yield
    except OSError as error:
        raise FileError(tr("{path}: cannot be read: {cause}.", path=str(path), cause=_cause(error))) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a `FileError` that says this path cannot be written."""
    try:
        yield
    except OSError as error:
        raise FileError(tr("{path}: cannot be written: {cause}.", path=str(path), cause=_cause(error))) from error


def _cause(error: OSError) -> str:
    return error.strerror or str(error)


def read_bytes(path: Path, most: int) -> bytes:
    """The whole file, refused if it is longer than `most` bytes."""
    with reading(path), path.open("rb") as file:
        # In pieces, since Windows sets aside all the memory that a read asks for, however short the file.
        content = b"".join(islice(iter(lambda: file.read(_PIECE), b""), most // _PIECE + 1))
    if len(content) > most:
        raise FileError(tr("{path}: is larger than the limit of {most} MB.", path=str(path), most=most // MEGABYTE))
    return content


def decode_text(content: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252."""
    # Left to weigh how plausible each reading is, the library takes some short UTF-8 files for UTF-16. Given one byte
    # to weigh, it takes the first encoding that the whole file is valid in. Any bytes are valid Latin-1.
    encodings = _UTF_16_BY_FIRST_ZERO.get(content.find(0, 0, 2), ["utf_8", "utf_16", "cp1252"])
    readings = from_bytes(content, steps=1, chunk_size=1, cp_isolation=[*encodings, "latin_1"], threshold=99)
    return str(readings.best()).replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: bytes) -> None:
    """Write aside and then rename, so that a full disk or a kill leaves the old file as it was."""
    with writing(path):
        _replace(path.resolve(), content)


def _replace(path: Path, content: bytes) -> None:
    with scratch_folder(path.parent) as folder:
        aside = folder / "draft"
        with aside.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        aside.replace(path)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A new hidden folder inside `parent`, removed afterwards."""
    # Not `tempfile`: in a folder that Windows forbids, it tries two thousand million names before it gives up.
    folder = parent / f".estoc-{secrets.token_hex(4)}"
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def is_hidden(path: Path) -> bool:
    """Whether it is one of the files that editors and systems leave in a folder."""
    return path.name.startswith((".", "~", "__"))


def normalised(path: Path) -> Path:
    """The path without `..` in its middle. Like Tiled, this goes by spelling, and follows no link."""
    return Path(os.path.normpath(path))


def entries(folder: Path) -> list[Path]:
    """What a folder holds, in order of name, without the hidden files."""
    try:
        return sorted(each for each in folder.iterdir() if not is_hidden(each))
    except OSError:
        return []


def child_named(folder: Path, name: str) -> Path | None:
    """A folder's file or folder of this name in any letter case, as Windows and macOS would find it."""
    found = [each for each in entries(folder) if each.name.strip().casefold() == name.casefold()]
    return min(found, key=lambda each: each.name != name, default=None)


def is_file(path: Path) -> bool:
    """Whether it is an ordinary file. A pipe or a device might never end."""
    try:
        return path.is_file()
    except OSError:
        return False
