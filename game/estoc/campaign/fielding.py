"""Putting a company on a map."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from estoc.campaign.company import Member
from estoc.campaign.sheets import lasting_gauges, stand_in, values_of
from estoc.content.maps.scenario import Placement, Scenario, Team
from estoc.content.rules.loading import Rules
from estoc.content.user.posts import posts_of, spare_posts
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.text import folded

_HELD = ("second_shield", "off_hand", "shield", "weapon")
"""The keys of a sheet that a maimed fighter gives up, in this order."""


def with_company(
    scenario: Scenario, rules: Rules, ruleset: str, team: str, members: Sequence[Member], guests: Collection[str] = ()
) -> Scenario:
    """The map with these members in place of a team. Whoever finds no room stays in camp.

    Each takes the post of its own name, or else the next; heroes go first. Guests, captives and reserves stay.
    """
    posts = _posts_by_name(scenario, team, members)
    own, kept = posts_of(scenario, team), {folded(name) for name in guests}
    replaced = [unit for unit in own if not (unit.captive or unit.reserve or folded(unit.name) in kept)]
    free = (unit for unit in replaced if unit not in posts.values())
    spare = spare_posts(scenario, rules, own)
    for member in sorted(members, key=lambda member: not member.hero):
        if member.name not in posts and (post := next(free, None) or next(spare, None)):
            posts[member.name] = post
    fielded = [
        _placed(rules.ruleset(ruleset), ruleset, each, posts[each.name]) for each in members if each.name in posts
    ]
    if fielded and any(unit.leader for unit in replaced) and not any(unit.leader for unit in fielded):
        fielded[0] = replace(fielded[0], leader=True)
    others = [unit for unit in scenario.units if unit not in replaced and unit not in posts.values()]
    order = [each.name for each in scenario.teams]
    units = sorted([*fielded, *_without_namesakes(others, fielded)], key=lambda unit: order.index(unit.team))
    teams = (
        _with_feasible_escape(each, scenario.units, units) if each.name == team else each for each in scenario.teams
    )
    return replace(scenario, units=tuple(units), teams=tuple(teams))


def _posts_by_name(scenario: Scenario, team: str, members: Iterable[Member]) -> dict[str, Placement]:
    """A captive of any team is the member of its name too, so that a map can hold one of the company prisoner."""
    named = {folded(unit.name): unit for unit in scenario.units if unit.team == team or unit.captive}
    return {member.name: named[folded(member.name)] for member in members if folded(member.name) in named}


def _placed(ruleset: AnyRuleset, ruleset_name: str, member: Member, post: Placement) -> Placement:
    gauges = {
        key: min(left, post.gauges_left.get(key, left)) for key, (left, _) in lasting_gauges(ruleset, member).items()
    }
    given = [item for item in post.carries if folded(item) not in map(folded, member.items)]
    return replace(
        post,
        name=member.name,
        unit=member.unit,
        hero=member.hero or post.hero,
        post="" if post.name == member.name else post.name,
        sheets={ruleset_name: member.sheet | _left_in_camp(ruleset, member)},
        gauges_left=post.gauges_left | gauges,
        statuses=post.statuses | member.wounds,
        carries=(*given, *member.items),
    )


def _left_in_camp(ruleset: AnyRuleset, member: Member) -> dict[str, str]:
    """The keys of its sheet to empty, because its wounds leave it too few hands."""
    emptied: dict[str, str] = {}
    for slot in _HELD if member.wounds else ():
        if values_of(ruleset, member).get(slot) and not ruleset.can_hold_gear(stand_in(ruleset, member, emptied)):
            emptied[slot] = ""
    return emptied


def _without_namesakes(others: Sequence[Placement], fielded: Sequence[Placement]) -> list[Placement]:
    """A unit of the map that has a member's name is numbered."""
    members, taken = {folded(unit.name) for unit in fielded}, {folded(unit.name) for unit in (*others, *fielded)}

    def numbered(unit: Placement) -> Placement:
        names = (f"{unit.name} {number}" for number in count(2))
        return replace(unit, name=next(name for name in names if folded(name) not in taken), post=unit.name)

    return [numbered(unit) if folded(unit.name) in members else unit for unit in others]


def _with_feasible_escape(team: Team, before: Iterable[Placement], units: Sequence[Placement]) -> Team:
    """An escape asks for no more units than are left, and for none that is not there."""
    if team.objective.kind != "escape":
        return team
    here = {name for unit in units for name in (unit.name, unit.post)}
    missing = len([unit for unit in before if unit.name not in here])
    own = len([unit for unit in units if unit.team == team.name or unit.captive])
    needed = max(1, min(team.objective.count, own)) if missing else team.objective.count
    named = tuple(name for name in team.objective.units if name in here)
    return replace(team, objective=replace(team.objective, count=needed, units=named))
