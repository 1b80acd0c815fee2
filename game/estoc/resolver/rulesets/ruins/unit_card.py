"""A unit's figure and its card."""

from msgspec.structs import replace

from estoc.resolver.api.cards import Line, Look, Term, blurb, summed_line, total
from estoc.resolver.rulesets.ruins import half_actions
from estoc.resolver.rulesets.ruins.boons import uses_left
from estoc.resolver.rulesets.ruins.data import Boon, RuinsFighter, Spell
from estoc.resolver.rulesets.ruins.gear import Weapon
from estoc.resolver.rulesets.ruins.stats import TRAITS, Stats
from estoc.text import Text, say


def look(stats: Stats, fighter: RuinsFighter) -> Look:
    """Its figure."""
    own = fighter.sheet.look
    return replace(own, body=own.body or stats.gear.weight(fighter).look, weapon=stats.gear.held(fighter).look)


def card(stats: Stats, fighter: RuinsFighter) -> list[Line]:
    """What a fight turns on first, then its other numbers, then what it knows and carries."""
    sheet, data = fighter.sheet, stats.data
    evasion = stats.evasion(fighter)
    lines = [
        Line(say("Half actions"), str(half_actions.left(stats, fighter)), gear=True),
        _weapon_line(stats, fighter, stats.gear.held(fighter)),
        Line(say("Evasion"), str(total(evasion)), _resistances(stats, fighter), evasion, gear=True),
        _named(say("Ancestry"), data.ancestries[sheet.ancestry]),
        _named(say("Class"), data.classes[sheet.character_class]),
        Line(say("Armour"), say(stats.gear.weight(fighter).title)),
        Line(say("Move"), str(stats.move(fighter))),
        Line(say("Melee"), f"{sheet.melee:+}"),
        Line(say("Ranged"), f"{sheet.ranged:+}"),
        Line(say("Magic"), f"{sheet.magic:+}"),
    ]
    titles = (say("Intellect"), say("Physique"), say("Observation"), say("Mobility"))
    lines += [summed_line(title, stats.trait(fighter, name)) for title, name in zip(titles, TRAITS, strict=True)]
    return lines + _abilities(stats, fighter) + _carried(stats, fighter)


def _named(title: Text, term: Term) -> Line:
    return Line(title, say(term.title), blurb(term.text))


def _resistances(stats: Stats, fighter: RuinsFighter) -> list[Text]:
    return [
        say("{kind}: {needed}", kind=say(kind.title), needed=total(stats.evasion(fighter, kind.trait)))
        for kind in stats.data.resistances.values()
    ]


def _weapon_line(stats: Stats, fighter: RuinsFighter, weapon: Weapon) -> Line:
    attack = stats.weapon_attack(fighter, weapon, adjacent=False)
    notes = [say(stats.data.weapon_classes[weapon.entry.kind].title), *blurb(weapon.entry.text)]
    if weapon.range:
        notes.append(say("Range {cells}", cells=weapon.range))
    if weapon.entry.reach > 1:
        notes.append(say("Reach {cells}", cells=weapon.entry.reach))
    if weapon.reload:
        notes.append(say("Takes a half action to reload after any attack"))
    dice = str(stats.weapon_damage(fighter, weapon))
    value = say("{attack} to hit, {dice}", attack=f"{total(attack):+}", dice=dice)
    return Line(say(weapon.title), value, notes, attack, gear=True)


def spell_summary(spell: Spell) -> Text:
    """Its damage and price."""
    return say("{dice} for {glaive} Glaive", dice=str(spell.damage), glaive=spell.glaive)


def _abilities(stats: Stats, fighter: RuinsFighter) -> list[Line]:
    sheet, data = fighter.sheet, stats.data
    masteries = (data.masteries[key] for key in sheet.masteries)
    lines = [Line(say(mastery.title), say("mastery"), blurb(mastery.text)) for mastery in masteries]
    for spell in stats.offensive_spells(sheet).values():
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


def _carried(stats: Stats, fighter: RuinsFighter) -> list[Line]:
    return [_item_line(stats, key, count) for key, count in stats.gear.carried(fighter).items()]


def _item_line(stats: Stats, key: str, count: int) -> Line:
    if drug := stats.data.drugs.get(key):
        return Line(say(drug.title), f"×{count}", blurb(drug.text))
    state = say("sheathed, unloaded") if stats.gear.pieces.read(key).unloaded else say("sheathed")
    return Line(say(stats.gear.weapon_of(key).title), state)
