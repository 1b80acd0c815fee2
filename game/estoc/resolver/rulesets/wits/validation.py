"""Checks the rules data and each unit's sheet as they are loaded."""

from typing import get_args

from estoc.resolver.api.fighters import HEALTH, Gauge, Kit, StandIn
from estoc.resolver.api.schema import check_has, check_word, look_up, refuse
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.wits.data import RESOLVE, AttackType, WitsData, WitsSheet
from estoc.resolver.rulesets.wits.gear import HANDS
from estoc.resolver.rulesets.wits.stats import BODY, Stats
from estoc.text import tr


def checked(data: WitsData) -> WitsData:
    """The same data, if the names in it are sound. Raises `RuleError`."""
    check_has(data.attacks, get_args(AttackType), "attacks")
    for key, spot in data.spots.items():
        check_word(key, [BODY], "spots")
        if spot.injury:
            look_up(data.statuses, spot.injury.status, "spots", key, "injury", "status")
    return data


def outfit(stats: Stats, sheet: WitsSheet) -> Kit:
    """A unit's starting gauges and gear, refused if it has too much to hold."""
    gear = stats.gear
    if sheet.kit:
        look_up(stats.data.kits, sheet.kit, "kit")
        if not sheet.healing:
            raise refuse(tr('only a healer can use a kit. Add healing = "wisdom", or leave the kit out.'), "kit")
    if sheet.second_shield and not sheet.shield:
        raise refuse(tr("a second shield needs a first. Add one."), "second_shield")
    gear.shield_key(sheet.second_shield, "second_shield")
    kit = Kit(
        {HEALTH: Gauge(sheet.health, sheet.health), RESOLVE: Gauge(sheet.resolve, sheet.resolve)},
        gear.weapons.key(sheet.weapon, "weapon"),
        gear.weapons.key(sheet.off_hand, "off_hand"),
        gear.armours.key(sheet.armour, "armour"),
        gear.shield_key(sheet.shield, "shield"),
        starting_potions(sheet.potions),
    )
    if (hands := gear.hands_used(StandIn(sheet, *kit[:5]))) > HANDS:
        slot = next(slot for slot in ("second_shield", "off_hand", "shield") if getattr(sheet, slot))
        raise refuse(tr("these weapons and shields need {hands} hands. Leave one of them out.", hands=hands), slot)
    return kit
