"""Weapons and armour, and who has mastered what."""

from functools import cache
from typing import Any, NamedTuple

from estoc.resolver.api.schema import convert, look_up
from estoc.resolver.api.state import QUEST
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.common.items import Pieces
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins.data import (
    UNLOADED,
    ArmourWeight,
    Mastery,
    RuinsData,
    RuinsFighter,
    RuinsSheet,
    WeaponEntry,
)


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
        droppable = [key for key in data.weapons if key != data.unarmed]
        self.pieces = Pieces(drug=data.drugs, weapon=droppable, armour=data.armours)
        self._weights = cache(self._weight_of)

    def held(self, fighter: RuinsFighter) -> Weapon:
        """What it fights with, if only its fists."""
        return self.weapons[fighter.weapon] if fighter.weapon else self.unarmed

    def unloaded(self, fighter: RuinsFighter) -> bool:
        """Whether the weapon in its hand must be loaded before any attack."""
        return UNLOADED in fighter.statuses and self.held(fighter).reload

    def weapon_of(self, item: str) -> Weapon:
        """The weapon that an item is, sheathed or on the ground."""
        return self.weapons[self.pieces.read(item).key]

    def sheathed(self, fighter: RuinsFighter) -> list[str]:
        """The weapons that it carries, as items."""
        return [item for item in self.carried(fighter) if item not in self.data.drugs]

    def carried(self, fighter: RuinsFighter) -> dict[str, int]:
        """Its sheathed weapons and its drugs, by key, with how many it has of each."""
        items = sorted(fighter.inventory.items.items())
        # A map may also have it carry armour, which is of no use until it is dropped.
        return {
            key: count for key, count in items if not key.startswith(QUEST) and self.pieces.read(key).slot != "armour"
        }

    def masters(self, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """Whether it has mastered a weapon: as the weapon says, or else as its class says."""
        stated = weapon.entry.mastered
        return weapon.entry.kind in self.data.classes[sheet.character_class].masters if stated is None else stated

    def suits(self, mastery: Mastery, sheet: RuinsSheet, weapon: Weapon) -> bool:
        """A mastery needs a mastered weapon, of one of its classes if it lists any."""
        return self.masters(sheet, weapon) and (not mastery.classes or weapon.entry.kind in mastery.classes)

    def worn(self, fighter: RuinsFighter) -> str | int:
        """The armour that it has put on, or else its sheet's: a key, or a number of points."""
        return fighter.armour or fighter.sheet.armour

    def armour_points(self, armour: str | int) -> int:
        """The points of a fresh armour."""
        if isinstance(armour, int) or (armour.isdecimal() and armour not in self.data.armours):
            return int(armour)
        return look_up(self.data.armours, armour, "armour").points if armour else 0

    def weight(self, fighter: RuinsFighter) -> ArmourWeight:
        """The weight class of its armour, which does not change as the armour wears."""
        return self._weights(self.worn(fighter))

    def _weight_of(self, armour: str | int) -> ArmourWeight:
        points, weights = self.armour_points(armour), self.data.armour_weights
        return next((weight for weight in weights if points <= weight.most), weights[-1])

    def _read_weapon(self, table: Any) -> Weapon:
        entry = convert(table, WeaponEntry)
        kind = look_up(self.data.weapon_classes, entry.kind, "class")
        furthest = kind.range if entry.range is None else entry.range
        reload = kind.reload if entry.reload is None else entry.reload
        title, look = entry.title or kind.title, entry.look or kind.look
        return Weapon(entry, title, look, entry.attack or kind.damage, furthest, reload and furthest > 0)
