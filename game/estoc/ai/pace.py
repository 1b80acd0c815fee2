"""Which questions are worth putting to a human. Margins are in worth, where all of a unit's health is 1."""

from math import isclose

from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import DEPLOY, SHARED
from estoc.world.ecs.agenda import Decision


def best_answer(decision: Decision) -> Option:
    """The answer of most worth. A tie goes to the last, which is the one that declines."""
    return decision.options[0] if decision.topic == DEPLOY else max(reversed(decision.options), key=Option.worth)


def matters(decision: Decision, close: float) -> bool:
    """Whether a question is a real choice, because another answer is within `close` of the best.

    The margin is twice as wide if the best uses something up that the other would leave for later.
    """
    best, aiming = best_answer(decision), aims_an_attack(decision)
    most, price = best.worth(), _cost(best)
    for other in decision.options:
        gap = most - other.worth()
        if other is best or gap >= 2 * close or (other.outclassed and other.outclassed()):
            continue
        # Whom to attack is worth a change of seats, but not which of several like blows to do it with.
        if aiming and other.unit == best.unit:
            continue
        cost = _cost(other)
        if price and cost != price:
            return True
        # An answer that gains no more now, and alone gives something up, is plainly worse.
        if gap < close and cost == price and not _is_idle(best, other, close):
            return True
    return False


def _is_idle(best: Option, other: Option, close: float) -> bool:
    """Whether two answers of one cost leave nothing to weigh: they are alike, trifling, or a plain yes or no."""
    worths = best.worth(), other.worth()
    return isclose(*worths) or max(map(abs, worths)) < close or PASS.verb in (best.verb, other.verb)


def aims_an_attack(decision: Decision) -> bool:
    """Whether it asks which attack to make or where to aim it, rather than how to react."""
    attacks = any(option.unit and option.reckon for option in decision.options)
    return decision.sort == "body-part" or (attacks and decision.topic not in SHARED)


def _cost(option: Option) -> object:
    return option.cost() if option.cost else None
