"""`estoc check`: every problem of a map, a pack, a campaign or some rules, at once."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from estoc.cli.common import (
    JsonFlag,
    OptionFlag,
    RulesetFlag,
    RulesFlag,
    expanded,
    how_many,
    list_problems,
    pairs,
    tell,
)
from estoc.cli.missing_letters import font_warnings
from estoc.content.campaigns.checking import check_campaign
from estoc.content.campaigns.finding import find_campaign
from estoc.content.formats.pack_file import PACK_FILE
from estoc.content.formats.toml_files import read_toml
from estoc.content.maps.loading import find_map, inspect_map
from estoc.content.packs.finding import Pack, find_pack
from estoc.content.rules.checking import check_rules, holds_rules
from estoc.content.rules.finding import rules_for_map
from estoc.content.sharing.archive import renamed, unpacked
from estoc.content.sharing.checking import check_pack
from estoc.errors import FileError, Problem, has_error
from estoc.files import child_named, is_file


class _Result(NamedTuple):
    problems: Sequence[Problem]
    state: str = "cannot be played"
    details: dict[str, object] = {}


class _Flags(NamedTuple):
    ruleset: str | None
    folders: Sequence[Path]
    options: dict[str, str]


def check(
    maps: Annotated[list[str], typer.Argument(metavar="NAME...", help="Maps, packs, campaigns, or rules.")],
    ruleset: RulesetFlag = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """List all the problems of maps, packs, campaigns, or rules files and folders."""
    flags, failed = _Flags(ruleset, rules or [], pairs("--option", option)), False
    for name in expanded(maps):
        try:
            result = _check(name, flags)
        except FileError as error:
            result = _Result(error.problems)
        severities = [problem.severity for problem in result.problems]
        failed |= "error" in severities
        list_problems(result.problems)
        if as_json:
            print(json.dumps(result.details | {"problems": list(map(asdict, result.problems))}))
        else:
            counts = [how_many(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities]
            tell(f"{name}: {result.state}: {', '.join(counts) or 'no problems'}.")
    raise typer.Exit(1 if failed else 0)


def _check(name: str, flags: _Flags) -> _Result:
    path, file_name = Path(name), Path(name).name.casefold()
    if is_file(path) and file_name.endswith(".zip"):
        with unpacked(path) as root:
            result = _of_pack(Pack(root), flags)
        return result._replace(problems=renamed(result.problems, root, path))
    if is_file(path) and file_name == PACK_FILE:
        return _of_pack(Pack(path.parent), flags)
    if child_named(path, PACK_FILE):
        return _of_pack(Pack(path), flags)
    if _is_campaign(path):
        return _of_campaign(path, flags)
    if holds_rules(path):
        problems = check_rules(path, flags.folders)
        return _Result(problems, "cannot be used" if has_error(problems) else "rules ready to use")
    return _by_name(name, flags)


def _by_name(name: str, flags: _Flags) -> _Result:
    try:
        path = find_map(name)
    except FileError:
        if pack := find_pack(name):
            return _of_pack(pack, flags)
        if campaign := find_campaign(name):
            return _of_campaign(campaign, flags)
        raise
    return _of_map(path, flags)


def _is_campaign(path: Path) -> bool:
    if not (is_file(path) and path.suffix.casefold() == ".toml"):
        return False
    return path.parent.name.casefold() == "campaigns" or bool({"format", "chapters"} & read_toml(path).keys())


def _of_campaign(path: Path, flags: _Flags) -> _Result:
    problems = check_campaign(path, flags.ruleset, flags.folders)
    return _Result(problems, "cannot be played" if has_error(problems) else "ready to play")


def _of_map(path: Path, flags: _Flags) -> _Result:
    rules = rules_for_map(path, *flags.folders)
    inspection = inspect_map(path, rules, flags.ruleset)
    if flags.options and inspection.scenario:
        played = rules.ruleset_name(flags.ruleset or inspection.scenario.ruleset)
        inspection = inspect_map(path, rules.with_options(played, flags.options), played)
    scenario = inspection.scenario
    if scenario is None:
        return _Result(inspection.problems)
    units = [
        {"team": unit.team, "unit": unit.unit, "x": unit.cell[0], "y": unit.cell[1], "facing": unit.facing.name}
        for unit in scenario.units
    ]
    teams = (f"{sum(unit.team == team.name for unit in scenario.units)} {team.name}" for team in scenario.teams)
    return _Result(
        [*inspection.problems, *font_warnings(scenario, path)],
        f"ready to play ({len(scenario.terrain[0])}×{len(scenario.terrain)} cells, {', '.join(teams)})",
        {"terrain": scenario.terrain, "units": units},
    )


def _of_pack(pack: Pack, flags: _Flags) -> _Result:
    report = check_pack(pack, flags.ruleset, flags.folders)
    scenarios = {path: each.scenario for path, each in report.maps.items() if each.scenario}
    letters = [problem for path, scenario in scenarios.items() for problem in font_warnings(scenario, path)]
    held = f"{how_many(len(pack.maps), 'map')}, {how_many(len(pack.campaigns), 'campaign')}"
    return _Result(
        [*report.problems, *letters],
        "cannot be played" if report.failed else f'ready to play ("{pack.title}": {held})',
        {"name": pack.name, "title": pack.title, "maps": list(pack.maps), "campaigns": list(pack.campaigns)},
    )
