"""What a unit starts with, and what it may pick up."""

from collections.abc import Iterable

from msgspec.structs import replace

from estoc.resolver.api.cards import Look, Term
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalField, CrystalFighter, CrystalSheet
from estoc.resolver.rulesets.crystal.stats import Stats, usable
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


class Items(PotionsAndGear[CrystalSheet]):
    """Any weapon can lie on the ground. One that is picked up takes the place of the one held."""

    stats: Stats
    potion_worth = ai_values.POTION

    def gear_items(self) -> Iterable[str]:
        return self.stats.weapons.listed

    def gear_term(self, item: str) -> Term:
        weapon = self.stats.weapons[item]
        return Term(weapon.title, weapon.power.text if weapon.power else "", weapon.look)

    def gear_worth(self, fighter: CrystalFighter, item: str) -> float | None:
        if usable(fighter, "arm") < self.stats.weapons[item].hands:
            return None
        return 0.0 if fighter.weapon or not fighter.sheet.weapon else ai_values.WEAPON

    def take_gear(self, field: CrystalField, fighter: CrystalFighter, item: str) -> None:
        if fighter.weapon:
            field.drop(fighter.weapon, fighter.cell)
        field.equip(fighter, weapon=item)
