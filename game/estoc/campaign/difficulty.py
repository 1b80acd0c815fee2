"""What a difficulty does to a company's foes."""

from msgspec.structs import replace

from estoc.campaign.advances import best_advance, open_advances, take_advance
from estoc.campaign.sheets import enlist, stand_in
from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.sheets import sheet_for
from estoc.content.rules.campaign_settings import Difficulty
from estoc.content.rules.loading import Rules
from estoc.resolver.api.fighters import HEALTH


def at_difficulty(scenario: Scenario, rules: Rules, ruleset: str, team: str, difficulty: Difficulty) -> Scenario:
    """The map with this team's foes made stronger or weaker."""
    if difficulty.foe_health == 100 and not difficulty.foe_advances:
        return scenario
    sides = scenario.sides
    units = (
        unit if sides[unit.team] == sides[team] or unit.captive else _foe(unit, rules, ruleset, difficulty)
        for unit in scenario.units
    )
    return replace(scenario, units=tuple(units))


def _foe(unit: Placement, rules: Rules, name: str, difficulty: Difficulty) -> Placement:
    ruleset = rules.ruleset(name)
    foe = enlist(ruleset, unit.name, sheet_for(rules, name, unit).kind, unit.sheets.get(name))
    for _ in range(difficulty.foe_advances):
        if key := best_advance(ruleset, open_advances(ruleset, foe)):
            take_advance(ruleset, foe, key)
    health = unit.gauges_left.get(HEALTH, stand_in(ruleset, foe).gauges[HEALTH].full)
    gauges = unit.gauges_left | {HEALTH: max(1, health * difficulty.foe_health // 100)}
    return replace(unit, sheets={name: foe.sheet}, gauges_left=gauges)
