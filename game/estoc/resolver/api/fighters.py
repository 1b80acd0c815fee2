"""A unit as the rules see it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.cards import Look
from estoc.resolver.api.schema import Amount, Data
from estoc.resolver.api.state import C, Component, Inventory, TurnComponent

HEALTH = "health"
MOUNTED = "mounted"


class Sheet(Data, frozen=True, kw_only=True):
    """What every ruleset's unit files have in common."""

    title: str = ""
    text: str = ""
    stands_in: str = ""
    """The shared unit that takes its place under the other rulesets."""
    cost: Amount = 0
    """Its price in the army builder, without gear. A unit that costs nothing cannot be hired."""
    look: Look = Look()


S_co = TypeVar("S_co", bound=Sheet, covariant=True)
S = TypeVar("S", bound=Sheet)


class Gauge(NamedTuple):
    """Points that go down and up: health, resolve, a ring's charges."""

    left: int
    full: int


class Kit(NamedTuple):
    """How a unit starts. Gear is named by keys that only the ruleset reads; "" is none."""

    gauges: Mapping[str, Gauge]
    weapon: str = ""
    off_hand: str = ""
    armour: str = ""
    shield: str = ""
    items: Mapping[str, int] = {}
    """What its `Inventory` starts with."""


class Turn(TurnComponent, tag="turn"):
    """What a unit has done since its turn began. The ruleset keeps it."""

    walked: int = msgspec.field(name="walked", default=0)
    actions: int = msgspec.field(name="actions", default=0)


class Fighter(Protocol[S_co]):
    """A live unit. A ruleset writes to `turn`, `inventory` and its own components; the rest changes by the `Field`."""

    @property
    def name(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def sheet(self) -> S_co: ...
    @property
    def cell(self) -> Cell: ...
    @property
    def facing(self) -> Direction: ...
    @property
    def standing(self) -> bool: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def gauges(self) -> Mapping[str, Gauge]: ...
    @property
    def statuses(self) -> Mapping[str, int]: ...
    @property
    def weapon(self) -> str: ...
    @property
    def off_hand(self) -> str: ...
    @property
    def armour(self) -> str: ...
    @property
    def shield(self) -> str: ...
    @property
    def turn(self) -> Turn: ...
    @property
    def inventory(self) -> Inventory: ...
    def get(self, kind: type[C]) -> C:
        """Its component of one of the types in `Ruleset.components`."""


@dataclass
class StandIn(Generic[S]):
    """A fresh fighter outside any battle, for an odds case or a sheet in a menu."""

    sheet: S
    gauges: Mapping[str, Gauge]
    weapon: str = ""
    off_hand: str = ""
    armour: str = ""
    shield: str = ""
    inventory: Inventory = field(default_factory=Inventory)
    name: str = ""
    side: str = ""
    cell: Cell = (0, 0)
    facing: Direction = Direction.N
    standing: bool = True
    hidden: bool = False
    statuses: dict[str, int] = field(default_factory=dict)
    turn: Turn = field(default_factory=Turn)
    components: dict[type[Component], Any] = field(default_factory=dict)

    def get(self, kind: type[C]) -> C:
        component: C = self.components.setdefault(kind, kind())
        return component
