"""Reading the JSON files that the game writes and a player may edit."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from estoc.errors import FileError
from estoc.files import MEGABYTE, decode_text, read_bytes
from estoc.resolver.api.schema import plain_words
from estoc.text import tr

T = TypeVar("T")


def read_json(path: Path, kind: type[T]) -> T:
    """The file's value, in which a number may be written `1`, `1.0` or `"1"`. A `FileError` names the line or key."""
    text = decode_text(read_bytes(path, MEGABYTE))
    try:
        # Half a surrogate pair is valid JSON, but could never be written out again: encoding refuses it.
        return msgspec.json.decode(msgspec.json.encode(json.loads(text)), type=kind, strict=False)
    except json.JSONDecodeError as error:
        raise FileError(
            tr(
                "{path}: line {line}, column {column}: is not valid JSON: {cause}.",
                path=str(path),
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        raise FileError(": ".join(filter(None, (str(path), _dotted(place), plain_words(cause))))) from None
    except (ValueError, OverflowError, RecursionError) as error:
        raise FileError(tr("{path}: is damaged: {error}.", path=str(path), error=str(error))) from None


def _dotted(place: str) -> str:
    """A place that msgspec gives, as in a message about TOML: keys between dots, and entries counted from 1."""
    return re.sub(r"\[(\d+)\]", lambda index: f".{int(index[1]) + 1}", place).replace("[...]", "").strip(".`")
