"""Random choices that a seed repeats on every machine."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Uses only `Random.random`, the one method whose results Python promises to keep between versions."""

    def __init__(self, *seed: object) -> None:
        self.fraction = Random(" ".join(map(str, seed))).random

    def happens(self, share: float) -> bool:
        """True this share of the time."""
        return self.fraction() < share

    def between(self, least: int, most: int) -> int:
        """A whole number, with both ends included."""
        return least + int(self.fraction() * (most - least + 1))

    def pick(self, choices: Sequence[T]) -> T:
        """One of these."""
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        """The same things in a new order."""
        return sorted(things, key=lambda _: self.fraction())
