"""Checking a sheet, and showing it."""

from collections import Counter

from estoc.resolver.api.cards import Line, Look, Term, blurb, total
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit
from estoc.resolver.api.schema import look_up, refuse
from estoc.resolver.common.potions import starting_potions
from estoc.resolver.rulesets.ruins import figures, halves
from estoc.resolver.rulesets.ruins.boons import uses_left
from estoc.resolver.rulesets.ruins.data import ARMOUR, GLAIVE, Boon, RuinsFighter, RuinsSheet, Spell
from estoc.resolver.rulesets.ruins.lore import Lore, Weapon
from estoc.text import Text, say


def outfit(lore: Lore, sheet: RuinsSheet) -> Kit:
    """A unit's starting gauges and weapon, once every name on its sheet is found."""
    data = lore.data
    ancestry = look_up(data.ancestries, sheet.ancestry, "ancestry")
    look_up(data.classes, sheet.calling, "class")
    lore.weapons.key(sheet.sidearm, "sidearm")
    lore.spells.key(sheet.spell, "spell")
    for slot, keys, known in (
        ("spells", sheet.spells, [*data.spells, *data.utility_spells]),
        ("masteries", sheet.masteries, data.masteries),
        ("talents", sheet.talents, data.talents),
        ("drug", [sheet.drug] if sheet.drug else [], data.drugs),
    ):
        for key in keys:
            look_up(dict.fromkeys(known), key, slot)
    armour, most = lore.armour_points(sheet), max(weight.most for weight in data.armour_weights)
    if armour > most:
        raise refuse(f"armour has at most {most} points, not {armour}. Lower it.", "armour")
    points = {
        HEALTH: sheet.health or ancestry.health,
        ARMOUR: armour,
        GLAIVE: ancestry.glaive if sheet.glaive is None else sheet.glaive,
    }
    gauges = {gauge: Gauge(full, full) for gauge, full in points.items() if full}
    items = Counter(starting_potions(sheet.potions)) + Counter(filter(None, (sheet.sidearm, sheet.drug)))
    return Kit(gauges, lore.weapons.key(sheet.weapon, "weapon"), items=items)


def look(lore: Lore, fighter: RuinsFighter) -> Look:
    """Its miniature."""
    own = fighter.sheet.look
    return Look(own.body or lore.weight(fighter.sheet).look, own.head, lore.held(fighter).look, own.off_hand)


def card(lore: Lore, fighter: RuinsFighter) -> list[Line]:
    """What a fight turns on first, then its other numbers, then what it knows and carries."""
    sheet, data = fighter.sheet, lore.data
    evasion = figures.evasion(lore, fighter)
    lines = [
        Line(say("Half actions"), str(halves.left(lore, fighter)), gear=True),
        _weapon_line(lore, fighter, lore.held(fighter)),
        Line(say("Evasion"), str(total(evasion)), _resistances(lore, fighter), evasion, gear=True),
        _named(say("Ancestry"), data.ancestries[sheet.ancestry]),
        _named(say("Class"), data.classes[sheet.calling]),
        Line(say("Armour"), say(lore.weight(sheet).title)),
        Line(say("Move"), str(figures.move(lore, fighter))),
        Line(say("Melee"), f"{sheet.melee:+}"),
        Line(say("Ranged"), f"{sheet.ranged:+}"),
        Line(say("Magic"), f"{sheet.magic:+}"),
    ]
    titles = (say("Intellect"), say("Physique"), say("Observation"), say("Mobility"))
    for title, name in zip(titles, figures.TRAITS, strict=True):
        terms = figures.trait(lore, fighter, name)
        lines.append(Line(title, str(total(terms)), parts=terms))
    return lines + _abilities(lore, fighter) + _carried(lore, fighter)


def _named(title: Text, term: Term) -> Line:
    return Line(title, say(term.title), blurb(term.text))


def _resistances(lore: Lore, fighter: RuinsFighter) -> list[Text]:
    return [
        say("{kind}: {needed}", kind=say(kind.title), needed=total(figures.evasion(lore, fighter, kind.trait)))
        for kind in lore.data.resistances.values()
    ]


def _weapon_line(lore: Lore, fighter: RuinsFighter, weapon: Weapon) -> Line:
    attack = figures.weapon_attack(lore, fighter, weapon, adjacent=False)
    notes = [say(lore.data.weapon_classes[weapon.entry.kind].title), *blurb(weapon.entry.text)]
    if weapon.range:
        notes.append(say("Range {cells}", cells=weapon.range))
    if weapon.entry.reach > 1:
        notes.append(say("Reach {cells}", cells=weapon.entry.reach))
    if weapon.reload:
        notes.append(say("Takes a half action to reload"))
    dice = str(figures.weapon_damage(lore, fighter, weapon))
    value = say("{attack} to hit, {dice}", attack=f"{total(attack):+}", dice=dice)
    return Line(say(weapon.title), value, notes, attack, gear=True)


def spell_summary(spell: Spell) -> Text:
    """Its damage and price."""
    return say("{dice} for {glaive} Glaive", dice=str(spell.damage), glaive=spell.glaive)


def _abilities(lore: Lore, fighter: RuinsFighter) -> list[Line]:
    sheet, data = fighter.sheet, lore.data
    masteries = (data.masteries[key] for key in sheet.masteries)
    lines = [Line(say(mastery.title), say("mastery"), blurb(mastery.text)) for mastery in masteries]
    for spell in lore.offensive_spells(sheet).values():
        kind = say(data.resistances[spell.kind].title)
        title = say(spell.title) if spell.title else kind
        lines.append(Line(title, spell_summary(spell), [kind, *blurb(spell.text)]))
    boons = {**data.utility_spells, **data.talents}
    return lines + [_boon_line(fighter, key, boons[key]) for key in (*sheet.spells, *sheet.talents) if key in boons]


def _boon_line(fighter: RuinsFighter, key: str, boon: Boon) -> Line:
    value = say("{points} Glaive", points=boon.glaive) if boon.glaive else say("talent")
    if (uses := uses_left(fighter, key, boon)) is not None:
        value = say("uses left: {uses}", uses=uses)
    return Line(say(boon.title), value, blurb(boon.text))


def _carried(lore: Lore, fighter: RuinsFighter) -> list[Line]:
    return [
        Line(say(drug.title), f"×{count}", blurb(drug.text))
        if (drug := lore.data.drugs.get(key))
        else Line(say(lore.weapons[key].title), say("sheathed"))
        for key, count in lore.carried(fighter).items()
    ]
