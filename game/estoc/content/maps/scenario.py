"""A map as the game plays it: plain, checked data that a save can carry."""

from typing import Literal

from msgspec import Struct

from estoc.content.maps.scenery import Scenery
from estoc.grid.cells import Cell, Direction

ObjectiveKind = Literal["rout", "hold", "escape", "assassinate"]
ThingKind = Literal["door", "barrel", "item", "horse"]


class Placement(Struct, frozen=True, omit_defaults=True):
    """A unit as the designer placed it."""

    name: str
    team: str
    unit: str
    cell: Cell
    facing: Direction = Direction.N
    hidden: bool = False
    leader: bool = False
    arrives: int = 1
    """The round in which it enters the board."""
    patrol: tuple[Cell, ...] = ()
    """The points that it walks between, in a loop, under the AI and until it sees a foe."""
    guard: bool = False
    """Whether it keeps its post under the AI until it sees a foe."""
    sheets: dict[str, dict[str, object]] = {}
    """For each ruleset, values that replace those on its sheet."""


class Thing(Struct, frozen=True, omit_defaults=True):
    """A door, barrel, item or horse."""

    kind: ThingKind
    cell: Cell
    open: bool = False
    item: str = ""
    damage: int = 0
    radius: int = 0
    """A barrel's blast. Zero, for this or `damage`, means the figure in the board's rules."""


class Zone(Struct, frozen=True, omit_defaults=True):
    """Cells to hold, escape by or deploy in. Without a team it serves every team."""

    name: str
    purpose: Literal["hold", "escape", "deploy"]
    cells: tuple[Cell, ...]
    team: str = ""


class Hint(Struct, frozen=True, omit_defaults=True):
    """Advice shown from a round on, pinned to a cell. Without a team it is for every team."""

    text: str
    cell: Cell
    round: int = 1
    team: str = ""


class Objective(Struct, frozen=True):
    """How a team wins, besides routing its foes. `count` is rounds to hold, or units to bring out."""

    kind: ObjectiveKind = "rout"
    count: int = 1


class Team(Struct, frozen=True):
    """Teams with the same `side` are allies. A team without allies is its own side, under its own name."""

    name: str
    side: str
    objective: Objective = Objective()


class Scenario(Struct, frozen=True, kw_only=True):
    """One map. `terrain` and `storeys` are rows from the top; no `storeys` means level ground."""

    title: str = ""
    briefing: str = ""
    ruleset: str
    fog: bool = False
    round_limit: int
    limit_winner: str = ""
    """The team that wins when the rounds run out. Without one it is a draw."""
    terrain: tuple[tuple[str, ...], ...]
    storeys: tuple[tuple[int, ...], ...] = ()
    teams: tuple[Team, ...]
    units: tuple[Placement, ...]
    things: tuple[Thing, ...] = ()
    zones: tuple[Zone, ...] = ()
    hints: tuple[Hint, ...] = ()
    scenery: Scenery | None = None
