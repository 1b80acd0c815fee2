"""A unit's figure and its card."""

from msgspec.structs import replace

from estoc.resolver.api.cards import Line, Look, blurb, summed_line
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.wits.data import WORDS, ArmourKind, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.healing import rating
from estoc.resolver.rulesets.wits.rolls import ATTRIBUTES
from estoc.resolver.rulesets.wits.state import Wounds
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import Text, phrase, say

DAMAGE_TYPES = {"blunt": phrase("blunt"), "slashing": phrase("slashing"), "piercing": phrase("piercing")}
ARMOUR_TITLES: dict[ArmourKind, str] = {
    "physical": phrase("Physical armour"),
    "mental": phrase("Mental armour"),
    "magical": phrase("Magical armour"),
}
_ARMOUR_POINTS = (phrase("{points} physical"), phrase("{points} mental"), phrase("{points} magical"))
_PIERCES_ARMOUR = {"half": phrase("Half of its power pierces armour"), "all": phrase("Pierces all armour")}
_PIERCES_DEFENCE = {"half": phrase("Half of its power pierces defence"), "all": phrase("Pierces all defence")}


def look(stats: Stats, fighter: WitsFighter) -> Look:
    """Its figure."""
    gear, own = stats.gear, fighter.sheet.look
    first, second, *_ = *(shield.look or "small-shield" for shield in gear.shields_held(fighter)), "", ""
    main, other = (gear.weapons[key].look if key else "" for key in (fighter.weapon, fighter.off_hand))
    worn = gear.armours[fighter.armour].look if fighter.armour else ""
    if other and first:
        main, other = main or other, ""
    return replace(
        own, body=own.body or worn or "cloth", weapon=main or second, off_hand=other or first or own.off_hand
    )


def card(stats: Stats, fighter: WitsFighter) -> list[Line]:
    """Its gear, its three armours, its attributes and its hurt parts."""
    gear, sheet = stats.gear, fighter.sheet
    levels = say("Adds the test's levels: 1 for each {step} rolled under the target.", step=stats.numbers.level)
    lines = [
        Line(
            say(weapon.title or phrase("Weapon")),
            weapon_value(stats, weapon),
            [levels, *weapon_notes(weapon)],
            gear=True,
        )
        for weapon in gear.held(fighter) or [gear.unarmed]
    ]
    if shields := gear.shields_held(fighter):
        title = say("Two shields") if len(shields) > 1 else say(shields[0].title or phrase("Shield"))
        note = say("Adds to the guard of an attack on health that is endured.")
        lines.append(Line(title, say("guard +{points}", points=gear.shield_points(fighter)), [note], gear=True))
    points = {armour_kind: gear.armour_points(fighter, armour_kind) for armour_kind in ARMOUR_TITLES}
    if fighter.armour:
        armour = gear.armours[fighter.armour]
        notes = [
            say("Comes off every hit: physical from weapons, mental from words, magical from spells."),
            *blurb(armour.text),
        ]
        lines.append(Line(say(armour.title or phrase("Armour")), armour_value(*points.values()), notes, gear=True))
    if sheet.healing:
        title = say(stats.data.kits[sheet.kit].title or sheet.kit) if sheet.kit else say("Healing")
        value = healing_value(rating(stats, fighter))
        lines.append(
            Line(title, value, [say("Tests {attribute}", attribute=say(ATTRIBUTES[sheet.healing])), levels], gear=True)
        )
    lines += [summed_line(say(name), stats.target(fighter, attribute)) for attribute, name in ATTRIBUTES.items()]
    lines += [Line(say(ARMOUR_TITLES[armour_kind]), str(left)) for armour_kind, left in points.items()]
    lines.append(Line(say("Movement"), str(stats.movement(fighter))))
    if potions(fighter):
        lines.append(Line(say("Potions"), str(potions(fighter))))
    return lines + _hurt_parts(stats, fighter)


def _hurt_parts(stats: Stats, fighter: WitsFighter) -> list[Line]:
    lines, limit = [], stats.disabling_damage(fighter)
    for key, spot in stats.data.spots.items():
        if damage := fighter.get(Wounds).damage.get(key):
            value = say("disabled") if damage >= limit else say("{damage} of {limit}", damage=damage, limit=limit)
            lines.append(Line(say(spot.title), value))
    return lines


def armour_value(*points: int) -> Text:
    """Those of the three armours that stop anything, each by name."""
    first, *rest = [say(kind, points=each) for kind, each in zip(_ARMOUR_POINTS, points, strict=True) if each] or [
        say("stops nothing")
    ]
    for each in rest:
        first = say("{first}, {second}", first=first, second=each)
    return first


def healing_value(rating: int) -> Text:
    """What a healer of this rating gives back."""
    return say("heals {rating} + levels", rating=rating)


def weapon_value(stats: Stats, weapon: Weapon) -> Text:
    """Its dice, and what they are for."""
    if not weapon.damage.count and not weapon.damage.bonus:
        return say("no dice")
    if weapon.attack in ("melee", "ranged"):
        return say("{dice} {type}", dice=str(weapon.damage), type=say(DAMAGE_TYPES[weapon.damage_type]))
    return say("{attack} {dice}", attack=say(stats.data.attacks[weapon.attack].title), dice=str(weapon.damage))


def weapon_notes(weapon: Weapon) -> list[Text]:
    """What sets a weapon apart."""
    traits = (
        (weapon.hands > 1, say("Two-handed")),
        (weapon.attack == "melee" and weapon.reach > 1, say("Reach {cells}", cells=weapon.reach)),
        (weapon.attack != "melee" and weapon.attack not in WORDS, say("Range {cells}", cells=weapon.range)),
        (weapon.pierce_armour != "none", say(_PIERCES_ARMOUR.get(weapon.pierce_armour, ""))),
        (weapon.pierce_defence != "none", say(_PIERCES_DEFENCE.get(weapon.pierce_defence, ""))),
        (weapon.breaks_armour, say("Breaks armour")),
        (weapon.social, say("Social: endured with rapport")),
    )
    return [note for applies, note in traits if applies] + blurb(weapon.text)
