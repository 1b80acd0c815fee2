"""A sheet made into a fighter, a miniature and a card."""

from estoc.resolver.api.cards import Line, Look, total
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import POTION, potions
from estoc.resolver.rulesets.riposte.data import MISSILES, RiposteFighter, RiposteSheet, Status, Weapon
from estoc.resolver.rulesets.riposte.stats import Stats, terms
from estoc.text import Text, phrase, say, tr


def outfit(stats: Stats, sheet: RiposteSheet) -> Kit:
    """Its gauges and gear. Raises `RuleError`."""
    data, key, armour = stats.data, stats.weapons.key(sheet.weapon, "weapon"), sheet.armour or "none"
    weapon = stats.weapons[key] if key else stats.unarmed
    look_up(data.armours, armour, "armour")
    shield = data.usual_shield if sheet.shield is True else sheet.shield or ""
    if shield:
        look_up(data.shields, shield, "shield")
        if weapon.both_hands:
            raise refuse(tr("this weapon takes both hands. Drop the shield, or change weapon."), "shield")
    quiver = {MISSILES: Gauge(weapon.missiles, weapon.missiles)} if weapon.missiles else {}
    items = {POTION: sheet.potions} if sheet.potions else {}
    return Kit({HEALTH: Gauge(sheet.hits, sheet.hits), **quiver}, key, "", armour, shield, items)


def look(stats: Stats, fighter: RiposteFighter) -> Look:
    data, own = stats.data, fighter.sheet.look
    off_hand = data.shields[fighter.shield].look if fighter.shield else own.off_hand
    return Look(own.body or data.armours[fighter.armour].look, own.head, stats.held(fighter).look, off_hand)


def summary(stats: Stats, weapon: Weapon) -> Text:
    """A weapon in a few words."""
    family = say(stats.family(weapon).title)
    return say("{family}, fumble {fumble}", family=family, fumble=weapon.fumble) if weapon.fumble else family


def traits(stats: Stats, weapon: Weapon) -> list[Text]:
    """All else that sets a weapon apart."""
    each = (
        (True, say("Criticals: {table}", table=say(stats.data.criticals[weapon.criticals].title))),
        (weapon.offence, say("Offence {bonus}", bonus=f"{weapon.offence:+}")),
        (weapon.range, say("Range {cells}", cells=weapon.range)),
        (weapon.reach > 1, say("Reach {cells}", cells=weapon.reach)),
        (weapon.held_by_middle, say("Its flurries are a step easier")),
        (weapon.repeating, say("Repeats, and so can flurry")),
        (weapon.magical, say("Magical, and so harder to break")),
        (weapon.text, say(weapon.text)),
    )
    return [text for applies, text in each if applies]


def card(stats: Stats, fighter: RiposteFighter) -> list[Line]:
    """Its gear, then its numbers."""
    data, sheet, weapon = stats.data, fighter.sheet, stats.held(fighter)
    armour = data.armours[fighter.armour]
    lines = [
        Line(say(weapon.title), summary(stats, weapon), traits(stats, weapon), gear=True),
        Line(say(armour.title), say("armour"), [say("Picks the row of every attack table")], gear=True),
    ]
    if fighter.shield:
        shield = data.shields[fighter.shield]
        lines.append(Line(say(shield.title), say("+{bonus} defence", bonus=shield.defence), gear=True))
    fatigue = phrase("fatigue"), -fighter.statuses.get(Status.TIRED, 0)
    summed = {
        phrase("Offence"): terms(*stats.offence(fighter, weapon), fatigue),
        phrase("Skill"): stats.skill(fighter, weapon),
        phrase("Defence"): stats.defence(fighter),
        **({phrase("Parry"): stats.parry(fighter)} if stats.can_parry(fighter) else {}),
    }
    plain = {
        phrase("Agility"): sheet.agility,
        phrase("Intuition"): sheet.intuition,
        phrase("Acrobatics"): sheet.acrobatics,
        phrase("Movement"): stats.movement(fighter),
        phrase("Feints a round"): stats.feints_allowed(fighter),
        **({phrase("Potions"): potions(fighter)} if potions(fighter) else {}),
    }
    lines += [Line(say(title), str(total(parts)), parts=parts) for title, parts in summed.items()]
    return lines + [Line(say(title), str(value)) for title, value in plain.items()]
