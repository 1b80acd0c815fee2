"""Odds cases under wits."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from estoc.resolver.api.schema import check_names, convert, look_up, refuse
from estoc.resolver.rulesets.wits import modifiers
from estoc.resolver.rulesets.wits.blow import DEFENCES, NONE, WitsBlow
from estoc.resolver.rulesets.wits.data import WORDS, AttackType, Weapon, WitsCase, WitsFighter
from estoc.resolver.rulesets.wits.modifiers import VOICE, Attack
from estoc.resolver.rulesets.wits.stats import BODY, Stats

_ATTACK_TYPES: dict[str, AttackType] = {
    **dict.fromkeys(("melee", "strike", "back-stab", "free-attack", "counter"), "melee"),
    **dict.fromkeys(("ranged", "shoot", "shot"), "ranged"),
    "spell": "spell",
    "intimidate": "intimidate",
    "manipulate": "manipulate",
}
_PAIRED = ("twin-attack", "second-attack")


def case_blow(
    stats: Stats, table: Mapping[str, Any], attacker: WitsFighter, defender: WitsFighter
) -> tuple[WitsBlow, str]:
    """The blow and the defence that a case names."""
    case = convert(table, WitsCase)
    kind, defence = case.attack or "melee", case.defence or NONE
    check_names((*_ATTACK_TYPES, *_PAIRED, "fall", "explosion"), [kind], "attack")
    check_names(DEFENCES, [defence], "defence")
    if kind == "fall":
        return modifiers.fall(stats, defender, case.storeys), defence
    if kind == "explosion":
        return modifiers.explosion(stats, defender, case.power), defence
    attack_type, weapon = _type_and_weapon(stats, attacker, kind)
    weapon = replace(weapon, social=True) if case.social else weapon
    attack = Attack(kind, attacker, defender, attack_type, weapon, kind == "back-stab", kind in _PAIRED)
    if case.spot not in ("", BODY):
        look_up(stats.data.spots, case.spot, "spot")
        if attack_type in WORDS:
            raise refuse("words cannot be aimed at a part of the body. Leave the spot out.", "spot")
        attack = attack._replace(spot=case.spot)
    cover = stats.board.cover.d100 if case.cover and attack_type == "ranged" else 0
    return modifiers.measure(stats, attack, cover), defence


def _type_and_weapon(stats: Stats, attacker: WitsFighter, kind: str) -> tuple[AttackType, Weapon]:
    gear = stats.gear
    if kind in _PAIRED:
        if not (pair := gear.pair(attacker)):
            raise refuse('two attacks need two one-handed weapons. Give a "weapon" and an "off_hand".', "attack")
        weapon = pair[_PAIRED.index(kind)]
        return weapon.attack, weapon
    attack_type = _ATTACK_TYPES[kind]
    if attack_type == "melee":
        return attack_type, gear.melee_weapon(attacker)
    if made_for_it := gear.weapon_for(attacker, attack_type):
        return attack_type, made_for_it
    if attack_type in WORDS:
        return attack_type, VOICE
    if attacker.weapon in gear.weapons.listed:
        raise refuse(f'"{attacker.weapon}" makes no {attack_type} attack. Give the attacker another weapon.', "attack")
    # A weapon that the case spells out need not repeat what it is for.
    return attack_type, gear.melee_weapon(attacker)
