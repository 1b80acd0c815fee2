"""From a Tiled map to a scenario."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.content.maps.interpret import ground, teams, things
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.units import PlacedUnit, read_units, team_names
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS
from estoc.content.maps.scenario import Scenario, Team
from estoc.content.maps.scenery import Scenery
from estoc.content.maps.sheets import sheet_for
from estoc.content.maps.tiled.document import Document
from estoc.content.rules.loading import Rules
from estoc.errors import FileError
from estoc.text import tr


class Draft(NamedTuple):
    """A scenario that may still have errors, with the context and the units' places that further checks need."""

    scenario: Scenario
    context: MapContext
    units: Sequence[PlacedUnit]


def build_scenario(document: Document, scenery: Scenery, rules: Rules, unfinished: bool) -> Draft:
    """Read everything that the game takes from a map, noting each problem on the way."""
    battle = Values(document.properties, document.place, document.files.findings)
    own = battle.choice("ruleset", rules.rulesets, rules.board.default_ruleset)
    context = MapContext(document, rules, ground.read_terrain(document, rules), own)
    units = read_units(context)
    placements = tuple(unit.placement for unit in units)
    _check_sheets(context, units)
    names = team_names(context)
    sides = teams.read_teams(battle, names)
    zones = teams.read_zones(context, battle, sides)
    if _can_fight(context, sides, unfinished):
        sides = list(teams.settle_objectives(battle, sides, placements, zones))
    scenario = Scenario(
        title=battle.text("title", document.place.path.stem.encode(errors="replace").decode()),
        briefing=battle.text("briefing"),
        ruleset=own,
        fog=battle.flag("fog"),
        round_limit=battle.whole("round_limit", rules.board.round_limit, 1, MOST_ROUNDS),
        limit_winner=battle.choice("limit_winner", names) if names else "",
        terrain=context.terrain,
        storeys=ground.read_storeys(document),
        teams=tuple(sides),
        units=placements,
        things=things.read_things(context, units),
        zones=zones,
        hints=things.read_hints(context, names),
        scenery=scenery,
    )
    return Draft(scenario, context, units)


def _can_fight(context: MapContext, sides: Sequence[Team], unfinished: bool) -> bool:
    if len(sides) > teams.MOST_TEAMS:
        found = tr(
            "the map has {count} teams ({names})", count=len(sides), names=", ".join(team.name for team in sides)
        )
        context.error(
            context.place,
            tr('{found}, past the limit of {most_teams}. Check each "team".', found=found, most_teams=teams.MOST_TEAMS),
        )
    if context.document.lost_objects:
        return False
    if lack := teams.lack_of_foes(sides):
        (context.warn if unfinished else context.error)(context.place, lack)
    return not lack


def _check_sheets(context: MapContext, units: Sequence[PlacedUnit]) -> None:
    """Numbers that a map sets must suit the sheet, under whichever ruleset they are for."""
    for unit in units:
        for ruleset in unit.placement.sheets if unit.placement.unit else ():
            try:
                sheet_for(context.rules, ruleset, unit.placement)
            except FileError as error:
                for problem in error.problems:
                    context.error(unit.place, problem.message)
