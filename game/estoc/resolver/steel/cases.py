"""Odds cases under steel."""

from collections.abc import Mapping
from typing import Any

from estoc.resolver.board_rules import BoardRules
from estoc.resolver.schema import convert, look_up, refuse
from estoc.resolver.steel.blow import RESIST, SOAK, SteelBlow
from estoc.resolver.steel.data import SteelCase, SteelFighter
from estoc.resolver.steel.figures import Figures
from estoc.resolver.steel.measuring import DODGE, PARRY, WEAPON_PARRY, Attack, Stance, measure

_PLAIN_ATTACKS = ("strike", "second-strike", "shot", "shoot", "back-stab", "free-attack", "counter", "spell")


def case_blow(
    figures: Figures, board: BoardRules, table: Mapping[str, Any], attacker: SteelFighter, defender: SteelFighter
) -> tuple[SteelBlow, str]:
    """The blow and the defence that a case names."""
    case = convert(table, SteelCase)
    defensive = [key for key in defender.sheet.techniques if figures.data.techniques[key].kind == "defensive"]
    defence = case.defence or SOAK
    look_up(dict.fromkeys((PARRY, WEAPON_PARRY, DODGE, SOAK, RESIST, *defensive)), defence, "defence")
    if defence == WEAPON_PARRY and not defender.shield:
        defence = PARRY
    stance = Stance(case.arc, board.cover.d100 if case.cover else 0)
    return measure(figures, _attack(figures, case, attacker, defender), stance), defence


def _attack(figures: Figures, case: SteelCase, attacker: SteelFighter, defender: SteelFighter) -> Attack:
    data, weapon, kind = figures.data, figures.gear.weapon(attacker), case.attack or "strike"
    offensive = {key: each for key, each in data.techniques.items() if each.kind == "offensive"}
    look_up(dict.fromkeys((*_PLAIN_ATTACKS, *offensive)), kind, "attack")
    attack = Attack(kind, attacker, defender, weapon, back_stab=kind == "back-stab")
    if kind == "spell":
        spell = look_up(data.spells, case.spell, "spell") if isinstance(case.spell, str) else case.spell
        return attack._replace(weapon=None, spell=spell)
    if edge := offensive.get(kind):
        if edge.using == "shield" and not attacker.shield:
            raise refuse(f"{kind} needs a shield. Give the attacker one.", "attack")
        attack = attack._replace(edge=edge, weapon=None if edge.using == "shield" else weapon)
    if kind in ("shot", "shoot") or attack.edge.using == "missile":
        if not weapon.kind.range:
            raise refuse(f"a {weapon.entry.kind} weapon cannot be shot. Give the attacker a missile weapon.", "attack")
        return attack._replace(missile=True)
    if kind == "second-strike":
        if not (second := figures.gear.second_weapon(attacker)):
            raise refuse("a second strike needs fists, gauntlets, or a one-handed weapon in each hand.", "attack")
        return attack._replace(weapon=second, second=True)
    return attack
