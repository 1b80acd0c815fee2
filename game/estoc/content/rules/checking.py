"""Checking a rules folder, or one file of it, without a map."""

from collections.abc import Sequence
from pathlib import Path

from estoc.content.formats.pack_file import folders_above
from estoc.content.rules.campaign_settings import settings_of
from estoc.content.rules.finding import RULES, unread_files
from estoc.content.rules.folder import DEEPEST, SHARED_FILES, read_file
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.rules.warnings import rules_warnings
from estoc.errors import FileError, Problem
from estoc.files import child_named, entries, is_file
from estoc.resolver.registry import ruleset_names
from estoc.text import tr


def holds_rules(path: Path) -> bool:
    """Whether a path is a TOML file, or a folder that is part of some rules."""
    if is_file(path):
        return path.suffix.casefold() == ".toml"
    return bool(entries(path) and _folder_of(path)) or (path.name.casefold() == RULES and path.is_dir())


def check_rules(path: Path, others: Sequence[Path] = ()) -> list[Problem]:
    """The problems of the whole rules folder that a path is in, since its files depend on each other."""
    folder, warnings = _folder_of(path), list[Problem]()
    try:
        if folder:
            warnings += unread_files(folder)
            rules = load_rules(folder, *others)
        elif path.stem.casefold() in (*SHARED_FILES, *ruleset_names()):
            rules = Rules([*load_rules(*others).sources, read_file(path, path.parent)])
        else:
            place = tr("{path}: is in no rules folder. A unit's file goes in rules/RULESET/units/.", path=str(path))
            return [Problem(place)]
        warnings += [*rules_warnings(rules), *_campaign_warnings(rules)]
        rules.check_all()
    except FileError as error:
        return [*error.problems, *warnings]
    return warnings


def _campaign_warnings(rules: Rules) -> list[Problem]:
    """Faults in `campaign.toml` stop only campaigns and feuds."""
    try:
        settings_of(rules)
    except FileError as error:
        return [Problem(problem.message, "warning") for problem in error.problems]
    return []


def _folder_of(path: Path) -> Path | None:
    """The rules folder that a path is, or is in: one named `rules`, or that holds a ruleset's folder."""
    near = [path, *folders_above(path)[: DEEPEST + 1]]
    for folder in near:
        if folder.resolve().name.casefold() == RULES and folder.is_dir():
            return folder
        if folder.name.casefold() in ruleset_names() and folder.is_dir():
            return folder.parent
    known = (*ruleset_names(), *(f"{name}.toml" for name in (*SHARED_FILES, *ruleset_names())))
    return path if any(child_named(path, name) for name in known) else None
