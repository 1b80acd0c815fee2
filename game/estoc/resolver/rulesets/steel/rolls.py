"""Tests whose degree matters, and the contests made of them."""

from estoc.resolver.common.percentile import Outcome, name_extremes
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.steel.data import Numbers
from estoc.text import phrase, say

STIFLED = -3
FUMBLE = -2
FAILURE = -1
CRITICAL = 10_000
"""Degrees that sort below and above every plain success. A spell is stifled when silence spoils its success."""
_MOST_REROLLS = 50


def roll_degree(dice: Dice, numbers: Numbers, target: int, label: str) -> int:
    """Make a test. A success gives its degree, from 0 up."""
    degree = dice.read(100, label, _degree, numbers, target, against=target)
    if degree in (CRITICAL, FUMBLE):
        name_extremes(dice, outcome_of(degree))
    return degree


def roll_contested(dice: Dice, numbers: Numbers, target: int, label: str) -> int:
    """A test that is compared with another, so that the log must show its degree."""
    degree = roll_degree(dice, numbers, target, label)
    if 0 <= degree < CRITICAL:
        dice.remark(say("degree {degree}", degree=degree))
    return degree


def roll_against(dice: Dice, numbers: Numbers, target: int, label: str, rival: int) -> bool:
    """Whether a test outdoes one that was rolled earlier. A success that falls short says so in the log."""
    degree = roll_contested(dice, numbers, target, label)
    if 0 <= degree <= rival == CRITICAL:
        dice.remark(say("but nothing beats the other's critical"))
    elif 0 <= degree <= rival:
        dice.remark(say("but degree {degree} does not beat the other's degree {rival}", degree=degree, rival=rival))
    return outdoes(degree, rival)


def outcome_of(degree: int) -> Outcome:
    """How a test of this degree went."""
    if degree >= 0:
        return Outcome.CRITICAL if degree == CRITICAL else Outcome.SUCCESS
    return Outcome.FUMBLE if degree == FUMBLE else Outcome.FAILURE


def _degree(face: int, numbers: Numbers, target: int) -> int:
    outcome = numbers.test.outcome(face, target)
    if outcome is Outcome.SUCCESS:
        return (target - face) // numbers.degree
    return {Outcome.CRITICAL: CRITICAL, Outcome.FAILURE: FAILURE, Outcome.FUMBLE: FUMBLE}[outcome]


def outdoes(degree: int, rival: int) -> bool:
    """Whether a test succeeded, and better than another."""
    return degree >= 0 and degree > rival


def resists(dice: Dice, numbers: Numbers, target: int, attack_degree: int, attack_target: int) -> bool:
    """Whether a condition is shrugged off. On equal degrees both roll again, and an attacker who fails gives up."""
    for _ in range(_MOST_REROLLS):
        degree = roll_contested(dice, numbers, target, phrase("resist"))
        if degree != attack_degree:
            return outdoes(degree, attack_degree)
        attack_degree = roll_contested(dice, numbers, attack_target, phrase("attack again"))
        if attack_degree < 0:
            break
    return True


def passes(dice: Dice, numbers: Numbers, target: int, label: str) -> bool:
    """Whether a plain test succeeds."""
    return numbers.test.roll(dice, target, label).passed
