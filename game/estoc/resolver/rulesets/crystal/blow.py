"""One blow, from the attack roll to the damage. The game and the odds both run this."""

from estoc.resolver.api.odds import Wound
from estoc.resolver.api.schema import Data
from estoc.resolver.common.percentile import Percentile
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.data import Effect
from estoc.resolver.rulesets.crystal.rolls import Grade, guess_covered, roll_grade
from estoc.text import phrase

TAKE = "take"
_LABELS = {"dodge": phrase("dodge"), "deflect": phrase("deflect"), "parry": phrase("parry")}


class CrystalWound(Wound, frozen=True):
    """How a blow ended."""

    guard: Grade = Grade.FAILURE
    critical: bool = False


class Strike(Data, frozen=True):
    """The attacker's half of a blow."""

    test: Percentile
    target: int
    dice: tuple[Throw, ...]
    critical_factor: int = 1
    hit: Effect = Effect()
    critical: Effect = Effect()
    charged: bool = False
    """Whether a ring gives any hit the consequence of a critical."""

    def roll(self, dice: Dice) -> Grade:
        return roll_grade(dice, self.test, self.target, phrase("attack"))

    def effect(self, critical: bool) -> Effect:
        """What it does besides damage."""
        return self.critical if critical else self.hit


def _damage(dice: Dice, throws: tuple[Throw, ...]) -> int:
    return max(0, sum([dice.throw(throw, phrase("damage")) for throw in throws]))


def _harm(dice: Dice, strike: Strike, grade: Grade) -> tuple[int, bool]:
    if grade is Grade.COVERED:
        grade = guess_covered(dice, strike.test, strike.target)
    critical = strike.charged or grade is Grade.CRITICAL
    return dice.stage(_damage, strike.dice) * (strike.critical_factor if critical else 1), critical


class CrystalBlow(Data, frozen=True):
    """A strike, and the target of each defence that is open against it."""

    strike: Strike
    guards: tuple[tuple[str, int], ...]
    needs_good_defence: bool = False
    """Whether only a good success defends."""
    close: bool = True
    """Whether it comes in melee, so that a critical defence can disarm or floor."""
    counter: int = 0
    """What the counter that a defence may earn is worth to the computer, in points of damage."""

    def swing(self, dice: Dice) -> Grade:
        """The attack test as the defender knows it: a success or not."""
        return Grade.COVERED if self.strike.roll(dice).passed else Grade.FAILURE

    def defences(self, swing: Grade) -> tuple[str, ...]:
        """Those whose target is at least 1, and taking the blow."""
        return (*(verb for verb, target in self.guards if target >= 1), TAKE) if swing.passed else ()

    def meet(self, dice: Dice, swing: Grade, defence: str) -> CrystalWound:
        """Roll the defence and, if it fails, the damage."""
        if defence == TAKE:
            return self._lands(dice, swing, Grade.FAILURE, -self.counter)
        target = dict(self.guards)[defence]
        guard = roll_grade(dice, self.strike.test, target, _LABELS[defence], good=self.needs_good_defence)
        if guard >= (Grade.GOOD if self.needs_good_defence else Grade.SUCCESS):
            return CrystalWound(averted=True, burden=-self._reward(defence) * (guard is Grade.CRITICAL), guard=guard)
        if guard is Grade.FUMBLE:
            return self._lands(dice, swing, guard, ai_values.FLOORING)
        return self._lands(dice, swing, guard, 0)

    def is_outclassed(self, defence: str) -> bool:
        """Whether another defence is as likely to work, and its critical earns as much."""
        targets = dict(self.guards)
        return any(
            other != defence and target >= targets[defence] and self._reward(other) >= self._reward(defence)
            for other, target in self.guards
        )

    def _reward(self, defence: str) -> int:
        if defence == "dodge":
            return self.counter
        return (ai_values.DISARMING if defence == "deflect" else ai_values.FLOORING) * self.close

    def _lands(self, dice: Dice, swing: Grade, guard: Grade, burden: int) -> CrystalWound:
        damage, critical = dice.stage(_harm, self.strike, swing)
        effect = self.strike.effect(critical)
        return CrystalWound(damage, False, effect.fatal, burden + effect.burden, guard, critical)
