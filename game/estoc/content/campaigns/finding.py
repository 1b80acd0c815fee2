"""Finding campaigns, and the rules that they are played under."""

from collections.abc import Sequence
from pathlib import Path

from estoc.content.campaigns.plan import Plan, folded, map_path
from estoc.content.home import home
from estoc.content.maps.loading import rules_beside
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError, did_you_mean
from estoc.files import is_file, shipped


def campaigns_in(pack: Path) -> list[Path]:
    """The campaign files of a pack's folder."""
    return sorted(path for path in (pack / "campaigns").glob("*.toml") if not path.name.startswith((".", "~")))


def known_campaigns() -> dict[str, Path]:
    """Every shipped or installed campaign, as `PACK/NAME`."""
    packs = [*sorted((shipped("maps") / "packs").glob("*")), *sorted((home() / "packs").glob("*"))]
    return {folded(f"{pack.name}/{path.stem}"): path for pack in packs for path in campaigns_in(pack)}


def find_campaign(name: str | Path) -> Path | None:
    """A campaign's file from its path, `PACK/NAME`, or either name or a pack's folder where that means just one."""
    path = Path(name)
    if is_file(path):
        return path if path.suffix.casefold() == ".toml" and path.name != "pack.toml" else None
    if len(inside := campaigns_in(path)) == 1:
        return inside[0]
    wanted, known = folded(path.as_posix()), known_campaigns()
    found = [file for key, file in known.items() if wanted in (key, *key.split("/"))]
    return found[0] if len(found) == 1 else None


def campaign_file(name: str | Path) -> Path:
    """As `find_campaign`, but raises `FileError`."""
    if path := find_campaign(name):
        return path
    raise FileError(f"{name}: is not a campaign's file or name. {did_you_mean(str(name), known_campaigns())}")


def rules_for(path: Path, plan: Plan, folders: Sequence[Path] = ()) -> Rules:
    """The rules of a campaign's maps, with these folders laid over them. Raises `FileError`."""
    beside = (folder for chapter in plan.chapters.values() for folder in rules_beside(map_path(path, chapter)))
    return load_rules(*dict.fromkeys(folder.resolve() for folder in beside), *folders)


def name_for(path: Path) -> str:
    """What finds a campaign's file again: `PACK/NAME` if it is shipped or installed, or else its full path."""
    return next((name for name, file in known_campaigns().items() if file == path), str(path.resolve()))
