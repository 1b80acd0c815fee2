"""Tests whose degree matters, and the contests made of them."""

from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.steel.data import Numbers
from estoc.text import phrase

STIFLED = -3
FUMBLE = -2
FAILURE = -1
CRITICAL = 10_000
"""Degrees that sort below and above every plain success. A spell is stifled when silence spoils its success."""
_MOST_REROLLS = 50


def roll_degree(dice: Dice, numbers: Numbers, target: int, label: str) -> int:
    """Make a test. A success gives its degree, from 0 up."""
    return dice.read(100, label, _degree, numbers, target, against=target)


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
        degree = roll_degree(dice, numbers, target, phrase("resist"))
        if degree != attack_degree:
            return outdoes(degree, attack_degree)
        attack_degree = roll_degree(dice, numbers, attack_target, phrase("attack again"))
        if attack_degree < 0:
            break
    return True


def passes(dice: Dice, numbers: Numbers, target: int, label: str) -> bool:
    """Whether a plain test succeeds."""
    return numbers.test.roll(dice, target, label).passed
