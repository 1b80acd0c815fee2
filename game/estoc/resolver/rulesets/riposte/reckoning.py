"""An attack's exact odds, as `attack_odds` gives them, but merging equal states after each of the blow's steps."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, partial
from operator import attrgetter

from estoc.resolver.api.odds import Answer, Odds, Stake, Wound
from estoc.resolver.dice.distribution import Distribution, fresh_distribution_of
from estoc.resolver.rulesets.riposte.attack_table import Swing
from estoc.resolver.rulesets.riposte.blow import Landing, Meeting, RiposteBlow, Verdict
from estoc.resolver.rulesets.riposte.data import NONE
from estoc.resolver.rulesets.riposte.fast_odds import answer_loss, with_extra_hits, wounds_from

Met = Distribution[tuple[Verdict, Landing]]


@lru_cache(maxsize=256)
def blow_odds(blow: RiposteBlow, stake: Stake) -> Odds:
    """The odds of a blow against the best defence, with a row for each defence."""
    meeting, swings = blow.meeting, fresh_distribution_of(blow.swing)
    hits = {swing: weight for swing, weight in swings.outcomes if blow.defences(swing)}
    best = {swing: min(blow.defences(swing), key=partial(_loss, meeting, swing, stake)) for swing in hits}
    wounds = _wounds(meeting, _met(meeting, [(swing, best.get(swing, NONE), n) for swing, n in swings.outcomes]))
    hit_weight, answers = sum(hits.values()), []
    for verb in blow.defences(next(iter(hits), Swing())):
        met = _met(meeting, [(swing, verb, weight) for swing, weight in hits.items()])
        left = _wounds(meeting, met)
        picked = Fraction(sum(weight for swing, weight in hits.items() if best[swing] == verb), hit_weight)
        answers.append(Answer(verb, met.mean(_works), left.mean(attrgetter("damage")), left.mean(stake.downs), picked))
    return Odds(Fraction(hit_weight, swings.total), wounds, stake, tuple(answers))


def _loss(meeting: Meeting, swing: Swing, stake: Stake, verb: str) -> float:
    return answer_loss(meeting, swing, verb, stake)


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
