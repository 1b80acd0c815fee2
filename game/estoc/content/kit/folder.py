"""Writing the kit into a designer's folder."""

import json
import os
from pathlib import Path

import tomli_w

from estoc.content.kit.first_map import EXAMPLE_UNIT, first_map
from estoc.content.kit.project import project_file
from estoc.content.kit.templates import template_files
from estoc.content.rules.loading import Rules, load_rules
from estoc.errors import FileError
from estoc.files import shipped, write_whole

PROJECT = "estoc.tiled-project"
FIRST_MAP = "first-battle.tmx"

_SESSION = "estoc.tiled-session"
_MODEL_UNIT = "swordsman"


def editor_files(rules: Rules, program: str = "estoc") -> dict[str, bytes]:
    """The project and the templates, by their paths in the kit."""
    return {PROJECT: project_file(rules, program), **template_files(rules)}


def write_kit(folder: Path, program: str) -> dict[str, bool]:
    """Write whatever the folder lacks, and say of each file whether it was written. None is ever replaced.

    The folder's own rules are read first, so a designer's units get templates and a place in the drop-downs.
    """
    if folder.exists() and not folder.is_dir():
        raise FileError(f"{folder}: is a file. Name a folder, which need not exist yet.")
    written = _write_missing(folder, _example_rules(load_rules()))
    rules = load_rules(folder / "rules")
    files = {**editor_files(rules, program), **_tilesets(), FIRST_MAP: first_map(rules), _SESSION: _session()}
    return written | _write_missing(folder, files)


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


def _tilesets() -> dict[str, bytes]:
    maps = shipped("maps")
    paths = sorted(path for path in (maps / "tilesets").rglob("*") if path.is_file())
    return {path.relative_to(maps).as_posix(): path.read_bytes() for path in paths}


def _example_rules(rules: Rules) -> dict[str, bytes]:
    ruleset = rules.board.default_ruleset
    own = {"title": EXAMPLE_UNIT.title(), "text": "An old hand with the sword.", "stands_in": _MODEL_UNIT}
    sheet = own | rules.data[ruleset]["units"][_MODEL_UNIT] | own
    heading = (
        f"# A unit of your own for {ruleset}, named after this file. It starts as a copy of the {_MODEL_UNIT}.\n"
        '# Under the other rulesets it plays as the unit that "stands_in" names.\n\n'
    )
    return {f"rules/{ruleset}/units/{EXAMPLE_UNIT}.toml": (heading + tomli_w.dumps(sheet)).encode()}
