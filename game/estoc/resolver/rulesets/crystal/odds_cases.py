"""The blow that an odds case describes."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec.structs import replace

from estoc.resolver.api.schema import convert, look_up, refuse
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalBlow
from estoc.resolver.rulesets.crystal.data import CrystalCase, CrystalFighter, Form
from estoc.resolver.rulesets.crystal.modifiers import DEFENCES, Attack, is_possible, measure
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import phrase

_CASE_ATTACKS: dict[str, tuple[str, Form]] = {
    **{form: ("strike", form) for form in get_args(Form)},
    **{kind: (kind, "normal") for kind in ("strike", "shoot", "back-stab", "free-attack", "counter")},
    "shot": ("shoot", "normal"),
}
_CASE_DEFENCES = {**DEFENCES, **dict.fromkeys((TAKE, "soak", "none"), TAKE)}


def case_blow(
    stats: Stats, case: Mapping[str, Any], attacker: CrystalFighter, defender: CrystalFighter
) -> tuple[CrystalBlow, str]:
    """The blow and the defence that an odds case names."""
    given = convert(case, CrystalCase)
    kind, form = look_up(_CASE_ATTACKS, given.attack or ("precise" if given.spot else "normal"), "attack")
    defence = look_up(_CASE_DEFENCES, given.defence or TAKE, "defence")
    if given.spot and kind == "back-stab":
        form = "precise"
    if form == "precise":
        if not given.spot:
            raise refuse(f'a precise attack needs "spot". Add one of: {", ".join(stats.data.spots)}.', "attack")
        look_up(stats.data.spots, given.spot, "spot")
    elif given.spot:
        raise refuse('only a precise attack has a spot. Remove it, or set attack = "precise".', "spot")
    if form == "special" and (power := stats.weapon(attacker).power) and power.heals:
        raise refuse("this weapon's power heals, and strikes no blow. Choose another attack or weapon.", "attack")
    cover = [(phrase("cover"), stats.board.cover.d100)] if given.cover else []
    attack = Attack(kind, attacker, defender, form, given.coordinated, given.spot, attack_terms=cover)
    blow = measure(stats, attack)
    return blow if is_possible(stats, attack) else _untried(blow), defence


def _untried(blow: CrystalBlow) -> CrystalBlow:
    """An attack whose target is under 1 cannot be tried, so not even a critical hits."""
    return replace(blow, strike=replace(blow.strike, test=replace(blow.strike.test, critical=0)))
