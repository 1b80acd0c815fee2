"""How the log tells of steel's blows."""

from estoc.resolver.api.cards import Parts, working
from estoc.resolver.common.messages import damage_sum
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.rulesets.steel.blow import RESIST, Guard, Protection, SteelBlow, Swing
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


def attack(attack: Attack, swing: Swing, damage: Parts) -> Text:
    """The line for a swing."""
    outcome = _outcome(swing, damage)
    if attack.kind == Kind.STRIKE and not attack.weapon:
        return say("{unit} strikes at {other} with a shield: {outcome}", outcome=outcome)
    if attack.kind == Kind.STRIKE and attack.kick:
        return say("{unit} kicks at {other}: {outcome}", outcome=outcome)
    if attack.kind in _ATTACKS:
        return say(_ATTACKS[attack.kind], outcome=outcome)
    title = attack.spell.title if attack.spell else attack.effects.title
    return say("{unit} uses {title} on {other}: {outcome}", title=say(title), outcome=outcome)


def _outcome(swing: Swing, parts: Parts) -> Text:
    if swing.degree == STIFLED:
        return say("stifled, since its degree is below that of the silence")
    if swing.degree < 0:
        return say("a fumble") if swing.degree == FUMBLE else say("a miss")
    damage = damage_sum(parts) if len(parts) > 1 else swing.damage
    if swing.degree == CRITICAL:
        return say("a critical hit for {damage}", damage=damage)
    if not swing.noticed:
        return say("an unseen hit for {damage}", damage=damage)
    return say("a hit for {damage}", damage=damage)


def resistance(resisted: bool, damage: int) -> Text:
    """The line for a test of control against psychic damage."""
    if resisted:
        return say("{unit} keeps control, which cancels it all")
    return say("{unit} loses control: no armour helps against the {damage}", damage=damage)


def defence(guard: Guard, outcome: Outcome, parts: Parts, technique: Technique | None) -> Text:
    """The line for a parry or a dodge. `parts` are the damage and what the defence did to it."""
    parries = guard.dice is not None
    if outcome is Outcome.FUMBLE:
        template = phrase("{unit} fumbles the parry: {sum}") if parries else phrase("{unit} fumbles the dodge: {sum}")
    elif outcome is Outcome.FAILURE:
        template = phrase("{unit} fails to parry") if parries else phrase("{unit} fails to dodge")
    elif not parries:
        template = phrase("{unit} dodges the whole blow")
    else:
        template = phrase("{unit} parries: {sum}") if len(parts) > 1 else phrase("{unit} parries the whole blow")
    line = say(template, sum=damage_sum(parts)) if "{sum}" in template else say(template)
    return say("{title}: {line}", title=say(technique.title), line=line) if technique else line


def soak(protection: Protection, outcome: Outcome | None, parts: Parts, forced_by: list[Text]) -> Text:
    """The line for a soak. `forced_by` are the reasons why it could not parry or dodge."""
    if outcome is None:
        line = say("{unit}'s armour soaks the blow: {sum}", sum=damage_sum(parts))
    elif outcome is Outcome.CRITICAL:
        line = say("{unit} soaks it all with a critical")
    elif outcome is Outcome.SUCCESS:
        line = say("{unit} soaks the blow: {sum}", sum=damage_sum(parts))
    elif outcome is Outcome.FUMBLE:
        line = say("{unit} fumbles the soak: {sum}", sum=working(parts))
    else:
        line = say("{unit} fails to soak: {sum}", sum=working(parts))
    if outcome is not None and protection.armour:
        line = say("The armour is pierced. {line}", line=line)
    for reason in reversed(forced_by):
        line = say("{first}. {second}", first=reason, second=line)
    return line


def affliction(title: str, degree: int, *, resisted: bool, tied: bool) -> Text:
    """The line for a test to shrug off a condition that came with an attack of this degree."""
    needed = say("only a critical matches a critical hit")
    if tied:
        needed = say("it tied with the attack, so both rolled again")
    elif degree != CRITICAL:
        needed = say("the test must beat the attack's degree {degree}", degree=degree)
    if resisted:
        return say("{unit} shrugs it off ({condition}): {needed}", condition=say(title), needed=needed)
    return say("{unit} cannot shrug it off ({condition}): {needed}", condition=say(title), needed=needed)


def attack_dice(blow: SteelBlow) -> Text:
    """What an attack deals before any defence, in a few words."""
    if bonus := blow.slashing_bonus:
        return say("{dice} damage, +{bonus} on no armour", dice=str(blow.strike.dice), bonus=bonus)
    return say("{dice} damage", dice=str(blow.strike.dice))


def defence_dice(blow: SteelBlow, swing: Swing, verb: str) -> Text:
    """What a defence takes off the damage, in a few words."""
    guard = blow.guard(verb)
    if verb == RESIST or (guard and not guard.dice):
        return say("all or nothing")
    if guard and guard.stops_whole(blow.strike.kind, blow.pierce(swing) > 0):
        return say("stops the whole missile")
    if guard:
        return say("takes off {dice}", dice=str(guard.dice))
    if blow.protection.holds(blow.pierce(swing)):
        return say("armour takes off {dice}", dice=str(blow.protection.armour))
    return say("constitution may take off {dice}", dice=str(blow.protection.constitution_die))
