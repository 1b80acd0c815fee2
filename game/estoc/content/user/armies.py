"""Armies that players build: their price, their files, and their place on a map."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from estoc.content.formats.json_files import read_json
from estoc.content.formats.toml_files import laid_over
from estoc.content.maps.scenario import Placement, Scenario
from estoc.content.maps.starting import board_of
from estoc.content.rules.loading import Rules
from estoc.errors import FileError, UsageError, did_you_mean
from estoc.files import write_whole
from estoc.grid.cells import Cell, neighbours
from estoc.resolver.api.cards import Gear
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import RuleError
from estoc.text import Text, printable, say, team_name, tr

AnyRuleset = Ruleset[Any, Any]

VERSION = 1
MOST_SOLDIERS = 20
LONGEST_NAME = 24


class Soldier(Struct, frozen=True, omit_defaults=True):
    """A unit of the roster, with the gear that replaces its own under each key of the armoury."""

    unit: str
    gear: dict[str, str] = {}
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Without one it is named for its post or its kind."""


Army = tuple[Soldier, ...]


class _Header(Struct):
    version: Annotated[int, Meta(ge=1)]


class _File(_Header):
    ruleset: str
    soldiers: Annotated[Army, Meta(max_length=MOST_SOLDIERS)]


def for_hire(ruleset: AnyRuleset) -> list[str]:
    """The units that have a price."""
    return [kind for kind, sheet in ruleset.roster.items() if sheet.cost]


@lru_cache(maxsize=8)
def armoury(ruleset: AnyRuleset) -> Mapping[str, Sequence[Gear]]:
    """The gear for sale, which every price consults."""
    return ruleset.armoury()


def carried(ruleset: AnyRuleset, soldier: Soldier, key: str) -> Gear | None:
    """What a soldier has under a key of the armoury; None for gear of its own that is not for sale."""
    value = soldier.gear.get(key, ruleset.data.units[soldier.unit].get(key, ""))
    return next((gear for gear in armoury(ruleset)[key] if gear.value == value), None)


def price(ruleset: AnyRuleset, *soldiers: Soldier) -> int:
    """The points that soldiers cost, with all their gear."""
    gear = (carried(ruleset, soldier, key) for soldier in soldiers for key in armoury(ruleset))
    return sum(ruleset.roster[soldier.unit].cost for soldier in soldiers) + sum(each.cost for each in gear if each)


def sheet_of(ruleset: AnyRuleset, soldier: Soldier) -> Any:
    """A soldier's sheet. Raises `RuleError` for a loadout that breaks a rule."""
    return ruleset.read_sheet(laid_over(ruleset.data.units[soldier.unit], soldier.gear))


def loadout_fault(ruleset: AnyRuleset, soldier: Soldier) -> str:
    """Why a soldier cannot carry this gear, or "" if it can."""
    try:
        sheet_of(ruleset, soldier)
    except RuleError as error:
        return " ".join(cause[:1].upper() + cause[1:] for _, cause in error.faults)
    return ""


def army_fault(ruleset: AnyRuleset, army: Army, budget: int, scenario: Scenario, team: str) -> Text | None:
    """Why an army cannot take the field for this team, if it cannot."""
    objective = next(each.objective for each in scenario.teams if each.name == team)
    if not army:
        return say("Hire at least one unit.")
    if objective.kind == "escape" and len(army) < objective.count:
        return say("This side needs at least {count} units to make its escape.", count=objective.count)
    if any(loadout_fault(ruleset, soldier) for soldier in army):
        return say("A unit's gear breaks a rule.")
    if (over := price(ruleset, *army) - budget) > 0:
        return say("Points over the budget: {points}.", points=over)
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
            raise UsageError(tr("This map has room for only {count} units of {team}.", count=index, team=named))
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


def _name(soldier: Soldier, post: Placement, title: str, taken: set[str]) -> str:
    given = " ".join(printable(soldier.name).split())
    if has_own_name(post) and given.casefold() in ("", post.name.casefold()):
        return post.name
    return _unused(given or title, taken)


def has_own_name(post: Placement) -> bool:
    """`Archer 2` would be a poor name for the knight who takes that post."""
    return post.name.casefold().rstrip(" 0123456789").replace(" ", "-") != post.unit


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


def write_army(path: Path, ruleset_name: str, army: Army) -> None:
    """Store an army, or raise FileError."""
    write_whole(path, msgspec.json.format(msgspec.json.encode(_File(VERSION, ruleset_name, army))) + b"\n")


def read_army(path: Path, rules: Rules, ruleset_name: str) -> Army:
    """A stored army whose units and gear are all for sale under this ruleset. Raises FileError."""
    if read_json(path, _Header).version > VERSION:
        raise FileError(f"{path}: was saved by a newer Estoc. Upgrade Estoc to open it.")
    file = read_json(path, _File)
    if file.ruleset.strip().casefold() != ruleset_name:
        raise FileError(f'{path}: is an army for the ruleset "{file.ruleset}". Choose that ruleset to field it.')
    ruleset = rules.ruleset(ruleset_name)
    faults = [
        f"{path}: soldier {number}: {fault}"
        for number, soldier in enumerate(file.soldiers, 1)
        for fault in _not_for_sale(ruleset, soldier)
    ]
    if faults:
        raise FileError(*faults)
    return file.soldiers


def _not_for_sale(ruleset: AnyRuleset, soldier: Soldier) -> Iterator[str]:
    if soldier.unit not in for_hire(ruleset):
        yield f'no unit "{soldier.unit}" can be hired. {did_you_mean(soldier.unit, for_hire(ruleset))}'
    for key, value in soldier.gear.items():
        values = [gear.value for gear in armoury(ruleset).get(key, ())]
        if value not in values:
            yield f'there is no {key} "{value}" for sale. {did_you_mean(value, values)}'
