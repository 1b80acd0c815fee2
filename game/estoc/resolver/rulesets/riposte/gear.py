"""What a unit starts with, how it looks, and what it may pick up."""

from collections.abc import Iterable

from msgspec.structs import replace

from estoc.resolver.api.cards import Look, Term
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.riposte import ai_values
from estoc.resolver.rulesets.riposte.data import MISSILES, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import tr


def outfit(stats: Stats, sheet: RiposteSheet) -> Kit:
    """Its gauges and gear. Raises `RuleError`."""
    data, key, armour = stats.data, stats.weapons.key(sheet.weapon, "weapon"), sheet.armour or "none"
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


class Items(PotionsAndGear[RiposteSheet]):
    """A weapon can be picked up with an empty hand, or two. A missile weapon needs a quiver."""

    stats: Stats
    potion_worth = ai_values.POTION

    def gear_items(self) -> Iterable[str]:
        return [key for key, each in self.stats.weapons.listed.items() if self.stats.family(each).kind != "martial"]

    def gear_term(self, item: str) -> Term:
        weapon = self.stats.weapons[item]
        return Term(weapon.title, weapon.text, weapon.look or "sack")

    def gear_worth(self, fighter: RiposteFighter, item: str) -> float | None:
        weapon = self.stats.weapons[item]
        unfit = (weapon.both_hands and fighter.shield) or (weapon.range and MISSILES not in fighter.gauges)
        return None if fighter.weapon or unfit else ai_values.WEAPON
