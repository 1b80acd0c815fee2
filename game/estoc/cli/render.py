"""`estoc render`: a picture of a map, without a display."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from estoc.cli.common import MapArgument, OptionFlag, RulesetFlag, RulesFlag, list_problems, pairs
from estoc.content.maps.loading import find_map, inspect_map
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.finding import rules_for_map
from estoc.errors import FileError, UsageError, did_you_mean
from estoc.files import write_whole
from estoc.ui.maps.picture import map_picture, png_bytes

USUAL_SIDE = 4096
LONGEST_SIDE = 8192
LEGIBLE_CELL = 48


def render(
    map_name: MapArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.png", help="Where to write the picture.")],
    cell: Annotated[int | None, typer.Option(metavar="PIXELS", min=1, max=512, help="The width of a cell.")] = None,
    zones: Annotated[bool, typer.Option("--zones", help="Draw aggro zones.")] = False,
    cones: Annotated[bool, typer.Option("--cones", help="Draw vision cones.")] = False,
    reach: Annotated[bool, typer.Option("--reach", help="Draw where units can walk and still attack.")] = False,
    unit: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Draw those for this unit only.")] = None,
    ruleset: RulesetFlag = None,
    rules: RulesFlag = None,
    option: OptionFlag = None,
) -> None:
    """Draw a map, with its units if it has any."""
    if output.suffix.casefold() != ".png":
        raise UsageError(f'The picture is a PNG file, so its name must end in ".png", unlike "{output}".')
    path = find_map(map_name)
    in_force = rules_for_map(path, *rules or ())
    inspection = inspect_map(path, in_force, ruleset, unfinished=True)
    scenario = inspection.scenario
    if scenario is None:
        raise FileError(*inspection.problems)
    if any(output.exists() and each.exists() and output.samefile(each) for each in inspection.files):
        raise UsageError(f"{output} is one of the map's own images. Give the picture another name.")
    list_problems(inspection.problems)
    played = in_force.ruleset_name(ruleset or scenario.ruleset)
    picture = map_picture(
        scenario,
        in_force.with_options(played, pairs("--option", option)),
        played,
        _cell_size(scenario, cell),
        secrets=True,
        triggers=True,
        zones=zones,
        cones=cones,
        reach=reach,
        only=_exact_names(scenario, unit or ()),
    )
    write_whole(output, png_bytes(picture))


def _cell_size(scenario: Scenario, wanted: int | None) -> int:
    """By default the tiles' own size, or a multiple of it in which units can be made out."""
    cells = max(len(scenario.terrain), len(scenario.terrain[0]))
    if wanted is None:
        tile = max(scenario.scenery.tile_size) if scenario.scenery else LEGIBLE_CELL
        return min(tile * math.ceil(LEGIBLE_CELL / tile) if scenario.units else tile, USUAL_SIDE // cells)
    if wanted * cells > LONGEST_SIDE:
        raise UsageError(f"A picture is at most {LONGEST_SIDE} pixels a side: keep --cell to {LONGEST_SIDE // cells}.")
    return wanted


def _exact_names(scenario: Scenario, typed: Sequence[str]) -> list[str]:
    names = {unit.name.casefold(): unit.name for unit in scenario.units}
    for name in typed:
        if name.casefold() not in names:
            raise UsageError(f'The map has no unit named "{name}". {did_you_mean(name, names.values())}')
    return [names[name.casefold()] for name in typed]
