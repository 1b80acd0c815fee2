"""Checking a sheet, showing it, and reading an odds case."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec.structs import replace

from estoc.resolver.api.cards import Line, Parts, total
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import convert, look_up, refuse
from estoc.resolver.common.potions import POTION, potions
from estoc.resolver.rulesets.crystal import statuses
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalBlow
from estoc.resolver.rulesets.crystal.clash import roll_bonus
from estoc.resolver.rulesets.crystal.data import (
    CHARGES,
    CrystalCase,
    CrystalFighter,
    CrystalSheet,
    Form,
    Status,
    Test,
    Weapon,
)
from estoc.resolver.rulesets.crystal.modifiers import DEFENCES, Attack, is_possible, measure
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import Text, phrase, say

_TESTS: dict[Test, str] = {
    "normal": phrase("Normal attack"),
    "power": phrase("Power attack"),
    "precise": phrase("Precise attack"),
    "dodge": phrase("Dodge"),
    "deflect": phrase("Deflect"),
    "parry": phrase("Parry"),
}
_CASE_ATTACKS: dict[str, tuple[str, Form]] = {
    **{form: ("strike", form) for form in get_args(Form)},
    **{kind: (kind, "normal") for kind in ("strike", "shoot", "back-stab", "free-attack", "counter")},
    "shot": ("shoot", "normal"),
}
_CASE_DEFENCES = {**DEFENCES, **dict.fromkeys((TAKE, "soak", "none"), TAKE)}


def outfit(stats: Stats, sheet: CrystalSheet) -> Kit:
    """A unit's health, ring and weapon as the battle begins."""
    ring = stats.data.ring
    look_up(stats.data.classes, sheet.fighter_class, "class")
    gauges = {HEALTH: Gauge(sheet.health, sheet.health)}
    if sheet.ring:
        left = ring.charges if sheet.charges is None else sheet.charges
        if left > ring.charges:
            raise refuse(f"is {left}, and a ring holds {ring.charges}. Lower it.", "charges")
        gauges[CHARGES] = Gauge(min(ring.charges, left + sheet.hours_of_rest // ring.hours_per_charge), ring.charges)
    return Kit(
        gauges, stats.weapons.key(sheet.weapon, "weapon"), items={POTION: sheet.potions} if sheet.potions else {}
    )


def weapon_title(weapon: Weapon) -> str:
    """A weapon spelt out on a sheet may have none of its own."""
    return weapon.title or phrase("Weapon")


def weapon_notes(weapon: Weapon) -> list[Text]:
    """Its reach, range and power."""
    notes = [say("Reach {cells}", cells=weapon.reach)] if weapon.reach > 1 else []
    if weapon.range:
        notes.append(say("Range {cells}", cells=weapon.range))
    if weapon.power:
        notes.append(say("{title}: {text}", title=say(weapon.power.title), text=say(weapon.power.text)))
    return notes


def card(stats: Stats, fighter: CrystalFighter) -> list[Line]:
    """Its weapon, its tests as they stand, and its attributes."""
    sheet, weapon = fighter.sheet, stats.weapon(fighter)
    lines = [Line(say(weapon_title(weapon)), str(stats.damage(fighter)), weapon_notes(weapon), gear=True)]
    if power := weapon.power:
        terms = stats.terms(fighter, "special")
        lines.append(Line(say(power.title), str(total(terms)), [say(power.text)], terms, gear=True))
    lines.append(Line(say("Class"), say(stats.data.classes[sheet.fighter_class].title)))
    sums: dict[str, Parts] = {title: stats.terms(fighter, test) for test, title in _TESTS.items()}
    if terms := roll_bonus(stats, fighter):
        sums[phrase("Clash roll")] = terms
    lines += [Line(say(title), str(total(parts)), parts=parts) for title, parts in sums.items()]
    plain = {
        phrase("Power attack damage"): f"+{stats.power_damage(sheet)}",
        phrase("Movement"): stats.pace(fighter),
        phrase("Strength"): sheet.strength,
        phrase("Dexterity"): sheet.dexterity,
        phrase("Wisdom"): sheet.wisdom,
        phrase("Receptivity"): sheet.receptivity,
        phrase("Sociability"): sheet.sociability,
    }
    if potions(fighter):
        plain[phrase("Potions")] = potions(fighter)
    if Status.BLEEDING in fighter.statuses:
        plain[phrase("Bleeding")] = statuses.bleeding(fighter)
    return lines + [Line(say(title), str(value)) for title, value in plain.items()]


def case_blow(
    stats: Stats, table: Mapping[str, Any], attacker: CrystalFighter, defender: CrystalFighter
) -> tuple[CrystalBlow, str]:
    """The blow and the defence that an odds case names."""
    case = convert(table, CrystalCase)
    kind, form = look_up(_CASE_ATTACKS, case.attack or ("precise" if case.spot else "normal"), "attack")
    defence = look_up(_CASE_DEFENCES, case.defence or TAKE, "defence")
    if case.spot and kind == "back-stab":
        form = "precise"
    if form == "precise":
        if not case.spot:
            raise refuse(f'a precise attack needs "spot". Add one of: {", ".join(figures.data.spots)}.', "attack")
        look_up(stats.data.spots, case.spot, "spot")
    elif case.spot:
        raise refuse('only a precise attack has a spot. Remove it, or set attack = "precise".', "spot")
    if form == "special" and (power := stats.weapon(attacker).power) and power.heals:
        raise refuse("this weapon's power heals, and strikes no blow. Choose another attack or weapon.", "attack")
    cover = [(phrase("cover"), stats.board.cover.d100)] if case.cover else []
    attack = Attack(kind, attacker, defender, form, case.coordinated, case.spot, attack_terms=cover)
    blow = measure(stats, attack)
    return blow if is_possible(stats, attack) else _untried(blow), defence


def _untried(blow: CrystalBlow) -> CrystalBlow:
    """An attack whose target is under 1 cannot be tried, so not even a critical hits."""
    return replace(blow, strike=replace(blow.strike, test=replace(blow.strike.test, critical=0)))
