"""The lines of the log, and the few words under an option."""

from estoc.resolver.api.cards import Motion
from estoc.resolver.rulesets.riposte import names
from estoc.resolver.rulesets.riposte.blow import Hit
from estoc.resolver.rulesets.riposte.data import SEVERITIES
from estoc.resolver.rulesets.riposte.rolls import Trial
from estoc.text import Text, phrase, say

_FEINT = phrase("{unit} sways out of the way ({test})"), phrase("{unit} feints into the blow ({test})")
_SHOT_MISSES = phrase("{unit} shoots to save {other}, and misses ({test})")
_DEFENCES = {
    names.PARRY: (phrase("{unit} parries ({test})"), phrase("{unit} fails to parry ({test})")),
    names.SHIELD: (phrase("{unit} gets the shield up ({test})"), phrase("{unit}'s shield comes up too late ({test})")),
    names.DODGE: (phrase("{unit} dodges ({test})"), phrase("{unit} fails to dodge ({test})")),
    names.ACROBATIC_FEINT: _FEINT,
    names.FEINT: _FEINT,
    names.CUT: (
        phrase("{unit} cuts the missile down ({test})"),
        phrase("{unit} swipes at the missile in vain ({test})"),
    ),
    names.BLOCK: (phrase("{unit} blocks the missile ({test})"), phrase("{unit} fails to block the missile ({test})")),
    names.CATCH: (phrase("{unit} catches the missile ({test})"), phrase("{unit} snatches at thin air ({test})")),
    names.INTERPOSE: (
        phrase("{unit} takes the blow for {other} ({test})"),
        phrase("{unit} is too late to save {other} ({test})"),
    ),
    names.DEFLECT: (phrase("{unit}'s shot turns the blow away from {other} ({test})"), _SHOT_MISSES),
    names.SPOIL: (phrase("{unit}'s shot softens the blow on {other} ({test})"), _SHOT_MISSES),
    names.SHOOT_DOWN: (phrase("{unit} shoots down the missile meant for {other} ({test})"), _SHOT_MISSES),
}


def needs(trial: Trial) -> Text:
    """What the dice must show."""
    if trial.under:
        return say("needs {number} or less", number=trial.need)
    return say("needs over {number} on two rolls", number=trial.need)


def harm(hit: Hit) -> Text:
    if hit.severity:
        return say("{hits} damage, critical {severity}", hits=hit.hits, severity=SEVERITIES[hit.severity])
    return say("{hits} damage, no critical", hits=hit.hits) if hit.hits else say("a miss")


def attack(title: str, total: int | None, hit: Hit) -> Text:
    if total is None:
        return say("{unit} attacks {other} ({attack}), and fumbles", attack=say(title))
    return say(
        "{unit} attacks {other} ({attack}) and totals {total}: {harm}", attack=say(title), total=total, harm=harm(hit)
    )


def opening(title: str, trial: Trial, *, found: bool) -> Text:
    if found:
        return say("{unit} finds an opening ({attack}, {test})", attack=say(title), test=needs(trial))
    return say("{unit} finds no opening ({attack}, {test})", attack=say(title), test=needs(trial))


def defence(verb: str, trial: Trial, *, works: bool) -> Text:
    success, failure = _DEFENCES[verb]
    return say(success if works else failure, test=needs(trial))


def motion(verb: str) -> Motion:
    if verb in names.ALLIES_SHOTS:
        return "shot"
    return "dodge" if verb in (names.DODGE, names.INTERPOSE, *names.FEINTS) else "parry"
