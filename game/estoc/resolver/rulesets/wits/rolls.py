"""The test that everything rests on: d100 at or under a target, counted in levels."""

from typing import NamedTuple

from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits.data import Attribute, Numbers
from estoc.text import phrase, say

ATTRIBUTES: dict[Attribute, str] = {
    "strength": phrase("Strength"),
    "constitution": phrase("Constitution"),
    "agility": phrase("Agility"),
    "perception": phrase("Perception"),
    "intellect": phrase("Intellect"),
    "wisdom": phrase("Wisdom"),
    "will": phrase("Will"),
    "charisma": phrase("Charisma"),
    "guile": phrase("Guile"),
    "rapport": phrase("Rapport"),
}
_REMARKS = {
    Outcome.CRITICAL: phrase("a critical at level {levels}"),
    Outcome.SUCCESS: phrase("level {levels}"),
    Outcome.FUMBLE: phrase("a fumble"),
}


class Result(NamedTuple):
    """How a test went, and its levels of success or of failure."""

    outcome: Outcome
    levels: int

    @property
    def margin(self) -> int:
        """Its levels, below zero for a failure."""
        return self.levels if self.outcome.passed else -self.levels

    def beats(self, margin: int) -> bool:
        """Whether it is a success with more levels than another test."""
        return self.outcome.passed and self.levels > margin


def read_face(face: int, numbers: Numbers, target: int) -> Result:
    """How one face of the d100 reads against a target."""
    outcome = numbers.test.outcome(face, target)
    gap = target // numbers.level - face // numbers.level
    return Result(outcome, max(0, gap) if outcome.passed else max(1, -gap))


def _read_roughly(face: int, numbers: Numbers, target: int) -> Result:
    """The same, with the levels of the middle face of its ten."""
    outcome, middle = numbers.test.outcome(face, target), face // 10 * 10 + 5
    return Result(outcome, max(0, target - middle) // numbers.level if outcome.passed else 1)


class Check(NamedTuple):
    """A test waiting to be rolled."""

    numbers: Numbers
    attribute: Attribute
    target: int
    rough: bool = False
    """Whether it is for an estimate, in which faces of the same ten give the same levels."""

    def roll(self, dice: Dice) -> Result:
        """Make the test."""
        reading = _read_roughly if self.rough else read_face
        result = dice.read(100, ATTRIBUTES[self.attribute], reading, self.numbers, self.target, against=self.target)
        if result.outcome in _REMARKS:
            dice.remark(say(_REMARKS[result.outcome], levels=result.levels))
        return result

    def highest_face(self, levels: int) -> int:
        """The highest roll that is a plain success with at least this many levels."""
        step = self.numbers.level
        return min(self.target, (self.target // step - levels + 1) * step - 1, self.numbers.test.fumble - 1)

    def scaled(self, result: Result, points: int) -> int:
        """Points as they count after this result: more on a critical."""
        return points * self.numbers.critical_factor if result.outcome is Outcome.CRITICAL else points
