"""The d100 test, with its good successes."""

from enum import IntEnum

from estoc.resolver.api.cards import Highlight
from estoc.resolver.common.percentile import Outcome, Percentile
from estoc.resolver.dice.rolling import Dice
from estoc.text import phrase


class Grade(IntEnum):
    """How a test went, from worst to best."""

    FUMBLE = 0
    FAILURE = 1
    COVERED = 2
    """A success of some kind, whose die is still covered."""
    SUCCESS = 3
    GOOD = 4
    CRITICAL = 5

    @property
    def passed(self) -> bool:
        return self > Grade.FAILURE

    @property
    def highlight(self) -> Highlight:
        """How the board marks an event with this grade."""
        return "critical" if self is Grade.CRITICAL else "fumble" if self is Grade.FUMBLE else ""


_REMARKS = {Grade.CRITICAL: phrase("a critical"), Grade.FUMBLE: phrase("a fumble")}


def average(total: int, count: int = 2) -> int:
    """An average or a half, rounded half up."""
    return (2 * total + count) // (2 * count)


def grade_of(face: int, test: Percentile, target: int) -> Grade:
    outcome = test.outcome(face, target)
    return Grade.GOOD if outcome is Outcome.SUCCESS and face <= average(target) else Grade[outcome.name]


def roll_grade(dice: Dice, test: Percentile, target: int, label: str, *, good: bool = False) -> Grade:
    """Make a test. If only a `good` success will do, the log shows the number that one needs."""
    grade = dice.read(100, label, grade_of, test, target, against=average(target) if good else target)
    if grade in _REMARKS:
        dice.remark(_REMARKS[grade])
    return grade


def passes(dice: Dice, test: Percentile, target: int, label: str) -> bool:
    """Make a test for which only success matters."""
    return roll_grade(dice, test, target, label).passed


def faces_that_pass(test: Percentile, target: int, *, good: bool = False) -> int:
    """How many faces succeed, or make a good success. They run from 1 up."""
    return max(test.critical, min(average(target) if good else target, test.fumble - 1))


def guess_covered(dice: Dice, test: Percentile, target: int) -> Grade:
    """For odds: a covered die shows any of the faces that succeed."""
    return dice.read(max(1, faces_that_pass(test, target)), "", grade_of, test, target)
