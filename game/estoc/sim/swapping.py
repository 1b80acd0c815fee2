"""Playing a seed from the other side."""

from collections.abc import Mapping

from msgspec.structs import replace

from estoc.content.maps.scenario import Scenario
from estoc.errors import UsageError


def swap_sides(scenario: Scenario, players: Mapping[str, str]) -> tuple[Scenario, dict[str, str]]:
    """Make different players trade teams or, if both sides have the same player, make the armies trade ground."""
    sides: dict[str, list[str]] = {}
    for team in scenario.teams:
        sides.setdefault(team.side, []).append(team.name)
    halves = list(sides.values())
    if len(halves) != 2 or len(halves[0]) != len(halves[1]):
        found = " against ".join(" + ".join(teams) for teams in halves)
        raise UsageError(f"--swap needs two sides with as many teams each, and this map has {found}.")
    rival = dict(zip(halves[0] + halves[1], halves[1] + halves[0], strict=True))
    traded = {team: players[rival[team]] for team in players}
    return (scenario if traded != players else _trade_ground(scenario, rival)), traded


def _trade_ground(scenario: Scenario, rival: Mapping[str, str]) -> Scenario:
    """Each unit takes the place and the orders of its opposite number, and each team its rival's objective."""
    armies = {team: [unit for unit in scenario.units if unit.team == team] for team in rival}
    if any(len(armies[team]) != len(armies[rival[team]]) for team in rival):
        raise UsageError(
            "--swap cannot make armies of different sizes trade ground. "
            "To make the players trade teams, name two different ones with --ai."
        )
    places = {team: iter(armies[rival[team]]) for team in rival}
    objectives = {team.name: team.objective for team in scenario.teams}
    return replace(
        scenario,
        units=tuple(
            replace(next(places[unit.team]), name=unit.name, team=unit.team, unit=unit.unit, sheets=unit.sheets)
            for unit in scenario.units
        ),
        teams=tuple(replace(team, objective=objectives[rival[team.name]]) for team in scenario.teams),
        zones=tuple(replace(zone, team=rival.get(zone.team, "")) for zone in scenario.zones),
        limit_winner=rival.get(scenario.limit_winner, ""),
    )
