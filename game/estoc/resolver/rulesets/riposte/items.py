"""Weapons, shields and armour on the ground."""

from collections.abc import Iterable

from estoc.resolver.api.cards import Term
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.rulesets.riposte import ai_values
from estoc.resolver.rulesets.riposte.data import MISSILES, NO_ARMOUR, RiposteField, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.stats import Stats


class Items(PotionsAndGear[RiposteSheet]):
    """Weapons, armours and shields can lie on the ground. One that is picked up takes the place of what was there."""

    stats: Stats
    potion_worth = ai_values.POTION

    def gear_items(self) -> Iterable[str]:
        data, weapons = self.stats.data, self.stats.weapons.listed
        held = [key for key, each in weapons.items() if self.stats.family(each).kind != "martial"]
        return dict.fromkeys([*held, *(key for key in data.armours if key != NO_ARMOUR), *data.shields])

    def _slot(self, item: str) -> str:
        """Where an item goes. A name that two tables share is the weapon's."""
        data = self.stats.data
        if item in data.weapons:
            return "weapon"
        return "armour" if item in data.armours else "shield" if item in data.shields else "weapon"

    def gear_term(self, item: str) -> Term:
        data, slot = self.stats.data, self._slot(item)
        if slot != "weapon":
            return Term((data.armours[item] if slot == "armour" else data.shields[item]).title, icon="sack")
        weapon = self.stats.weapons[item]
        return Term(weapon.title, weapon.text, weapon.look or "sack")

    def gear_worth(self, fighter: RiposteFighter, item: str) -> float | None:
        """Only filling an empty place is worth an action to the computer."""
        slot, held = self._slot(item), self.stats.held(fighter)
        if slot == "armour":
            return None if item == fighter.armour else ai_values.ARMOUR * (fighter.armour == NO_ARMOUR)
        if slot == "shield":
            return None if held.both_hands or item == fighter.shield else ai_values.ARMOUR * (not fighter.shield)
        martial = fighter.weapon and self.stats.family(held).kind == "martial" and held != self.stats.unarmed
        if martial or item == fighter.weapon or (self.stats.weapons[item].both_hands and fighter.shield):
            return None
        return ai_values.WEAPON * (held == self.stats.unarmed)

    def take_gear(self, field: RiposteField, fighter: RiposteFighter, item: str) -> None:
        """A unit's first missile weapon comes with its missiles. After that it keeps those that it has."""
        slot = self._slot(item)
        if (former := getattr(fighter, slot)) not in ("", NO_ARMOUR, self.stats.data.unarmed):
            field.drop(former, fighter.cell)
        field.equip(fighter, **{slot: item})
        if (missiles := self.stats.held(fighter).missiles) and MISSILES not in fighter.gauges:
            field.set_gauge(fighter, MISSILES, missiles, missiles)
