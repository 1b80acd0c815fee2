"""A pack's `translations/LANG.po` files."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from estoc.content.formats.pack_file import leaves_pack, outside_pack_message
from estoc.errors import FileError
from estoc.files import MEGABYTE, child_named, decode_text, entries, is_file, read_bytes, write_whole
from estoc.text import catalogue_key, tr

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

FOLDER = "translations"
MOST_BYTES = 2 * MEGABYTE
_SOUND_LINE = re.compile(r"""|#.*|(msg\w+(\[\d+\])?\s*)?["“].*["”]""")
Entry = tuple[str, str | None]
"""A text, and its `msgctxt` if it needs one."""


def po_files(root: Path) -> list[Path]:
    """A pack's catalogues."""
    folder = child_named(root, FOLDER)
    found = [path for path in entries(folder) if path.suffix.casefold() == ".po" and is_file(path)] if folder else []
    for path in found:
        if leaves_pack(path.name, path.parent, root):
            raise FileError(outside_pack_message(str(path)))
    return found


def language_of(path: Path) -> str:
    """The language that a catalogue is named for: `fr` for `fr.po` and `fr_CA.po`."""
    return re.split(r"[-_]", path.stem.strip().casefold())[0]


def read_translations(root: Path) -> dict[str, dict[str, str]]:
    """For each language, the entries that are translated and do not need work. Raises `FileError`."""
    found: dict[str, dict[str, str]] = {}
    for path in reversed(po_files(root)):
        done = (each for each in _read(path) if each.id and each.string and not each.fuzzy and not each.pluralizable)
        wordings = {catalogue_key(str(each.id), each.context): str(each.string) for each in done}
        found[language_of(path)] = found.get(language_of(path), {}) | wordings
    return found


def refresh_translations(root: Path, texts: Sequence[Entry]) -> dict[Path, int]:
    """Bring each catalogue in line with the pack's texts, and count the entries that it has yet to translate.

    A changed text keeps its old translation, marked as needing work. That of a text which is gone stays as a comment.
    """
    from babel.messages.catalog import Catalog
    from babel.messages.pofile import write_po

    left = {}
    for path in po_files(root):
        catalogue = _read(path)
        if {(each.id, each.context) for each in catalogue if each.id} != set(texts):
            template, file = Catalog(), io.BytesIO()
            for text, context in texts:
                template.add(text, context=context)
            catalogue.update(template)
            for message in catalogue:
                # Babel takes "5% of" and "{them}" for format fields, which Poedit would then insist on.
                message.flags &= {"fuzzy"}
            catalogue.charset = "utf-8"
            write_po(file, catalogue, width=0)
            write_whole(path, file.getvalue())
        left[path] = sum(bool(each.id) and (each.fuzzy or not each.string) for each in catalogue)
    return left


def _read(path: Path) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po  # Slow to import, and most maps do without it.

    text = decode_text(read_bytes(path, MOST_BYTES))
    for number, line in enumerate(text.split("\n"), 1):
        # Babel takes the first and last characters for quotes, and would drop a letter where one is missing.
        if not _SOUND_LINE.fullmatch(line.strip()):
            raise _invalid(path, tr("line {number}", number=number))
    try:
        return read_po(io.StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise _invalid(path, tr("line {number}", number=error.lineno + 1)) from None
    except (ValueError, LookupError):
        raise _invalid(path, tr("header")) from None


def _invalid(path: Path, place: str) -> FileError:
    return FileError(tr("{path}: {place}: is not a valid PO file. Mend it there.", path=str(path), place=place))
