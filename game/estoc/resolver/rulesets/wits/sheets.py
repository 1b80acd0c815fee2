"""Checking a sheet, and showing it."""

from estoc.resolver.api.cards import Line, Look, blurb, total
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit, StandIn
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import potions, starting_potions
from estoc.resolver.rulesets.wits.data import RESOLVE, WORDS, Layer, Weapon, WitsFighter, WitsSheet
from estoc.resolver.rulesets.wits.figures import Figures
from estoc.resolver.rulesets.wits.gear import HANDS
from estoc.resolver.rulesets.wits.healing import rating
from estoc.resolver.rulesets.wits.levels import ATTRIBUTES
from estoc.resolver.rulesets.wits.state import Wounds
from estoc.text import Text, phrase, say, tr

DAMAGE_TYPES = {"blunt": phrase("blunt"), "slashing": phrase("slashing"), "piercing": phrase("piercing")}
LAYERS: dict[Layer, str] = {
    "physical": phrase("Physical armour"),
    "mental": phrase("Mental armour"),
    "magical": phrase("Magical armour"),
}
_PIERCES_ARMOUR = {"half": phrase("Half of its power pierces armour"), "all": phrase("Pierces all armour")}
_PIERCES_DEFENCE = {"half": phrase("Half of its power pierces defence"), "all": phrase("Pierces all defence")}


def outfit(figures: Figures, sheet: WitsSheet) -> Kit:
    """A unit's starting gauges and gear, refused if it has too much to hold."""
    gear = figures.gear
    if sheet.kit:
        look_up(figures.data.kits, sheet.kit, "kit")
        if not sheet.healing:
            raise refuse(tr('only a healer can use a kit. Add healing = "wisdom", or leave the kit out.'), "kit")
    if sheet.second_shield and not sheet.shield:
        raise refuse(tr("a second shield needs a first. Add one."), "second_shield")
    gear.shield_key(sheet.second_shield, "second_shield")
    kit = Kit(
        {HEALTH: Gauge(sheet.health, sheet.health), RESOLVE: Gauge(sheet.resolve, sheet.resolve)},
        gear.weapons.key(sheet.weapon, "weapon"),
        gear.weapons.key(sheet.off_hand, "off_hand"),
        gear.armours.key(sheet.armour, "armour"),
        gear.shield_key(sheet.shield, "shield"),
        starting_potions(sheet.potions),
    )
    if (hands := gear.hands_used(StandIn(sheet, *kit[:5]))) > HANDS:
        slot = next(slot for slot in ("second_shield", "off_hand", "shield") if getattr(sheet, slot))
        raise refuse(tr("these weapons and shields need {hands} hands. Leave one of them out.", hands=hands), slot)
    return kit


def look(figures: Figures, fighter: WitsFighter) -> Look:
    """Its miniature."""
    gear, own = figures.gear, fighter.sheet.look
    first, second, *_ = *(shield.look or "small-shield" for shield in gear.shields_held(fighter)), "", ""
    main, other = (gear.weapons[key].look if key else "" for key in (fighter.weapon, fighter.off_hand))
    worn = gear.armours[fighter.armour].look if fighter.armour else ""
    if other and first:
        main, other = main or other, ""
    return Look(own.body or worn or "cloth", own.head, main or second, other or first or own.off_hand)


def card(figures: Figures, fighter: WitsFighter) -> list[Line]:
    """Its gear, its three armours, its attributes and its hurt parts."""
    gear, sheet = figures.gear, fighter.sheet
    lines = [
        Line(say(weapon.title or phrase("Weapon")), weapon_value(figures, weapon), weapon_notes(weapon), gear=True)
        for weapon in gear.held(fighter) or [gear.unarmed]
    ]
    if shields := gear.shields_held(fighter):
        title = say("Two shields") if len(shields) > 1 else say(shields[0].title or phrase("Shield"))
        note = say("Adds to the guard of an attack on health that is endured.")
        lines.append(Line(title, say("guard +{points}", points=gear.shield_points(fighter)), [note], gear=True))
    points = {layer: gear.armour_points(fighter, layer) for layer in LAYERS}
    if fighter.armour:
        armour = gear.armours[fighter.armour]
        notes = [say("Physical, mental and magical armour"), *blurb(armour.text)]
        lines.append(Line(say(armour.title or phrase("Armour")), armour_value(*points.values()), notes, gear=True))
    if sheet.healing:
        title = say(figures.data.kits[sheet.kit].title or sheet.kit) if sheet.kit else say("Healing")
        value = say("heals levels + {rating}", rating=rating(figures, fighter))
        lines.append(
            Line(title, value, [say("Tests {attribute}", attribute=say(ATTRIBUTES[sheet.healing]))], gear=True)
        )
    for attribute, name in ATTRIBUTES.items():
        terms = figures.target(fighter, attribute)
        lines.append(Line(say(name), str(total(terms)), parts=terms))
    lines += [Line(say(LAYERS[layer]), str(left)) for layer, left in points.items()]
    lines.append(Line(say("Movement"), str(figures.movement(fighter))))
    if potions(fighter):
        lines.append(Line(say("Potions"), str(potions(fighter))))
    return lines + _hurt_parts(figures, fighter)


def _hurt_parts(figures: Figures, fighter: WitsFighter) -> list[Line]:
    lines, limit = [], figures.disabling_damage(fighter)
    for key, spot in figures.data.spots.items():
        if damage := fighter.get(Wounds).damage.get(key):
            value = say("disabled") if damage >= limit else say("{damage} of {limit}", damage=damage, limit=limit)
            lines.append(Line(say(spot.title), value))
    return lines


def armour_value(*points: int) -> str:
    """The three armours side by side."""
    return " / ".join(map(str, points))


def weapon_value(figures: Figures, weapon: Weapon) -> Text:
    """Its dice, and what they are for."""
    if not weapon.damage.count and not weapon.damage.bonus:
        return say("levels")
    if weapon.attack in ("melee", "ranged"):
        return say("{dice} {type}", dice=str(weapon.damage), type=say(DAMAGE_TYPES[weapon.damage_type]))
    return say("{attack} {dice}", attack=say(figures.data.attacks[weapon.attack].title), dice=str(weapon.damage))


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
