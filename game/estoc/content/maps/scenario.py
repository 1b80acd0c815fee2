"""A map as the game plays it: plain, checked data that a save can carry."""

from typing import Literal, TypeVar

from msgspec import Struct, field

from estoc.content.maps.ground_layers import GroundLayer
from estoc.content.maps.objectives import Objective, TieBreak
from estoc.content.maps.scenery import Scenery
from estoc.content.maps.triggers import Trigger
from estoc.grid.cells import Cell, Direction

C = TypeVar("C")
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
    reserve: bool = field(name="reserve", default=False)
    """Whether it waits for a trigger to bring it on."""
    captive: bool = field(name="captive", default=False)
    hero: bool = field(name="hero", default=False)
    """Whether its fall loses the battle."""
    carries: tuple[str, ...] = field(name="carries", default=())
    """Items that it drops when it falls. Any that the ruleset does not know is a quest item."""
    gauges_left: dict[str, int] = field(name="gauges_left", default={})
    """The gauges, such as `health`, that do not start full."""
    statuses: dict[str, int] = field(name="statuses", default={})
    """The statuses that it starts with, `mounted` included, by level (0 is the usual one), if the ruleset has them."""
    post: str = field(name="post", default="")
    """For a unit of an army, the name of the map's unit whose place it took. Triggers know it by both."""


class Thing(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A door, barrel, item or horse."""

    kind: ThingKind = field(name="kind")
    cell: Cell = field(name="cell")
    open: bool = field(name="open", default=False)
    item: str = field(name="item", default="")
    damage: int = field(name="damage", default=0)
    radius: int = field(name="radius", default=0)
    """A barrel's blast. Zero, for this or `damage`, means the figure in the board's rules."""
    quest: bool = field(name="quest", default=False)
    """Whether `item` is any name of the designer's, and not one of the ruleset's."""
    locked: bool = field(name="locked", default=False)
    key: str = field(name="key", default="")
    """The item that opens a door, which is otherwise locked."""


class Zone(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Cells to hold, escape by or deploy in, or the centre for a tie-break. Without a team it serves every team."""

    name: str = field(name="name")
    purpose: Literal["hold", "escape", "deploy", "centre"] = field(name="purpose")
    cells: tuple[Cell, ...] = field(name="cells")
    team: str = field(name="team", default="")


class Hint(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Advice shown from a round on, pinned to a cell. Without a team it is for every team."""

    text: str = field(name="text")
    cell: Cell = field(name="cell")
    round: int = field(name="round", default=1)
    team: str = field(name="team", default="")


class Team(Struct, frozen=True, forbid_unknown_fields=True):
    """Teams with the same `side` are allies. A team without allies is its own side, under its own name."""

    name: str = field(name="name")
    side: str = field(name="side")
    objective: Objective = field(name="objective", default=Objective())
    player: str = field(name="player", default="")
    """Who plays it unless told otherwise: `human`, or one of our computer players."""
    colour: str = field(name="colour", default="")
    """As `#rrggbb`. Without one it takes the next of ours."""
    asked: tuple[str, ...] = field(name="asked", default=())
    """The kinds of question that its human is always asked, until they give another standing order."""


class Scenario(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One map. `terrain` and `storeys` are rows from the top; no `storeys` means level ground."""

    title: str = field(name="title", default="")
    briefing: str = field(name="briefing", default="")
    ruleset: str = field(name="ruleset")
    fog: bool = field(name="fog", default=False)
    round_limit: int = field(name="round_limit")
    limit_winner: str = field(name="limit_winner", default="")
    """The team that wins when the rounds run out. Without one, the `tie_breaks` decide, or it is a draw."""
    tie_breaks: tuple[TieBreak, ...] = field(name="tie_breaks", default=())
    terrain: tuple[tuple[str, ...], ...] = field(name="terrain")
    storeys: tuple[tuple[int, ...], ...] = field(name="storeys", default=())
    teams: tuple[Team, ...] = field(name="teams")
    units: tuple[Placement, ...] = field(name="units")
    unit_layers: dict[str, tuple[str, ...]] = field(name="unit_layers", default={})
    """The names of the units on each object layer, for a campaign's roads. A layer's name is in lower case."""
    fixed_order: tuple[str, ...] = field(name="fixed_order", default=())
    """For a test: the order in which units play, whatever their initiative. Any others follow."""
    things: tuple[Thing, ...] = field(name="things", default=())
    zones: tuple[Zone, ...] = field(name="zones", default=())
    hints: tuple[Hint, ...] = field(name="hints", default=())
    triggers: tuple[Trigger, ...] = field(name="triggers", default=())
    """In order of object id."""
    flags: dict[str, int] = field(name="flags", default={})
    """The flags that do not start at 0, as in a campaign."""
    ground_layers: tuple[GroundLayer, ...] = field(name="ground_layers", default=())
    """Only if a trigger shows or hides one. `terrain` and `storeys` are then the ground at the start."""
    pack: str = field(name="pack", default="")
    translations: dict[str, dict[str, str]] = field(name="translations", default={})
    """For each language, the pack's own wording of its texts."""
    scenery: Scenery | None = field(name="scenery", default=None)

    @property
    def sides(self) -> dict[str, str]:
        """The side of each team."""
        return {team.name: team.side for team in self.teams}

    def commands(self, kind: type[C]) -> list[C]:
        """Every command of one kind in its triggers."""
        return [each for trigger in self.triggers for each in trigger.commands if isinstance(each, kind)]
