"""Odds cases under ruins."""

from collections.abc import Mapping
from typing import Any

from estoc.resolver.api.ruleset import Case
from estoc.resolver.api.schema import check_names, convert, refuse
from estoc.resolver.rulesets.ruins.blow import NO_DEFENCE, RuinsBlow
from estoc.resolver.rulesets.ruins.data import RuinsFighter
from estoc.resolver.rulesets.ruins.modifiers import PLAIN, Attack, measure
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats

_WITH_A_WEAPON = ("strike", "shot", "shoot", "back-stab", "free-attack")


def case_blow(
    stats: Stats, table: Mapping[str, Any], attacker: RuinsFighter, defender: RuinsFighter
) -> tuple[RuinsBlow, str]:
    """The blow and the defence that a case names."""
    case, masteries = convert(table, Case), stats.data.masteries
    check_names([NO_DEFENCE], [case.defence], "defence")
    weapon = stats.gear.held(attacker)
    kind = case.attack or (Kind.SHOT if weapon.range and case.distance > 1 else "strike")
    check_names((*_WITH_A_WEAPON, "spell", *masteries, *stats.spells.listed), [kind], "attack")
    if kind == "spell" or kind in stats.spells.listed:
        spell = stats.spells.listed.get(kind) or next(iter(stats.offensive_spells(attacker.sheet).values()), None)
        if not spell:
            raise refuse('the attacker knows no offensive spell. Give it a "spell".', "attack")
        return measure(stats, Attack(kind, attacker, defender, spell=spell)), NO_DEFENCE
    mastery = masteries.get(kind, PLAIN)
    if kind in masteries and not stats.gear.suits(mastery, attacker.sheet, weapon):
        raise refuse(f"{kind} needs a mastered weapon of a class that it lists. Change the weapon.", "attack")
    if kind in (Kind.SHOT, "shoot") and not weapon.range:
        raise refuse(f"a {weapon.entry.kind} weapon cannot be shot. Give the attacker a ranged one.", "attack")
    shot = bool(weapon.range) and (kind in (Kind.SHOT, "shoot") or kind in masteries)
    attack = Attack(kind, attacker, defender, case.distance <= 1, shot and case.cover, mastery)
    return measure(stats, attack), NO_DEFENCE
