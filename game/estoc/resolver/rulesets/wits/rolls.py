"""The test that everything rests on: d100 at or under a target, counted in levels."""

from typing import NamedTuple

from estoc.resolver.common.percentile import Outcome
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits.data import Attribute, Numbers
from estoc.text import phrase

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


class Check(NamedTuple):
    """A test waiting to be rolled."""

    numbers: Numbers
    attribute: Attribute
    target: int

    def roll(self, dice: Dice) -> Result:
        """Make the test."""
        return dice.read(100, ATTRIBUTES[self.attribute], read_face, self.numbers, self.target, against=self.target)

    def scaled(self, result: Result, points: int) -> int:
        """Points as they count after this result: more on a critical."""
        return points * self.numbers.critical_factor if result.outcome is Outcome.CRITICAL else points
