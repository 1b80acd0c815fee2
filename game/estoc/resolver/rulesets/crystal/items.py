"""Weapons on the ground."""

from collections.abc import Iterable

from estoc.resolver.api.cards import Term
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.data import CrystalField, CrystalFighter, CrystalSheet
from estoc.resolver.rulesets.crystal.stats import Stats, usable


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
