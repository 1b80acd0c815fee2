"""What a unit starts with, and how it looks."""

from msgspec.structs import replace

from estoc.resolver.api.cards import Look
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalFighter, CrystalSheet
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import tr


def outfit(stats: Stats, sheet: CrystalSheet) -> Kit:
    """A unit's health, ring and weapon as the battle begins."""
    ring = stats.data.ring
    look_up(stats.data.classes, sheet.fighter_class, "class")
    gauges = {HEALTH: Gauge(sheet.health, sheet.health)}
    if sheet.ring:
        left = ring.charges if sheet.charges is None else sheet.charges
        if left > ring.charges:
            raise refuse(
                tr("is {left}, and a ring holds {charges}. Lower it.", left=left, charges=ring.charges), "charges"
            )
        gauges[CHARGES] = Gauge(min(ring.charges, left + sheet.hours_of_rest // ring.hours_per_charge), ring.charges)
    return Kit(gauges, stats.weapons.key(sheet.weapon, "weapon"), items=starting_potions(sheet.potions))


def look(stats: Stats, fighter: CrystalFighter) -> Look:
    own = fighter.sheet.look
    return replace(own, body=own.body or "cloth", weapon=stats.weapon(fighter).look)
