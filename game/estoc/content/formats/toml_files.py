"""Reading TOML, laying one table over another, and saying which file a faulty key came from."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from estoc.errors import FileError
from estoc.files import MEGABYTE, decode_text, read_bytes
from estoc.resolver.api.schema import Fault, Keys
from estoc.text import phrase, tr

MOST_BYTES = MEGABYTE
MOST_NESTING = 12
_CURLY_QUOTED = re.compile(r"""[=\[,]\s*[“”‘’«]|[“”‘’»]\s*[,\]}]?\s*$|^\s*[“‘]""", re.MULTILINE)
"""A curly quote where TOML expects a straight one. An apostrophe within a text is not."""
_ADVICE = {
    ("Invalid value",): phrase("Put text between quotes, and write true and false in lower case."),
    ("Expected '=' after", "Invalid statement"): phrase(
        "Write key = value, with quotes round a key that has spaces or accents."
    ),
    ("Unescaped '\\'", "Invalid hex value"): phrase("In a path, write / in place of a backslash."),
    ("Illegal character '\\n'",): phrase("Close the quotes on the same line, or put three at each end of the text."),
    ("Cannot overwrite", "Cannot declare"): phrase("A key or a table is given twice. Keep one."),
}

Table = dict[str, Any]


class Source(NamedTuple):
    """One file's table, and the keys under which it lies in the whole."""

    name: str
    keys: tuple[str, ...]
    table: Table
    shipped: bool = False
    folder: str = ""
    """The rules folder that it was read from, if any."""
    pictures: tuple[Path, ...] = ()
    """The image files that were read into its table."""

    def nested(self) -> Table:
        """The table under its keys."""
        table = self.table
        for key in reversed(self.keys):
            table = {key: table}
        return table


def read_toml(path: Path) -> Table:
    """A TOML file as plain data, however it was saved."""
    text = decode_text(read_bytes(path, MOST_BYTES))
    try:
        table = _parsed(text)
    except RecursionError:
        raise FileError(
            tr("{path}: is nested deeper than the limit of {most_nesting}.", path=str(path), most_nesting=MOST_NESTING)
        ) from None
    except ValueError as error:
        hint = f" {advice}" if (advice := _advice(str(error), text)) else ""
        raise FileError(
            tr("{path}: is not valid TOML: {error}.{hint}", path=str(path), error=str(error), hint=hint)
        ) from None
    _check_plain(table, path, ())
    return table


def _parsed(text: str) -> Table:
    """Parse TOML, forgiving the no-break spaces that French keyboards and web pages put outside quotes."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " "))


def _advice(error: str, text: str) -> str:
    """How to mend the usual slips, from the parser's message."""
    if _CURLY_QUOTED.search(text):
        return tr("Use straight quotes.")
    return next((tr(advice) for start, advice in _ADVICE.items() if error.startswith(start)), "")


def _check_plain(value: object, path: Path, keys: tuple[str, ...]) -> None:
    """Refuse dates, infinities and huge numbers, which the JSON of a save cannot hold."""
    if len(keys) > MOST_NESTING:
        raise FileError(
            tr(
                "{path}: {keys}: is nested deeper than the limit of {most_nesting}.",
                path=str(path),
                keys=keys[0],
                most_nesting=MOST_NESTING,
            )
        )
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            _check_plain(inner, path, (*keys, str(key)))
    elif not isinstance(value, str) and not (isinstance(value, int | float) and abs(value) < 1e15):
        raise FileError(
            tr(
                "{path}: {names}: {value} is of no use here. Write text, or a smaller number.",
                path=str(path),
                names=".".join(keys),
                value=str(value),
            )
        )


def refuse_newer(table: Table, most: int, path: Path) -> None:
    """Raise `FileError` if a file's `format` is above the highest that this release reads."""
    if isinstance(number := table.get("format"), int) and number > most:
        raise FileError(
            tr(
                "{path}: format: is {number}, and this Estoc reads up to {most}. Upgrade Estoc to play it.",
                path=str(path),
                number=number,
                most=most,
            )
        )


def laid_over(base: Mapping[str, Any], overlay: Mapping[str, Any]) -> Table:
    """Tables are merged key by key; anything else is replaced. Neither argument changes."""
    merged = dict(base)
    for key, value in overlay.items():
        below = merged.get(key)
        merged[key] = laid_over(below, value) if isinstance(value, dict) and isinstance(below, dict) else value
    return merged


def file_error(faults: Iterable[Fault], sources: Sequence[Source]) -> FileError:
    """An error that places each fault in the last file that sets the most of its keys."""
    return FileError(*dict.fromkeys(placed(fault, deepest(fault, sources)) for fault in faults))


def deepest(fault: Fault, sources: Sequence[Source]) -> Source:
    """The last file that sets the most of a fault's keys."""
    return max(reversed(sources), key=lambda source: _depth(source.nested(), fault.keys))


def placed(fault: Fault, source: Source) -> str:
    """The message for a fault in a file."""
    keys = fault.keys
    inside = keys[len(source.keys) :] if keys[: len(source.keys)] == source.keys else keys
    return f"{source.name}: {'.'.join(map(str, inside))}: {fault.cause}" if inside else f"{source.name}: {fault.cause}"


def _depth(table: object, keys: Keys) -> int:
    if keys and isinstance(table, dict) and keys[0] in table:
        return 1 + _depth(table[keys[0]], keys[1:])
    return 0
