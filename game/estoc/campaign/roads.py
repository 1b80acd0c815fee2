"""Which roads a finished chapter opens."""

import operator
from collections.abc import Sequence
from itertools import takewhile

from estoc.campaign.company import Company, Member
from estoc.content.campaigns.conditions import read_conditions
from estoc.content.campaigns.plan import Road, folded
from estoc.content.maps.triggers import Condition, FlagIs, Has
from estoc.world.battle import Battle

_COMPARISONS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


def open_roads(roads: Sequence[Road], battle: Battle, company: Company) -> list[Road]:
    """The first road whose conditions hold and, if it has a label, the open and labelled ones that follow it."""
    holding = [
        road
        for road in roads
        if all(_holds(each, battle, company) != each.negated for each in read_conditions(road.condition))
    ]
    return list(takewhile(lambda road: road.label, holding)) or holding[:1]


def _holds(condition: Condition, battle: Battle, company: Company) -> bool:
    if isinstance(condition, FlagIs):
        return bool(_COMPARISONS[condition.comparison](battle.flags.get(condition.flag, 0), condition.value))
    if isinstance(condition, Has):
        return any(folded(condition.item) in map(folded, _belongings(each, battle)) for each in company.members)
    name, posts = folded(condition.who.units[0]), battle.setup.placements
    standing = [unit for unit in battle.units if unit.standing and unit.name in posts]
    return any(name in map(folded, (unit.name, unit.team, posts[unit.name].post)) for unit in standing)


def _belongings(member: Member, battle: Battle) -> list[str]:
    if member.name not in battle.setup.placements:
        return member.items
    unit = battle.fighter(member.name)
    return [*member.items, *unit.inventory.items, unit.weapon, unit.off_hand, unit.armour, unit.shield]
