"""Finding campaigns, and the rules that they are played under."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from estoc.content.campaigns.definition import Definition, map_path
from estoc.content.formats.pack_file import PACK_FILE
from estoc.content.packs.finding import Pack, advice_on, file_key, find_in_pack, find_pack, list_packs
from estoc.content.rules.finding import rules_beside
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError, did_you_mean
from estoc.files import child_named, is_file
from estoc.text import tr


def known_campaigns() -> dict[str, Path]:
    """Every installed or shipped campaign, as `PACK/NAME`."""
    known: dict[str, Path] = {}
    for pack in list_packs():
        with suppress(FileError):
            known |= {f"{pack.name}/{stem}": path for stem, path in pack.campaigns.items()}
    return known


def find_campaign(name: str | Path) -> Path | None:
    """A campaign's file from its path, `PACK/NAME`, or either name or a pack's folder where that means just one."""
    path = Path(name)
    if is_file(path):
        return path if file_key(path.suffix) == ".toml" and file_key(path.name) != PACK_FILE else None
    if is_file(longer := Path(f"{path}.toml")):
        return longer
    if packed := find_in_pack(str(name), "campaigns"):
        return packed
    if pack := Pack(path) if child_named(path, PACK_FILE) else find_pack(str(name)):
        found = [file for stem, file in pack.campaigns.items() if stem == file_key(pack.name)]
        found = found or list(pack.campaigns.values())
    else:
        found = [file for file in known_campaigns().values() if file_key(file.stem) == file_key(str(name))]
    return found[0] if len(found) == 1 else None


def campaign_file(name: str | Path) -> Path:
    """As `find_campaign`, but raises `FileError`."""
    if path := find_campaign(name):
        return path
    advice = advice_on(str(name)) or did_you_mean(str(name), known_campaigns())
    raise FileError(tr("{name}: is not a campaign's file or name. {advice}", name=str(name), advice=advice))


def name_for(path: Path) -> str:
    """What finds a campaign's file again: `PACK/NAME` if it is installed or shipped, or else its full path."""
    return next((name for name, file in known_campaigns().items() if file == path), str(path.resolve()))


def rules_for_campaign(path: Path, definition: Definition, folders: Sequence[Path] = ()) -> Rules:
    """The rules of a campaign's pack and of its maps, with these folders laid over them. Raises `FileError`."""
    maps = (map_path(path, chapter) for chapter in definition.chapters.values())
    beside = (folder for file in (path, *maps) if is_file(file) for folder in rules_beside(file))
    return load_rules(*{folder.resolve(): folder for folder in beside}.values(), *folders)
