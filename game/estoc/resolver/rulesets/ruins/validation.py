"""Checks the rules data and each unit's sheet as they are loaded."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from estoc.resolver.api.cards import Term
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import (
    Fault,
    check_has,
    check_names,
    check_rising,
    check_word,
    look_up,
    refuse,
    warnings_in,
)
from estoc.resolver.common.potions import POTION, starting_potions
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.rulesets.ruins.data import ARMOUR, GLAIVE, RuinsData, RuinsSheet, SpellKind
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import tr


def check(stats: Stats) -> None:
    """Refuse data that names something which does not exist."""
    data = stats.data
    check_rising(data.armour_weights, "most", "armour_weights")
    check_has(data.resistances, get_args(SpellKind), "resistances")
    look_up(data.conditions, PRONE, "conditions")
    look_up(data.drugs, POTION, "drugs")
    for key, character_class in data.classes.items():
        check_names(data.weapon_classes, character_class.masters, "classes", key, "masters")
    for key, mastery in data.masteries.items():
        check_names(data.weapon_classes, mastery.classes, "masteries", key, "classes")
        check_names(data.conditions, [mastery.inflicts], "masteries", key, "inflicts")
    _check_boons(data)


def _check_boons(data: RuinsData) -> None:
    for heading in ("talents", "utility_spells", "drugs"):
        for key, boon in getattr(data, heading).items():
            check_names(data.conditions, [boon.grants], heading, key, "grants")
            check_names(data.conditions, boon.cures, heading, key, "cures")
            if boon.halves and not boon.uses and heading != "drugs":
                raise refuse(tr('without a limit a turn might never end. Give it "uses".'), heading, key, "halves")
    if clash := next((key for key in data.drugs if key in data.weapons), None):
        raise refuse(tr("a weapon has this name too. Rename one of them."), "drugs", clash)


def named_verbs(stats: Stats) -> dict[str, Term]:
    """Each mastery, spell, talent and drug is played by its own key."""
    data, verbs = stats.data, dict[str, Term]()
    for heading in ("masteries", "spells", "utility_spells", "talents", "drugs"):
        for key, each in (stats.spells.listed if heading == "spells" else getattr(data, heading)).items():
            check_word(key, {*verbs, *data.verbs, *stats.board.verbs}, heading)
            verbs[key] = Term(each.title or key, each.text, each.icon)
    return verbs


def outfit(stats: Stats, sheet: RuinsSheet) -> Kit:
    """A unit's starting gauges and weapon, once every name on its sheet is found."""
    data = stats.data
    ancestry = look_up(data.ancestries, sheet.ancestry, "ancestry")
    look_up(data.classes, sheet.character_class, "class")
    stats.gear.weapons.key(sheet.sidearm, "sidearm")
    stats.spells.key(sheet.spell, "spell")
    check_names([*data.spells, *data.utility_spells], sheet.spells, "spells")
    check_names(data.masteries, sheet.masteries, "masteries")
    check_names(data.talents, sheet.talents, "talents")
    check_names(data.drugs, [sheet.drug], "drug")
    armour, most = stats.gear.armour_points(sheet.armour), max(weight.most for weight in data.armour_weights)
    if armour > most:
        raise refuse(
            tr("armour has at most {most} points, not {armour}. Lower it.", most=most, armour=armour), "armour"
        )
    points = {
        HEALTH: sheet.health or ancestry.health,
        ARMOUR: armour,
        GLAIVE: ancestry.glaive if sheet.glaive is None else sheet.glaive,
    }
    gauges = {gauge: Gauge(full, full) for gauge, full in points.items() if full}
    items = Counter(starting_potions(sheet.potions)) + Counter(filter(None, (sheet.sidearm, sheet.drug)))
    return Kit(gauges, stats.gear.weapons.key(sheet.weapon, "weapon"), items=items)


def warnings(stats: Stats) -> Iterator[Fault]:
    """The values of listed spells and weapons that do nothing."""
    yield from warnings_in(stats.spells.listed, "spells")
    for key, weapon in stats.gear.weapons.listed.items():
        if weapon.entry.reload and not weapon.range:
            yield Fault(("weapons", key, "reload"), tr('does nothing for a weapon without a "range".'))


def sheet_warnings(stats: Stats, sheet: RuinsSheet) -> Iterator[Fault]:
    """The masteries and spells of a sheet that it can never use as it starts."""
    gear = stats.gear
    weapons = [gear.weapons[gear.weapons.key(entry, "weapon")] for entry in (sheet.weapon, sheet.sidearm) if entry]
    for key in sheet.masteries:
        if not any(gear.suits(stats.data.masteries[key], sheet, weapon) for weapon in weapons or [gear.unarmed]):
            yield Fault(("masteries",), tr('"{key}" suits none of the weapons that this unit starts with.', key=key))
    glaive = stats.data.ancestries[sheet.ancestry].glaive if sheet.glaive is None else sheet.glaive
    for key, spell in stats.offensive_spells(sheet).items():
        if spell.glaive > glaive:
            cause = tr(
                '"{key}" takes {needed} Glaive, and this unit has {own}.', key=key, needed=spell.glaive, own=glaive
            )
            yield Fault(("spells" if key in sheet.spells else "spell",), cause)
