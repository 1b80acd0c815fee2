"""Which rules folders apply to a map, and what beside them only looks like rules."""

from collections.abc import Iterator
from pathlib import Path

from estoc.content.formats.pack_file import leaves_pack, nearest_project, outside_pack_message, pack_bounds, pack_root
from estoc.content.rules.folder import DEEPEST, SHARED_FILES
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError, Problem, near_miss
from estoc.files import child_named, entries, shipped
from estoc.resolver.registry import ruleset_names
from estoc.text import tr

RULES = "rules"
_OTHER_NAMES = ("règles", "regles", "ruleset", "rulesets")


def rules_for_map(map_path: Path, *folders: Path) -> Rules:
    """The rules that a map is played under: ours, then those beside it, then these folders. Raises `FileError`."""
    return load_rules(*rules_beside(map_path), *folders)


def rules_beside(map_path: Path) -> list[Path]:
    """The `rules` folders of a map's pack, of its Tiled project and beside the map, in that order."""
    return [folder for folder in rules_folders(map_path) if not _why_left_out(folder, map_path)]


def unread_rules(map_path: Path) -> list[Problem]:
    """A warning for everything round a map that looks like rules, and is not read."""
    folders = rules_folders(map_path)
    problems = [problem for folder in folders for problem in _why_left_out(folder, map_path)]
    found = [each for home in _homes(map_path) for each in entries(home) if each not in folders and _looks_like(each)]
    fix = tr('it is not read. Rules go in a folder named "rules", beside the map or the project file.')
    problems += [Problem(f"{path}: {fix}", "warning") for path in found]
    return problems + [problem for folder in folders for problem in unread_files(folder)]


def unread_files(folder: Path, depth: int = DEEPEST) -> Iterator[Problem]:
    """A warning for each file of a rules folder that is nearly a TOML file, or that lies too deep."""
    for path in entries(folder):
        suffixes = [suffix.strip().casefold() for suffix in path.suffixes] or [""]
        if path.is_dir():
            yield from unread_files(path, depth - 1) if depth >= 0 else ()
        elif path.suffix.casefold() == ".toml":
            if depth < 0:
                yield Problem(tr("{path}: it is not read: it lies too many folders deep.", path=str(path)), "warning")
        elif _is_nearly_toml(path, suffixes):
            yield Problem(tr('{path}: it is not read: its name must end in ".toml".', path=str(path)), "warning")


def _is_nearly_toml(path: Path, suffixes: list[str]) -> bool:
    """`rules.txt` and other notes are left alone, and so is a backup such as `knight.toml.bak`."""
    if suffixes[-1] in (".txt", ".rtf"):
        return ".toml" in suffixes or path.parent.name.casefold() == "units" or path.stem.casefold() in SHARED_FILES
    other_format = suffixes[-1] in ("", ".toml", ".yaml", ".yml", ".json", ".ini")
    return other_format or (not path.name.endswith("~") and bool(near_miss(suffixes[-1], (".toml",))))


def _homes(map_path: Path) -> list[Path]:
    project = nearest_project(map_path, pack_bounds(map_path))
    homes = (pack_root(map_path), project and project.parent, map_path.parent)
    by_depth = sorted({home.resolve(): home for home in homes if home}.items(), key=lambda each: len(each[0].parts))
    return [home for _, home in by_depth]


def rules_folders(map_path: Path) -> list[Path]:
    """Every `rules` folder that may apply to a map, sound or not."""
    found = (child_named(home, RULES) for home in _homes(map_path))
    return [folder for folder in found if folder and folder.is_dir() and folder.resolve() != shipped("rules").resolve()]


def _why_left_out(folder: Path, map_path: Path) -> list[Problem]:
    """Outside a pack, only `rules` beside the map is sure to be meant for Estoc. Faults in another are warnings."""
    if bounds := pack_bounds(map_path):
        if leaves_pack(folder.name, folder.parent, bounds):
            raise FileError(outside_pack_message(str(folder)))
    elif (folder.parent, folder.name) != (map_path.parent, RULES):  # On Windows, paths compare in any letter case.
        try:
            load_rules(folder).check_all()
        except FileError as error:
            unread = tr("{folder} is not read until this is mended.", folder=str(folder))
            return [Problem(f"{problem.message} {unread}", "warning") for problem in error.problems]
    return []


def _looks_like(path: Path) -> bool:
    name = path.name.strip().casefold()
    if not path.is_dir():
        return name in [f"{stem}.toml" for stem in (RULES, "board", "terrain", *ruleset_names())]
    near = name in (RULES, "units", *_OTHER_NAMES, *ruleset_names()) or near_miss(name, (RULES,)) or RULES in name
    holds_rules = any(path.glob("*.toml")) or any(path.glob("*/*.toml")) or any(path.glob("*/units/*.toml"))
    return bool(near) and holds_rules and path.resolve() != shipped("rules").resolve()
