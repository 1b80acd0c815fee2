"""Odds cases under wits."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.schema import convert, look_up, refuse
from estoc.resolver.rulesets.wits import measuring
from estoc.resolver.rulesets.wits.blow import DEFENCES, NONE, WitsBlow
from estoc.resolver.rulesets.wits.data import WORDS, Means, Weapon, WitsCase, WitsFighter
from estoc.resolver.rulesets.wits.figures import BODY, Figures
from estoc.resolver.rulesets.wits.measuring import VOICE, Attack

_MEANS: dict[str, Means] = {
    **dict.fromkeys(("melee", "strike", "back-stab", "free-attack", "counter"), "melee"),
    **dict.fromkeys(("ranged", "shoot", "shot"), "ranged"),
    "spell": "spell",
    "intimidate": "intimidate",
    "manipulate": "manipulate",
}
_PAIRED = ("twin-attack", "second-attack")


def case_blow(
    figures: Figures, board: BoardRules, table: Mapping[str, Any], attacker: WitsFighter, defender: WitsFighter
) -> tuple[WitsBlow, str]:
    """The blow and the defence that a case names."""
    case = convert(table, WitsCase)
    kind, defence = case.attack or "melee", case.defence or NONE
    look_up(dict.fromkeys((*_MEANS, *_PAIRED, "fall", "explosion")), kind, "attack")
    look_up(dict.fromkeys(DEFENCES), defence, "defence")
    if kind == "fall":
        return measuring.fall(figures, defender, case.storeys), defence
    if kind == "explosion":
        return measuring.explosion(figures, defender, case.power), defence
    means, weapon = _arms(figures, attacker, kind)
    weapon = replace(weapon, social=True) if case.social else weapon
    attack = Attack(kind, attacker, defender, means, weapon, kind == "back-stab", kind in _PAIRED)
    if case.spot not in ("", BODY):
        look_up(figures.data.spots, case.spot, "spot")
        if means in WORDS:
            raise refuse("words cannot be aimed at a part of the body. Leave the spot out.", "spot")
        attack = attack._replace(spot=case.spot)
    return measuring.measure(figures, attack, board.cover.d100 if case.cover and means == "ranged" else 0), defence


def _arms(figures: Figures, attacker: WitsFighter, kind: str) -> tuple[Means, Weapon]:
    gear = figures.gear
    if kind in _PAIRED:
        if not (pair := gear.pair(attacker)):
            raise refuse('two attacks need two one-handed weapons. Give a "weapon" and an "off_hand".', "attack")
        weapon = pair[_PAIRED.index(kind)]
        return weapon.attack, weapon
    means = _MEANS[kind]
    if means == "melee":
        return means, gear.melee_weapon(attacker)
    if made_for_it := gear.weapon_for(attacker, means):
        return means, made_for_it
    if means in WORDS:
        return means, VOICE
    if attacker.weapon in gear.weapons.listed:
        raise refuse(f'"{attacker.weapon}" makes no {means} attack. Give the attacker another weapon.', "attack")
    # A weapon that the case spells out need not repeat what it is for.
    return means, gear.melee_weapon(attacker)
