"""Weapons, shields and armour as crafted: class, material and smith together."""

from typing import Any, NamedTuple

from estoc.resolver.api.schema import check_names, convert, look_up, refuse
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel.data import KICK, Quality, SteelData, SteelFighter, SteelSheet
from estoc.resolver.rulesets.steel.gear_data import (
    ArmourClass,
    ArmourEntry,
    DamageType,
    Material,
    ShieldClass,
    ShieldEntry,
    WeaponClass,
    WeaponEntry,
)
from estoc.text import tr


class Weapon(NamedTuple):
    entry: WeaponEntry
    kind: WeaponClass
    title: str
    quality: Quality
    attack: Throw
    melee_attack: Throw
    defence: Throw | None
    damage_type: DamageType


class Shield(NamedTuple):
    entry: ShieldEntry
    kind: ShieldClass
    title: str
    quality: Quality
    attack: Throw
    defence: Throw


class Armour(NamedTuple):
    entry: ArmourEntry
    kind: ArmourClass
    title: str
    quality: Quality
    soak: Throw
    dodge: int
    layers: tuple[Material, ...]


def _spelt_out(table: Any, listed: dict[str, Any]) -> Any:
    """An item's table, with the keys of the listed item that it is `like`."""
    if not isinstance(table, dict) or ("class" in table and "like" not in table):
        return table
    if "like" not in table:
        raise refuse(tr('"class" is missing. Add it, or start from a listed item with like = "its-name".'))
    models = {key: each for key, each in listed.items() if isinstance(each, dict) and "like" not in each}
    changes = {key: value for key, value in table.items() if key != "like"}
    return look_up(models, str(table["like"]), "like") | changes


class Equipment:
    """Every item that the rules list or a sheet spells out."""

    def __init__(self, data: SteelData) -> None:
        self._data = data
        self.weapons = Catalogue("weapons", data.weapons, self._weapon)
        self.shields = Catalogue("shields", data.shields, self._shield)
        self.armours = Catalogue("armours", data.armours, self._armour)
        self.unarmed = look_up(self.weapons.listed, data.unarmed, "unarmed")
        self.weapons.key(data.mailed_fists, "mailed_fists")
        self.weapons.key(data.kick, "kick")

    def weapon(self, fighter: SteelFighter) -> Weapon:
        """What it fights with: its fists, if nothing else."""
        return self.weapons[key] if (key := fighter.weapon) else self.unarmed

    def gloved(self, weapon: str, armour: str) -> str:
        """The key of what is held under this armour: heavy armour's gloves make gauntlets of bare fists."""
        bare, heavy = weapon in ("", self._data.unarmed), armour and self.armours[armour].kind.boots
        return self._data.mailed_fists if bare and heavy else weapon

    def shield(self, fighter: SteelFighter) -> Shield | None:
        return self.shields[key] if (key := fighter.shield) else None

    def armour(self, fighter: SteelFighter) -> Armour | None:
        return self.armours[key] if (key := fighter.armour) else None

    def second_weapon(self, fighter: SteelFighter) -> Weapon | None:
        """What makes its second melee attack of a turn, if it has one. A hand that holds a shield makes none."""
        return None if fighter.shield else self.other_hand(fighter)

    def other_hand(self, fighter: SteelFighter) -> Weapon | None:
        """What would make it, were there no shield."""
        main = self.weapon(fighter)
        if fighter.off_hand and main.kind.second in ("paired", "always"):
            return self.weapons[fighter.off_hand]
        return main if main.kind.second == "always" else None

    def kick(self, fighter: SteelFighter) -> Weapon | None:
        """The kick that one who fights with its fists may make in place of its punches."""
        brawls = self.weapon(fighter).kind.second == "always"
        verb_taken = KICK in fighter.sheet.techniques or KICK in fighter.sheet.spells
        return self.weapons[self._data.kick] if brawls and self._data.kick and not verb_taken else None

    def check_wielding(self, sheet: SteelSheet, key: str, slot: str) -> None:
        """Refuse a weapon that this sheet cannot use, with the reason."""
        kind, huge = self.weapons[key].kind, self._data.ancestries[sheet.ancestry].huge
        if kind.huge == "only" and not huge:
            allowed = ", ".join(key for key, ancestry in self._data.ancestries.items() if ancestry.huge)
            raise refuse(tr("this weapon needs one of these ancestries: {allowed}.", allowed=allowed), slot)
        if sheet.strength < kind.strength and not (huge and kind.huge == "spared"):
            strengths = {"needed": kind.strength, "own": sheet.strength}
            raise refuse(tr("this weapon needs strength {needed}, and this unit has {own}.", **strengths), slot)
        if slot == "off_hand" and kind.second not in ("paired", "always"):
            raise refuse(tr("this weapon cannot be held in the off hand. Use a one-handed one."), slot)

    def _craft(self, entry: WeaponEntry | ShieldEntry) -> tuple[int, Quality]:
        sides = look_up(self._data.materials, entry.material, "material").sides if entry.material else 0
        return sides, self._quality(entry.smith)

    def _quality(self, smith: int) -> Quality:
        qualities = self._data.numbers.qualities
        return next((each for each in reversed(qualities) if each.smith <= smith), qualities[0])

    def _weapon(self, table: Any) -> Weapon:
        entry = convert(_spelt_out(table, self._data.weapons), WeaponEntry)
        kind = look_up(self._data.weapon_classes, entry.kind, "class")
        check_names(self._data.inflictable, entry.inflicts, "inflicts")
        sides, quality = self._craft(entry)
        attack = entry.attack or kind.attack.plus(quality.bonus, sides=sides)
        defence = entry.defence or (kind.defence and kind.defence.plus(quality.bonus, sides=sides))
        melee = look_up(self._data.weapon_classes, kind.in_melee, "class").attack if kind.in_melee else attack
        return Weapon(
            entry,
            kind,
            entry.title or kind.title,
            quality,
            attack,
            melee,
            defence,
            entry.damage_type or kind.damage_type,
        )

    def _shield(self, table: Any) -> Shield:
        entry = convert(_spelt_out(table, self._data.shields), ShieldEntry)
        kind = look_up(self._data.shield_classes, entry.kind, "class")
        sides, quality = self._craft(entry)
        defence = kind.defence.plus(quality.bonus, sides=sides)
        return Shield(entry, kind, entry.title or kind.title, quality, kind.attack, defence)

    def _armour(self, table: Any) -> Armour:
        entry = convert(_spelt_out(table, self._data.armours), ArmourEntry)
        kind = look_up(self._data.armour_classes, entry.kind, "class")
        layers = tuple(look_up(self._data.materials, name, "layers") for name in entry.layers)
        if len(layers) > kind.layers:
            raise refuse(
                tr(
                    "{kind} armour has room for {layers} of them, not {count}. Remove some.",
                    kind=entry.kind,
                    layers=kind.layers,
                    count=len(layers),
                ),
                "layers",
            )
        if kind.second_layer and len(layers) > 1 and layers[1].family not in kind.second_layer:
            allowed = " or ".join(kind.second_layer)
            raise refuse(
                tr(
                    "the second layer of {kind} armour must be of a {allowed} material.",
                    kind=entry.kind,
                    allowed=allowed,
                ),
                "layers",
            )
        waived = kind.dodge_can_be_waived and any(layer.supple for layer in layers)
        quality = self._quality(entry.smith)
        soak = kind.soak.plus(quality.bonus + sum(layer.soak for layer in layers))
        return Armour(entry, kind, entry.title or kind.title, quality, soak, 0 if waived else kind.dodge, layers)
