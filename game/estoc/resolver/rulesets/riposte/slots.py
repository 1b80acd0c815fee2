"""The fixed places of a unit's actions and defences, each with the reason for when it is not on offer."""

from estoc.resolver.api.cards import Slot
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.riposte import names
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.data import RiposteFighter
from estoc.resolver.rulesets.riposte.modifiers import Combat
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.state import RiposteTurn
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import Text, say

_AGAINST_MISSILES = (names.BLOCK, names.CUT, names.CATCH, names.SHOOT_DOWN)


def actions(combat: Combat, fighter: RiposteFighter) -> list[Slot]:
    """Every verb of its turn."""
    stats, statuses = combat.stats, fighter.statuses
    evading = any(
        Status.EVADING in foe.statuses and combat.in_reach(fighter, foe) for foe in combat.field.foes(fighter)
    )
    nobody = say("Foes who have dodged cannot be attacked until their turn" if evading else "No foe is in reach")
    reasons = {
        names.STRIKE: nobody,
        names.SHOOT: _why_no_shot(stats, fighter),
        names.BACK_STAB: say("No foe's back is open"),
        names.HOLD: nobody if stats.family(stats.melee_weapon(fighter)).holds else say("Needs bare hands"),
    }
    if Status.WINDED in statuses:
        reasons = dict.fromkeys(reasons, say("The dodge cost this turn's attack"))
    reasons["first-aid"] = say("Nobody within reach is bleeding")
    reasons["drink"] = say("Not hurt" if potions(fighter) else "No potion")
    reasons["give-potion"] = say("No adjacent ally is hurt" if potions(fighter) else "No potion")
    if fighter.turn.actions:
        reasons = dict.fromkeys(reasons, say("No action left this turn"))
    reasons[names.FLURRY] = _why_no_flurry(fighter, nobody)
    if Status.PRONE in statuses:
        reasons = dict.fromkeys(reasons, say("Must stand up first"))
    reasons["stand-up"] = say("No move left this turn" if Status.PRONE in statuses else "Already standing")
    if Status.STUNNED in statuses:
        reasons = dict.fromkeys(reasons, say("Stunned for this turn"))
    return [Slot(*each) for each in reasons.items()]


def _why_no_shot(stats: Stats, fighter: RiposteFighter) -> Text:
    if not stats.held(fighter).range:
        return say("Nothing to shoot with")
    if not stats.has_missile_ready(fighter):
        return say("No missile left")
    return say("No foe is in range, other than adjacent ones")


def _why_no_flurry(fighter: RiposteFighter, nobody: Text) -> Text:
    turn = fighter.get(RiposteTurn)
    if not fighter.turn.actions:
        return say("Must attack first")
    if not turn.next_flurry:
        return say("No flurry can follow the last action")
    return say("Has moved since attacking") if turn.walked_before_attack != fighter.turn.walked else nobody


def defences(stats: Stats, attack: Attack) -> list[Slot]:
    """Every answer to a blow. Those that need a shield are left out for a unit that has never had one."""
    target = attack.target
    shielded = target.shield or target.sheet.shield
    verbs = [verb for verb in names.DEFENCES if shielded or verb not in (names.SHIELD, names.BLOCK)]
    # Taking the blow is always on offer, so it goes among the first answers, which have keys.
    verbs.insert(verbs.index(names.DODGE) + 1, names.NONE)
    return [Slot(verb, _why_no_defence(stats, attack, verb)) for verb in verbs]


def _why_no_defence(stats: Stats, attack: Attack, verb: str) -> Text:
    if (verb in _AGAINST_MISSILES) != attack.missile:
        return say("Not against a missile" if attack.missile else "Only against a missile")
    if verb == names.INTERPOSE:
        return say("No adjacent ally is free to step in")
    if verb in names.ALLIES_SHOTS:
        return say("No ally is free to shoot")
    if attack.back_stab:
        return say("Only allies can stop a back-stab")
    if verb in (names.SHIELD, names.BLOCK):
        return say("No shield")
    if verb in (names.PARRY, names.CUT):
        return say("Needs a one-handed weapon" if stats.can_parry(attack.target) else "No melee weapon in hand")
    return say("Must stand up first" if Status.PRONE in attack.target.statuses else "No feint left this round")
