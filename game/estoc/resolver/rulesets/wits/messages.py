"""How the log and the options tell of blows and words."""

from estoc.resolver.api.cards import Motion
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.rulesets.wits.blow import DODGE, ENDURE, NONE, GuardResult, Swing, WitsBlow, piercing
from estoc.resolver.rulesets.wits.data import AttackType, Spot
from estoc.resolver.rulesets.wits.modifiers import Attack, dice_of, injury_at_stake
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.rolls import ATTRIBUTES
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
    Kind.BACK_STAB: phrase("{unit} stabs {other} in the back: {outcome}"),
    Kind.FREE_ATTACK: phrase("{unit} makes a free attack on {other}: {outcome}"),
    Kind.COUNTER: phrase("{unit} counters {other}: {outcome}"),
}


def attack(kind: str, swing: Swing, *, spoken: bool) -> Text:
    """The line for an attack's roll."""
    if swing.outcome is Outcome.CRITICAL:
        outcome = say("a critical at level {levels}, power {power}", levels=swing.levels, power=swing.power)
    elif swing.outcome is Outcome.SUCCESS:
        outcome = say("level {levels}, power {power}", levels=swing.levels, power=swing.power)
    elif swing.outcome is Outcome.FUMBLE:
        outcome = say("a fumble")
    else:
        outcome = say("the words fall flat") if spoken else say("a miss")
    return say(_ATTACKS[kind], outcome=outcome)


def defence(verb: str, guard: GuardResult, power: int, *, spoken: bool) -> tuple[Text, Motion]:
    """The line and the motion for a defence."""
    if verb == NONE:
        return say("{unit} puts up no defence"), ""
    if guard.outcome is Outcome.FUMBLE:
        return say("{unit} fumbles the defence, and the power rises to {power}", power=power), ""
    if verb == ENDURE and guard.holds:
        template = phrase("{unit} stands firm: guard {guard}") if spoken else phrase("{unit} braces: guard {guard}")
        return say(template, guard=guard.points), "parry"
    if verb == ENDURE:
        return say("{unit} wavers") if spoken else say("{unit} fails to brace"), ""
    if guard.holds:
        return say("{unit} turns the words aside") if spoken else say("{unit} dodges"), "dodge"
    if guard.outcome.passed:
        return say("{unit} passes the test, but the attack is the better"), ""
    return say("{unit} finds no answer") if spoken else say("{unit} fails to dodge"), ""


def defence_detail(blow: WitsBlow, swing: Swing, verb: str) -> Text:
    """What a defence can do against this swing, in a few words."""
    check = blow.endure if verb == ENDURE else blow.dodge
    if verb == NONE or not check:
        return say("armour only, and no fumble")
    attribute = say(ATTRIBUTES[check.attribute])
    if through := piercing(swing.power, blow.pierce_defence):
        return say("{attribute}; {power} pierces it", attribute=attribute, power=through)
    if verb == DODGE and swing.outcome is Outcome.CRITICAL:
        return say("{attribute}; needs a critical", attribute=attribute)
    if verb == DODGE:
        return say("{attribute}; needs level {levels}", attribute=attribute, levels=swing.levels)
    if blow.shields:
        return say("{attribute}; takes off levels + {shields}", attribute=attribute, shields=blow.shields)
    return say("{attribute}; takes off its levels", attribute=attribute)


def power(stats: Stats, attack: Attack) -> Text:
    """What an attack's power is made of."""
    dice = dice_of(stats, attack)
    if not dice.count and not dice.bonus:
        return say("half levels") if attack.paired else say("levels")
    return say(phrase("half levels + {dice}") if attack.paired else phrase("levels + {dice}"), dice=str(dice))


def impact(spot: Spot) -> Text:
    """What any hit on a spot does."""
    if spot.impact:
        return say(IMPACTS[spot.impact])
    return say("+{power} power", power=spot.power) if spot.power else say("no impact")


def spot_detail(stats: Stats, attack: Attack) -> Text:
    """What this weapon could do to the spot that is called."""
    spot = stats.data.spots[attack.spot]
    if not injury_at_stake(stats, attack):
        return impact(spot)
    damage = stats.damage_to_disable(attack.target, attack.spot)
    if spot.impact or spot.power:
        return say("{impact}; {damage} damage disables", impact=impact(spot), damage=damage)
    return say("{damage} damage disables", damage=damage)
