"""Weapons and armour, and who has mastered what."""

from typing import Any, NamedTuple

from estoc.resolver.api.schema import convert, look_up
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.data import ArmourWeight, Mastery, RuinsData, RuinsFighter, RuinsSheet, WeaponEntry


class Weapon(NamedTuple):
    """An entry with the gaps filled from its class."""

    entry: WeaponEntry
    title: str
    look: str
    dice: Throw
    range: int
    reload: bool


class Equipment:
    """Every weapon and armour that the rules list or a sheet spells out."""

    def __init__(self, data: RuinsData) -> None:
        self.data = data
        self.weapons = Catalogue("weapons", data.weapons, self._read_weapon)
        self.unarmed = look_up(self.weapons.listed, data.unarmed, "unarmed")

    def held(self, fighter: RuinsFighter) -> Weapon:
        """What it fights with, if only its fists."""
        return self.weapons[fighter.weapon] if fighter.weapon else self.unarmed

    def carried(self, fighter: RuinsFighter) -> dict[str, int]:
        """Its sheathed weapons and its drugs, by key, with how many it has of each."""
        return {key: count for key, count in sorted(fighter.inventory.items.items()) if not key.startswith("quest:")}

    def masters(self, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """Whether it has mastered a weapon: as the weapon says, or else as its class says."""
        stated = weapon.entry.mastered
        return weapon.entry.kind in self.data.classes[sheet.character_class].masters if stated is None else stated

    def suits(self, mastery: Mastery, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """A mastery needs a mastered weapon, of one of its classes if it lists any."""
        return self.masters(sheet, weapon) and (not mastery.classes or weapon.entry.kind in mastery.classes)

    def armour_points(self, sheet: RuinsSheet) -> int:
        if isinstance(sheet.armour, int):
            return sheet.armour
        return look_up(self.data.armours, sheet.armour, "armour").points if sheet.armour else 0

    def weight(self, sheet: RuinsSheet) -> ArmourWeight:
        """The weight class of its armour, which does not change as the armour wears."""
        points = self.armour_points(sheet)
        return next(weight for weight in self.data.armour_weights if points <= weight.most)

    def _read_weapon(self, table: Any) -> Weapon:
        entry = convert(table, WeaponEntry)
        kind = look_up(self.data.weapon_classes, entry.kind, "class")
        furthest = kind.range if entry.range is None else entry.range
        reload = kind.reload if entry.reload is None else entry.reload
        title, look = entry.title or kind.title, entry.look or kind.look
        return Weapon(entry, title, look, entry.attack or kind.damage, furthest, reload and furthest > 0)
