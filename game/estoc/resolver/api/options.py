"""What a player may choose, and how a rule asks."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from estoc.grid.cells import Cell
from estoc.resolver.api.cards import QuestionSort, Slot, Sum
from estoc.resolver.api.fighters import HEALTH, Fighter
from estoc.resolver.api.odds import Blow, Odds, Stake, Swing, attack_loss, attack_odds, defence_loss, defence_odds
from estoc.text import Text

T = TypeVar("T")


@dataclass(slots=True, eq=False, repr=False)
class Option:
    """One verb with at most one target: a unit, a cell or a word. `str()` is its notation.

    Whatever takes work is a function, called only by whoever wants it and only while the decision stands.
    """

    verb: str
    unit: str = ""
    cell: Cell | None = None
    word: str = ""
    via: tuple[Cell, ...] = ()
    act: "Callable[[], Exchange[object] | None] | None" = None
    """For an action: carries it out. It may be an exchange or, if it asks nothing, a plain function."""
    reckon: Callable[[], Odds] | None = None
    weigh: float | Callable[[], float] = 0.0
    title: Text | None = None
    """Shown in place of the verb's own title."""
    detail: Callable[[], Text | str] | None = None
    """A few words or dice under the title."""
    sums: Callable[[], Sequence[Sum]] | None = None
    cost: Callable[[], Text | None] | None = None
    """What choosing it gives up for later, such as a parry or a charge. None if it gives up nothing."""
    tips: Callable[[], Sequence[Text]] | None = None
    """For an attack: what would raise its odds."""
    risk: Callable[[], Odds] | None = None
    """For a contest: the blow that the chooser takes if it loses."""
    outclassed: Callable[[], bool] | None = None
    """Whether another answer is at least as good in every way, so that this one is no reason to ask."""
    area: Sequence[Cell] = ()
    gauge: str = HEALTH
    """For an attack: the gauge that it takes points from."""
    extra_movement: int = 0
    """The cells that it adds to this turn's movement, as a sprint does."""

    def odds(self) -> Odds | None:
        """Its odds, if dice decide it."""
        return self.reckon() if self.reckon else None

    def worth(self) -> float:
        """What it gains the chooser over doing nothing, where taking all of a foe's health is 1."""
        if callable(self.weigh):
            self.weigh = self.weigh()
        return self.weigh

    def __str__(self) -> str:
        target = f"{self.cell[0]},{self.cell[1]}" if self.cell else self.unit or self.word
        if self.via:
            target += " via " + " ".join(f"{x},{y}" for x, y in self.via)
        return f"{self.verb} {target}" if target else self.verb

    def __repr__(self) -> str:
        return f"<Option {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Option) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


PASS = Option("pass")


class Ask(NamedTuple):
    """A question for a fighter's player. The prompt may name `{unit}` (the fighter) and `{other}`."""

    fighter: Fighter[Any]
    topic: str
    """The kind of question: `defence`, `counter`, `spot`... Standing orders are given by topic."""
    prompt: Text
    options: Sequence[Option]
    other: Fighter[Any] | None = None
    sort: QuestionSort = ""
    slots: Callable[[], Sequence[Slot]] | None = None
    """Every verb with which this unit could ever answer the topic, in a fixed order."""


Exchange = Generator[Ask, Option, T]
"""Straight-line rules that pause for a player: `choice = yield Ask(...)`."""


def choose(ask: Ask) -> Exchange[Option]:
    """Ask, but only if there is a choice."""
    if len(ask.options) == 1:
        return ask.options[0]
    return (yield ask)


def perform(act: Callable[[], Exchange[object] | None] | None) -> Exchange[object]:
    """Carry out an action or a hook, whether it is an exchange or a plain function."""
    exchange = act() if act else None
    return (yield from exchange) if exchange else None


def attack_option(
    verb: str,
    target: Fighter[Any],
    blow: Callable[[], Blow[Any]],
    act: Callable[[], Exchange[object]],
    gauge: str = HEALTH,
) -> Option:
    """An attack, with its odds and worth drawn from its blow."""
    return Option(
        str(verb),
        target.name,
        act=act,
        reckon=lambda: attack_odds(blow(), Stake.of(target, gauge)),
        weigh=lambda: attack_loss(blow(), Stake.of(target, gauge)),
        gauge=gauge,
    )


def defence_options(blow: Blow[Swing], swing: Swing, stake: Stake) -> list[Option]:
    """An option for each defence, with its odds given the dice already shown. Its worth is minus the loss."""

    def gain(defence: str) -> float:
        return -defence_loss(blow, swing, defence, stake)

    return [
        Option(defence, reckon=partial(defence_odds, blow, swing, defence, stake), weigh=partial(gain, defence))
        for defence in blow.defences(swing)
    ]
