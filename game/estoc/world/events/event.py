"""What happened, as data that is worded only when shown."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from estoc.content.maps.scenario import ThingKind
from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.cards import EventSort, Highlight, Look, Motion
from estoc.resolver.api.fighters import Gauge
from estoc.resolver.dice.rolling import Roll
from estoc.text import Text, say, tr, unit_name

State = Literal["waiting", "standing", "captive", "down", "gone"]
_DESIGNERS_FIELDS = ("words", "task", "label", "item")
"""The fields of a text that hold a designer's own words, in which braces mean nothing."""
_UNSEEN_UNIT, _UNSEEN_OTHER = say("An unseen foe"), say("an unseen foe")


class Change(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """What has changed about an event's unit. A status at level 0 has ended."""

    cell: Cell | None = field(name="cell", default=None)
    facing: Direction | None = field(name="facing", default=None)
    state: State | None = field(name="state", default=None)
    hidden: bool | None = field(name="hidden", default=None)
    gauges: dict[str, Gauge] | None = field(name="gauges", default=None)
    statuses: dict[str, int] | None = field(name="statuses", default=None)
    look: Look | None = field(name="look", default=None)
    alarmed: bool | None = field(name="alarmed", default=None)
    whole: bool = field(name="whole", default=False)
    """Whether it describes all of the unit, as for a side that has just caught sight of it."""


class Prop(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A door, barrel, item or horse as everyone sees it. `picture` names its art."""

    kind: ThingKind = field(name="kind")
    cell: Cell = field(name="cell")
    picture: str = field(name="picture")
    title: Text = field(name="title")
    damage: int = field(name="damage", default=0)
    radius: int = field(name="radius", default=0)
    locked: bool = field(name="locked", default=False)
    key: str = field(name="key", default="")
    """The item that opens a locked door. Without one, only a trigger does."""
    quest_items: tuple[str, ...] = field(name="quest_items", default=())
    """Those in a pile of items, by name."""

    @property
    def blocks(self) -> bool:
        """Whether it is a barrel or a shut door."""
        return self.picture in ("barrel", "door-shut", "door-locked")


def in_drawing_order(props: Iterable[Prop]) -> tuple[Prop, ...]:
    """Doors, then barrels, items and horses, each by cell."""
    kinds = get_args(ThingKind)
    return tuple(sorted(props, key=lambda prop: (kinds.index(prop.kind), prop.cell)))


class Event(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """One thing that happened to or by `unit`, of `team`. `str()` is its line in the log.

    For a wound (`hurt`), `unit` is the victim and `other` whoever dealt it.
    """

    kind: str = field(name="kind")
    text: Text = field(name="text")
    unit: str = field(name="unit", default="")
    other: str = field(name="other", default="")
    team: str = field(name="team", default="")
    rolls: tuple[Roll, ...] = field(name="rolls", default=())
    motion: Motion = field(name="motion", default="")
    sort: EventSort = field(name="sort", default="")
    highlight: Highlight = field(name="highlight", default="")
    incoming: int | None = field(name="incoming", default=None)
    """The damage that the blow under way still carries, once this has happened."""
    cells: tuple[Cell, ...] = field(name="cells", default=())
    amount: int = field(name="amount", default=0)
    gauge: str = field(name="gauge", default="")
    change: Change | None = field(name="change", default=None)
    props: tuple[Prop, ...] = field(name="props", default=())
    """For `things`: all that is now on `cells`."""
    hidden_layers: tuple[str, ...] = field(name="hidden_layers", default=())
    """For `ground`: the tile layers that are now hidden."""
    minor: bool = field(name="minor", default=False)
    """Whether a short log can leave it out: a step, a turn of the head."""
    witnesses: tuple[str, ...] = field(name="witnesses", default=())
    """The sides that saw it."""
    veiled: tuple[tuple[str, str], ...] = field(name="veiled", default=())
    """Witnesses that did not see one of its two units, each with that unit's name."""

    @property
    def headline(self) -> str:
        """What happened, without the dice."""
        return str(naming(self.text, self.unit, self.other))

    @property
    def words(self) -> str:
        """For `say` and `answer`, the words alone."""
        return str(self.text.fields.get("words", ""))

    def __str__(self) -> str:
        return f"{self.headline} ({tr('; ').join(map(str, self.rolls))})" if self.rolls else self.headline

    def as_seen_by(self, side: str) -> "Event | None":
        """The event as one side witnessed it, if it did. Who else saw it is itself a secret."""
        if side not in self.witnesses:
            return None
        seen = replace(self, witnesses=(side,), veiled=())
        if not self.veiled:
            return seen
        if (side, self.unit) in self.veiled:
            seen = replace(seen, unit="", team="", change=None, cells=())
        if (side, self.other) in self.veiled:
            seen = replace(seen, other="")
        return seen


def naming(text: Text, unit: str, other: str) -> Text:
    """Fill in `{unit}` and `{other}`. A missing name is one that the reader may not know."""
    return _with_names(text, {"unit": unit_name(unit) or _UNSEEN_UNIT, "other": unit_name(other) or _UNSEEN_OTHER})


def _with_names(text: Text, names: dict[str, str | Text]) -> Text:
    fields = text.fields | names
    for key, each in text.fields.items():
        if isinstance(each, Text) and key not in names and key not in _DESIGNERS_FIELDS:
            fields[key] = _with_names(each, names)
    return Text(text.template, fields)


def witnessed(events: Iterable[Event], side: str) -> list[Event]:
    """The events that a side saw, as it saw them."""
    return [seen for event in events if (seen := event.as_seen_by(side))]
