"""Which roads a finished chapter opens."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from estoc.campaign.company import Company, Member
from estoc.content.campaigns.conditions import read_conditions
from estoc.content.campaigns.definition import Road
from estoc.content.maps.triggers import Condition, FlagIs, Has
from estoc.text import folded
from estoc.world.battle import Battle
from estoc.world.views.unit_view import UnitView


def open_roads(roads: Sequence[Road], battle: Battle, company: Company) -> list[Road]:
    """The first road whose conditions hold and, if it has a label, the open and labelled ones that follow it."""
    holding = [road for road in roads if all(_holds(each, battle, company) for each in read_conditions(road.condition))]
    return list(takewhile(lambda road: road.label, holding)) or holding[:1]


def _holds(condition: Condition, battle: Battle, company: Company) -> bool:
    if isinstance(condition, FlagIs):
        return condition.holds_at(battle.flags.get(condition.flag, 0))
    if isinstance(condition, Has):
        carried = {folded(item) for member in company.members for item in _belongings(member, battle)}
        return (folded(condition.item) in carried) != condition.negated
    return any(unit.standing for unit in _units_called(folded(condition.who.units[0]), battle)) != condition.negated


def _units_called(name: str, battle: Battle) -> list[UnitView]:
    """The unit of this name or on the post of this name, else those of such a layer, else those of such a team."""
    placed = battle.setup.placements
    units = [unit for unit in battle.units if unit.name in placed]

    def among(names: Collection[str]) -> list[UnitView]:
        return [unit for unit in units if folded(unit.name) in names or folded(placed[unit.name].post) in names]

    layers = {folded(layer): names for layer, names in battle.setup.scenario.unit_layers.items()}
    if name in layers:
        return among([name]) or among([*map(folded, layers[name])])
    return among([name]) or [unit for unit in units if folded(unit.team) == name]


def _belongings(member: Member, battle: Battle) -> list[str]:
    if member.name not in battle.setup.placements:
        return member.items
    unit = battle.fighter(member.name)
    return [*member.items, *unit.inventory.items, unit.weapon, unit.off_hand, unit.armour, unit.shield]
