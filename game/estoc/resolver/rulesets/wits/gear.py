"""What a fighter holds and wears, and how much of it is left."""

from functools import lru_cache, partial

from estoc.resolver.api.schema import check_names, convert, look_up
from estoc.resolver.common.catalogue import Catalogue, Entry
from estoc.resolver.rulesets.wits.data import (
    WORDS,
    Armour,
    ArmourKind,
    AttackType,
    Shield,
    Weapon,
    WitsData,
    WitsFighter,
)
from estoc.resolver.rulesets.wits.state import Wounds

HANDS = 2
WORN_SHIELD = "split-shield"
WORN: dict[ArmourKind, str] = {"physical": "dented", "mental": "rattled", "magical": "unwarded"}
"""The statuses whose levels count the points that have been broken."""


@lru_cache(maxsize=256)
def _as_a_club(weapon: Weapon) -> Weapon:
    return Weapon(title=weapon.title, damage=weapon.in_melee)


def _read_weapon(data: WitsData, table: object) -> Weapon:
    weapon = convert(table, Weapon)
    check_names(data.conditions, weapon.inflicts, "inflicts")
    return weapon


class Equipment:
    """Every item that the rules list or a sheet spells out."""

    def __init__(self, data: WitsData) -> None:
        self.weapons = Catalogue("weapons", data.weapons, partial(_read_weapon, data))
        self.shields = Catalogue("shields", data.shields, partial(convert, kind=Shield))
        self.armours = Catalogue("armours", data.armours, partial(convert, kind=Armour))
        self.unarmed = look_up(self.weapons.listed, data.unarmed, "unarmed")

    def shield_key(self, entry: Entry | int, slot: str) -> str:
        """A bare number is so many points of shield, however they are carried."""
        if isinstance(entry, int):
            entry = {"guard": entry, "hands": 0} if entry else ""
        return self.shields.key(entry, slot)

    def held(self, fighter: WitsFighter) -> list[Weapon]:
        """Its weapons, the main hand's first."""
        return [self.weapons[key] for key in (fighter.weapon, fighter.off_hand) if key]

    def weapon_for(self, fighter: WitsFighter, attack_type: AttackType) -> Weapon | None:
        """The first weapon in hand that is made for this type of attack."""
        return next((weapon for weapon in self.held(fighter) if weapon.attack == attack_type), None)

    def melee_weapon(self, fighter: WitsFighter) -> Weapon:
        """What it strikes with: a melee weapon, or else whatever it holds, or else its fists."""
        held = self.held(fighter)
        for weapon in held:
            if weapon.attack == "melee":
                return weapon
        return _as_a_club(held[0]) if held else self.unarmed

    def pair(self, fighter: WitsFighter) -> list[Weapon]:
        """Its two one-handed weapons, if it can attack with both."""
        held = self.held(fighter) if fighter.weapon and fighter.off_hand else []
        return [] if any(weapon.attack in WORDS for weapon in held) else held

    def shields_held(self, fighter: WitsFighter) -> list[Shield]:
        keys = [fighter.shield]
        if fighter.sheet.second_shield and not fighter.get(Wounds).second_shield_lost:
            keys.append(self.shield_key(fighter.sheet.second_shield, "second_shield"))
        return [self.shields[key] for key in keys if key]

    def hands_used(self, fighter: WitsFighter) -> int:
        return sum(each.hands for each in self.held(fighter)) + sum(each.hands for each in self.shields_held(fighter))

    def shield_points(self, fighter: WitsFighter) -> int:
        """All its shields together, less what has been broken."""
        whole = sum(shield.guard for shield in self.shields_held(fighter))
        return max(0, whole - fighter.statuses.get(WORN_SHIELD, 0))

    def armour_points(self, fighter: WitsFighter, armour_kind: ArmourKind) -> int:
        """One of its three armours, less what has been broken."""
        whole: int = getattr(self.armours[fighter.armour], armour_kind) if fighter.armour else 0
        return max(0, whole - fighter.statuses.get(WORN[armour_kind], 0))
