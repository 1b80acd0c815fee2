"""Reading the JSON files that the game writes and a player may edit."""

import json
import re
from pathlib import Path
from typing import TypeVar

import msgspec

from estoc.errors import FileError
from estoc.files import MEGABYTE, decode_text, read_bytes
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
        cause = re.sub(r"(?s)(.*) - at `\$\.?(.*)`", r"\2: \1", str(error))
        raise FileError(f"{path}: {cause}.") from None
    except (ValueError, OverflowError, RecursionError) as error:
        raise FileError(tr("{path}: is damaged: {error}.", path=str(path), error=str(error))) from None
