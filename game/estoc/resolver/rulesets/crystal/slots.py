"""The fixed places of a unit's actions and answers, each with the reason for when it is not on offer."""

from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import PASS
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.crystal import stances
from estoc.resolver.rulesets.crystal.blow import TAKE
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Form, Stance
from estoc.resolver.rulesets.crystal.modifiers import DEFENCES
from estoc.resolver.rulesets.crystal.names import Status
from estoc.resolver.rulesets.crystal.skill_tests import is_possible
from estoc.resolver.rulesets.crystal.stats import Combat, charges, lacks_limbs, stance_of, usable
from estoc.text import Text, say

_ATTACKS: dict[str, Form] = {
    "strike": "normal",
    "shoot": "normal",
    "back-stab": "normal",
    "power": "power",
    "precise": "precise",
    "special": "special",
}


def actions(combat: Combat, fighter: CrystalFighter) -> list[Slot]:
    """Every verb of its turn."""
    reasons = {verb: _why_no_attack(combat, fighter, verb) or _why_not_now(combat, fighter, verb) for verb in _ATTACKS}
    reasons["drink"] = say("Not hurt") if potions(fighter) else say("No potion")
    reasons["rally"] = say(
        "No ally in sight within {cells} cells needs it", cells=combat.stats.data.clashes.rally_range
    )
    if fighter.sheet.ring:
        full = combat.stats.data.ring.charges
        reasons["discharge"] = say(
            "The ring holds {left} of the {full} charges needed", left=charges(fighter), full=full
        )
    if fighter.turn.actions:
        reasons = dict.fromkeys(reasons, say("No action left this turn"))
    reasons["stance"] = _why_no_change(combat, fighter)
    reasons["bank"] = _why_no_banking(combat, fighter)
    reasons["banked-turn"] = say("Must use this turn first" if stances.banked(fighter) else "No banked turn")
    reasons["stand-up"] = _why_no_standing(fighter)
    return [Slot(*each) for each in reasons.items()]


def attacks_after_a_clash(combat: Combat, fighter: CrystalFighter) -> list[Slot]:
    """Every answer to "how does it attack?"."""
    nobody = say("No foe is open to this attack")
    return [
        *(Slot(verb, _why_no_attack(combat, fighter, verb) or nobody) for verb in _ATTACKS),
        Slot(PASS.verb, nobody),
    ]


def defences(fighter: CrystalFighter) -> list[Slot]:
    """Every answer to a blow."""
    hopeless = say("No roll could succeed")
    maimed = {verb: say("No usable leg" if verb == "dodge" else "No usable arm") for verb in DEFENCES}
    slots = [Slot(verb, maimed[verb] if lacks_limbs(fighter, test) else hopeless) for verb, test in DEFENCES.items()]
    return [*slots, Slot(TAKE, hopeless)]


def _why_no_attack(combat: Combat, fighter: CrystalFighter, verb: str) -> Text | None:
    """What rules an attack out wherever the foes stand."""
    weapon = combat.stats.weapon(fighter)
    if not usable(fighter, "arm"):
        return say("No usable arm")
    if verb == "shoot" and not weapon.range:
        return say("Nothing to shoot with")
    if verb == "special" and not weapon.power:
        return say("The weapon has no special power")
    if not is_possible(combat.stats, fighter, _ATTACKS[verb]):
        return say("No roll could succeed")
    return say("No foe's back is open") if verb == "back-stab" else None


def _why_not_now(combat: Combat, fighter: CrystalFighter, verb: str) -> Text:
    power, foes = combat.stats.weapon(fighter).power, combat.field.foes(fighter)
    if verb == "special" and power and power.heals:
        return say("Nobody in reach is hurt")
    in_reach = [foe for foe in foes if combat.reaches(fighter, foe)]
    if Status.CLASHED in fighter.statuses and combat.engaged(fighter):
        return say("Has already clashed this round")
    if in_reach and not any(stances.may_target(combat, fighter, foe) for foe in in_reach):
        return say("The attack stance ignores foes who were behind")
    if verb in ("strike", "shoot"):
        return say("No foe is in reach" if verb == "strike" else "No foe is in range")
    return say("Win a clash first, then choose this attack")


def _why_no_change(combat: Combat, fighter: CrystalFighter) -> Text:
    if not stances.may_change(combat, fighter):
        return say("Has already changed stance this round")
    return say("Leaving attack stance in melee needs a whole turn, unused")


def _why_no_banking(combat: Combat, fighter: CrystalFighter) -> Text:
    if stance_of(fighter) is not Stance.DEFENSIVE:
        return say("Needs the defensive stance")
    if stances.banked(fighter) >= combat.stats.data.stances.most_banked:
        return say("No more turns can be banked")
    return say("Needs an unused turn, and a foe within one move")


def _why_no_standing(fighter: CrystalFighter) -> Text:
    if Status.PRONE not in fighter.statuses:
        return say("Already standing")
    return say("No move left this turn" if usable(fighter, "leg") else "No usable leg")
