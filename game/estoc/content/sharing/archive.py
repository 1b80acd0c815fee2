"""A pack as a zip: writing one, and unpacking one without trusting it."""

import io
import re
import shutil
import stat
import struct
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from estoc.content.formats.pack_file import PACK_FILE, usable_name
from estoc.content.packs.finding import MOST_DEPTH, MOST_FILES, file_key, not_a_pack, too_many_files
from estoc.errors import FileError, Problem
from estoc.files import MEGABYTE, is_file, read_bytes
from estoc.program import typed_program
from estoc.text import tr

MOST_BYTES = 200 * MEGABYTE
_LARGEST_DIRECTORY = 2 * MEGABYTE
_END_RECORD = b"PK\x05\x06"
_ENCRYPTED, _UTF_8_NAMES = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, struct.error, OverflowError)


def zipped(root: Path, files: Sequence[Path]) -> bytes:
    """These files of a folder as a zip. The same files always give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted({path.relative_to(root).as_posix(): path for path in files}.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, read_bytes(path, MOST_BYTES), zipfile.ZIP_DEFLATED)
    return content.getvalue()


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """A zip's pack in a temporary folder that has the zip's name. Raises `FileError`."""
    if not is_file(path):
        raise FileError(tr("{path}: there is no such file.", path=str(path)))
    with tempfile.TemporaryDirectory(prefix="estoc-") as scratch:
        root = Path(scratch, usable_name(path.stem))
        try:
            _check_directory(path)
            with zipfile.ZipFile(path) as archive:
                for name, entry in _contents(archive, path).items():
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(entry) as packed, (root / name).open("xb") as file:
                        shutil.copyfileobj(packed, file)
        except _DAMAGE:
            raise FileError(tr("{path}: is damaged, or not a zip. Ask for another copy.", path=str(path))) from None
        except OSError as error:
            cause = str(error.strerror)
            raise FileError(tr("{path}: cannot be unpacked: {cause}.", path=str(path), cause=cause)) from None
        try:
            yield root
        except FileError as error:
            raise FileError(*renamed(error.problems, root, path)) from None


def renamed(problems: Sequence[Problem], root: Path, archive: Path) -> list[Problem]:
    """Problems of an unpacked pack, as problems of its zip."""
    return [Problem(each.message.replace(str(root), str(archive)), each.severity) for each in problems]


def too_large(pack: Path) -> FileError:
    """The refusal of a pack whose files are too large."""
    return FileError(
        tr("{path}: its files pass the limit of {most} MB in all.", path=str(pack), most=MOST_BYTES // MEGABYTE)
    )


def _check_directory(path: Path) -> None:
    """Opening a zip reads its whole list of files, so look at that list's length first."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - (1 << 17)))
        tail = file.read()
    (length,) = struct.unpack_from("<I", tail, tail.rindex(_END_RECORD) + 12)
    if length > _LARGEST_DIRECTORY:
        raise too_many_files(path)


def _contents(archive: zipfile.ZipFile, path: Path) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """The files by their places in the pack, whose folder may itself have been zipped."""
    named = [(_checked_name(entry, path), entry) for entry in archive.infolist()]
    files = [
        (name, entry)
        for name, entry in named
        if not entry.filename.endswith(("/", "\\")) and "__MACOSX" not in name.parts
    ]
    if len(files) > MOST_FILES:
        raise too_many_files(path)
    if sum(entry.file_size for _, entry in files) > MOST_BYTES:
        raise too_large(path)
    manifests = [name.parent for name, _ in files if file_key(name.name) == PACK_FILE]
    if not manifests:
        raise not_a_pack(path)
    top = min(manifests, key=lambda folder: len(folder.parts))
    seen: set[str] = set()
    for name, _ in files:
        if file_key(str(name)) in seen:
            raise FileError(tr('{path}: holds "{name}" twice. Remove one.', path=str(path), name=str(name)))
        seen.add(file_key(str(name)))
    return {name.relative_to(top): entry for name, entry in files if top in name.parents}


def _checked_name(entry: zipfile.ZipInfo, path: Path) -> PurePosixPath:
    text = entry.filename
    if not entry.flag_bits & _UTF_8_NAMES:
        # macOS and Linux write UTF-8 without saying so.
        with suppress(UnicodeError):
            text = text.encode("cp437").decode()
    name = PurePosixPath(unicodedata.normalize("NFC", text.replace("\\", "/")))
    leaves = name.is_absolute() or any(re.fullmatch(r"[. ]+|.*:.*", part) for part in name.parts)
    if leaves or stat.S_ISLNK(entry.external_attr >> 16):
        fault = tr("leads outside the pack, or is a link")
    elif len(name.parts) > MOST_DEPTH:
        fault = tr("lies more than {most} folders deep", most=MOST_DEPTH)
    elif entry.flag_bits & _ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = tr("has a password, or an unusual compression")
    else:
        return name
    raise FileError(
        tr(
            '{path}: "{name}" {fault}. Make the zip with "{estoc} pack".',
            estoc=typed_program(),
            path=str(path),
            name=text[:200],
            fault=fault,
        )
    )
