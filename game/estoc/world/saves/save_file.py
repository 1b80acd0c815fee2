"""The save file: versioned JSON that holds its own map and rules."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Raw, Struct, field
from msgspec.structs import replace

from estoc.errors import FileError, UsageError
from estoc.files import MEGABYTE, decode_text, read_bytes, write_whole
from estoc.world.events.event import Event
from estoc.world.saves import format_1
from estoc.world.saves.pictures import with_repeats, without_repeats
from estoc.world.setup import SetupData

FORMAT = "estoc-save"
VERSION = 2
MOST_BYTES = 256 * MEGABYTE
_MIGRATIONS = {1: format_1.upgrade}
"""For each earlier version, what turns its JSON into that of the next."""


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    """A battle so far."""

    setup: SetupData = field(name="setup")
    seed: int = field(name="seed")
    decisions: list[str] = field(name="decisions")
    marks: list[int] = field(name="marks")
    """How many events had been logged before each decision."""
    events: list[Event] = field(name="events")
    snapshot: Raw = field(name="snapshot")
    """The world as the last action began; null while the battle is still opening. The ruleset decides its type."""
    snapshot_at: int = field(name="snapshot_at")
    """How many decisions came before the snapshot."""
    reseeds: dict[int, int] = field(name="reseeds", default={})
    """For a copy that was given fresh dice: each seed, by how many decisions came before it."""
    extra: dict[str, str] = field(name="extra", default={})
    """Whatever the program that saved it wants back, such as who plays each team."""
    scripts: dict[int, tuple[int, ...]] = field(name="scripts", default={})
    """For a test's position: the faces that its dice were made to show, by decision."""


class _Header(Struct):
    format: str = field(name="format")
    version: int = field(name="version")


class _File(_Header, forbid_unknown_fields=True):
    checksum: str = field(name="checksum")
    battle: Raw = field(name="battle")


def checksum(battle: bytes | Raw) -> str:
    """A hash of the content, not of the bytes, so that an editor's indentation or line endings do no harm."""
    canonical = json.dumps(msgspec.json.decode(battle), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def write_save(path: Path, record: Record) -> None:
    """Write a save without ever losing the one that it replaces."""
    write_whole(path, encode_save(record))


def encode_save(record: Record) -> bytes:
    """The JSON of a save."""
    battle = msgspec.json.encode(replace(record, events=list(without_repeats(record.events))))
    return msgspec.json.encode(_File(FORMAT, VERSION, checksum(battle), Raw(battle)))


def is_save(path: Path) -> bool:
    """Whether a file claims to be a save, sound or not, rather than a map."""
    try:
        with path.open("rb") as file:
            return path.suffix.casefold() == ".estoc" or FORMAT in decode_text(file.read(400))
    except OSError:
        return path.suffix.casefold() == ".estoc"


def read_save(path: Path) -> Record:
    """Read a save of this release or an earlier one. Raises `FileError`."""
    return decode_save(decode_text(read_bytes(path, MOST_BYTES)), path)


def decode_save(content: str | bytes, path: Path) -> Record:
    """Read the JSON of a save, which came from this file. Raises `FileError`."""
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
    except (msgspec.MsgspecError, RecursionError) as error:
        raise FileError(f"{path}: is damaged, or is not an Estoc save: {error}. Try an earlier save.") from None
    with blaming(path):
        if checksum(file.battle) != file.checksum:
            raise FileError(f"{path}: is damaged: its battle no longer matches its checksum. Try an earlier save.")
        battle = bytes(file.battle)
        for version in range(file.version, VERSION):
            battle = msgspec.json.encode(_MIGRATIONS[version](msgspec.json.decode(battle), str(path)))
        record = msgspec.json.decode(battle, type=Record)
        return replace(record, events=list(with_repeats(record.events)))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever the content of a save makes go wrong into a `FileError` that names it."""
    try:
        yield
    except UsageError as error:
        raise FileError(f"{path}: cannot be played by this release. {error}") from None
    except msgspec.ValidationError as error:
        raise FileError(f"{path}: is damaged, or was saved by a newer Estoc: {error}.") from None
    except (LookupError, ValueError, TypeError, AttributeError, RecursionError) as error:
        raise FileError(f"{path}: is damaged: its parts do not fit together ({error!r}).") from error
