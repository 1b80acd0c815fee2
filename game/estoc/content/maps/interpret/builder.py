"""From a Tiled map to a scenario."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from estoc.content.maps.interpret import objectives, teams, things
from estoc.content.maps.interpret.commands import CommandReader
from estoc.content.maps.interpret.context import MapContext
from estoc.content.maps.interpret.ground import Ground
from estoc.content.maps.interpret.names import Directory
from estoc.content.maps.interpret.triggers import PlacedTrigger, read_triggers
from estoc.content.maps.interpret.units import PlacedUnit, read_units, team_names
from estoc.content.maps.interpret.values import Values
from estoc.content.maps.interpret.vocabulary import MOST_ROUNDS, PIECES
from estoc.content.maps.scenario import Scenario, Team
from estoc.content.maps.tiled.document import Document
from estoc.content.maps.tiled.drawing import scenery_of
from estoc.content.maps.triggers import SwitchLayers
from estoc.content.rules.loading import Rules
from estoc.text import tr


class UncheckedScenario(NamedTuple):
    """A scenario that may still have errors, with the context and the places that further checks need."""

    scenario: Scenario
    context: MapContext
    units: Sequence[PlacedUnit]
    triggers: Sequence[PlacedTrigger]

    @property
    def lost_triggers(self) -> bool:
        """Whether any trigger was left out for a fault."""
        return len(self.triggers) < len(list(self.context.objects("trigger")))


def build_scenario(document: Document, rules: Rules, unfinished: bool) -> UncheckedScenario:
    """Read everything that the game takes from a map, noting each problem on the way."""
    battle = Values(document.properties, document.place, document.files.findings)
    own = battle.choice("ruleset", rules.rulesets, rules.board.default_ruleset)
    context = MapContext(document, rules, Ground(document, rules), own)
    units, names = read_units(context), team_names(context)
    placements = tuple(unit.placement for unit in units)
    directory = Directory(context, units, names)
    goals = objectives.Objectives(battle, directory, placements)
    triggers = read_triggers(context, directory, CommandReader(directory, context.item_name, goals.of))
    scenario = Scenario(
        title=battle.text("title", document.place.path.stem.encode(errors="replace").decode()),
        briefing=battle.text("briefing"),
        ruleset=own,
        fog=battle.flag("fog"),
        round_limit=battle.whole("round_limit", rules.board.round_limit, 1, MOST_ROUNDS),
        limit_winner=battle.choice("limit_winner", names) if names else "",
        tie_breaks=objectives.read_tie_breaks(battle),
        terrain=context.ground.terrain,
        storeys=context.ground.storeys,
        teams=tuple(
            replace(team, objective=goals.of(team.name))
            for team in teams.read_teams(battle, names, lambda: rules.ruleset(context.ruleset).topics)
        ),
        units=placements,
        unit_layers=directory.unit_layers,
        things=things.read_things(context, units),
        hints=things.read_hints(context, names),
        triggers=tuple(each.trigger for each in triggers),
    )
    if scenario.limit_winner and scenario.tie_breaks and len(names) == 2:
        battle.warn(tr('"tie_break" is ignored, since "limit_winner" wins when the rounds run out.'))
    scenario = replace(_with_layers(context, scenario), zones=objectives.read_zones(context, battle, scenario))
    if _can_fight(context, scenario.teams, unfinished):
        scenario = replace(scenario, teams=objectives.settle_objectives(battle, scenario))
    return UncheckedScenario(scenario, context, units, triggers)


def _with_layers(context: MapContext, scenario: Scenario) -> Scenario:
    switched = context.ground.switched({name for each in scenario.commands(SwitchLayers) for name in each.layers})
    scenery = scenery_of(context.document, PIECES, switched)
    return replace(scenario, ground_layers=context.ground.layers(switched), scenery=scenery)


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
