"""The save file: versioned JSON that holds its own map and rules."""

import hashlib
import json
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from estoc.errors import FileError
from estoc.files import MEGABYTE, decode_text, read_bytes, write_whole
from estoc.world.ecs.snapshot import Snapshot
from estoc.world.events.event import Event
from estoc.world.setup import SetupData

FORMAT = "estoc-save"
VERSION = 1
MOST_BYTES = 256 * MEGABYTE


class Record(Struct, frozen=True):
    """A battle so far."""

    setup: SetupData
    seed: int
    decisions: list[str]
    marks: list[int]
    """How many events had been logged before each decision."""
    events: list[Event]
    snapshot: Snapshot | None
    """The world as the last action began; none while the battle is still opening."""
    snapshot_at: int
    """How many decisions came before the snapshot."""
    extra: dict[str, str] = {}
    """Whatever the program that saved it wants back, such as who plays each team."""


class _Header(Struct):
    format: str
    version: int


class _File(_Header):
    checksum: str
    battle: Raw


def _checksum(battle: bytes | Raw) -> str:
    """Of the content, not the bytes, so that an editor's indentation or line endings do no harm."""
    canonical = json.dumps(msgspec.json.decode(battle), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def write_save(path: Path, record: Record) -> None:
    """Write a save without ever losing the one that it replaces."""
    battle = msgspec.json.encode(record)
    write_whole(path, msgspec.json.encode(_File(FORMAT, VERSION, _checksum(battle), Raw(battle))))


def is_save(path: Path) -> bool:
    """Whether a file claims to be a save, sound or not, rather than a map."""
    try:
        with path.open("rb") as file:
            return path.suffix.casefold() == ".estoc" or FORMAT in decode_text(file.read(400))
    except OSError:
        return path.suffix.casefold() == ".estoc"


def read_save(path: Path) -> Record:
    """Read a save of this release or an earlier one. Raises `FileError`."""
    content = decode_text(read_bytes(path, MOST_BYTES))
    try:
        header = msgspec.json.decode(content, type=_Header)
        if header.format != FORMAT:
            raise FileError(f'{path}: is not an Estoc save: its format is "{header.format}".')
        if header.version > VERSION:
            raise FileError(
                f"{path}: was saved by a newer Estoc, in format version {header.version}; "
                f"this one reads up to version {VERSION}. Upgrade Estoc to open it."
            )
        file = msgspec.json.decode(content, type=_File)
        record = msgspec.json.decode(file.battle, type=Record)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise FileError(f"{path}: is damaged, or is not an Estoc save: {error}. Try an earlier save.") from None
    if _checksum(file.battle) != file.checksum:
        raise FileError(f"{path}: is damaged: the battle in it no longer matches its checksum. Try an earlier save.")
    return record
