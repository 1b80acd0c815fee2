"""From a Tiled map to a scenario."""

from collections.abc import Sequence
from dataclasses import dataclass

from estoc.content.maps.interpret import ground, teams, things
from estoc.content.maps.interpret.stage import Stage
from estoc.content.maps.interpret.units import PlacedUnit, read_units, team_names
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS
from estoc.content.maps.scenario import Scenario, Team
from estoc.content.maps.scenery import Scenery
from estoc.content.maps.tiled.document import Document
from estoc.content.rules.loading import Rules
from estoc.content.rules.recruits import muster
from estoc.errors import FileError


@dataclass(frozen=True)
class Staged:
    """A scenario, which is sound only if no error was found, with what is needed to say more about it."""

    scenario: Scenario
    stage: Stage
    units: Sequence[PlacedUnit]


def stage_scenario(document: Document, scenery: Scenery, rules: Rules, unfinished: bool) -> Staged:
    """Read everything that the game takes from a map, noting each problem on the way."""
    battle = Values(document.properties, document.place, document.sources.findings)
    own = battle.choice("ruleset", rules.rulesets, rules.board.default_ruleset)
    stage = Stage(document, rules, ground.read_terrain(document, rules), own)
    units = read_units(stage)
    placements = tuple(unit.placement for unit in units)
    _check_sheets(stage, units)
    names = team_names(stage)
    sides = teams.read_teams(battle, names)
    zones = teams.read_zones(stage, battle, sides)
    if _can_fight(stage, sides, unfinished):
        sides = list(teams.settle_objectives(battle, sides, placements, zones))
    scenario = Scenario(
        title=battle.text("title", document.place.path.stem.encode(errors="replace").decode()),
        briefing=battle.text("briefing"),
        ruleset=own,
        fog=battle.flag("fog"),
        round_limit=battle.whole("round_limit", rules.board.round_limit, 1, MOST_ROUNDS),
        limit_winner=battle.choice("limit_winner", names) if names else "",
        terrain=stage.terrain,
        storeys=ground.read_storeys(document),
        teams=tuple(sides),
        units=placements,
        things=things.read_things(stage, units),
        zones=zones,
        hints=things.read_hints(stage, names),
        scenery=scenery,
    )
    return Staged(scenario, stage, units)


def _can_fight(stage: Stage, sides: Sequence[Team], unfinished: bool) -> bool:
    place = stage.document.place
    if len(sides) > teams.MOST_TEAMS:
        names = ", ".join(team.name for team in sides)
        stage.findings.error(
            place, f'the map has {len(sides)} teams ({names}), past the limit of {teams.MOST_TEAMS}. Check each "team".'
        )
    if stage.document.lost_objects:
        return False
    if lack := teams.lack_of_foes(sides):
        (stage.findings.warn if unfinished else stage.findings.error)(place, lack)
    return not lack


def _check_sheets(stage: Stage, units: Sequence[PlacedUnit]) -> None:
    """Numbers that a map sets must suit the sheet, under whichever ruleset they are for."""
    for unit in units:
        for ruleset in unit.placement.sheets if unit.placement.unit else ():
            try:
                muster(stage.rules, ruleset, unit.placement)
            except FileError as error:
                for problem in error.problems:
                    stage.findings.error(unit.place, problem.message)
