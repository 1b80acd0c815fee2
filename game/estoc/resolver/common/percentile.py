"""The roll-under d100 test that several rulesets share."""

from collections.abc import Iterator
from enum import IntEnum
from operator import le

from msgspec.structs import replace

from estoc.resolver.api.cards import Highlight, Parts, terms_in_words, total
from estoc.resolver.api.schema import Data, Fault, Percent, Positive
from estoc.resolver.dice.rolling import Dice
from estoc.text import phrase, tr


class Outcome(IntEnum):
    """How a test went, from worst to best."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    @property
    def passed(self) -> bool:
        """Whether it is a success of either kind."""
        return self >= Outcome.SUCCESS

    @property
    def highlight(self) -> Highlight:
        """How the board marks an event with this outcome."""
        return "critical" if self is Outcome.CRITICAL else "fumble" if self is Outcome.FUMBLE else ""


_REMARKS = {Outcome.CRITICAL: phrase("a critical"), Outcome.FUMBLE: phrase("a fumble")}


def name_extremes(dice: Dice, outcome: Outcome) -> Outcome:
    """Have the log name the last roll a critical or a fumble, if it was one. Returns the outcome."""
    if outcome in _REMARKS:
        dice.remark(_REMARKS[outcome])
    return outcome


class Percentile(Data, frozen=True):
    """A d100 test: a critical up to `critical` and a fumble from `fumble` up, whatever the target."""

    critical: Percent
    fumble: Positive

    def outcome(self, face: int, target: int) -> Outcome:
        """How one face reads against a target."""
        if face <= self.critical:
            return Outcome.CRITICAL
        if face >= self.fumble:
            return Outcome.FUMBLE
        return Outcome.SUCCESS if face <= target else Outcome.FAILURE

    def roll(self, dice: Dice, target: int, label: str) -> Outcome:
        """Make the test."""
        return name_extremes(dice, dice.read(100, label, _outcome, self, target, against=target))

    def warnings(self) -> Iterator[Fault]:
        if self.critical + 1 >= self.fumble or self.critical == 100:
            cause = tr(
                "every roll is a critical (up to {critical}) or a fumble (from {fumble}), so no skill counts. "
                'Put "critical" well below "fumble".',
                critical=self.critical,
                fumble=self.fumble,
            )
            yield Fault((), cause)


def explain_target(dice: Dice, terms: Parts) -> None:
    """Have the log show how the target of the test that was just rolled adds up."""
    if len(terms) > 1:
        rolls = dice.cover()
        if (first := next((n for n, roll in enumerate(rolls) if roll.against == total(terms)), None)) is not None:
            rolls[first] = replace(rolls[first], target_sum=terms_in_words(terms))
        dice.uncover(rolls)


def note_sneak(dice: Dice, *, passed: bool) -> None:
    """A unit hides whatever it rolls, so the log says what a failure means."""
    if not passed:
        dice.remark(phrase("a failure: out of sight, but a foe close by will notice"))


def comes_up(dice: Dice, percent: int, label: str) -> bool:
    """Whether something with this chance in 100 happens."""
    return bool(dice.read(100, label, le, percent, against=percent))


def _outcome(face: int, test: Percentile, target: int) -> Outcome:
    return test.outcome(face, target)
