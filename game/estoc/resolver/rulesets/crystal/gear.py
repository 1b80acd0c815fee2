"""What a unit starts with, and what it may pick up."""

from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import POTION
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalSheet
from estoc.resolver.rulesets.crystal.stats import Stats


def outfit(stats: Stats, sheet: CrystalSheet) -> Kit:
    """A unit's health, ring and weapon as the battle begins."""
    ring = stats.data.ring
    look_up(stats.data.classes, sheet.fighter_class, "class")
    gauges = {HEALTH: Gauge(sheet.health, sheet.health)}
    if sheet.ring:
        left = ring.charges if sheet.charges is None else sheet.charges
        if left > ring.charges:
            raise refuse(f"is {left}, and a ring holds {ring.charges}. Lower it.", "charges")
        gauges[CHARGES] = Gauge(min(ring.charges, left + sheet.hours_of_rest // ring.hours_per_charge), ring.charges)
    return Kit(
        gauges, stats.weapons.key(sheet.weapon, "weapon"), items={POTION: sheet.potions} if sheet.potions else {}
    )
