"""The file that holds a campaign or a feud: versioned JSON with its own rules and the battle under way."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct, field

from estoc.errors import FileError
from estoc.files import decode_text, read_bytes, write_whole
from estoc.text import tr
from estoc.world.battle import Battle
from estoc.world.saves.save_file import MOST_BYTES, blaming, checksum, decode_save, encode_save

FORMAT = 1
CAMPAIGN, FEUD = "estoc-campaign", "estoc-feud"
_NO_BATTLE = Raw(b"null")
T = TypeVar("T")


class _Header(Struct):
    kind: str = field(name="kind")
    format: int = field(name="format")


class _File(_Header, forbid_unknown_fields=True):
    checksum: str = field(name="checksum")
    """Of `state` and `rules`. The battle has its own."""
    state: Raw = field(name="state")
    rules: Raw = field(name="rules")
    battle: Raw = field(name="battle")
    """A whole save of the battle under way, or null."""


def kind_of(path: Path) -> str:
    """`CAMPAIGN` or `FEUD` if a file claims to hold one, sound or not; otherwise ""."""
    try:
        with path.open("rb") as file:
            start = decode_text(file.read(200))
    except (OSError, ValueError):
        return ""
    return next((kind for kind in (CAMPAIGN, FEUD) if f'"{kind}"' in start and start.lstrip().startswith("{")), "")


def write(path: Path, kind: str, state: Struct, rules: dict[str, Any], battle: Battle | None) -> None:
    """Write all of it at once, without ever losing the file that it replaces. Raises `FileError`."""
    parts = Raw(msgspec.json.encode(state)), Raw(msgspec.json.encode(rules))
    under_way = Raw(encode_save(battle.record())) if battle else _NO_BATTLE
    write_whole(path, msgspec.json.encode(_File(kind, FORMAT, checksum(msgspec.json.encode(parts)), *parts, under_way)))


class Saved:
    """A file that has been read, and found to be of this kind and undamaged. Everything here raises `FileError`."""

    def __init__(self, path: Path, kind: str) -> None:
        self._path, content = path, decode_text(read_bytes(path, MOST_BYTES))
        name = str(path)
        try:
            header = msgspec.json.decode(content, type=_Header)
            if header.kind != kind:
                raise FileError(
                    tr('{path}: its kind is "{found}", and not "{kind}".', path=name, found=header.kind, kind=kind)
                )
            if header.format > FORMAT:
                raise FileError(tr("{path}: was saved by a newer Estoc. Upgrade Estoc to open it.", path=name))
            self._file = file = msgspec.json.decode(content, type=_File)
            sound = checksum(msgspec.json.encode((file.state, file.rules))) == file.checksum
        except (msgspec.MsgspecError, RecursionError) as error:
            message = tr(
                "{path}: is damaged, or is not a saved campaign or feud: {cause}.", path=name, cause=str(error)
            )
            raise FileError(message) from None
        if not sound:
            raise FileError(tr("{path}: is damaged: it no longer matches its checksum.", path=name))

    def state(self, kind: type[T]) -> T:
        """The campaign or feud itself."""
        with blaming(self._path):
            return msgspec.json.decode(self._file.state, type=kind)

    def rules(self) -> dict[str, Any]:
        """The rules that it was last played under."""
        with blaming(self._path):
            return msgspec.json.decode(self._file.rules, type=dict[str, Any])

    def battle(self) -> Battle | None:
        """The battle under way, if any."""
        content = bytes(self._file.battle)
        return None if content == b"null" else Battle.from_record(decode_save(content, self._path), self._path)
