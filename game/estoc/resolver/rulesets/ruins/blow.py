"""One attack: a d20 against evasion, the damage dice, then armour."""

from enum import IntEnum
from typing import NamedTuple

from estoc.resolver.api.odds import Wound
from estoc.resolver.api.schema import Data
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.text import phrase

NO_DEFENCE = "none"


class Grade(IntEnum):
    MISS = 0
    HIT = 1
    CRITICAL = 2


class Swing(NamedTuple):
    grade: Grade
    damage: int = 0


class RuinsWound(Wound, frozen=True):
    """`damage` is what reaches health, before the victim spends any Glaive."""

    stopped: int = 0
    """What armour took."""


class RuinsBlow(Data, frozen=True, kw_only=True):
    """Nobody rolls to defend: evasion is already in what the die needs."""

    dice: Throw
    needs: int | None = None
    """The least face that hits; None if it hits without a roll."""
    die: int = 20
    critical_dice: int = 1
    armour: int = 0
    """The points in its way."""
    wears: bool = False
    burden: int = 0

    def swing(self, dice: Dice) -> Swing:
        grade = Grade.HIT
        if self.needs is not None:
            grade = dice.read(
                self.die, phrase("attack"), _grade, self.needs, self.die, against=self.needs, needs="at-least"
            )
        if grade is Grade.MISS:
            return Swing(grade)
        throw = self.dice
        if grade is Grade.CRITICAL:
            dice.remark(phrase("a critical, which multiplies the damage dice"))
            throw = throw.times(self.critical_dice)
        return Swing(grade, max(0, dice.throw(throw, phrase("damage"))))

    def defences(self, swing: Swing) -> tuple[str, ...]:
        return (NO_DEFENCE,) if swing.grade else ()

    def meet(self, dice: Dice, swing: Swing, defence: str) -> RuinsWound:
        return self.wound(swing.damage)

    def wound(self, damage: int) -> RuinsWound:
        """Damage comes off armour first, and the rest off health."""
        stopped = min(damage, self.armour)
        return RuinsWound(damage - stopped, burden=self.burden + (stopped if self.wears else 0), stopped=stopped)


def _grade(face: int, needs: int, die: int) -> Grade:
    if face == die:
        return Grade.CRITICAL
    return Grade.HIT if face >= max(2, needs) else Grade.MISS
