"""Putting a pack among the player's files."""

import shutil
import tempfile
from pathlib import Path

from estoc.content.formats.pack_file import usable_name
from estoc.content.packs.finding import Pack, find_pack, installed_folder
from estoc.content.sharing.archive import unpacked
from estoc.content.sharing.checking import PackReport, check_pack
from estoc.content.sharing.packing import zipped_pack
from estoc.errors import FileError
from estoc.files import scratch_folder, writing
from estoc.program import typed_program
from estoc.text import tr


def install_pack(path: Path, *, older: bool = False) -> Pack:
    """Check a pack's zip or folder, and install it in place of any of the same name.

    Unless `older` is set, it does not replace a higher version. Raises `FileError`, and then changes nothing.
    """
    if not path.is_dir():
        with unpacked(path) as root:
            return _put_in_place(_checked(root).pack, older)
    with tempfile.TemporaryDirectory(prefix="estoc-") as scratch:
        report = _checked(path)
        archive = Path(scratch, f"{usable_name(report.pack.name)}.zip")
        archive.write_bytes(zipped_pack(report))
        with unpacked(archive) as root:
            return _put_in_place(Pack(root), older)


def _checked(root: Path) -> PackReport:
    report = check_pack(Pack(root))
    if report.failed:
        raise FileError(*report.problems)
    return report


def _put_in_place(pack: Pack, older: bool) -> Pack:
    present = find_pack(pack.name)
    if present and present.version > pack.version and not older:
        raise FileError(
            tr(
                '"{title}" is version {version}, and you have version {present}, which is kept. '
                'To go back, use "{estoc} install --older".',
                estoc=typed_program(),
                title=pack.title,
                version=pack.version,
                present=present.version,
            )
        )
    place = installed_folder() / pack.name
    with writing(place):
        _replace(present.root if present and not present.shipped else place, pack.root, place)
    return Pack(place)


def _replace(old: Path, new: Path, place: Path) -> None:
    """Copy aside and then rename, so that a full disk leaves the old pack as it was."""
    with scratch_folder(place.parent) as aside:
        copy = Path(shutil.copytree(new, Path(aside, "new"), copy_function=shutil.copyfile))
        if not old.exists():
            copy.rename(place)
            return
        former = old.rename(Path(aside, "old"))
        try:
            copy.rename(place)
        except BaseException:
            former.rename(old)
            raise
