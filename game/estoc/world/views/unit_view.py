"""A unit as a player or a program may read it."""

from msgspec import Struct

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import HEALTH, Gauge
from estoc.world.ecs.components import Alarm, Hero, Hiding, Leader, Post
from estoc.world.ecs.items import item_name, quest_items
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events.event import State


class UnitView(Struct, frozen=True, gc=False):
    """A copy, taken at one decision. A unit that is passing through an ally is on its last free cell."""

    name: str
    team: str
    side: str
    kind: str
    cell: Cell
    direction: Direction
    state: State
    hidden: bool
    leader: bool
    gauges: dict[str, Gauge]
    statuses: dict[str, int]
    reach: int
    """Of its aggro zone."""
    attack_range: int
    pace: int
    patrol: tuple[Cell, ...] = ()
    """A sentry's round, or its post as the one cell. Only its own side knows it."""
    post_facing: Direction | None = None
    alarmed: bool = False
    searching: Cell | None = None
    """Where an alarmed unit is to search. Only its own side knows it."""
    hero: bool = False
    items: tuple[str, ...] = ()
    """The quest items that it carries."""

    @property
    def x(self) -> int:
        """Cells from the west edge."""
        return self.cell[0]

    @property
    def y(self) -> int:
        """Cells from the north edge."""
        return self.cell[1]

    @property
    def facing(self) -> str:
        """`N`, `NE` and so on."""
        return self.direction.name

    @property
    def health(self) -> int:
        """What it has left."""
        return self.gauges[HEALTH].left

    @property
    def standing(self) -> bool:
        """Whether it is on the board and on its feet, even as a captive."""
        return self.state in ("standing", "captive")

    @property
    def captive(self) -> bool:
        """Whether it waits to be freed. Until then it takes no turn and is no target."""
        return self.state == "captive"


def view_of(world: World, unit: Unit, side: str) -> UnitView:
    """What a side that sees the unit knows of it."""
    ruleset, held = world.ruleset, unit.components
    post, alarm = (held.get(Post), held.get(Alarm)) if side == unit.side else (None, None)
    return UnitView(
        name=unit.name,
        team=unit.team,
        side=unit.side,
        kind=unit.identity.kind,
        cell=unit.position.last_free or unit.position.cell,
        direction=unit.orientation.facing,
        state=unit.health.state,
        hidden=Hiding in held,
        leader=Leader in held,
        gauges=unit.gauges.copy(),
        statuses=unit.statuses.copy(),
        reach=ruleset.reach(unit),
        attack_range=ruleset.attack_range(unit),
        pace=ruleset.pace(unit),
        patrol=post.patrol if post else (),
        post_facing=post.facing if post else None,
        alarmed=Alarm in held,
        searching=alarm.cell if alarm else None,
        hero=Hero in held,
        items=tuple(map(item_name, quest_items(unit))) if unit.inventory.items else (),
    )
