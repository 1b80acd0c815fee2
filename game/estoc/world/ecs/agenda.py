"""Pending work. A processor cannot pause, so what it has left to do waits on a stack."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from estoc.grid.cells import Cell
from estoc.resolver.api.cards import QuestionSort, Slot
from estoc.resolver.api.options import Ask, Exchange, Option
from estoc.resolver.api.topics import DEFENCE
from estoc.text import Text
from estoc.world.ecs.unit import Unit


@dataclass(slots=True, unsafe_hash=True)
class Decision:
    """Who must choose, and among what. It is not frozen only because that makes it several times slower to build."""

    team: str
    unit: str
    options: Sequence[Option]
    topic: str
    """`turn` for a unit's own turn; otherwise the kind of question, such as `defence` or `free-attack`."""
    prompt: Text
    other: str = ""
    """The attacker or target that the question is about, if the team sees it."""
    sort: QuestionSort = ""
    slots: Callable[[], Sequence[Slot]] | None = field(default=None, compare=False)
    """Every verb that the unit could ever choose under this topic, in an order that holds all battle."""

    @property
    def defending(self) -> bool:
        """Whether the wounds in its options' odds are suffered, and not dealt."""
        return self.topic == DEFENCE or self.sort in ("intervention", "own-wound")


@dataclass(slots=True)
class RunningExchange:
    """An exchange under way, its last question, and the answer to send it."""

    exchange: Exchange[object]
    answer: Option | None = None
    asked: Ask | None = None


@dataclass(slots=True)
class Walk:
    """A move under way."""

    mover: Unit
    ahead: list[Cell]
    cleared: bool = False
    """Whether the zones that the next step leaves have been checked."""
    stepped: bool = False
    """Whether a step has been taken that the other systems have yet to answer."""
    halted: Text | None = None
    """Why it must stop short, once it must."""
    left_zones: list[str] = field(default_factory=list)
    """The foes in whose zones the step began."""


Task = RunningExchange | Walk
