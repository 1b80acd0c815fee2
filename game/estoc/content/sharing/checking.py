"""Every problem of a pack, at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from estoc.content.campaigns.checking import check_campaign
from estoc.content.formats.pack_file import PACK_FILE, leaves_pack, outside_pack_message
from estoc.content.maps.loading import Inspection, inspect_map
from estoc.content.packs.finding import Pack, file_key
from estoc.content.packs.translations import FOLDER, po_files
from estoc.content.rules.finding import rules_beside, unread_rules
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.rules.warnings import rules_warnings
from estoc.content.sharing.archive import MOST_BYTES, too_large
from estoc.errors import FileError, Problem, has_error, near_miss
from estoc.files import is_file
from estoc.text import tr

MOST_MAPS = 200
_LEFT_OUT = (".zip", ".estoc", ".mo", ".tiled-session", ".bak", ".db")


class PackReport(NamedTuple):
    """What checking a pack found."""

    pack: Pack
    problems: list[Problem]
    maps: dict[Path, Inspection]
    rules: list[Rules]

    @property
    def failed(self) -> bool:
        """Whether any problem is an error."""
        return has_error(self.problems)


def check_pack(pack: Pack, ruleset: str | None = None, folders: Sequence[Path] = ()) -> PackReport:
    """Check a pack's files, rules, maps, campaigns and translations. Raises `FileError` if it passes a limit."""
    _check_size(pack)
    problems = [*_stray_links(pack), *_repeated_names(pack), *_misplaced(pack)]
    maps, rules = {}, []

    @cache
    def rules_in(*own: Path) -> Rules:
        rules.append(load_rules(*own, *folders))
        return rules[-1]

    with _collecting(problems):
        problems += unread_rules(pack.root / PACK_FILE)
        common = rules_in(*rules_beside(pack.root / PACK_FILE))
        problems += rules_warnings(common)
        common.check_all()
    for path in pack.map_files:
        with _collecting(problems):
            maps[path] = inspect_map(path, rules_in(*rules_beside(path)), ruleset)
            problems += maps[path].problems
    for path in pack.campaigns.values():
        problems += check_campaign(path, ruleset, folders)
    for each in rules:
        with _collecting(problems):
            each.check_all()
    with _collecting(problems):
        pack.translations()
    if not pack.map_files:
        problems.append(Problem(tr("{path}: the pack has no map. Save one in its folder.", path=str(pack.root))))
    return PackReport(pack, sorted(dict.fromkeys(problems), key=lambda each: each.severity), maps, rules)


def packed_files(pack: Pack) -> list[Path]:
    """The files that go in a pack's zip: all but saves, zips and what editors leave about."""
    return [path for path in pack.files if is_file(path) and not file_key(path.name).endswith((*_LEFT_OUT, "~"))]


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        problems += error.problems


def _check_size(pack: Pack) -> None:
    if sum(path.stat().st_size for path in packed_files(pack)) > MOST_BYTES:
        raise too_large(pack.root)
    if len(pack.map_files) > MOST_MAPS:
        raise FileError(tr("{path}: holds more than the limit of {most} maps.", path=str(pack.root), most=MOST_MAPS))


def _stray_links(pack: Pack) -> Iterator[Problem]:
    for path in (path for path in pack.files if path.is_symlink()):
        if leaves_pack(path.name, path.parent, pack.root):
            yield Problem(outside_pack_message(str(path)))
        elif path.is_dir():
            yield Problem(tr("{path}: is a link to a folder, which a zip cannot hold. Remove it.", path=str(path)))


def _repeated_names(pack: Pack) -> Iterator[Problem]:
    """Maps are named by their stems, and Windows and macOS take names that differ in case for one."""
    for names in (
        [(file_key(path.stem), path) for path in pack.map_files],
        [(file_key(str(p)), p) for p in pack.files],
    ):
        first: dict[str, Path] = {}
        for name, path in names:
            if (other := first.setdefault(name, path)) != path:
                yield Problem(tr("{path}: has the same name as {other}. Rename one.", path=str(path), other=str(other)))


def _misplaced(pack: Pack) -> Iterator[Problem]:
    read = po_files(pack.root)
    for path in pack.files:
        suffix = file_key(path.suffix)
        if suffix == ".po" and path not in read:
            place = f"{FOLDER}/"
        elif suffix == ".toml" and near_miss(file_key(path.parent.name), ("campaigns",)):
            place = "campaigns/"
        else:
            continue
        yield Problem(tr("{path}: it is not read. Move it to {place}.", path=str(path), place=place), "warning")
