"""The roll-under d100 test that several rulesets share."""

from enum import IntEnum
from operator import le

from estoc.resolver.api.schema import Data, Percent, Positive
from estoc.resolver.dice.rolling import Dice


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
        return dice.read(100, label, _outcome, self, target, against=target)


def comes_up(dice: Dice, percent: int, label: str) -> bool:
    """Whether something with this chance in 100 happens."""
    return bool(dice.read(100, label, le, percent, against=percent))


def _outcome(face: int, test: Percentile, target: int) -> Outcome:
    return test.outcome(face, target)
