"""How the log and the options tell of blows and words."""

from estoc.resolver.api.cards import Motion, Parts, counted, total
from estoc.resolver.common.messages import damage_sum
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.rulesets.wits.blow import DODGE, ENDURE, NONE, GuardResult, Swing, WitsBlow, piercing
from estoc.resolver.rulesets.wits.data import AttackType, Spot
from estoc.resolver.rulesets.wits.modifiers import Attack, injury_at_stake
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import Text, phrase, say

MOTIONS: dict[AttackType, Motion] = {
    "melee": "blow",
    "ranged": "shot",
    "spell": "spell",
    "intimidate": "word",
    "manipulate": "word",
}
IMPACTS = {
    "disarm": phrase("may disarm"),
    "trip": phrase("may knock down"),
    "lament": phrase("draws a loud complaint"),
}
_ATTACKS: dict[str, str] = {
    Kind.STRIKE: phrase("{unit} strikes at {other}: {outcome}"),
    Kind.SHOT: phrase("{unit} shoots at {other}: {outcome}"),
    Kind.SPELL: phrase("{unit} casts a spell at {other}: {outcome}"),
    Kind.INTIMIDATE: phrase("{unit} threatens {other}: {outcome}"),
    Kind.MANIPULATE: phrase("{unit} sows doubt in {other}: {outcome}"),
    Kind.SOCIAL: phrase("{unit} shames {other} before everyone: {outcome}"),
    Kind.TWIN_ATTACK: phrase("{unit} attacks {other} with the first of two weapons: {outcome}"),
    Kind.SECOND_ATTACK: phrase("{unit} attacks {other} with the second weapon: {outcome}"),
    Kind.BACK_STAB: phrase("{unit} strikes at {other} from behind: {outcome}"),
    Kind.FREE_ATTACK: phrase("{unit} makes a free attack on {other}: {outcome}"),
    Kind.COUNTER: phrase("{unit} counters {other}: {outcome}"),
}


def attack(kind: str, swing: Swing, power: Parts, *, spoken: bool) -> Text:
    """The line for an attack's roll."""
    if swing.outcome is Outcome.CRITICAL:
        outcome = say("a critical, with power {sum}", sum=damage_sum(power))
    elif swing.outcome is Outcome.SUCCESS:
        outcome = say("power {sum}", sum=damage_sum(power) if total(power) else 0)
    elif swing.outcome is Outcome.FUMBLE:
        outcome = say("a fumble")
    else:
        outcome = say("the words fall flat") if spoken else say("a miss")
    return say(_ATTACKS[kind], outcome=outcome)


def defence(verb: str, blow: WitsBlow, swing: Swing, guard: GuardResult, *, spoken: bool) -> tuple[Text, Motion]:
    """The line and the motion for a defence."""
    if verb == NONE:
        return say("{unit} puts up no defence"), ""
    if guard.outcome is Outcome.FUMBLE:
        rise = {"before": swing.power, "factor": blow.numbers.fumble_factor, "power": blow.power(swing, guard)}
        return say("{unit} fumbles the defence: {before} power × {factor} = {power}", **rise), ""
    if guard.holds:
        line = _endured(blow, swing, guard, spoken=spoken) if verb == ENDURE else _dodged(spoken=spoken)
        if through := piercing(swing.power, blow.pierce_defence):
            line = say("{line}; {power} of the power pierces any defence", line=line, power=through)
        return line, "parry" if verb == ENDURE else "dodge"
    if verb == ENDURE:
        return say("{unit} wavers") if spoken else say("{unit} fails to brace"), ""
    if guard.outcome.passed and swing.outcome is Outcome.CRITICAL:
        return say("{unit} passes the test, but only a critical avoids a critical"), ""
    if guard.outcome.passed:
        return say("{unit} passes the test, but falls short of the attack's level {levels}", levels=swing.levels), ""
    return say("{unit} finds no answer") if spoken else say("{unit} fails to dodge"), ""


def _dodged(*, spoken: bool) -> Text:
    return say("{unit} turns the words aside") if spoken else say("{unit} dodges")


def _endured(blow: WitsBlow, swing: Swing, guard: GuardResult, *, spoken: bool) -> Text:
    parts = [(phrase("power"), swing.power)]
    parts += counted(
        (phrase("for levels"), -guard.levels),
        (phrase("shield"), -blow.shields),
        (phrase("for the critical"), guard.levels + blow.shields - guard.points),
    )
    stopped = blow.stopped_by_guard(swing.power, guard)
    if stopped < min(guard.points, swing.power):
        parts[1:] = counted((phrase("guard"), -stopped))
    return say(phrase("{unit} stands firm: {sum}") if spoken else phrase("{unit} braces: {sum}"), sum=damage_sum(parts))


def armour(blow: WitsBlow, power: int, left: int) -> Text:
    """The line for armour, which meets what is `left` of a power."""
    if not (stopped := blow.stopped_by_armour(power)):
        return say("All {damage} pierces {unit}'s armour", damage=left)
    line = say(
        "{unit}'s armour soaks the blow: {sum}", sum=damage_sum([(phrase("power"), left), (phrase("armour"), -stopped)])
    )
    return say("{line}; the rest pierces it", line=line) if stopped < min(blow.armour, left) else line


def defence_detail(blow: WitsBlow, swing: Swing, verb: str) -> Text:
    """What a defence can do against this swing, in a few words."""
    check = blow.endure if verb == ENDURE else blow.dodge
    if verb == NONE or not check:
        armoured = blow.stopped_by_armour(swing.power)
        return say("armour only, and no fumble") if armoured else say("takes it all, but risks no fumble")
    if through := piercing(swing.power, blow.pierce_defence):
        return say("{power} of the power pierces it", power=through)
    if verb == DODGE:
        face = 0 if swing.outcome is Outcome.CRITICAL else check.highest_face(swing.levels)
        return say("avoids it all on {face} or less", face=max(face, blow.numbers.test.critical))
    levels = per_level(blow.numbers.level, check.target)
    if blow.shields:
        return say("takes off {shields} + {levels}", shields=blow.shields, levels=levels)
    return say("takes off {levels}", levels=levels)


def per_level(step: int, target: int) -> Text:
    """Levels of success, for one who has not met the word."""
    return say("1 per {step} rolled under {target}", step=step, target=target)


def power(blow: WitsBlow) -> Text:
    """What an attack's power is made of."""
    levels = per_level(blow.numbers.level * blow.divisor, blow.attack.target if blow.attack else 0)
    if not blow.dice.count and not blow.dice.bonus:
        return say("power {levels}", levels=levels)
    return say("power {dice} + {levels}", dice=str(blow.dice), levels=levels)


def impact(spot: Spot) -> Text:
    """What any hit on a spot does."""
    if spot.impact:
        return say(IMPACTS[spot.impact])
    return say("+{power} power", power=spot.power) if spot.power else say("no impact")


def spot_detail(stats: Stats, attack: Attack) -> Text:
    """What this weapon could do to the spot that is called."""
    spot = stats.data.spots[attack.spot]
    if not (injury := injury_at_stake(stats, attack)):
        return impact(spot) if spot.impact or spot.power else say("gains nothing with this weapon")
    status = say(stats.data.statuses[injury.status].title)
    lasting = say(
        "{damage} damage leaves: {status}", damage=stats.damage_to_disable(attack.target, attack.spot), status=status
    )
    return say("{impact}; {injury}", impact=impact(spot), injury=lasting) if spot.impact or spot.power else lasting


def spot_tips(stats: Stats, attack: Attack) -> list[Text]:
    """What the injury that a called shot works toward would do."""
    if not (injury := injury_at_stake(stats, attack)):
        return []
    status = stats.data.statuses[injury.status]
    return [say("{title}: {text}", title=say(status.title), text=say(status.text))]
