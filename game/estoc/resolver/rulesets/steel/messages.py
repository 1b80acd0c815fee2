"""How the log tells of steel's blows."""

from estoc.resolver.api.cards import Motion
from estoc.resolver.rulesets.steel.blow import RESIST, Guard, SteelBlow, SteelWound, Swing
from estoc.resolver.rulesets.steel.data import Technique
from estoc.resolver.rulesets.steel.modifiers import Attack
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import CRITICAL, FUMBLE, STIFLED
from estoc.text import Text, phrase, say

_ATTACKS: dict[str, str] = {
    Kind.STRIKE: phrase("{unit} strikes at {other}: {outcome}"),
    Kind.SECOND_STRIKE: phrase("{unit} strikes again at {other}: {outcome}"),
    Kind.SHOT: phrase("{unit} shoots at {other}: {outcome}"),
    Kind.BACK_STAB: phrase("{unit} stabs {other} in the back: {outcome}"),
    Kind.FREE_ATTACK: phrase("{unit} makes a free attack on {other}: {outcome}"),
    Kind.COUNTER: phrase("{unit} counters {other}: {outcome}"),
}


def attack(attack: Attack, swing: Swing) -> Text:
    """The line for a swing."""
    if attack.kind == Kind.STRIKE and not attack.weapon:
        return say("{unit} strikes at {other} with a shield: {outcome}", outcome=_outcome(swing))
    if attack.kind in _ATTACKS:
        return say(_ATTACKS[attack.kind], outcome=_outcome(swing))
    title = attack.spell.title if attack.spell else attack.effects.title
    return say("{unit} uses {title} on {other}: {outcome}", title=say(title), outcome=_outcome(swing))


def _outcome(swing: Swing) -> Text:
    if swing.degree == STIFLED:
        return say("stifled by silence")
    if swing.degree < 0:
        return say("a fumble") if swing.degree == FUMBLE else say("a miss")
    if swing.degree == CRITICAL:
        return say("a critical hit for {damage}", damage=swing.damage)
    if not swing.noticed:
        return say("an unseen hit for {damage}", damage=swing.damage)
    return say("a hit for {damage}", damage=swing.damage)


def defence(verb: str, guard: Guard | None, wound: SteelWound, technique: Technique | None) -> tuple[str, Text, Motion]:
    """The kind of event, the line and the motion for a defence."""
    if verb == RESIST:
        return Kind.RESIST, say("{unit} keeps control") if wound.averted else say("{unit} loses control"), ""
    if not guard:
        return Kind.SOAK, say("{unit} soaks it all") if wound.averted else say("{unit} soaks the blow"), ""
    motion: Motion = "parry" if guard.dice else "dodge"
    if technique:
        template = phrase("{unit} defends with {title}") if wound.averted else phrase("{unit} fails with {title}")
        return Kind.DEFENSIVE_TECHNIQUE, say(template, title=say(technique.title)), motion if wound.averted else ""
    if not wound.averted:
        return motion, say("{unit} fails to parry") if guard.dice else say("{unit} fails to dodge"), ""
    return motion, say("{unit} parries") if guard.dice else say("{unit} dodges"), motion


def defence_dice(blow: SteelBlow, swing: Swing, verb: str) -> Text:
    """What a defence takes off the damage, in a few words."""
    guard = blow.guard(verb)
    if verb == RESIST or (guard and not guard.dice):
        return say("all or nothing")
    if guard:
        return say("takes off {dice}", dice=str(guard.dice))
    if blow.protection.armour and blow.pierce(swing) < blow.protection.pierce_to_pass:
        return say("armour {dice}", dice=str(blow.protection.armour))
    return say("constitution, then {dice}", dice=str(blow.protection.constitution_die))
