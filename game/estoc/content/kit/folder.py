"""Writing the kit into a designer's folder."""

import json
import os
from pathlib import Path

from estoc.content.formats.pack_file import PACK_FILE, pack_root
from estoc.content.kit.first_map import first_map
from estoc.content.kit.project import project_file
from estoc.content.kit.reference import reference_file
from estoc.content.kit.templates import template_files
from estoc.content.kit.updating import member_names, updated_project, updated_template
from estoc.content.maps.loading import inspect_map
from estoc.content.packs.finding import Pack
from estoc.content.rules.finding import RULES, rules_for_map
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError
from estoc.files import MEGABYTE, child_named, decode_text, read_bytes, shipped, write_whole

PROJECT = "estoc.tiled-project"
FIRST_MAP = "first-battle.tmx"
SAMPLE_MISSION = "gaol.tmx"
REFERENCE = "REFERENCE.md"

_SESSION = "estoc.tiled-session"


def editor_files(rules: Rules, program: str = "estoc") -> dict[str, bytes]:
    """The project and the templates, by their paths in the kit."""
    return {PROJECT: project_file(rules, program), **template_files(rules)}


def write_kit(folder: Path, program: str) -> dict[str, bool]:
    """Write whatever the folder lacks, and say of each file whether it was written. None is ever replaced.

    The folder's own rules are read first, so a designer's units get templates and a place in the drop-downs.
    """
    if folder.exists() and not folder.is_dir():
        raise FileError(f"{folder}: is a file. Name a folder, which need not exist yet.")
    own = _rules_folder(folder).name
    samples = _files_in(shipped("assets") / "kit", shipped("assets") / "kit")
    samples = {name.replace(f"{RULES}/", f"{own}/", 1): each for name, each in samples.items() if name != PACK_FILE}
    written = _write_missing(folder, samples)
    rules = load_rules(folder / own)
    return written | _write_missing(
        folder, {**_tools(rules, program), FIRST_MAP: first_map(rules), _SESSION: _session()}
    )


def update_kit(folder: Path, program: str) -> list[str]:
    """Add to a kit's project and templates whatever they lack, and list the files written. No sample is added."""
    if not (folder / PROJECT).is_file():
        raise FileError(f'{folder}: has no {PROJECT}, so it is no kit. Leave out "--update" to make one.')
    own = _rules_folder(folder)
    files = _tools(load_rules(own) if own.is_dir() else load_rules(), program)
    changes = {PROJECT: updated_project(folder / PROJECT, files[PROJECT]), REFERENCE: files[REFERENCE]}
    new = member_names(files[PROJECT]) - member_names(decode_text(read_bytes(folder / PROJECT, MEGABYTE)).encode())
    for name in (name for name in files if name.endswith(".tx") and (folder / name).is_file()):
        changes[name] = updated_template(folder / name, files[name], new)
    for name, content in changes.items():
        if content:
            write_whole(folder / name, content)
    return [name for name, fresh in _write_missing(folder, files).items() if fresh or changes.get(name)]


def is_out_of_date(folder: Path, program: str) -> bool:
    """Whether a kit's project lacks something that `update_kit` would add."""
    try:
        return bool(updated_project(folder / PROJECT, project_file(load_rules(_rules_folder(folder)), program)))
    except FileError:
        return False


def make_pack(folder: Path) -> list[Path]:
    """Give a kit its `pack.toml`, unless some maps that load now would not load in a pack. Those are returned."""
    manifest = folder / PACK_FILE
    if child_named(folder, PACK_FILE) or pack_root(manifest):
        return []
    content = (shipped("assets") / "kit" / PACK_FILE).read_bytes()
    write_whole(manifest, content)
    try:
        failing = [path for path in Pack(folder).map_files if not _loads(path)]
    finally:
        manifest.unlink()
    if not (spoilt := [path for path in failing if _loads(path)]):
        write_whole(manifest, content)
    return spoilt


def _loads(path: Path) -> bool:
    try:
        return bool(inspect_map(path, rules_for_map(path)).scenario)
    except FileError:
        return False


def _rules_folder(folder: Path) -> Path:
    return child_named(folder, RULES) or folder / RULES


def _tools(rules: Rules, program: str) -> dict[str, bytes]:
    tilesets = _files_in(shipped("maps") / "tilesets", shipped("maps"))
    return {**editor_files(rules, program), **tilesets, REFERENCE: reference_file(rules)}


def _session() -> bytes:
    """A session that opens the first map. Without one, Tiled 1.8 ignores a project given on its command line."""
    return json.dumps(
        {"project": PROJECT, "openFiles": [FIRST_MAP], "activeFile": FIRST_MAP, "expandedProjectPaths": ["."]}
    ).encode()


def _write_missing(folder: Path, files: dict[str, bytes]) -> dict[str, bool]:
    missing = {name: not os.path.lexists(folder / name) for name in files}
    for name, content in files.items():
        if missing[name]:
            write_whole(folder / name, content)
    return missing


def _files_in(folder: Path, top: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}
