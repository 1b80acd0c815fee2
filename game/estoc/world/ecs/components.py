"""The board's components. Saves hold each by its `tag` and its fields' `name`s, so Python names may change."""

from collections.abc import Container
from typing import Literal

from msgspec import field

from estoc.content.maps.objectives import Objective
from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import Gauge, Turn
from estoc.resolver.api.state import Component, Inventory
from estoc.world.events.event import State

# Every unit has these, with an `Inventory`, a `Turn` and its ruleset's own.


class Identity(Component, tag="identity"):
    """Who a unit is."""

    name: str = field(name="name")
    team: str = field(name="team")
    side: str = field(name="side")
    kind: str = field(name="kind")
    conjured: bool = field(name="conjured", default=False)


class Position(Component, tag="position"):
    """Where a unit or a thing is."""

    cell: Cell = field(name="cell")
    last_free: Cell | None = field(name="last_free", default=None)
    """While a unit passes through an ally: the cell that it falls back to if it must halt."""


class Orientation(Component, tag="orientation"):
    """Which way a unit faces."""

    facing: Direction = field(name="facing")


class Health(Component, tag="health"):
    """Health and any other gauges of the ruleset's, and whether the unit is still in the fight."""

    gauges: dict[str, Gauge] = field(name="gauges")
    state: State = field(name="state", default="waiting")


class Equipment(Component, tag="equipment"):
    """What a unit wields and wears, by the ruleset's keys."""

    weapon: str = field(name="weapon", default="")
    off_hand: str = field(name="off_hand", default="")
    armour: str = field(name="armour", default="")
    shield: str = field(name="shield", default="")


class Statuses(Component, tag="statuses"):
    """Conditions that anyone who sees the unit can tell, each with its level."""

    levels: dict[str, int] = field(name="levels", default={})


class Vision(Component, tag="vision"):
    """Which sides see a unit, and where the others last saw it."""

    seen_by: tuple[str, ...] = field(name="seen_by", default=())
    last_seen: dict[str, Cell] = field(name="last_seen", default={})


# Only some units have these.


class Leader(Component, tag="leader"):
    """The unit that an assassination must take down."""


class Arrival(Component, tag="arrival"):
    """A unit that has yet to come onto the board, and the round in which it does."""

    round: int = field(name="round")
    hidden: bool = field(name="hidden", default=False)
    captive: bool = field(name="captive", default=False)


class Reserve(Component, tag="reserve"):
    """A unit that arrives only when a trigger says so."""


class Hero(Component, tag="hero"):
    """A unit whose fall loses the battle."""


class Alarm(Component, tag="alarm"):
    """A unit that has heard something: where the computer sends it to search, and until which round."""

    cell: Cell = field(name="cell")
    until: int = field(name="until")


class Post(Component, tag="post"):
    """A sentry's orders under the computer: the cells that it walks between, and which way a guard faces."""

    patrol: tuple[Cell, ...] = field(name="patrol")
    facing: Direction | None = field(name="facing", default=None)


class Hiding(Component, tag="hiding"):
    """A hidden unit's sneak roll, and the foes that it has already crept close to."""

    sneak: int = field(name="sneak")
    passed: list[str] = field(name="passed", default=[])

    def forget_unseen(self, seen: Container[str]) -> None:
        self.passed = [name for name in self.passed if name in seen]


# A thing has a `Position` and one of these.


class Door(Component, tag="door"):
    """A door, which counts as a wall while it is shut."""

    open: bool = field(name="open")
    locked: bool = field(name="locked", default=False)
    key: str = field(name="key", default="")


class Barrel(Component, tag="barrel"):
    """A barrel, which explodes when damaged."""

    damage: int = field(name="damage")
    radius: int = field(name="radius")


class Item(Component, tag="item"):
    """Something on the ground, by the key that it has in an `Inventory`."""

    key: str = field(name="key")


class Horse(Component, tag="horse"):
    """A horse without a rider."""


# A trigger has only this.


class TriggerState(Component, tag="trigger"):
    """How one of the map's triggers stands. `number` is its place among them."""

    number: int = field(name="number")
    fired: int = field(name="fired", default=0)
    shown_to: tuple[str, ...] = field(name="shown_to", default=())
    """The teams that now have its task."""


# One entity, the battle itself, has these.


Phase = Literal["opening", "between-turns", "turn-begins", "acting", "turn-ends", "round-ends", "round-begins", "over"]
"""What the clock is waiting on. Every system reads it at every tick, where an enum's members would be slow."""


class Clock(Component, tag="clock"):
    """Whose turn it is, and who is still to play this round."""

    round: int = field(name="round", default=0)
    phase: Phase = field(name="phase", default="opening")
    active: str = field(name="active", default="")
    queue: list[str] = field(name="queue", default=[])
    first_side: str = field(name="first_side", default="")
    """When sides play in blocks, the one that started the first round."""
    imagined_by: str = field(name="imagined_by", default="")
    """In a look-ahead, the side whose knowledge it holds."""

    def forget_unseen(self, seen: Container[str]) -> None:
        self.queue = [name for name in self.queue if name in seen]
        if self.active and self.active not in seen:
            self.active, self.phase = "", "between-turns"


class Footwork(Component, tag="footwork"):
    """How the unit whose turn it is stands to each foe, by name."""

    behind: list[str] = field(name="behind", default=[])
    """The foes that it may still back-stab."""
    followed_by: list[str] = field(name="followed_by", default=[])
    """The foes that turn to keep it out of their rear."""
    steps_in_zone: dict[str, int] = field(name="steps_in_zone", default={})
    spot_rolls: list[tuple[str, str]] = field(name="spot_rolls", default=[])
    """Watchers, and the hidden units for which they have had this turn's spot roll."""

    def forget_unseen(self, seen: Container[str]) -> None:
        self.behind = [name for name in self.behind if name in seen]
        self.followed_by = [name for name in self.followed_by if name in seen]
        self.steps_in_zone = {name: steps for name, steps in self.steps_in_zone.items() if name in seen}
        self.spot_rolls = [(watcher, sneak) for watcher, sneak in self.spot_rolls if watcher in seen and sneak in seen]


class Score(Component, tag="score"):
    """How the objectives stand."""

    rounds_held: dict[str, int] = field(name="rounds_held", default={})
    conceded: list[str] = field(name="conceded", default=[])
    winner: str | None = field(name="winner", default=None)
    reason: str = field(name="reason", default="")
    goals: dict[str, Objective] = field(name="goals", default={})
    """The objectives that triggers have given, by team."""
    centre_rounds: dict[str, int] = field(name="centre_rounds", default={})
    """For the tie-break: in how many rounds each side ended nearest the centre."""


class Flags(Component, tag="flags"):
    """The numbers that triggers set and read."""

    values: dict[str, int] = field(name="values", default={})


class Ground(Component, tag="ground"):
    """The tile layers that do not count now, and the traps that each side has seen fire."""

    hidden_layers: tuple[str, ...] = field(name="hidden_layers", default=())
    known_traps: dict[str, tuple[Cell, ...]] = field(name="known_traps", default={})


BOARD_COMPONENTS: tuple[type[Component], ...] = (
    *(Identity, Position, Orientation, Health, Equipment, Statuses, Vision, Inventory, Turn),
    *(Leader, Arrival, Reserve, Hero, Alarm, Post, Hiding, Door, Barrel, Item, Horse, TriggerState),
    *(Clock, Footwork, Score, Flags, Ground),
)
