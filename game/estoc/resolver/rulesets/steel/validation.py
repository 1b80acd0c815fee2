"""Checks the rules data and each unit's sheet as they are loaded."""

from collections.abc import Iterator

from msgspec.structs import fields, replace

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import Fault, check_has, check_names, check_rising, check_word, look_up, refuse, under
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.steel.data import (
    AMMUNITION,
    INJURIES,
    KICK,
    Condition,
    Effects,
    SteelData,
    SteelSheet,
    Technique,
)
from estoc.resolver.rulesets.steel.gear import Weapon
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import tr

_GLOSSARY = {
    "gauges": (HEALTH, "ammunition"),
    "statuses": (*Condition, "aiming", "unloaded"),
    "verbs": (
        *("strike", "second-strike", "shield-strike", "back-stab", "shoot", "counter"),
        *("parry", "weapon-parry", "dodge", "soak", "resist"),
        *("aim", "reload", "sprint", "stand-up", "drink", "first-aid", "set-bone"),
    ),
}
_OF_EVERY_KIND = ("kind", "title", "text", "icon", "level")
_OF_AN_ATTACK = ("handling", "damage", "pierce", "inflicts", "push", "using")
_KEYS = {
    "posture": (*_OF_AN_ATTACK, "parry", "dodge", "instant"),
    "offensive": (*_OF_AN_ATTACK, "sweep"),
    "defensive": ("defence", "damage", "counter", "inflicts"),
    "chain": ("steps",),
}


def checked(data: SteelData, board: BoardRules) -> SteelData:
    """The same data, with a title for each technique, step and spell. Raises `RuleError`."""
    for heading, keys in _GLOSSARY.items():
        check_has(getattr(data, heading), keys, heading)
    for table, column in (("soak_dice", "constitution"), ("injuries", "damage"), ("qualities", "smith")):
        check_rising(getattr(data.numbers, table), column, "numbers", table)
    for key, kind in data.weapon_classes.items():
        if kind.range and not kind.ammunition:
            raise refuse(tr('a weapon with a "range" needs "ammunition". Add it.'), "weapon_classes", key)
    _check_conditions(data)
    # A technique or a spell may be called "kick", and then takes the place of the plain one.
    taken = {*board.verbs, *board.statuses, *data.verbs, *data.statuses} - {KICK}
    for heading in ("techniques", "spells"):
        for key in getattr(data, heading):
            check_word(key, taken, heading)
            taken.add(key)
    return replace(
        data,
        techniques={key: _technique(key, each) for key, each in data.techniques.items()},
        spells={key: replace(spell, title=spell.title or key) for key, spell in data.spells.items()},
    )


def _check_conditions(data: SteelData) -> None:
    for key, technique in data.techniques.items():
        check_names(data.inflictable, technique.inflicts, "techniques", key, "inflicts")
        for number, step in enumerate(technique.steps, 1):
            check_names(data.inflictable, step.inflicts, "techniques", key, "steps", number, "inflicts")
    for key, spell in data.spells.items():
        check_names(data.inflictable, spell.inflicts, "spells", key, "inflicts")


def _technique(key: str, technique: Technique) -> Technique:
    with under("techniques", key):
        if technique.kind == "chain" and not technique.steps:
            raise refuse(tr('a chain needs "steps". Add at least one.'))
        if technique.kind != "chain" and technique.steps:
            raise refuse(tr('only a chain has steps. Remove them, or write kind = "chain".'), "steps")
        if technique.kind == "defensive" and any(each in INJURIES for each in technique.inflicts):
            raise refuse(
                tr("a defence deals no damage, so it cannot cause bleeding or a fracture. Remove it."), "inflicts"
            )
        _check_keys(technique)
    title = technique.title or key
    steps = tuple(replace(step, title=step.title or title) for step in technique.steps)
    return replace(technique, title=title, steps=steps)


def _check_keys(technique: Technique) -> None:
    """Refuse a key that would silently do nothing."""
    takes = _KEYS[technique.kind]
    if technique.kind == "defensive":
        takes = (*takes, technique.defence)
    for each in fields(technique):
        if each.name not in (*_OF_EVERY_KIND, *takes) and getattr(technique, each.name) != each.default:
            raise refuse(
                tr(
                    "does nothing here. This {kind} technique takes: {names}.",
                    kind=technique.kind,
                    names=", ".join(takes),
                ),
                each.name,
            )
    effects_by_key: tuple[Effects, ...] = (technique, *technique.steps)
    if any(effects.sweep and effects.using != "melee" for effects in effects_by_key):
        raise refuse(tr('only a melee attack can sweep. Remove "sweep" or "using".'))


def outfit(stats: Stats, sheet: SteelSheet) -> Kit:
    """A unit's starting gauges and gear, refused if its loadout breaks a requirement."""
    data, gear = stats.data, stats.gear
    look_up(data.ancestries, sheet.ancestry, "ancestry")
    check_names(data.spells, sheet.spells, "spells")
    for key in sheet.techniques:
        if (least := look_up(data.techniques, key, "techniques").level) > sheet.level:
            raise refuse(
                tr(
                    '"{key}" needs level {least}, and this unit has level {level}.',
                    key=key,
                    least=least,
                    level=sheet.level,
                ),
                "techniques",
            )
    for heading, keys in (("techniques", sheet.techniques), ("spells", sheet.spells)):
        if len(set(keys)) < len(keys):
            raise refuse(tr("names one of them twice. Remove the repeat."), heading)
    hands = {slot: gear.weapons.key(getattr(sheet, slot), slot) for slot in ("weapon", "off_hand")}
    for slot, key in hands.items():
        if key:
            gear.check_wielding(sheet, key, slot)
    points = stats.hit_points(sheet)
    gauges = {HEALTH: Gauge(points, points)}
    if hands["weapon"] and (missiles := gear.weapons[hands["weapon"]].kind.ammunition):
        gauges[AMMUNITION] = Gauge(missiles, missiles)
    armour, shield = gear.armours.key(sheet.armour, "armour"), gear.shields.key(sheet.shield, "shield")
    return Kit(
        gauges, gear.gloved(hands["weapon"], armour), hands["off_hand"], armour, shield, starting_potions(sheet.potions)
    )


def weapon_warnings(weapon: Weapon, *keys: str) -> Iterator[Fault]:
    """The values of a weapon that do nothing for its class."""
    if weapon.entry.reload and not weapon.kind.range:
        yield Fault((*keys, "reload"), tr('does nothing for a weapon without a "range".'))


def sheet_warnings(stats: Stats, sheet: SteelSheet) -> Iterator[Fault]:
    """The gear and techniques of a sheet that it can never use as it starts."""
    gear = stats.gear
    weapon = gear.weapons[gear.weapons.key(sheet.weapon, "weapon")] if sheet.weapon else gear.unarmed
    if isinstance(sheet.weapon, dict):
        yield from weapon_warnings(weapon, "weapon")
    if sheet.off_hand and sheet.shield:
        yield Fault(("off_hand",), tr("makes no second strike, since that hand holds the shield. Remove one of them."))
    elif sheet.off_hand and weapon.kind.second not in ("paired", "always"):
        yield Fault(("off_hand",), tr("makes no second strike beside this main weapon. Use a one-handed one."))
    has = {"melee": True, "missile": weapon.kind.range, "shield": sheet.shield}
    for key in sheet.techniques:
        if not has[using := stats.data.techniques[key].using]:
            cause = tr(
                '"{key}" does nothing until the unit finds gear for it: using = "{using}".', key=key, using=using
            )
            yield Fault(("techniques",), cause)
