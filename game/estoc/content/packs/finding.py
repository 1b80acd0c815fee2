"""The packs that are installed or shipped, and the maps and campaigns in each."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from estoc.content.formats.pack_file import PACK_FILE, read_manifest
from estoc.content.formats.toml_files import read_toml
from estoc.content.home import home
from estoc.content.packs.translations import read_translations
from estoc.errors import FileError, did_you_mean
from estoc.files import MEGABYTE, child_named, decode_text, entries, is_file, read_bytes, shipped
from estoc.program import typed_program
from estoc.text import Context, tr, tr_in

Holding = Literal["maps", "campaigns"]
MOST_FILES = 5_000
MOST_DEPTH = 16


class Pack:
    """A pack in a folder."""

    def __init__(self, root: Path) -> None:
        """Raises `FileError` if the folder has no sound `pack.toml`."""
        file = child_named(root, PACK_FILE)
        if file is None:
            raise not_a_pack(root)
        manifest = read_manifest(file)
        self.root, self.name = root, manifest.name.strip() or root.resolve().name
        self.title, self.text = manifest.title, manifest.text
        self.author, self.version = manifest.author, manifest.version
        self.shipped = root.resolve().is_relative_to(shipped("maps").resolve())

    @cached_property
    def files(self) -> list[Path]:
        """Every file but hidden ones and those of a pack within it. Raises `FileError` past the limit."""
        found = []
        for path in _walk(self.root, MOST_DEPTH):
            found.append(path)
            if len(found) > MOST_FILES:
                raise too_many_files(self.root)
        return found

    @cached_property
    def map_files(self) -> list[Path]:
        """Its Tiled maps. Those under `rules` are Tiled's own, for automapping."""
        outside = (path for path in self.files if "rules" not in map(file_key, path.relative_to(self.root).parts[:-1]))
        return [path for path in outside if _is_map(path)]

    @cached_property
    def maps(self) -> dict[str, Path]:
        """Its maps, by their stems in lower case."""
        return {file_key(path.stem): path for path in self.map_files}

    @cached_property
    def campaigns(self) -> dict[str, Path]:
        """Its campaigns, by their stems in lower case."""
        folder = child_named(self.root, "campaigns")
        return {
            file_key(path.stem): path
            for path in self.files
            if path.parent == folder and file_key(path.suffix) == ".toml"
        }

    def fellow_chapters(self, map_path: Path) -> list[Path]:
        """Its other maps that some campaign names along with this one."""
        stems: set[str] = set()
        for campaign in self.campaigns.values():
            with suppress(FileError, AttributeError, LookupError, TypeError):
                chapters = read_toml(campaign)["chapters"].values()
                named = {file_key(Path(chapter["map"].replace("\\", "/")).stem) for chapter in chapters}
                stems |= named if file_key(map_path.stem) in named else set()
        return [path for stem, path in self.maps.items() if stem in stems - {file_key(map_path.stem)}]

    def translations(self) -> dict[str, dict[str, str]]:
        """For each language, its own wording of its texts. Raises `FileError`."""
        return self._translations

    def wording(self, text: str) -> str:
        """One of its texts, such as its title, in the language in use."""
        with suppress(FileError):
            return tr_in(Context(pack=self._translations), text)
        return text

    @cached_property
    def _translations(self) -> dict[str, dict[str, str]]:
        return read_translations(self.root)


def installed_folder() -> Path:
    """Where the player's packs are kept."""
    return home() / "packs"


def list_packs() -> list[Pack]:
    """The player's packs, then the shipped ones that those do not replace. One that cannot be read is left out."""
    packs: dict[str, Pack] = {}
    for folder in (*entries(installed_folder()), *entries(shipped("maps") / "packs")):
        with suppress(FileError):
            pack = Pack(folder)
            packs.setdefault(file_key(pack.name), pack)
    return list(packs.values())


def find_pack(name: str) -> Pack | None:
    """The installed or shipped pack of this name, in any letter case."""
    return next((pack for pack in list_packs() if file_key(pack.name) == file_key(name)), None)


def find_in_pack(name: str, holding: Holding) -> Path | None:
    """The map or campaign that `NAME/STEM` names. `NAME` may also be the path of a pack's folder."""
    pack, stem = _split(name)
    held: dict[str, Path] = getattr(pack, holding, {})
    return held.get(stem) or next((path for path in held.values() if file_key(path.name) == stem), None)


def advice_on(name: str) -> str:
    """What to tell a user who named no map or campaign of a pack, or "" if they meant no pack."""
    pack, stem = _split(name)
    if pack := pack or _pack_at(name):
        if stem in pack.campaigns and stem not in pack.maps:
            maps = did_you_mean("", (f"{pack.name}/{each}" for each in pack.maps))
            return tr("It is a campaign, and one map is needed here. {advice}", advice=maps)
        choices = [f"{pack.name}/{each}" for each in (*pack.campaigns, *pack.maps) if each != stem]
        meant = did_you_mean(f"{pack.name}/{stem}", choices)
        return tr('Name a map or a campaign of the pack "{title}". {advice}', title=pack.title, advice=meant)
    if ".zip" in [file_key(Path(part).suffix) for part in Path(name).parts]:
        return tr('Install a pack with "{estoc} install", and then name its map as NAME/MAP.', estoc=typed_program())
    return ""


def file_key(name: str) -> str:
    """A file's or a pack's name in the one spelling by which it is compared."""
    return unicodedata.normalize("NFC", name.strip()).casefold()


def not_a_pack(path: Path) -> FileError:
    """The refusal of a folder or a zip that has no `pack.toml`."""
    estoc = typed_program()
    return FileError(
        tr('{path}: is not a pack: it has no pack.toml. "{estoc} new" writes one.', path=str(path), estoc=estoc)
    )


def too_many_files(pack: Path) -> FileError:
    """The refusal of a pack that holds too many files."""
    return FileError(tr("{path}: holds more than the limit of {most} files.", path=str(pack), most=f"{MOST_FILES:,}"))


def _split(name: str) -> tuple[Pack | None, str]:
    folder, _, stem = name.replace("\\", "/").rpartition("/")
    return _pack_at(folder) if folder else None, file_key(stem)


def _pack_at(name: str) -> Pack | None:
    return find_pack(name) or (Pack(Path(name)) if child_named(Path(name), PACK_FILE) else None)


def _walk(folder: Path, depth: int) -> Iterator[Path]:
    for path in entries(folder):
        if not path.is_dir():
            yield path
        elif depth and not child_named(path, PACK_FILE):
            yield from [path] if path.is_symlink() else _walk(path, depth - 1)


def _is_map(path: Path) -> bool:
    suffix = file_key(path.suffix)
    if suffix == ".json" and is_file(path):
        with suppress(FileError):
            text = decode_text(read_bytes(path, 16 * MEGABYTE))
            return all(re.search(rf'"{key}"\s*:', text) for key in ("layers", "tilewidth", "tilesets"))
    return suffix in (".tmx", ".tmj")
