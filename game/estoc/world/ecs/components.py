"""The plain data that entities are made of. Saves hold these by class and field name, so a rename needs a migration."""

from enum import StrEnum

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import Gauge, Notes, Turn
from estoc.resolver.api.state import Component, Inventory
from estoc.world.events.event import State


class Identity(Component, tag="Identity"):
    """Who a unit is."""

    name: str
    team: str
    side: str
    kind: str
    leader: bool = False
    conjured: bool = False


class Position(Component, tag="Position"):
    """Where a unit or a thing is."""

    cell: Cell
    last_free: Cell | None = None
    """While a unit passes through an ally: the cell that it falls back to if it must halt."""


class Facing(Component, tag="Facing"):
    """Which way a unit looks."""

    direction: Direction


class Health(Component, tag="Health"):
    """Health and any other gauges of the ruleset's, and whether the unit is still in the fight."""

    gauges: dict[str, Gauge]
    state: State = "waiting"


class Weapon(Component, tag="Weapon"):
    """What is in each hand, by the ruleset's keys."""

    main: str
    off_hand: str


class Armour(Component, tag="Armour"):
    """What protects a unit, by the ruleset's keys."""

    worn: str
    shield: str


class Statuses(Component, tag="Statuses"):
    """Conditions that anyone who sees the unit can tell, each with its level."""

    levels: dict[str, int] = {}


class Memory(Component, tag="Memory"):
    """What the ruleset keeps about a unit, for the battle and for the turn."""

    notes: Notes
    turn: Turn


class Vision(Component, tag="Vision"):
    """Which sides see a unit, and where the others last saw it."""

    seen_by: tuple[str, ...] = ()
    last_seen: dict[str, Cell] = {}


class Hidden(Component, tag="Hidden"):
    """A unit in hiding: its sneak roll, and the foes that it has already crept close to."""

    sneak: int
    passed: list[str] = []


class Door(Component, tag="Door"):
    """Shut, it is a wall."""

    open: bool


class Barrel(Component, tag="Barrel"):
    """Explodes when damaged."""

    damage: int
    radius: int


class Item(Component, tag="Item"):
    """Something on the ground, by the ruleset's key."""

    key: str


class Horse(Component, tag="Horse"):
    """A horse without a rider."""


class Phase(StrEnum):
    """What the clock is waiting on."""

    OPENING = "opening"
    BETWEEN_TURNS = "between-turns"
    TURN_BEGINS = "turn-begins"
    ACTING = "acting"
    TURN_ENDS = "turn-ends"
    ROUND_ENDS = "round-ends"
    ROUND_BEGINS = "round-begins"
    OVER = "over"


class Clock(Component, tag="Clock"):
    """Whose turn it is, and who is still to play this round."""

    round: int = 0
    phase: Phase = Phase.OPENING
    active: str = ""
    queue: list[str] = []


class Footwork(Component, tag="Footwork"):
    """How the unit whose turn it is stands to each foe, by name."""

    behind: list[str] = []
    """Those that it may still back-stab."""
    followed_by: list[str] = []
    """Those that turn to keep it out of their rear."""
    steps_in_zone: dict[str, int] = {}
    looks: list[tuple[str, str]] = []
    """Watchers and the hidden units for which they have had this turn's spot roll."""


class Score(Component, tag="Score"):
    """How the objectives stand."""

    rounds_held: dict[str, int] = {}
    conceded: list[str] = []
    winner: str | None = None
    reason: str = ""


Stored = (
    Identity | Position | Facing | Health | Weapon | Armour | Statuses | Memory | Vision | Hidden
    | Inventory | Door | Barrel | Item | Horse | Clock | Footwork | Score
)  # fmt: skip
