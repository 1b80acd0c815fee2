"""Checking a sheet, and showing it."""

from estoc.resolver.api.cards import Line, Look, Terms, blurb, total
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import potions, starting_potions
from estoc.resolver.rulesets.steel import techniques
from estoc.resolver.rulesets.steel.attacks import AMMUNITION, uses_left
from estoc.resolver.rulesets.steel.data import DamageType, SteelFighter, SteelSheet
from estoc.resolver.rulesets.steel.figures import Figures
from estoc.resolver.rulesets.steel.gear import Armour, Shield, Weapon
from estoc.text import Text, phrase, say

DAMAGE_TYPES = {
    DamageType.PLAIN: phrase("plain"),
    DamageType.SLASHING: phrase("slashing"),
    DamageType.PIERCING: phrase("piercing"),
    DamageType.BLUNT: phrase("blunt"),
}


def outfit(figures: Figures, sheet: SteelSheet) -> Kit:
    """A unit's starting gauges and gear, refused if its loadout breaks a requirement."""
    data, gear = figures.data, figures.gear
    look_up(data.ancestries, sheet.ancestry, "ancestry")
    for key in sheet.spells:
        look_up(data.spells, key, "spells")
    for key in sheet.techniques:
        if (least := look_up(data.techniques, key, "techniques").level) > sheet.level:
            raise refuse(f'"{key}" needs level {least}, and this unit has level {sheet.level}.', "techniques")
    for heading, keys in (("techniques", sheet.techniques), ("spells", sheet.spells)):
        if len(set(keys)) < len(keys):
            raise refuse("names one of them twice. Remove the repeat.", heading)
    hands = {slot: gear.weapons.key(getattr(sheet, slot), slot) for slot in ("weapon", "off_hand")}
    for slot, key in hands.items():
        if key:
            gear.check_wielding(sheet, key, slot)
    points = figures.hit_points(sheet)
    gauges = {HEALTH: Gauge(points, points)}
    if hands["weapon"] and (missiles := gear.weapons[hands["weapon"]].kind.ammunition):
        gauges[AMMUNITION] = Gauge(missiles, missiles)
    armour, shield = gear.armours.key(sheet.armour, "armour"), gear.shields.key(sheet.shield, "shield")
    return Kit(
        gauges, gear.gloved(hands["weapon"], armour), hands["off_hand"], armour, shield, starting_potions(sheet.potions)
    )


def look(figures: Figures, fighter: SteelFighter) -> Look:
    """Its miniature."""
    gear, own = figures.gear, fighter.sheet.look
    armour, shield = gear.armour(fighter), gear.shield(fighter)
    off_hand = (
        shield.kind.look if shield else _picture(gear.weapons[fighter.off_hand]) if fighter.off_hand else own.off_hand
    )
    return Look(
        own.body or (armour.kind.look if armour else "cloth"), own.head, _picture(gear.weapon(fighter)), off_hand
    )


def _picture(weapon: Weapon) -> str:
    return weapon.entry.look or weapon.kind.look


def card(figures: Figures, fighter: SteelFighter) -> list[Line]:
    """Its gear, its numbers, and what it knows."""
    gear = figures.gear
    weapons = [gear.weapon(fighter), *([gear.weapons[fighter.off_hand]] if fighter.off_hand else [])]
    lines = [_weapon_line(figures, fighter, weapon) for weapon in weapons]
    if shield := gear.shield(fighter):
        lines.append(_shield_line(figures, fighter, shield))
    if armour := gear.armour(fighter):
        lines.append(_armour_line(armour))
    return lines + _numbers(figures, fighter) + _lore(figures, fighter)


def _weapon_line(figures: Figures, fighter: SteelFighter, weapon: Weapon) -> Line:
    missile, entry = bool(weapon.kind.range), weapon.entry
    dice = str(figures.attack_dice(fighter, weapon, missile=missile))
    notes = [
        say("Quality: {quality}", quality=say(weapon.quality.title)),
        _class_note(weapon.kind.title, str(weapon.attack), str(weapon.defence or "–")),
    ]
    if missile:
        notes.append(say("Range {cells}", cells=weapon.kind.range))
    if entry.reach > 1:
        notes.append(say("Reach {cells}", cells=entry.reach))
    if entry.pierce:
        notes.append(say("Pierce {pierce}", pierce=entry.pierce))
    if entry.reload:
        notes.append(say("Turns to reload: {turns}", turns=entry.reload))
    value = say("{dice} {type}", dice=dice, type=say(DAMAGE_TYPES[weapon.damage_type]))
    return Line(say(weapon.title), value, notes + blurb(entry.text), gear=True)


def _class_note(title: str, attack: str, defence: str) -> Text:
    return say("{title}: attack {attack}, defence {defence}", title=say(title), attack=attack, defence=defence)


def _shield_line(figures: Figures, fighter: SteelFighter, shield: Shield) -> Line:
    notes = [
        say("Quality: {quality}", quality=say(shield.quality.title)),
        _class_note(shield.kind.title, str(shield.attack), str(shield.defence)),
    ]
    value = say("{dice} parry", dice=str(figures.with_level(shield.defence, fighter.sheet)))
    return Line(say(shield.title), value, notes + blurb(shield.entry.text), gear=True)


def _armour_line(armour: Armour) -> Line:
    kind = armour.kind
    notes = [
        say("Quality: {quality}", quality=say(armour.quality.title)),
        say(
            "{title}: tier {tier}, passed by pierce {pierce}", title=say(kind.title), tier=kind.tier, pierce=kind.pierce
        ),
    ]
    notes += [say("Layer: {material}", material=say(layer.title)) for layer in armour.layers]
    return Line(
        say(armour.title), say("{dice} soak", dice=str(armour.soak)), notes + blurb(armour.entry.text), gear=True
    )


def _summed(title: Text, terms: Terms) -> Line:
    return Line(title, str(total(terms)), parts=terms)


def _numbers(figures: Figures, fighter: SteelFighter) -> list[Line]:
    sheet, weapon = fighter.sheet, figures.gear.weapon(fighter)
    ancestry = figures.data.ancestries[sheet.ancestry]
    plain = {
        phrase("Level"): sheet.level,
        phrase("Movement"): figures.movement(fighter),
        phrase("Strength"): sheet.strength,
        phrase("Dexterity"): sheet.dexterity,
        phrase("Perception"): sheet.perception,
        phrase("Mind"): sheet.mind,
        phrase("Control"): sheet.control,
    }
    skills = {
        phrase("Armour skill"): sheet.armour_skill,
        phrase("Vigilance"): sheet.vigilance,
        phrase("Combat art"): sheet.combat_art,
        phrase("Assassination"): sheet.assassination,
        phrase("Potions"): potions(fighter),
    }
    return [
        Line(say("Ancestry"), say(ancestry.title), blurb(ancestry.text)),
        _summed(say("Handling"), figures.handling(fighter, weapon, missile=bool(weapon.kind.range))),
        _summed(say("Dodge"), figures.dodge(fighter)),
        _summed(say("Agility"), figures.agility(fighter)),
        _summed(say("Constitution"), figures.constitution(fighter)),
        _summed(say("Stealth"), figures.stealth(fighter)),
        *(Line(say(title), str(value)) for title, value in plain.items()),
        *(Line(say(title), str(value)) for title, value in skills.items() if value),
        *([Line(say("Ambidextrous"), say("yes"))] if sheet.ambidextrous else []),
    ]


def _lore(figures: Figures, fighter: SteelFighter) -> list[Line]:
    lines = []
    for key in fighter.sheet.techniques:
        technique, wait = figures.data.techniques[key], techniques.wait(figures, fighter, key)
        value = say("turns to wait: {turns}", turns=wait) if wait else say("ready")
        lines.append(Line(say(technique.title), value, blurb(technique.text)))
    for key in fighter.sheet.spells:
        spell = figures.data.spells[key]
        left = uses_left(fighter, key, spell)
        value = say("{dice}, {count} left", dice=str(spell.dice), count=left) if spell.uses else say(str(spell.dice))
        lines.append(Line(say(spell.title), value, blurb(spell.text)))
    return lines
