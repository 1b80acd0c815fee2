"""A unit's figure and its card."""

from msgspec.structs import replace

from estoc.resolver.api.cards import Line, Look, blurb, summed_line
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.steel import techniques
from estoc.resolver.rulesets.steel.attacks import uses_left
from estoc.resolver.rulesets.steel.data import SteelFighter
from estoc.resolver.rulesets.steel.gear import Armour, Shield, Weapon
from estoc.resolver.rulesets.steel.gear_data import DamageType
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import Text, phrase, plural, say

DAMAGE_TYPES = {
    DamageType.PLAIN: phrase("plain"),
    DamageType.SLASHING: phrase("slashing"),
    DamageType.PIERCING: phrase("piercing"),
    DamageType.BLUNT: phrase("blunt"),
}
_TYPE_NOTES = {
    DamageType.SLASHING: phrase("Slashing: harder on the unarmoured, and a critical cannot be dodged"),
    DamageType.PIERCING: phrase("Piercing: harder once through armour, and a critical gains pierce"),
    DamageType.BLUNT: phrase("Blunt: harder on armour, and a critical cannot be parried"),
}


def look(stats: Stats, fighter: SteelFighter) -> Look:
    """Its figure."""
    gear, own = stats.gear, fighter.sheet.look
    armour, shield = gear.armour(fighter), gear.shield(fighter)
    off_hand = (
        shield.kind.look if shield else _picture(gear.weapons[fighter.off_hand]) if fighter.off_hand else own.off_hand
    )
    body = own.body or (armour.kind.look if armour else "cloth")
    return replace(own, body=body, weapon=_picture(gear.weapon(fighter)), off_hand=off_hand)


def _picture(weapon: Weapon) -> str:
    return weapon.entry.look or weapon.kind.look


def card(stats: Stats, fighter: SteelFighter) -> list[Line]:
    """Its gear, its numbers, and what it knows."""
    gear = stats.gear
    weapons = [gear.weapon(fighter), *([gear.weapons[fighter.off_hand]] if fighter.off_hand else [])]
    lines = [_weapon_line(stats, fighter, weapon) for weapon in weapons]
    if kick := gear.kick(fighter):
        lines.append(_weapon_line(stats, fighter, kick))
    if shield := gear.shield(fighter):
        lines.append(_shield_line(stats, fighter, shield))
    if armour := gear.armour(fighter):
        lines.append(_armour_line(armour))
    return lines + _numbers(stats, fighter) + _abilities(stats, fighter)


def _weapon_line(stats: Stats, fighter: SteelFighter, weapon: Weapon) -> Line:
    missile, entry = bool(weapon.kind.range), weapon.entry
    dice = str(stats.attack_dice(fighter, weapon, missile=missile))
    notes = [
        say("Quality: {quality}", quality=say(weapon.quality.title)),
        _class_note(weapon.kind.title, str(weapon.attack), str(weapon.defence or "–")),
    ]
    if weapon.damage_type in _TYPE_NOTES:
        notes.append(say(_TYPE_NOTES[weapon.damage_type]))
    if missile:
        notes.append(say("Range {cells}", cells=weapon.kind.range))
    if entry.reach > 1:
        notes.append(say("Reach {cells}", cells=entry.reach))
    if entry.pierce:
        notes.append(say("Pierce {pierce}: passes armour that needs no more", pierce=entry.pierce))
    if entry.reload:
        notes.append(plural("Reloads in {count} turn", "Reloads in {count} turns", entry.reload))
    value = say("{dice} {type}", dice=dice, type=say(DAMAGE_TYPES[weapon.damage_type]))
    return Line(say(weapon.title), value, notes + blurb(entry.text), gear=True)


def _class_note(title: str, attack: str, defence: str) -> Text:
    return say("{title}: attack {attack}, defence {defence}", title=say(title), attack=attack, defence=defence)


def _shield_line(stats: Stats, fighter: SteelFighter, shield: Shield) -> Line:
    notes = [
        say("Quality: {quality}", quality=say(shield.quality.title)),
        _class_note(shield.kind.title, str(shield.attack), str(shield.defence)),
    ]
    value = say("{dice} parry", dice=str(stats.with_level(shield.defence, fighter.sheet)))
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


def _numbers(stats: Stats, fighter: SteelFighter) -> list[Line]:
    sheet, weapon = fighter.sheet, stats.gear.weapon(fighter)
    ancestry = stats.data.ancestries[sheet.ancestry]
    plain = {
        phrase("Level"): sheet.level,
        phrase("Movement"): stats.movement(fighter),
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
        summed_line(say("Handling"), stats.handling(fighter, weapon, missile=bool(weapon.kind.range))),
        summed_line(say("Dodge"), stats.dodge(fighter)),
        summed_line(say("Agility"), stats.agility(fighter)),
        summed_line(say("Constitution"), stats.constitution(fighter)),
        summed_line(say("Stealth"), stats.stealth(fighter)),
        *(Line(say(title), str(value)) for title, value in plain.items()),
        *(Line(say(title), str(value)) for title, value in skills.items() if value),
        *([Line(say("Ambidextrous"), say("yes"))] if sheet.ambidextrous else []),
    ]


def _abilities(stats: Stats, fighter: SteelFighter) -> list[Line]:
    lines = []
    for key in fighter.sheet.techniques:
        technique, wait = stats.data.techniques[key], techniques.wait(stats, fighter, key)
        value = plural("in {count} turn", "in {count} turns", wait) if wait else say("ready")
        lines.append(Line(say(technique.title), value, blurb(technique.text)))
    for key in fighter.sheet.spells:
        spell = stats.data.spells[key]
        left = uses_left(fighter, key, spell)
        value = say("{dice}, {count} left", dice=str(spell.dice), count=left) if spell.uses else say(str(spell.dice))
        lines.append(Line(say(spell.title), value, blurb(spell.text)))
    return lines
