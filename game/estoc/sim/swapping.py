"""Playing a seed from the other side."""

from collections.abc import Iterator, Mapping
from itertools import islice

from msgspec.structs import replace

from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.triggers import Say
from estoc.content.user.posts import posts_of, spare_posts
from estoc.errors import UsageError
from estoc.grid.cells import Cell
from estoc.world.setup import Setup

_TRADE_PLAYERS = "To make the players trade teams, name two different ones with --ai."


def two_sides(scenario: Scenario, purpose: str) -> tuple[list[str], list[str]]:
    """The teams of each side. Raises `UsageError` unless there are two sides with as many teams each."""
    sides: dict[str, list[str]] = {}
    for team in scenario.teams:
        sides.setdefault(team.side, []).append(team.name)
    halves = list(sides.values())
    if len(halves) != 2 or len(halves[0]) != len(halves[1]):
        found = " against ".join(" + ".join(teams) for teams in halves)
        name = scenario.title or "this map"
        raise UsageError(f"{purpose} needs two sides with as many teams each, and {name} has {found}.")
    return halves[0], halves[1]


def swap_sides(setup: Setup, players: Mapping[str, str]) -> tuple[Scenario, dict[str, str]]:
    """Make different players trade teams or, if both sides have the same player, make the armies trade ground."""
    first, second = two_sides(setup.scenario, "--swap")
    rival = dict(zip(first + second, second + first, strict=True))
    traded = {team: players[rival[team]] for team in players}
    return (setup.scenario if traded != players else _trade_ground(setup, rival)), traded


def _trade_ground(setup: Setup, rival: Mapping[str, str]) -> Scenario:
    """Each unit takes the place and the orders of its opposite number, and each team its rival's objective."""
    scenario = setup.scenario
    scripted = any(not isinstance(command, Say) for trigger in scenario.triggers for command in trigger.commands)
    named = any(team.objective.units for team in scenario.teams) or any(unit.captive for unit in scenario.units)
    if scripted or named:
        raise UsageError(f"--swap cannot make armies trade ground in a mission that names its units. {_TRADE_PLAYERS}")
    moved: dict[str, Placement] = {}
    for team in rival:
        for unit, place in _pair_off(setup, team, rival[team], list(moved.values())):
            moved[unit.name] = replace(place, name=unit.name, team=team, unit=unit.unit, sheets=unit.sheets, post="")
    objectives = {team.name: team.objective for team in scenario.teams}
    return replace(
        scenario,
        units=tuple(moved[unit.name] for unit in scenario.units),
        teams=tuple(replace(team, objective=objectives[rival[team.name]]) for team in scenario.teams),
        zones=tuple(replace(zone, team=rival.get(zone.team, "")) for zone in scenario.zones),
        limit_winner=rival.get(scenario.limit_winner, ""),
    )


def _cells(scenario: Scenario) -> list[Cell]:
    return [unit.cell for unit in scenario.units]


def _pair_off(setup: Setup, team: str, rival: str, taken: list[Placement]) -> Iterator[tuple[Placement, Placement]]:
    """A team's units, each with the place that it takes. In armies of unlike sizes, the leaders pair off first."""
    ground = setup.without_armies
    units = [unit for unit in setup.scenario.units if unit.team == team]
    places = [unit for unit in ground.units if unit.team == rival]
    if len(units) != len(places) or _cells(ground) != _cells(setup.scenario):
        units, places = posts_of(setup.scenario, team), posts_of(ground, rival)
        spares = spare_posts(replace(ground, units=(*ground.units, *taken)), setup.rules, places)
        places = [*places, *islice(spares, max(0, len(units) - len(places)))]
    if len(places) < len(units):
        room = "1 unit" if len(places) == 1 else f"{len(places)} units"
        raise UsageError(f"--swap finds room for only {room} of {team} on the ground of {rival}.")
    objective = next(each.objective for each in ground.teams if each.name == rival)
    if objective.kind == "escape" and len(units) < objective.count:
        raise UsageError(f"--swap cannot ask {team} to bring out {objective.count} units. {_TRADE_PLAYERS}")
    return zip(units, places, strict=False)
