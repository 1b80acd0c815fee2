"""Expected losses and exact odds, cached for each step of a blow. They must equal the shared odds.

A blow has thousands of outcomes, too many to list for every option. An expected loss is an average, so each step can be
averaged alone, and shared by all the blows that pass through it.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, partial
from math import fsum
from operator import attrgetter

from estoc.resolver.api.odds import Answer, Odds, Stake, Wound, expected_loss
from estoc.resolver.dice.distribution import Distribution, chance_of, distribution_of, fresh_distribution_of
from estoc.resolver.dice.estimates import simplified
from estoc.resolver.rulesets.riposte.blow import (
    Guard,
    Landing,
    Meeting,
    RiposteBlow,
    Strike,
    Swing,
    Verdict,
    Wounding,
    add_extra_hits,
    critical_of,
    swing_of,
    verdict_of,
    wound_of,
)
from estoc.resolver.rulesets.riposte.data import NO_DICE, Defence
from estoc.resolver.rulesets.riposte.names import NONE
from estoc.resolver.rulesets.riposte.rolls import Trial, succeeds

Met = Distribution[tuple[Verdict, Landing]]
_UNMET = Verdict()


def blow_loss(blow: RiposteBlow, stake: Stake) -> float:
    """What a defender who always picks the best defence stands to lose."""
    return (chance(blow.opening) if blow.opening else 1) * _strike_loss(blow.strike, blow.meeting, stake)


def answer_loss(meeting: Meeting, swing: Swing, stake: Stake, verb: str) -> float:
    """What the defender stands to lose with one defence."""
    guard = simplified(meeting).guard(verb)
    if not guard:
        return _landing_loss(meeting.wounding, Landing(swing.hit), stake)
    return _guard_loss(meeting.wounding, guard, swing, stake)


def wound_chance(blow: RiposteBlow, stake: Stake) -> float:
    """The chance that the target loses any hits, against the best defence. Far quicker than the full odds."""
    meeting, shares = blow.meeting, []
    for swing, share in _hits(blow.strike):
        guard = meeting.guard(min(blow.defences(swing), key=partial(answer_loss, meeting, swing, stake)))
        shares.append(share * (_gets_through(guard, swing) if guard else 1))
    return (chance(blow.opening) if blow.opening else 1) * fsum(shares)


def _gets_through(guard: Guard, swing: Swing) -> float:
    landings = ((guard.landing(swing, each), share) for each, share in _verdicts(guard.trial(swing), guard.defence))
    return fsum([share for landing, share in landings if landing.hit.hits and not landing.diverted])


@lru_cache(maxsize=1024)
def chance(trial: Trial) -> float:
    return float(chance_of(succeeds, trial))


@lru_cache(maxsize=1 << 13)
def _strike_loss(strike: Strike, meeting: Meeting, stake: Stake) -> float:
    meeting = simplified(meeting)
    return fsum([share * _least_loss(meeting, swing, stake) for swing, share in _hits(strike)])


@lru_cache(maxsize=2048)
def _hits(strike: Strike) -> list[tuple[Swing, float]]:
    swings = distribution_of(swing_of, strike)
    return [(swing, weight / swings.total) for swing, weight in swings.outcomes if swing.hit.hits]


@lru_cache(maxsize=1 << 15)
def _least_loss(meeting: Meeting, swing: Swing, stake: Stake) -> float:
    wounding = meeting.wounding
    losses = [_guard_loss(wounding, guard, swing, stake) for guard in meeting.guards]
    return min([_landing_loss(wounding, Landing(swing.hit), stake), *losses])


@lru_cache(maxsize=1 << 16)
def _guard_loss(wounding: Wounding, guard: Guard, swing: Swing, stake: Stake) -> float:
    verdicts = _verdicts(guard.trial(swing), guard.defence)
    return fsum([share * _landing_loss(wounding, guard.landing(swing, each), stake) for each, share in verdicts])


@lru_cache(maxsize=4096)
def _verdicts(trial: Trial, defence: Defence) -> list[tuple[Verdict, float]]:
    return [(verdict, float(share)) for verdict, share in distribution_of(verdict_of, trial, defence).chances().items()]


@lru_cache(maxsize=1 << 16)
def _landing_loss(wounding: Wounding, landing: Landing, stake: Stake) -> float:
    if landing.adds == NO_DICE:
        return expected_loss(wounds_from(wounding, landing), stake)
    settled = with_extra_hits(landing)
    return fsum([weight * _landing_loss(wounding, each, stake) for each, weight in settled.outcomes]) / settled.total


@lru_cache(maxsize=4096)
def with_extra_hits(landing: Landing) -> Distribution[Landing]:
    """The landings that come of rolling the dice that this one adds."""
    return fresh_distribution_of(add_extra_hits, landing)


@lru_cache(maxsize=1 << 13)
def wounds_from(wounding: Wounding, landing: Landing) -> Distribution[Wound]:
    """The wounds that come of rolling the critical of a landing that has no dice left to add."""
    criticals = distribution_of(critical_of, wounding, landing.hit.severity)
    return criticals.map(lambda critical: wound_of(wounding, landing, critical, _UNMET))


@lru_cache(maxsize=256)
def blow_odds(blow: RiposteBlow, stake: Stake) -> Odds:
    """The odds of a blow against the best defence, with a row for each defence."""
    meeting, swings = simplified(blow.meeting), fresh_distribution_of(blow.swing)
    hits = {swing: weight for swing, weight in swings.outcomes if blow.defences(swing)}
    best = {swing: min(blow.defences(swing), key=partial(answer_loss, meeting, swing, stake)) for swing in hits}
    wounds = _wounds(meeting, _met(meeting, [(swing, best.get(swing, NONE), n) for swing, n in swings.outcomes]))
    hit_weight, answers = sum(hits.values()), []
    for verb in blow.defences(next(iter(hits), Swing())):
        met = _met(meeting, [(swing, verb, weight) for swing, weight in hits.items()])
        left = _wounds(meeting, met)
        picked = Fraction(sum(weight for swing, weight in hits.items() if best[swing] == verb), hit_weight)
        answers.append(Answer(verb, met.mean(_works), left.mean(attrgetter("damage")), left.mean(stake.downs), picked))
    return Odds(Fraction(hit_weight, swings.total), wounds, stake, tuple(answers), estimate=meeting is not blow.meeting)


def _works(outcome: tuple[Verdict, Landing]) -> bool:
    return outcome[0].works


def _met(meeting: Meeting, defended: Iterable[tuple[Swing, str, int]]) -> Met:
    return Distribution.blend((_answers(meeting, swing, verb), weight) for swing, verb, weight in defended)


@lru_cache(maxsize=4096)
def _answers(meeting: Meeting, swing: Swing, verb: str) -> Met:
    return fresh_distribution_of(meeting.answer, swing, verb)


def _wounds(meeting: Meeting, met: Met) -> Distribution[Wound]:
    landings = Distribution.blend((with_extra_hits(landing), weight) for (_, landing), weight in met.outcomes)
    return Distribution.blend((wounds_from(meeting.wounding, landing), weight) for landing, weight in landings.outcomes)
