"""Dice as the rules write them: `2d6+1`."""

import re

from estoc.text import tr

MOST_DICE = 20
MOST_SIDES = 100
MOST_BONUS = 1000
ROUGH_TOTALS = 8
_NOTATION = re.compile(r"(?:(\d{0,4})d(\d{1,4}))?((?:^|[+-])\d{1,6})?")


class Throw:
    """So many dice of so many sides, plus a flat bonus. With no dice it is only the bonus.

    A `rough` throw falls like any other, but its odds are estimated from `ROUGH_TOTALS` typical totals.
    """

    __slots__ = ("_hash", "bonus", "count", "rough", "sides")

    def __init__(self, count: int = 0, sides: int = 0, bonus: int = 0, *, rough: bool = False) -> None:
        self.count, self.sides, self.bonus, self.rough = count, sides, bonus, rough
        self._hash = hash((count, sides, bonus))

    @classmethod
    def parse(cls, notation: object) -> "Throw":
        """Read `d6`, `2d6+1` or a plain number."""
        if isinstance(notation, Throw):
            return notation
        text = "".join(str(notation).split()).lower().replace("−", "-")
        match = _NOTATION.fullmatch(text) if text and isinstance(notation, str | int) else None
        if not match:
            raise ValueError(
                tr('"{notation}" is not a throw of dice. Write it like "d6", "2d6+1" or "3".', notation=str(notation))
            )
        count, sides, bonus = int(match[1] or bool(match[2])), int(match[2] or 0), int(match[3] or 0)
        if count > MOST_DICE or sides > MOST_SIDES or abs(bonus) > MOST_BONUS or (count and not sides):
            raise ValueError(
                tr(
                    '"{notation}" is past the limit of {most_dice} dice of 1 to {most_sides} sides, plus {most_bonus}.',
                    notation=str(notation),
                    most_dice=MOST_DICE,
                    most_sides=MOST_SIDES,
                    most_bonus=MOST_BONUS,
                )
            )
        return cls(count, sides, bonus)

    def plus(self, bonus: int = 0, *, sides: int = 0) -> "Throw":
        """The same dice with a further bonus, or grown by some sides."""
        return Throw(self.count, max(1, self.sides + sides), self.bonus + bonus, rough=self.rough)

    def times(self, factor: int) -> "Throw":
        """This many times the dice. The bonus counts once."""
        return Throw(self.count * factor, self.sides, self.bonus, rough=self.rough)

    def repeated(self, count: int) -> "Throw":
        """The whole throw this many times over, bonus and all."""
        return Throw(self.count * count, self.sides, self.bonus * count, rough=self.rough)

    @property
    def highest(self) -> int:
        """The total when every die shows its highest face."""
        return self.count * self.sides + self.bonus

    @property
    def totals(self) -> int:
        """How many different totals it can give."""
        return self.count * (self.sides - 1) + 1

    @property
    def mean(self) -> float:
        """The average total."""
        return self.count * (self.sides + 1) / 2 + self.bonus

    def __str__(self) -> str:
        if not self.count:
            return str(self.bonus)
        return f"{self.count if self.count > 1 else ''}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"

    def __repr__(self) -> str:
        return f"Throw({self})"

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Throw) and (
            (self.count, self.sides, self.bonus, self.rough) == (other.count, other.sides, other.bonus, other.rough)
        )
