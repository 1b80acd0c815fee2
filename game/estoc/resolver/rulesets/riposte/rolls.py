"""Open rolls, the tests made with them, and rolls on a table."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TypeVar

from estoc.resolver.api.schema import Data
from estoc.resolver.dice.rolling import Dice, Roll
from estoc.resolver.rulesets.riposte.data import Injury, OpenRoll
from estoc.text import phrase

Row = TypeVar("Row", bound=Injury)
D100 = 100
_OPEN, _PLUS, _MINUS, _SECOND = phrase("open roll"), phrase("plus"), phrase("minus"), phrase("second die")
_SIGNS = {_OPEN: 1, _PLUS: 1, _MINUS: -1, _SECOND: 1}


class Grade(IntEnum):
    MISHAP = 0
    FAILURE = 1
    SUCCESS = 2


def open_roll(dice: Dice, rule: OpenRoll, fumble: int = 0, *, upward_only: bool = False) -> int | None:
    """A d100 that rolls on at either end. None if the first die is within the fumble range."""
    first = dice.roll(D100, _OPEN)
    if first <= fumble:
        dice.remark(phrase("a fumble"))
        return None
    if first >= rule.high:
        dice.remark(phrase("so high that it rolls on"))
        return first + dice.stage(_roll_on, rule, _PLUS)
    if first <= rule.low and not upward_only:
        dice.remark(phrase("so low that it rolls on"))
        return first - dice.stage(_roll_on, rule, _MINUS)
    return first


def rolled(rolls: Sequence[Roll]) -> int:
    """What the dice of an open roll or of a manoeuvre came to, read from the log's own rolls."""
    return sum([_SIGNS.get(roll.label, 0) * roll.total for roll in rolls])


def _roll_on(dice: Dice, rule: OpenRoll, label: str) -> int:
    second = dice.roll(D100, label)
    return second + dice.roll(D100, label) if second >= rule.high else second


class Trial(Data, frozen=True):
    """A manoeuvre, whose two rolls must add up to over `need`; or one open roll at or `under` it."""

    rule: OpenRoll
    need: int
    under: bool = False
    fumble: int = 0
    mishap_from: int | None = None
    """Missing by this much is as bad as a fumble."""


def attempt(dice: Dice, trial: Trial) -> Grade:
    roll = dice.stage(open_roll, trial.rule, trial.fumble)
    if roll is None:
        return Grade.MISHAP
    if trial.under:
        return Grade.SUCCESS if roll <= trial.need else _failure(roll - trial.need, trial.mishap_from)
    # Past these bounds every face reads alike, so exact odds share one reading.
    short = max(0, min(trial.need - roll, D100 + (trial.mishap_from or 0)))
    return dice.read(D100, _SECOND, _grade, short, trial.mishap_from)


def succeeds(dice: Dice, trial: Trial) -> bool:
    """Make a test of which only success matters."""
    return dice.stage(attempt, trial) is Grade.SUCCESS


def _grade(face: int, short: int, mishap_from: int | None) -> Grade:
    return Grade.SUCCESS if face > short else _failure(short - face, mishap_from)


def _failure(missed_by: int, mishap_from: int | None) -> Grade:
    return Grade.MISHAP if mishap_from is not None and missed_by >= mishap_from else Grade.FAILURE


def roll_on_table(dice: Dice, rows: tuple[Row, ...], label: str, modifier: int = 0) -> Row:
    """The row that a d100 picks. The last takes whatever is over the others."""
    return rows[dice.read(D100, label, _row_number, rows, modifier)]


def _row_number(face: int, rows: Sequence[Injury], modifier: int) -> int:
    return next((number for number, row in enumerate(rows) if face + modifier <= row.up_to), len(rows) - 1)
