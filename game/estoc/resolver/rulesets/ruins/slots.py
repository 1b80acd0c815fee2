"""The fixed places of a unit's actions, and why each may be empty."""

from functools import partial

from estoc.resolver.api.cards import Slot
from estoc.resolver.common.potions import POTION
from estoc.resolver.common.slots import no_foe_within, slots_for, why_no_back_stab, why_no_strike
from estoc.resolver.common.statuses import STAND_UP
from estoc.resolver.rulesets.ruins import half_actions
from estoc.resolver.rulesets.ruins.boons import uses_left
from estoc.resolver.rulesets.ruins.data import DUELLING, GLAIVE, Boon, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats, points_left
from estoc.text import Text, phrase, say

_WHY_NOT = {
    "challenge": phrase("Needs an adjacent foe who has not refused, and both on their feet"),
    "reload": phrase("Already loaded"),
    "draw": phrase("Nothing is sheathed"),
    "sheathe": phrase("Nothing in hand"),
    STAND_UP: phrase("Already standing"),
}


def action_slots(stats: Stats, field: RuinsField, fighter: RuinsFighter, at_start: RuinsFighter) -> list[Slot]:
    """`at_start` is the same unit with the gear that it began with."""
    return slots_for(_verbs(stats, at_start), _verbs(stats, fighter), partial(_why_not, stats, field, fighter))


def _verbs(stats: Stats, fighter: RuinsFighter) -> list[str]:
    """Attacks come first, and letting go of the weapon last."""
    sheet, gear = fighter.sheet, stats.gear
    weapons = [gear.held(fighter), *(gear.weapon_of(item) for item in gear.sheathed(fighter))]
    return [
        *(("shoot",) if weapons[0].range else ()),
        Kind.STRIKE,
        *stats.offensive_spells(sheet),
        *sheet.masteries,
        *(("shoot",) if any(weapon.range for weapon in weapons) else ()),
        *(("reload",) if any(weapon.reload for weapon in weapons) else ()),
        *sheet.spells,
        *sheet.talents,
        Kind.BACK_STAB,
        *(key for key in gear.carried(fighter) if key in stats.data.drugs),
        *("challenge", "exchange", POTION, STAND_UP, "draw", "sheathe", "drop"),
    ]


def _why_not(stats: Stats, field: RuinsField, fighter: RuinsFighter, verb: str) -> Text:
    data = stats.data
    if DUELLING in fighter.statuses:
        return say("In a duel, a turn is one exchange")
    if verb in ("exchange", "drop"):
        return say("Only in a duel") if verb == "exchange" else say("Nothing in hand")
    if not (halves := half_actions.left(stats, fighter)):
        return say("No half action left")
    if halves < stats.numbers.full_action and verb in (*data.masteries, *data.talents, *data.utility_spells):
        return say("Takes a full action")
    if verb in data.drugs and not fighter.inventory.count(verb):
        return say("No dose left")
    if boon := (data.drugs | data.talents | data.utility_spells).get(verb):
        return _why_no_boon(fighter, verb, boon)
    if spell := stats.offensive_spells(fighter.sheet).get(verb):
        if spell.glaive > points_left(fighter, GLAIVE):
            return say("Needs {points} Glaive", points=spell.glaive)
        return no_foe_within(spell.range)
    return say(_WHY_NOT[verb]) if verb in _WHY_NOT else _why_no_attack(stats, field, fighter, verb)


def _why_no_boon(fighter: RuinsFighter, key: str, boon: Boon) -> Text:
    if uses_left(fighter, key, boon) == 0:
        return say("No uses left")
    if boon.glaive > points_left(fighter, GLAIVE):
        return say("Needs {points} Glaive", points=boon.glaive)
    return say("It would change nothing now")


def _why_no_attack(stats: Stats, field: RuinsField, fighter: RuinsFighter, verb: str) -> Text:
    weapon, mastery = stats.gear.held(fighter), stats.data.masteries.get(verb)
    if mastery and not stats.gear.suits(mastery, fighter.sheet, weapon):
        return say("Does not suit the weapon in hand")
    if verb == "shoot" and not weapon.range:
        return say("Needs a missile weapon")
    if stats.gear.unloaded(fighter):
        return say("Reload first")
    if verb == Kind.BACK_STAB:
        return why_no_back_stab()
    if verb != Kind.STRIKE and weapon.range:
        return no_foe_within(weapon.range)
    foes = [foe for foe in field.foes(fighter) if DUELLING not in foe.statuses]
    return why_no_strike(field, fighter, foes, weapon.entry.reach)
