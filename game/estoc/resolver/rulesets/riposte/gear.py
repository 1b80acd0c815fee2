"""What a unit starts with, and how it looks."""

from msgspec.structs import replace

from estoc.resolver.api.cards import Look
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.riposte.data import MISSILES, NO_ARMOUR, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import tr


def outfit(stats: Stats, sheet: RiposteSheet) -> Kit:
    """Its gauges and gear. Raises `RuleError`."""
    data, key, armour = stats.data, stats.weapons.key(sheet.weapon, "weapon"), sheet.armour or NO_ARMOUR
    weapon = stats.weapons[key] if key else stats.unarmed
    look_up(data.armours, armour, "armour")
    shield = data.usual_shield if sheet.shield is True else sheet.shield or ""
    if shield:
        look_up(data.shields, shield, "shield")
        if weapon.both_hands:
            raise refuse(tr("this weapon takes both hands. Drop the shield, or change weapon."), "shield")
    quiver = {MISSILES: Gauge(weapon.missiles, weapon.missiles)} if weapon.missiles else {}
    return Kit(
        {HEALTH: Gauge(sheet.hits, sheet.hits), **quiver}, key, "", armour, shield, starting_potions(sheet.potions)
    )


def look(stats: Stats, fighter: RiposteFighter) -> Look:
    data, own = stats.data, fighter.sheet.look
    off_hand = data.shields[fighter.shield].look if fighter.shield else own.off_hand
    body = own.body or data.armours[fighter.armour].look
    return replace(own, body=body, weapon=stats.held(fighter).look, off_hand=off_hand)
