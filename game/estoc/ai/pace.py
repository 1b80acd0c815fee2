"""Which questions are worth putting to a human. Margins are in worth, where all of a unit's health is 1."""

from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import DEPLOY, SHARED
from estoc.world.ecs.agenda import Decision

CLOSE = 0.04
"""Two answers that differ by less than this are both worth a thought."""
WORTH_SAVING = 0.08
"""The same, when the better answer uses something up that the other would leave for later."""
TRIFLE = 0.02
"""Answers that cost the same, and gain or lose less than this, are all as good."""


def best_answer(decision: Decision) -> Option:
    """The answer of most worth. A tie goes to the last, which is the one that declines."""
    return decision.options[0] if decision.topic == DEPLOY else max(reversed(decision.options), key=Option.worth)


def matters(decision: Decision) -> bool:
    """Whether a question is a real choice, because no answer is plainly best both now and later."""
    best = best_answer(decision)
    most, price = best.worth(), _cost(best)
    for other in decision.options:
        gap = most - other.worth()
        if other is best or gap >= WORTH_SAVING or (other.outclassed and other.outclassed()):
            continue
        cost = _cost(other)
        if price and cost != price:
            return True
        # An answer that gains no more now, and alone gives something up, is plainly worse.
        # So is declining a free blow, however weak.
        trifling = max(abs(most), abs(other.worth())) < TRIFLE
        if gap < CLOSE and cost == price and not trifling and not (other.verb == PASS.verb and most > 0):
            return True
    return False


def aims_an_attack(decision: Decision) -> bool:
    """Whether it asks which attack to make or where to aim it, rather than how to react."""
    attacks = any(option.unit and option.reckon for option in decision.options)
    return decision.sort == "body-part" or (attacks and decision.topic not in SHARED)


def _cost(option: Option) -> object:
    return option.cost() if option.cost else None
