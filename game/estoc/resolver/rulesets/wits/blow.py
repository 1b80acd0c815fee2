"""One attack, with a weapon or with words: its power, the defence against it, and the damage left."""

from collections.abc import Sequence
from typing import NamedTuple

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
    """What the defender sees before choosing. The levels are as rolled, before any doubling or halving."""

    outcome: Outcome
    levels: int = 0
    power: int = 0


class GuardResult(NamedTuple):
    """What a defence came to. A won dodge has no points, since it has no limit."""

    outcome: Outcome
    holds: bool = False
    points: int = 0
    dodged: bool = False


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
    return GuardResult(result.outcome, holds=True, points=check.scaled(result, result.levels + shields))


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

    def swing(self, dice: Dice) -> Swing:
        """Power is the attack's levels plus the dice."""
        result, points = Result(Outcome.SUCCESS, 0), 0
        if self.attack:
            result = self.attack.roll(dice)
            if not result.outcome.passed:
                return Swing(result.outcome)
            points = self.attack.scaled(result, result.levels) // self.divisor
        return Swing(*result, max(0, points + dice.throw(self.dice, phrase("power"))))

    def defences(self, swing: Swing) -> Sequence[str]:
        if not swing.outcome.passed:
            return ()
        return DEFENCES if self.endure else (NONE,)

    def meet(self, dice: Dice, swing: Swing, defence: str) -> Wound:
        return self.wound(swing, self.guard(dice, swing, defence))

    def guard(self, dice: Dice, swing: Swing, defence: str) -> GuardResult:
        """Roll a defence."""
        if defence == ENDURE and self.endure:
            return dice.stage(_endure, self.endure, self.shields)
        if defence == DODGE and self.dodge:
            return dice.stage(_dodge, self.dodge, Result(swing.outcome, swing.levels))
        return _NO_GUARD

    def power(self, swing: Swing, guard: GuardResult) -> int:
        """The power that lands: more after a fumbled defence."""
        return swing.power * self.numbers.fumble_factor if guard.outcome is Outcome.FUMBLE else swing.power

    def wound(self, swing: Swing, guard: GuardResult) -> Wound:
        """Armour and guard each stop at most the part of the power that does not pierce them."""
        power, spot_value = self.power(swing, guard), self.spot_value
        by_armour = min(self.armour, power - piercing(power, self.pierce_armour))
        by_guard = min(power if guard.dodged else guard.points, power - piercing(power, self.pierce_defence))
        damage = max(0, power - by_armour - by_guard)
        burden = 0 if guard.dodged else spot_value.impact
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
