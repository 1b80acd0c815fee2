"""One attack, with a weapon or with words: its power, the defence against it, and the damage left."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.resolver.api.cards import Terms, counted
from estoc.resolver.api.odds import Wound
from estoc.resolver.api.schema import Data
from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.wits.data import NO_DICE, Numbers, Pierce
from estoc.resolver.rulesets.wits.rolls import Check, Result
from estoc.text import phrase

ENDURE, DODGE, NONE = "endure", "dodge", "none"
DEFENCES = (ENDURE, DODGE, NONE)


class Swing(NamedTuple):
    """What the defender sees before choosing. The levels are those that a dodge must match: halved with two weapons."""

    outcome: Outcome
    levels: int = 0
    power: int = 0


class GuardResult(NamedTuple):
    """What a defence came to. A won dodge has no points, since it has no limit."""

    outcome: Outcome
    holds: bool = False
    points: int = 0
    dodged: bool = False
    levels: int = 0
    """Those of an endurance."""


_NO_GUARD = GuardResult(Outcome.FAILURE)


class SpotValue(NamedTuple):
    """What a called shot adds in the weighing of choices, in points of damage."""

    impact: int = 0
    injury: int = 0
    damage_to_disable: int = 0


def piercing(power: int, pierce: Pierce) -> int:
    """The part of a power that goes straight through."""
    return power if pierce == "all" else (power + 1) // 2 if pierce == "half" else 0


def _endure(dice: Dice, check: Check, shields: int) -> GuardResult:
    result = check.roll(dice)
    if not result.outcome.passed:
        return GuardResult(result.outcome)
    return GuardResult(
        result.outcome, holds=True, points=check.scaled(result, result.levels + shields), levels=result.levels
    )


def _dodge(dice: Dice, check: Check, against: Result) -> GuardResult:
    result = check.roll(dice)
    matches = result.outcome.passed and against.outcome is not Outcome.CRITICAL and result.levels >= against.levels
    wins = matches or result.outcome is Outcome.CRITICAL
    return GuardResult(result.outcome, holds=wins, dodged=wins)


class WitsBlow(Data, frozen=True, kw_only=True):
    """All the numbers of one blow. A fall or a blast has no `attack` to roll, and a fall allows no defence."""

    numbers: Numbers
    attack: Check | None = None
    dice: Throw = NO_DICE
    divisor: int = 1
    pierce_armour: Pierce = "none"
    pierce_defence: Pierce = "none"
    breaks_armour: bool = False
    endure: Check | None = None
    dodge: Check | None = None
    shields: int = 0
    armour: int = 0
    spot_value: SpotValue = SpotValue()
    burden: int = 0
    """What the conditions that a wound brings are worth, in points of damage."""
    counter: int = 0
    """The same for the counter that a critical dodge earns."""
    levels: Throw = NO_DICE
    """A die with a face for each level that a test can reach, so that an estimate counts the levels among the dice."""

    def _check(self, check: Check) -> Check:
        return check._replace(rough=True) if self.levels.rough else check

    def swing(self, dice: Dice, terms: Terms | None = None) -> Swing:
        """Power is the attack's levels plus the dice. Its sum is added to `terms`."""
        result, whole = Result(Outcome.SUCCESS, 0), 0
        if self.attack:
            result = self._check(self.attack).roll(dice)
            if not result.outcome.passed:
                return Swing(result.outcome)
            whole = self.attack.scaled(result, result.levels)
        points, rolled = whole // self.divisor, dice.throw(self.dice, phrase("power"))
        if terms is not None:
            terms.append((phrase("for levels"), result.levels))
            terms += counted(
                (phrase("for the critical"), whole - result.levels),
                (phrase("for two weapons"), points - whole),
                (phrase("rolled"), rolled),
            )
        return Swing(result.outcome, result.levels // self.divisor, max(0, points + rolled))

    def defences(self, swing: Swing) -> Sequence[str]:
        if not swing.outcome.passed:
            return ()
        return DEFENCES if self.endure else (NONE,)

    def meet(self, dice: Dice, swing: Swing, defence: str) -> Wound:
        return self.wound(swing, self.guard(dice, swing, defence))

    def guard(self, dice: Dice, swing: Swing, defence: str) -> GuardResult:
        """Roll a defence."""
        if defence == ENDURE and self.endure:
            return dice.stage(_endure, self._check(self.endure), self.shields)
        if defence == DODGE and self.dodge:
            return dice.stage(_dodge, self._check(self.dodge), Result(swing.outcome, swing.levels))
        return _NO_GUARD

    def power(self, swing: Swing, guard: GuardResult) -> int:
        """The power that lands: more after a fumbled defence."""
        return swing.power * self.numbers.fumble_factor if guard.outcome is Outcome.FUMBLE else swing.power

    def stopped_by_guard(self, power: int, guard: GuardResult) -> int:
        """A guard stops at most the part of the power that does not pierce defence."""
        return min(power if guard.dodged else guard.points, power - piercing(power, self.pierce_defence))

    def stopped_by_armour(self, power: int) -> int:
        """Armour stops at most the part of the power that does not pierce it."""
        return min(self.armour, power - piercing(power, self.pierce_armour))

    def wound(self, swing: Swing, guard: GuardResult) -> Wound:
        power, spot_value = self.power(swing, guard), self.spot_value
        damage = max(0, power - self.stopped_by_armour(power) - self.stopped_by_guard(power, guard))
        burden = (0 if guard.dodged else spot_value.impact) + (self.burden if damage else 0)
        if guard.dodged and guard.outcome is Outcome.CRITICAL:
            burden -= self.counter
        if damage >= spot_value.damage_to_disable:
            burden += spot_value.injury
        if self.breaks_armour:
            burden += min(self.broken(swing, guard), self.armour + (self.shields if guard.holds else 0))
        return Wound(damage, guard.holds, False, burden)

    def broken(self, swing: Swing, guard: GuardResult) -> int:
        """The points of shield and armour that it destroys."""
        if guard.dodged or not self.breaks_armour:
            return 0
        return self.power(swing, guard) // self.numbers.power_per_broken_point
