"""`estoc check`: every problem of a map, at once."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.campaign_flags import named_campaign
from estoc.cli.check_campaign import report_on_campaign
from estoc.cli.common import JsonFlag, OptionFlag, RulesetFlag, RulesFlag, list_problems, out, pairs
from estoc.cli.missing_letters import font_warnings
from estoc.content.maps.loading import Inspection, find_map, inspect_map, rules_beside
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from estoc.text import printable


def check(
    maps: Annotated[list[str], typer.Argument(metavar="MAP...", help="Tiled maps, or the names of shipped ones.")],
    ruleset: RulesetFlag = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Load maps and list all their problems."""
    options, failed = pairs("--option", option), False
    for name in maps:
        if not Path(name).is_dir() and (campaign := named_campaign(name)):
            failed |= not report_on_campaign(name, campaign, ruleset, rules or [], as_json=as_json)
            continue
        inspection = _inspect(name, rules or [], ruleset, options)
        failed |= inspection.scenario is None
        list_problems(inspection.problems)
        if as_json:
            print(json.dumps(_report(inspection)))
        else:
            out.print(printable(f"{name}: {_verdict(inspection)}"), soft_wrap=True)
    raise typer.Exit(1 if failed else 0)


def _inspect(name: str, folders: Sequence[Path], ruleset: str | None, options: dict[str, str]) -> Inspection:
    try:
        path = find_map(name)
        rules = load_rules(*rules_beside(path), *folders)
        inspection = inspect_map(path, rules, ruleset)
        if inspection.scenario:
            inspection = inspection._replace(problems=(*inspection.problems, *font_warnings(inspection.scenario, path)))
        if not options or inspection.scenario is None:
            return inspection
        played = rules.ruleset_name(ruleset or inspection.scenario.ruleset)
        return inspect_map(path, rules.with_options(played, options), played)
    except FileError as error:
        return Inspection(None, None, error.problems, ())


def _report(inspection: Inspection) -> dict[str, object]:
    problems = list(map(asdict, inspection.problems))
    if inspection.scenario is None:
        return {"problems": problems}
    units = [
        {"team": unit.team, "unit": unit.unit, "x": unit.cell[0], "y": unit.cell[1], "facing": unit.facing.name}
        for unit in inspection.scenario.units
    ]
    return {"terrain": inspection.scenario.terrain, "units": units, "problems": problems}


def _verdict(inspection: Inspection) -> str:
    severities = [problem.severity for problem in inspection.problems]
    counts = [_counted(severities.count(kind), kind) for kind in ("error", "warning") if kind in severities]
    state = "cannot be played" if inspection.scenario is None else f"ready to play ({_summary(inspection.scenario)})"
    return f"{state}: {', '.join(counts) or 'no problems'}."


def _summary(scenario: Scenario) -> str:
    teams = (f"{sum(unit.team == team.name for unit in scenario.units)} {team.name}" for team in scenario.teams)
    return f"{len(scenario.terrain[0])}×{len(scenario.terrain)} cells, {', '.join(teams)}"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
