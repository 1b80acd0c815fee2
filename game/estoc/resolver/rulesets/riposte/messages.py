"""The lines of the log, and the few words under an option."""

from collections.abc import Sequence
from functools import reduce

from estoc.resolver.api.cards import Motion, Terms, counted, term, total, working
from estoc.resolver.dice.rolling import Roll
from estoc.resolver.rulesets.riposte import names
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import Hit, Landing, RiposteWound, Strike
from estoc.resolver.rulesets.riposte.data import SEVERITIES, Injury
from estoc.resolver.rulesets.riposte.rolls import Trial, rolled
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import Text, phrase, say

_CRITICALS = (
    phrase("a trifling critical"),
    phrase("a slight critical"),
    phrase("a moderate critical"),
    phrase("a serious critical"),
    phrase("a grave critical"),
    phrase("a deadly critical"),
)
_FEINT = phrase("{unit} sways out of the way"), phrase("{unit}'s feint fails")
_SHOT_MISSES = phrase("{unit} shoots to save {other}, and misses")
_DEFENCES = {
    names.PARRY: (phrase("{unit} parries"), phrase("{unit} fails to parry")),
    names.SHIELD: (phrase("{unit} gets the shield up"), phrase("{unit}'s shield comes up too late")),
    names.DODGE: (phrase("{unit} dodges"), phrase("{unit} fails to dodge")),
    names.ACROBATIC_FEINT: _FEINT,
    names.FEINT: _FEINT,
    names.CUT: (
        phrase("{unit} cuts the missile down"),
        phrase("{unit} swipes at the missile in vain"),
    ),
    names.BLOCK: (phrase("{unit} blocks the missile"), phrase("{unit} fails to block the missile")),
    names.CATCH: (phrase("{unit} catches the missile"), phrase("{unit} fails to catch the missile")),
    names.INTERPOSE: (
        phrase("{unit} takes the blow for {other}"),
        phrase("{unit} is too late to save {other}"),
    ),
    names.DEFLECT: (phrase("{unit}'s shot turns the blow away from {other}"), _SHOT_MISSES),
    names.SPOIL: (phrase("{unit}'s shot softens the blow on {other}"), _SHOT_MISSES),
    names.SHOOT_DOWN: (phrase("{unit} shoots down the missile meant for {other}"), _SHOT_MISSES),
}


def needs(trial: Trial) -> Text:
    """What the dice must show."""
    if trial.under:
        return say("needs {number} or less", number=trial.need)
    return say("needs over {number} on two d100", number=trial.need)


def tested(outcome: Text, trial: Trial, terms: Terms, rolls: Sequence[Roll]) -> Text:
    """A test's outcome, with its cause and its sum. `terms` are a manoeuvre's bonus, or make the target."""
    if rolls and rolls[0].total <= trial.fumble:
        return _fumbled(outcome, trial.fumble)
    roll = rolled(rolls)
    if trial.under:
        text = say(
            "{outcome}: {roll} rolled, needs {target} or less. Target: {sum}",
            outcome=outcome,
            roll=roll,
            target=trial.need,
            sum=working(terms),
        )
    else:
        added_up = working([(phrase("rolled"), roll), *terms])
        text = say("{outcome}: {sum}, needs over {mark}", outcome=outcome, sum=added_up, mark=trial.need + total(terms))
    missed_by = roll - trial.need if trial.under else trial.need - roll
    if trial.mishap_from and missed_by >= trial.mishap_from:
        return say("{test}. Missing by {margin} or more brings a mishap", test=text, margin=trial.mishap_from)
    return text


def _fumbled(outcome: Text, fumble: int) -> Text:
    return say("{outcome}: this weapon fumbles on a first die of {fumble} or less", outcome=outcome, fumble=fumble)


def harm(stats: Stats, hit: Hit) -> Text:
    """What a hit will do unless it is stopped."""
    if not hit.severity:
        return say("{hits} damage, no critical", hits=hit.hits) if hit.hits else say("a miss")
    return say(
        "{hits} damage and {critical} ({letter}: an injury roll at {modifier})",
        hits=hit.hits,
        critical=say(_CRITICALS[hit.severity - 1]),
        letter=SEVERITIES[hit.severity],
        modifier=f"{stats.data.attacking.severities[hit.severity - 1]:+}",
    )


def attack(stats: Stats, attack: Attack, strike: Strike, bonus: Terms, result: int | None) -> Text:
    """An attack roll, added up and read on the table for the target's armour. A `result` of None is a fumble."""
    outcome = say("{unit} attacks {other} ({attack})", attack=title(stats, attack))
    if result is None:
        return _fumbled(outcome, strike.fumble)
    added_up = working([(phrase("rolled"), result - strike.bonus), *bonus])
    if result > strike.cap:
        added_up = say("{sum}, which counts as {cap}", sum=added_up, cap=strike.cap)
    armour, hit = say(stats.data.armours[attack.target.armour].title), strike.read(result).hit
    if not hit.hits:
        template = phrase("{outcome} and misses: {sum}, needs {least} or more ({armour})")
        return say(template, outcome=outcome, sum=added_up, least=strike.column.least, armour=armour)
    template = phrase("{outcome} and hits: {sum}. The table for {armour} gives {harm}")
    return say(template, outcome=outcome, sum=added_up, armour=armour, harm=harm(stats, hit))


def title(stats: Stats, attack: Attack) -> Text:
    return say((stats.data.verbs.get(attack.verb) or stats.board.verbs[attack.verb]).title)


def opening(stats: Stats, attack: Attack, trial: Trial, rolls: Sequence[Roll], *, found: bool) -> Text:
    """The manoeuvre before a riposte or a flurry."""
    template = phrase("{unit} finds an opening ({attack})") if found else phrase("{unit} finds no opening ({attack})")
    return tested(say(template, attack=title(stats, attack)), trial, stats.skill(attack.attacker, attack.weapon), rolls)


def defence(verb: str, *, works: bool) -> Text:
    success, failure = _DEFENCES[verb]
    return say(success if works else failure)


def effects(text: Text, injury: Injury) -> Text:
    """A row of a table of criticals or fumbles, followed by what it does."""
    each = (
        (injury.hits, say("+{hits} damage", hits=injury.hits)),
        (injury.out, say("out of the fight")),
        (injury.bleeding, say("bleeds {hits} a turn", hits=injury.bleeding)),
        (injury.stunned, say("stunned (turns lost: {turns})", turns=injury.stunned)),
        (injury.penalty, say("−{penalty} to its rolls for the rest of the battle", penalty=injury.penalty)),
        (injury.prone, say("knocked prone")),
    )
    words = [words for applies, words in each if applies]
    if not words:
        return text
    listed = reduce(lambda first, second: say("{first}, {second}", first=first, second=second), words)
    return say("{event}: {effects}", event=text, effects=listed)


def critical(stats: Stats, injury: Injury, severity: int, rolls: Sequence[Roll]) -> Text:
    """The injury that a critical gave, with the sum that picked its row."""
    text = effects(say(injury.text or phrase("{unit} suffers a critical")), injury)
    modifier = term(phrase("severity"), stats.data.attacking.severities[severity - 1])
    return say(
        "{injury}. Injury roll: {sum}", injury=text, sum=working([(phrase("rolled"), rolls[-1].total), *modifier])
    )


def damage(landing: Landing, wound: RiposteWound) -> Text | None:
    """How the wound adds up. None if it is only the table's hits."""
    dealt, injury = wound.damage + wound.diverted, wound.critical.hits if wound.critical else 0
    single = dealt // 2 if landing.doubled else dealt
    parts = counted(
        (phrase("from the table"), landing.hit.hits),
        (phrase("for the failed defence"), single - injury - landing.hit.hits),
        (phrase("for the critical"), injury),
        (phrase("for the mishap"), dealt - single),
    )
    return say("Damage: {sum}", sum=working(parts)) if len(parts) > 1 else None


def motion(verb: str) -> Motion:
    if verb in names.ALLIES_SHOTS:
        return "shot"
    return "dodge" if verb in (names.DODGE, names.INTERPOSE, *names.FEINTS) else "parry"
