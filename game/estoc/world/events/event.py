"""What happened, as data that is worded only when shown."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from estoc.content.maps.scenario import ThingKind
from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.cards import EventSort, Highlight, Look, Motion
from estoc.resolver.api.fighters import Gauge
from estoc.resolver.dice.rolling import Roll
from estoc.text import Text, say

State = Literal["waiting", "standing", "down", "gone"]


class Change(Struct, frozen=True, omit_defaults=True):
    """What is now true of an event's unit. Gauges and statuses are given whole, or not at all."""

    cell: Cell | None = None
    facing: Direction | None = None
    state: State | None = None
    hidden: bool | None = None
    gauges: dict[str, Gauge] | None = None
    statuses: dict[str, int] | None = None
    look: Look | None = None


class Prop(Struct, frozen=True, omit_defaults=True):
    """A door, barrel, item or horse as everyone sees it. `picture` names its art."""

    kind: ThingKind
    cell: Cell
    picture: str
    title: Text
    damage: int = 0
    radius: int = 0

    @property
    def blocks(self) -> bool:
        """Whether it is a barrel or a shut door."""
        return self.picture in ("barrel", "door-shut")


class Event(Struct, frozen=True, omit_defaults=True):
    """One thing that happened to or by `unit`, of `team`. `str()` is its line in the log.

    For a wound (`hurt`), `unit` is the victim and `other` whoever dealt it.
    """

    kind: str
    text: Text
    unit: str = ""
    other: str = ""
    team: str = ""
    rolls: tuple[Roll, ...] = ()
    motion: Motion = ""
    sort: EventSort = ""
    highlight: Highlight = ""
    incoming: int | None = None
    """The damage that the blow under way still carries, once this has happened."""
    cells: tuple[Cell, ...] = ()
    amount: int = 0
    gauge: str = ""
    change: Change | None = None
    props: tuple[Prop, ...] | None = None
    """Every thing on the board, whenever one changes."""
    minor: bool = False
    """Whether a short log can leave it out: a step, a turn of the head."""
    witnesses: tuple[str, ...] = ()
    """The sides that saw it."""
    veiled: tuple[tuple[str, str], ...] = ()
    """Witnesses that did not see one of its two units, each with that unit's name."""

    @property
    def headline(self) -> str:
        """What happened, without the dice."""
        return str(naming(self.text, self.unit, self.other))

    def __str__(self) -> str:
        return f"{self.headline} ({'; '.join(map(str, self.rolls))})" if self.rolls else self.headline

    def as_seen_by(self, side: str) -> "Event | None":
        """The event as one side witnessed it, if it did. Who else saw it is itself a secret."""
        if side not in self.witnesses:
            return None
        seen = replace(self, witnesses=(side,), veiled=())
        if (side, self.unit) in self.veiled:
            seen = replace(seen, unit="", team="", change=None, cells=())
        if (side, self.other) in self.veiled:
            seen = replace(seen, other="")
        return seen


def naming(text: Text, unit: str, other: str) -> Text:
    """Fill in `{unit}` and `{other}`. A missing name is one that the reader may not know."""
    names: dict[str, int | str | Text] = {"unit": unit or say("An unseen foe"), "other": other or say("an unseen foe")}
    return Text(text.template, text.fields | names)


def witnessed(events: Iterable[Event], side: str) -> list[Event]:
    """The events that a side saw, as it saw them."""
    return [seen for event in events if (seen := event.as_seen_by(side))]
