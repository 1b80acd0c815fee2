"""An army on a map: the one that the map has, whether another suits it, and the places that it takes."""

import math
import sys
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.starting import board_of
from estoc.content.rules.loading import Rules
from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier, for_hire, loadout_fault, price
from estoc.errors import UsageError
from estoc.grid.cells import Cell, neighbours
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.text import Text, plural, printable, say, team_name, tr


def army_fault(ruleset: AnyRuleset, army: Army, budget: int, scenario: Scenario, team: str) -> Text | None:
    """Why an army cannot take the field for this team, if it cannot."""
    objective = next(each.objective for each in scenario.teams if each.name == team)
    if not army:
        return say("Hire at least one unit.")
    if objective.kind == "escape" and len(army) < objective.count:
        return plural(
            "This side needs at least {count} unit to make its escape.",
            "This side needs at least {count} units to make its escape.",
            objective.count,
        )
    if any(loadout_fault(ruleset, soldier) for soldier in army):
        return say("A unit's gear breaks a rule.")
    if (over := price(ruleset, *army) - budget) > 0:
        return plural("The army is {count} point over the budget.", "The army is {count} points over the budget.", over)
    return None


def army_on_map(scenario: Scenario, rules: Rules, ruleset_name: str, team: str) -> Army:
    """The team as the map has it, with the roster's own sheets, as a start for building."""
    ruleset = rules.ruleset(ruleset_name)
    kinds = (
        post.unit if post.unit in ruleset.roster else rules.unit_kinds[post.unit] for post in posts_of(scenario, team)
    )
    return tuple(Soldier(kind) for kind in kinds if kind in for_hire(ruleset))[:MOST_SOLDIERS]


def usual_budget(scenario: Scenario, rules: Rules, ruleset_name: str) -> int:
    """The rules' budget, raised to the next ten if that would not pay for a team's own units on this map."""
    ruleset, usual = rules.ruleset(ruleset_name), rules.board.army_budget
    dearest = max(price(ruleset, *army_on_map(scenario, rules, ruleset_name, team.name)) for team in scenario.teams)
    return usual if dearest <= usual else math.ceil(dearest / 10) * 10


def check_suits(army: Army, scenario: Scenario, rules: Rules, ruleset_name: str, team: str) -> None:
    """Raise `UsageError` if the army could never meet the team's objective."""
    if fault := army_fault(rules.ruleset(ruleset_name), army, sys.maxsize, scenario, team):
        raise UsageError(f"The army cannot play {team} on {scenario.title or 'this map'}. {fault}")


def fielded(scenario: Scenario, rules: Rules, ruleset_name: str, team: str, army: Army) -> Scenario:
    """The map with an army in place of a team. Its first soldiers take the leaders' posts, and extra ones stand by."""
    roster, posts = rules.ruleset(ruleset_name).roster, posts_of(scenario, team)
    units = [unit for unit in scenario.units if unit not in posts]
    names = {unit.name.casefold() for unit in (*units, *filter(has_own_name, posts))}
    spare = spare_posts(scenario, rules, posts)
    for index, soldier in enumerate(army):
        post = posts[index] if index < len(posts) else next(spare, None)
        if post is None:
            named = team_name(team)
            no_room = plural(
                "This map has room for only {count} unit of {team}.",
                "This map has room for only {count} units of {team}.",
                index,
                team=named,
            )
            raise UsageError(str(no_room))
        name = _name(soldier, post, tr(roster[soldier.unit].title or soldier.unit), names)
        names.add(name.casefold())
        sheets: dict[str, dict[str, object]] = {ruleset_name: dict(soldier.gear)} if soldier.gear else {}
        known_as = post.post or ("" if name == post.name else post.name)
        units.append(replace(post, name=name, unit=soldier.unit, sheets=sheets, post=known_as))
    order = [each.name for each in scenario.teams]
    return replace(scenario, units=tuple(sorted(units, key=lambda unit: order.index(unit.team))))


def posts_of(scenario: Scenario, team: str) -> list[Placement]:
    """The places that an army takes, those that a mission needs first. A captive stays as the map has it."""
    own = [unit for unit in scenario.units if unit.team == team]
    needed = {name for each in scenario.teams for name in each.objective.units}
    return sorted(
        [unit for unit in own if not unit.captive] or own,
        key=lambda unit: (not unit.leader, not (unit.carries or unit.name in needed), unit.reserve, unit.arrives),
    )


def spare_posts(scenario: Scenario, rules: Rules, posts: list[Placement]) -> Iterator[Placement]:
    """Nameless places beside a team's posts, the nearest first."""
    first = posts[0]
    return (Placement("", first.team, "", cell, first.facing, first.hidden) for cell in _room(scenario, rules, posts))


def has_own_name(post: Placement) -> bool:
    """`Archer 2` would be a poor name for the knight who takes that post."""
    return post.name.casefold().rstrip(" 0123456789").replace(" ", "-") != post.unit


def _name(soldier: Soldier, post: Placement, title: str, taken: set[str]) -> str:
    given = " ".join(printable(soldier.name).split())
    if has_own_name(post) and given.casefold() in ("", post.name.casefold()):
        return post.name
    return _unused(given or title, taken)


def _unused(title: str, taken: set[str]) -> str:
    names = (f"{title} {number}" if number > 1 else title for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def _room(scenario: Scenario, rules: Rules, posts: list[Placement]) -> Iterator[Cell]:
    """Free cells by walking distance from a team's first posts, never through a door or in a zone to be won."""
    board = board_of(scenario, rules)
    barred = {thing.cell for thing in scenario.things} | {unit.cell for unit in scenario.units}
    goals = {cell for zone in scenario.zones if zone.purpose == "escape" for cell in zone.cells}
    first = min(post.arrives for post in posts)
    reached = [post.cell for post in posts if post.arrives == first]
    for x, y in reached:
        for cell in neighbours((x, y))[::2]:
            if cell not in barred and board.terrain(cell).passable and board.level_with((x, y), cell):
                barred.add(cell)
                reached.append(cell)
                if cell not in goals:
                    yield cell
