"""Odds cases under steel."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from estoc.resolver.api.schema import check_names, convert, look_up, refuse
from estoc.resolver.rulesets.steel.blow import RESIST, SOAK, SteelBlow
from estoc.resolver.rulesets.steel.data import KICK, Effects, Spell, SteelCase, SteelData, SteelFighter
from estoc.resolver.rulesets.steel.gear import Weapon
from estoc.resolver.rulesets.steel.modifiers import DODGE, PARRY, PLAIN, WEAPON_PARRY, Attack, Situation, measure
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.stats import Stats

_PLAIN_ATTACKS = ("strike", "second-strike", "shield-strike", "shot", "shoot", "back-stab", "free-attack", "counter")


def case_blow(
    stats: Stats, table: Mapping[str, Any], attacker: SteelFighter, defender: SteelFighter
) -> tuple[SteelBlow, str]:
    """The blow and the defence that a case names."""
    case = convert(table, SteelCase)
    defensive = [key for key in defender.sheet.techniques if stats.data.techniques[key].kind == "defensive"]
    defence = case.defence or SOAK
    check_names((PARRY, WEAPON_PARRY, DODGE, SOAK, RESIST, *defensive), [defence], "defence")
    if defence == WEAPON_PARRY and not defender.shield:
        defence = PARRY
    situation = Situation(case.arc, stats.board.cover.d100 if case.cover else 0)
    return measure(stats, _attack(stats, case, attacker, defender), situation), defence


def _attack(stats: Stats, case: SteelCase, attacker: SteelFighter, defender: SteelFighter) -> Attack:
    weapon = stats.gear.weapon(attacker)
    kind = case.attack or _obvious_attack(case, weapon)
    effects_by_key = _effects_by_key(stats.data)
    check_names((*_PLAIN_ATTACKS, KICK, "spell", *effects_by_key, *stats.data.spells), [kind], "attack")
    if kind == "spell" or kind in stats.data.spells:
        named = case.spell if kind == "spell" else kind
        return Attack(Kind.SPELL, attacker, defender, spell=_spell(stats.data, named, attacker))
    attack = Attack(
        kind, attacker, defender, weapon, back_stab=kind == "back-stab", effects=effects_by_key.get(kind, PLAIN)
    )
    if kind == "shield-strike" or attack.effects.using == "shield":
        if not attacker.shield:
            raise refuse(f"{kind} needs a shield. Give the attacker one.", "attack")
        return replace(attack, weapon=None)
    if kind in ("shot", "shoot") or attack.effects.using == "missile":
        if not weapon.kind.range:
            raise refuse(f"a {weapon.entry.kind} weapon cannot be shot. Give the attacker a missile weapon.", "attack")
        return replace(attack, missile=True)
    if kind == KICK and kind not in effects_by_key:
        if not (kick := stats.gear.kick(attacker)):
            raise refuse("a kick is for one who fights with fists or gauntlets. Take the weapon away.", "attack")
        return replace(attack, weapon=kick, kick=True)
    if kind == "second-strike":
        if not (second := stats.gear.other_hand(attacker)):
            raise refuse("a second strike needs fists, gauntlets, or a one-handed weapon in each hand.", "attack")
        return replace(attack, weapon=second, second=True)
    return attack


def _obvious_attack(case: SteelCase, weapon: Weapon) -> str:
    if case.spell:
        return "spell"
    return "shot" if weapon.kind.range and case.distance > 1 else "strike"


def _effects_by_key(data: SteelData) -> dict[str, Effects]:
    """What each technique adds to an attack. A chain is at its first step, and a posture makes a plain attack."""
    return {key: (each.steps or (each,))[0] for key, each in data.techniques.items() if each.kind != "defensive"}


def _spell(data: SteelData, named: str | Spell, caster: SteelFighter) -> Spell:
    """The one that the case names, or else the first of the caster's that deals damage."""
    named = named or next((key for key in caster.sheet.spells if data.spells[key].kind != "healing"), "")
    if not named:
        raise refuse('the attacker knows no spell that deals damage. Add a "spell" to the case.', "attack")
    spell = look_up(data.spells, named, "spell") if isinstance(named, str) else named
    check_names(data.inflictable, spell.inflicts, "spell", "inflicts")
    if spell.kind == "healing":
        raise refuse("a healing spell deals no damage. Name a magical or psychic one.", "spell")
    return spell
