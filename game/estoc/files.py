"""Finding the shipped data, and reading and writing users' files safely."""

import codecs
import os
import tempfile
from pathlib import Path
from typing import Literal

from estoc.errors import FileError

MEGABYTE = 1 << 20


def shipped(folder: Literal["assets", "maps", "rules"]) -> Path:
    """A data folder: inside the package once installed, at the top of a checkout otherwise."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def read_bytes(path: Path, most: int) -> bytes:
    """The whole file, refused if it is longer than `most` bytes."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}.") from error
    if len(content) > most:
        raise FileError(f"{path}: is larger than the limit of {most // MEGABYTE} MB.")
    return content


def decode_text(content: bytes) -> str:
    """Text as editors save it: UTF-8 or UTF-16, with or without a mark, else Windows' Western encoding."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", errors="replace")
    elif b"\0" in content[:2]:
        text = content.decode("utf-16-be" if content[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: bytes) -> None:
    """Write aside and then rename, so that a full disk or a kill leaves the old file as it was."""
    try:
        _replace(path.resolve(), content)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}.") from error


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".estoc-") as folder:
        aside = Path(folder, "draft")
        with aside.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        aside.replace(path)
