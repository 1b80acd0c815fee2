"""The maps that a feud is fought on, and putting both warbands on one."""

from msgspec.structs import replace

from estoc.campaign.feud_state import FeudState
from estoc.campaign.fielding import with_company
from estoc.content.generator.fields import load_field
from estoc.content.generator.recipe import recipe_for
from estoc.content.maps.loading import find_map, load_map
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.loading import Rules
from estoc.errors import UsageError
from estoc.text import tr

GENERATED = "generated:"
"""With a seed after it, the name of a generated field."""


def load_feud_field(name: str, rules: Rules) -> Scenario:
    """A map of two teams that are foes, by its name or path. Raises `FileError` or `UsageError`."""
    if name.startswith(GENERATED) and (seed := name.removeprefix(GENERATED)).isdecimal():
        return load_field(recipe_for(int(seed)), rules)
    scenario = load_map(find_map(name), rules)
    if len(scenario.teams) != 2 or scenario.teams[0].side == scenario.teams[1].side:
        raise UsageError(tr("{name}: a feud needs a map with two teams that are foes.", name=name))
    return scenario


def with_warbands(scenario: Scenario, rules: Rules, state: FeudState) -> Scenario:
    """The map with both warbands in place of its units, late arrivals and reserves included."""
    scenario = replace(scenario, units=tuple(replace(unit, reserve=False, arrives=1) for unit in scenario.units))
    for team, company in zip(scenario.teams, state.companies, strict=True):
        scenario = with_company(scenario, rules, state.ruleset, team.name, company.members)
    return replace(scenario, briefing=_briefing(scenario, state))


def _briefing(scenario: Scenario, state: FeudState) -> str:
    """What is read before a battle, since a map's own briefing tells of its own units."""
    (one, two), score, number = state.names, "–".join(map(str, state.wins)), len(state.reports) + 1
    text = tr("Battle {number} of the feud: {one} {score} {two}.", number=number, one=one, score=score, two=two)
    if any(team.objective.kind == "assassinate" for team in scenario.teams):
        text += " " + tr("Leaders: {names}.", names=", ".join(unit.name for unit in scenario.units if unit.leader))
    return text
