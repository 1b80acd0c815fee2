"""The dice that every rule is written against, and the seeded dice that battles are played with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Concatenate, Literal, ParamSpec, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from estoc.errors import UsageError
from estoc.resolver.dice.throws import Throw
from estoc.text import Text, phrase, say, tr

T = TypeVar("T", bound=Hashable)
P = ParamSpec("P")
_WORD = (1 << 64) - 1

Needs = Literal["", "at-most", "at-least"]
"""Which side of its target a die must fall on. Rolls in older saves do not say."""
_WITH_A_TARGET = {
    "": phrase("{label} {dice}: {total}, target {target}"),
    "at-most": phrase("{label} {dice}: {total}, needs {target} or less"),
    "at-least": phrase("{label} {dice}: {total}, needs {target} or more"),
}


class Roll(Struct, frozen=True, array_like=True, omit_defaults=True, forbid_unknown_fields=True):
    """One throw, as the log shows it."""

    label: str
    dice: str
    total: int
    against: int | None = None
    faces: tuple[int, ...] = ()
    needs: Needs = ""
    remark: str | Text = ""
    """A `phrase` or a `Text` for what the number alone does not tell, such as a fumble."""
    target_sum: Text | None = None
    """How the target adds up, if it has several terms."""

    def __str__(self) -> str:
        shown = str(self.total) if len(self.faces) < 2 else f"{self.total} ({', '.join(map(str, self.faces))})"
        fields: dict[str, int | str | Text] = {"label": say(self.label), "dice": self.dice, "total": shown}
        if self.against is None:
            line = tr("{label} {dice}: {total}", **fields)
        else:
            line = tr(_WITH_A_TARGET[self.needs], target=self.against, **fields)
        if self.target_sum:
            line = tr("{roll} ({sum})", roll=line, sum=self.target_sum)
        remark = say(self.remark) if isinstance(self.remark, str) else self.remark
        return tr("{roll}, {remark}", roll=line, remark=remark) if self.remark else line


class Dice(ABC):
    """A source of chance. A label is a `phrase` that says in the log what the roll was for."""

    @abstractmethod
    def throw(self, throw: Throw, label: str) -> int:
        """The total of some dice and their bonus."""

    @abstractmethod
    def read(
        self,
        sides: int,
        label: str,
        reading: Callable[..., T],
        *facts: Hashable,
        against: int | None = None,
        needs: Needs = "at-most",
    ) -> T:
        """Roll one die and return `reading(face, *facts)`, so that exact odds can group the faces that read alike.

        The reading is a pure, lasting function (not a lambda made on the spot), since it keys a cache.
        """

    @abstractmethod
    def stage(self, rule: "Callable[Concatenate[Dice, P], T]", /, *facts: P.args, **named: P.kwargs) -> T:
        """Play `rule(dice, *facts)`, a pure rule of hashable facts whose exact odds are worked out once and merged."""

    def end_with(self, rule: "Callable[Concatenate[Dice, P], T]", /, *facts: P.args, **named: P.kwargs) -> T:
        """A stage whose result is returned as it is, so that exact odds can take its outcomes all at once."""
        return self.stage(rule, *facts, **named)

    def roll(self, sides: int, label: str) -> int:
        """The face of one die."""
        return self.throw(Throw(1, sides), label)

    def peek(self) -> list[Roll]:
        """The rolls that no event has yet shown, so that its words can add them up."""
        rolls = self.cover()
        self.uncover(rolls)
        return rolls

    def remark(self, words: str | Text) -> None:
        """Add a few words to the last roll in the log, such as "a fumble"."""
        return

    def cover(self) -> list[Roll]:
        """Keep the rolls that no event has yet shown out of the log, while someone chooses without seeing them."""
        return []

    def uncover(self, rolls: list[Roll]) -> None:
        """Let the next event show the rolls that `cover` kept back."""
        return


class RolledDice(Dice):
    """Dice that fall one way. Each roll waits in the tray until an event shows it."""

    def __init__(self) -> None:
        self.tray: list[Roll] = []

    @abstractmethod
    def face(self, sides: int) -> int:
        """The next die's face."""

    def throw(self, throw: Throw, label: str) -> int:
        faces = tuple(self.face(throw.sides) for _ in range(throw.count))
        total = sum(faces) + throw.bonus
        if faces:
            self.tray.append(Roll(label, str(throw), total, None, faces))
        return total

    def read(
        self,
        sides: int,
        label: str,
        reading: Callable[..., T],
        *facts: Hashable,
        against: int | None = None,
        needs: Needs = "at-most",
    ) -> T:
        face = self.face(sides)
        self.tray.append(Roll(label, f"d{sides}", face, against, (), "" if against is None else needs))
        return reading(face, *facts)

    def stage(self, rule: Callable[Concatenate[Dice, P], T], /, *facts: P.args, **named: P.kwargs) -> T:
        return rule(self, *facts, **named)

    def remark(self, words: str | Text) -> None:
        self.tray[-1] = replace(self.tray[-1], remark=words)

    def cover(self) -> list[Roll]:
        covered = self.tray.copy()
        self.tray.clear()
        return covered

    def uncover(self, rolls: list[Roll]) -> None:
        self.tray += rolls


class SeededDice(RolledDice):
    """SplitMix64: its whole state is one integer, and it falls the same on every machine and Python."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.state = seed & _WORD
        self.script: list[int] = []
        """Faces that a test wants shown first."""

    def face(self, sides: int) -> int:
        if self.script:
            if not 1 <= self.script[0] <= sides:
                raise UsageError(f"The scripted face {self.script[0]} cannot come up on a d{sides}.")
            return self.script.pop(0)
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _WORD
        return ((mixed ^ mixed >> 31) * sides >> 64) + 1
