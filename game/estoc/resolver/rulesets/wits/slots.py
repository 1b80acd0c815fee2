"""The fixed places of a unit's actions and answers, and why each may be empty."""

from functools import partial

from estoc.resolver.api.cards import Slot
from estoc.resolver.common.slots import no_foe_within, slots_for, why_no_back_stab, why_no_potion, why_no_strike
from estoc.resolver.common.statuses import PRONE, STAND_UP
from estoc.resolver.rulesets.wits.data import WORDS, AttackType, WitsField, WitsFighter
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import Text, say

_AT_RANGE: dict[str, AttackType] = {"shoot": "ranged", "spell": "spell"}


def action_slots(stats: Stats, field: WitsField, fighter: WitsFighter, at_start: WitsFighter) -> list[Slot]:
    """`at_start` is the same unit with the gear that it began with."""
    return slots_for(_verbs(stats, at_start), _verbs(stats, fighter), partial(_why_not, stats, field, fighter))


def _verbs(stats: Stats, fighter: WitsFighter) -> list[str]:
    return [
        *(verb for verb, attack_type in _AT_RANGE.items() if stats.gear.weapon_for(fighter, attack_type)),
        Kind.STRIKE,
        *((Kind.TWIN_ATTACK, Kind.SECOND_ATTACK) if stats.gear.pair(fighter) else ()),
        *WORDS,
        *(("heal",) if fighter.sheet.healing else ()),
        Kind.BACK_STAB,
        "drink",
        STAND_UP,
    ]


def _why_not(stats: Stats, field: WitsField, fighter: WitsFighter, verb: str) -> Text:
    if verb == STAND_UP:
        return say("No move left this turn") if PRONE in fighter.statuses else say("Already standing")
    if verb in (Kind.TWIN_ATTACK, Kind.SECOND_ATTACK) and not stats.gear.pair(fighter):
        return say("Needs a weapon in each hand")
    if verb == Kind.SECOND_ATTACK:
        return say("Follows the first of two attacks, on a foe in reach")
    if fighter.turn.actions:
        return say("No action left this turn")
    if verb in WORDS:
        return no_foe_within(stats.numbers.voice)
    if verb in _AT_RANGE:
        weapon = stats.gear.weapon_for(fighter, _AT_RANGE[verb])
        return no_foe_within(weapon.range) if weapon else say("No suitable weapon")
    reasons: dict[str, Text] = {
        Kind.STRIKE: why_no_strike(field, fighter, field.foes(fighter), stats.gear.melee_weapon(fighter).reach),
        Kind.BACK_STAB: why_no_back_stab(),
        "heal": say("Nobody in reach is hurt"),
        "drink": why_no_potion(fighter),
    }
    return reasons.get(verb, say("No foe in reach"))


def counter_slots() -> list[Slot]:
    """The places of the answers to an opening."""
    words = say("Words answer only words, within earshot")
    return [Slot("counter", say("No foe in reach")), *(Slot(verb, words) for verb in WORDS)]
