"""Finding, loading and checking maps."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from estoc.content.formats.pack_file import pack_bounds, pack_root
from estoc.content.maps.checks.mission import check_mission
from estoc.content.maps.checks.playability import check_playability
from estoc.content.maps.checks.spelling import check_spelling
from estoc.content.maps.interpret.builder import build_scenario
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.scenery import Scenery
from estoc.content.maps.tiled.document import Document
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.places import Place
from estoc.content.packs.finding import Pack, advice_on, find_in_pack
from estoc.content.rules.finding import unread_rules
from estoc.content.rules.loading import Rules
from estoc.content.rules.warnings import rules_warnings
from estoc.errors import FileError, Problem, did_you_mean
from estoc.files import is_file, shipped
from estoc.text import tr

_SUFFIXES = (".tmx", ".tmj", ".json")


class Inspection(NamedTuple):
    """All that could be learnt of a map."""

    scenario: Scenario | None
    """None if any problem is an error."""
    scenery: Scenery | None
    """None only if the file could not be read at all."""
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]
    """Every file that was read or looked for. A change to any of them may change the map."""


def shipped_maps() -> list[str]:
    """The names of the maps that come with the game."""
    return sorted(path.stem for path in shipped("maps").glob("*.tmx"))


def find_map(name_or_path: str | Path) -> Path:
    """A map's file, from its path, its path without the suffix, a shipped map's name, or a pack's `NAME/MAP`."""
    path, name = Path(name_or_path), str(name_or_path).strip().casefold()
    if is_file(path) and not name.endswith(".zip"):
        return path
    if name in shipped_maps():
        return shipped("maps") / f"{name}.tmx"
    for suffix in _SUFFIXES:
        if is_file(longer := Path(f"{path}{suffix}")):
            return longer
    if packed := find_in_pack(str(name_or_path), "maps"):
        return packed
    if advice := advice_on(str(name_or_path)):
        raise FileError(tr("{path}: is no map. {advice}", path=str(path), advice=advice))
    if path.suffix or len(path.parts) > 1:
        raise FileError(
            tr("{path}: there is no such file. Give the path of a Tiled map, or a shipped map's name.", path=str(path))
        )
    raise FileError(
        tr(
            "{path}: is neither a map file nor a shipped map. {advice}",
            path=str(path),
            advice=did_you_mean(name, shipped_maps()),
        )
    )


def inspect_map(path: Path, rules: Rules, ruleset: str | None = None, *, unfinished: bool = False) -> Inspection:
    """Read a map and list all its problems, as played under `ruleset` or else its own.

    With `unfinished`, a lack of units or foes is only a warning, and the scenario is fit to be drawn but not played.
    """
    played = None if ruleset is None else rules.ruleset_name(ruleset)
    return _read(Path(path), rules, played, unfinished=unfinished, thorough=True)


def load_map(path: Path, rules: Rules) -> Scenario:
    """A map ready to play, without the slower search for warnings. Raises FileError with all its errors."""
    inspection = _read(Path(path), rules, None, unfinished=False, thorough=False)
    if inspection.scenario is None:
        raise FileError(*inspection.problems)
    return inspection.scenario


def _read(path: Path, rules: Rules, ruleset: str | None, *, unfinished: bool, thorough: bool) -> Inspection:
    files = MapFiles(pack_bounds(path))
    scenario = scenery = None
    try:
        document = Document(path, files)
        draft = build_scenario(document, rules, unfinished)
        scenery = draft.scenario.scenery
        if thorough:
            check_spelling(draft)
            check_playability(draft, ruleset or draft.scenario.ruleset)
            check_mission(draft, partial(_other_chapters, path, rules))
            files.findings.add(*rules_warnings(rules), *unread_rules(path))
        scenario = _with_pack(draft.scenario, path)
    except FileError as error:
        files.findings.add(*error.problems)
    problems = files.findings.problems(Place(path))
    return Inspection(None if files.findings.failed else scenario, scenery, problems, tuple(files.paths))


def _with_pack(scenario: Scenario, path: Path) -> Scenario:
    """A pack's translations travel with the map, so that a save outlives the pack."""
    if root := pack_root(path):
        pack = Pack(root)
        return replace(scenario, pack=pack.name, translations=pack.translations())
    return scenario


def _other_chapters(path: Path, rules: Rules) -> Iterator[Scenario]:
    """The maps that share a campaign with this one, and so may hand it flags and items."""
    root = pack_root(path)
    for other in Pack(root).fellow_chapters(path) if root else ():
        if scenario := _read(other, rules, None, unfinished=True, thorough=False).scenario:
            yield scenario
