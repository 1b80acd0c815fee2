"""Odds cases under ruins."""

from collections.abc import Mapping
from typing import Any

from estoc.resolver.api.ruleset import Case
from estoc.resolver.api.schema import convert, look_up, refuse
from estoc.resolver.rulesets.ruins.blow import NO_DEFENCE, RuinsBlow
from estoc.resolver.rulesets.ruins.data import RuinsFighter
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.resolver.rulesets.ruins.measuring import PLAIN, SHOT, Attack, measure

_WITH_A_WEAPON = ("strike", "shot", "shoot", "back-stab", "free-attack")


def case_blow(lore: Lore, table: Mapping[str, Any], attacker: RuinsFighter, defender: RuinsFighter) -> RuinsBlow:
    """The blow that a case names."""
    case, masteries = convert(table, Case), lore.data.masteries
    look_up({NO_DEFENCE: None}, case.defence or NO_DEFENCE, "defence")
    weapon = lore.held(attacker)
    kind = case.attack or (SHOT if weapon.range and case.distance > 1 else "strike")
    look_up(dict.fromkeys((*_WITH_A_WEAPON, "spell", *masteries, *lore.spells.listed)), kind, "attack")
    if kind == "spell" or kind in lore.spells.listed:
        spell = lore.spells.listed.get(kind) or next(iter(lore.offensive_spells(attacker.sheet).values()), None)
        if not spell:
            raise refuse('the attacker knows no offensive spell. Give it a "spell".', "attack")
        return measure(lore, Attack(kind, attacker, defender, spell=spell))
    mastery = masteries.get(kind, PLAIN)
    if kind in masteries and not lore.suits(mastery, attacker.sheet, weapon):
        raise refuse(f"{kind} needs a mastered weapon of a class that it lists. Change the weapon.", "attack")
    if kind in (SHOT, "shoot") and not weapon.range:
        raise refuse(f"a {weapon.entry.kind} weapon cannot be shot. Give the attacker a ranged one.", "attack")
    shot = bool(weapon.range) and (kind in (SHOT, "shoot") or kind in masteries)
    return measure(lore, Attack(kind, attacker, defender, case.distance <= 1, shot and case.cover, mastery))
