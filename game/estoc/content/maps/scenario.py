"""A map as the game plays it: plain, checked data that a save can carry."""

from typing import Literal

from msgspec import Struct, field

from estoc.content.maps.scenery import Scenery
from estoc.grid.cells import Cell, Direction

ObjectiveKind = Literal["rout", "hold", "escape", "assassinate"]
ThingKind = Literal["door", "barrel", "item", "horse"]


class Placement(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A unit as the designer placed it."""

    name: str = field(name="name")
    team: str = field(name="team")
    unit: str = field(name="unit")
    cell: Cell = field(name="cell")
    facing: Direction = field(name="facing", default=Direction.N)
    hidden: bool = field(name="hidden", default=False)
    leader: bool = field(name="leader", default=False)
    arrives: int = field(name="arrives", default=1)
    """The round in which it enters the board."""
    patrol: tuple[Cell, ...] = field(name="patrol", default=())
    """The points that it walks between, in a loop, under the AI and until it sees a foe."""
    guard: bool = field(name="guard", default=False)
    """Whether it keeps its post under the AI until it sees a foe."""
    sheets: dict[str, dict[str, object]] = field(name="sheets", default={})
    """For each ruleset, values that replace those on its sheet."""


class Thing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A door, barrel, item or horse."""

    kind: ThingKind = field(name="kind")
    cell: Cell = field(name="cell")
    open: bool = field(name="open", default=False)
    item: str = field(name="item", default="")
    damage: int = field(name="damage", default=0)
    radius: int = field(name="radius", default=0)
    """A barrel's blast. Zero, for this or `damage`, means the figure in the board's rules."""


class Zone(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Cells to hold, escape by or deploy in. Without a team it serves every team."""

    name: str = field(name="name")
    purpose: Literal["hold", "escape", "deploy"] = field(name="purpose")
    cells: tuple[Cell, ...] = field(name="cells")
    team: str = field(name="team", default="")


class Hint(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Advice shown from a round on, pinned to a cell. Without a team it is for every team."""

    text: str = field(name="text")
    cell: Cell = field(name="cell")
    round: int = field(name="round", default=1)
    team: str = field(name="team", default="")


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    """How a team wins, besides routing its foes. `count` is rounds to hold, or units to bring out."""

    kind: ObjectiveKind = field(name="kind", default="rout")
    count: int = field(name="count", default=1)


class Team(Struct, frozen=True, forbid_unknown_fields=True):
    """Teams with the same `side` are allies. A team without allies is its own side, under its own name."""

    name: str = field(name="name")
    side: str = field(name="side")
    objective: Objective = field(name="objective", default=Objective())


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One map. `terrain` and `storeys` are rows from the top; no `storeys` means level ground."""

    title: str = field(name="title", default="")
    briefing: str = field(name="briefing", default="")
    ruleset: str = field(name="ruleset")
    fog: bool = field(name="fog", default=False)
    round_limit: int = field(name="round_limit")
    limit_winner: str = field(name="limit_winner", default="")
    """The team that wins when the rounds run out. Without one it is a draw."""
    terrain: tuple[tuple[str, ...], ...] = field(name="terrain")
    storeys: tuple[tuple[int, ...], ...] = field(name="storeys", default=())
    teams: tuple[Team, ...] = field(name="teams")
    units: tuple[Placement, ...] = field(name="units")
    things: tuple[Thing, ...] = field(name="things", default=())
    zones: tuple[Zone, ...] = field(name="zones", default=())
    hints: tuple[Hint, ...] = field(name="hints", default=())
    scenery: Scenery | None = field(name="scenery", default=None)
