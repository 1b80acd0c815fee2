"""What the systems of one battle share: its entities, its dice, its log and its pending work."""

import math
from collections.abc import Iterator
from typing import Any

import esper
from msgspec.structs import replace

from estoc.content.maps.scenario import Placement, Team
from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import Fighter, Turn
from estoc.resolver.api.options import Exchange
from estoc.resolver.api.state import C, Inventory
from estoc.resolver.dice.rolling import SeededDice
from estoc.text import Text
from estoc.world.ecs import components as c
from estoc.world.ecs.agenda import Decision, RunningExchange, Task, Walk
from estoc.world.ecs.items import item_key
from estoc.world.ecs.things import Things
from estoc.world.ecs.triggers import Triggers
from estoc.world.ecs.unit import Unit
from estoc.world.events.event import Change
from estoc.world.events.log import EventLog
from estoc.world.setup import Setup


class World:
    """Built, and changed, only inside its battle's `Isolation`."""

    clock: c.Clock
    footwork: c.Footwork
    score: c.Score
    flags: c.Flags
    ground: c.Ground

    def __init__(self, setup: Setup, dice: SeededDice) -> None:
        self.setup, self.ruleset, self.dice = setup, setup.ruleset, dice
        self.log = EventLog(dice, setup.side_names)
        self.things = Things(setup, self.log)
        self.triggers = Triggers(setup)
        self.units: dict[str, Unit] = {}
        self.forgotten: dict[str, Unit] = {}
        """In a look-ahead: a nameless stand-in for each unseen unit, which the unfinished action may still mention."""
        self.agenda: list[Task] = []
        self.decision: Decision | None = None
        self.stirred: list[Unit] = []
        """Those who have moved, turned or hidden since the watchers last looked."""
        self.struck: list[Unit] = []
        """The targets of the blows under way, whose noise is heard once they are resolved."""
        self.watchers: dict[tuple[str, Unit], Unit | None] = {}
        """Under fog, a cache of which unit of each side last saw each foe."""
        self.before_action = b""
        """A snapshot to rewind to, kept only when the ruleset asks for one."""

    def populate(self) -> None:
        """Create the entities that the map calls for."""
        flags, ground = c.Flags(dict(self.setup.scenario.flags)), c.Ground(self.setup.reserve_layers)
        esper.create_entity(c.Clock(), c.Footwork(), c.Score(), flags, ground)
        for placed in self.setup.scenario.units:
            side, kind = self.setup.sides[placed.team], self.setup.recruits[placed.name].kind
            unit = self.create_unit(c.Identity(placed.name, placed.team, side, kind), placed.cell, placed.facing)
            _give_role(unit, placed)
            for item in placed.carries:
                unit.inventory.add(item_key(self.ruleset, item))
        self.things.populate()
        self.triggers.populate()
        self.index_entities()

    def create_unit(self, identity: c.Identity, cell: Cell, facing: Direction) -> Unit:
        """A new unit, not yet on the board."""
        sheet = self._sheet(identity)
        kit = self.ruleset.outfit(sheet)
        entity = esper.create_entity(
            *(identity, c.Position(cell), c.Orientation(facing), c.Health(dict(kit.gauges)), c.Statuses(), c.Vision()),
            *(c.Equipment(kit.weapon, kit.off_hand, kit.armour, kit.shield), Inventory(dict(kit.items)), Turn()),
        )
        self.units[identity.name] = Unit(entity, sheet, self.ruleset.components)
        return self.units[identity.name]

    def index_entities(self) -> None:
        """Find the entities afresh, after they have been created or loaded."""
        [(battle, (self.clock, self.footwork, self.score))] = esper.get_components(c.Clock, c.Footwork, c.Score)
        for kind in (c.Flags, c.Ground):
            # A save from before missions lacks them.
            if not esper.has_component(battle, kind):
                esper.add_component(battle, kind())
        self.flags, self.ground = (
            esper.component_for_entity(battle, c.Flags),
            esper.component_for_entity(battle, c.Ground),
        )
        self.units = {
            identity.name: Unit(entity, self._sheet(identity), self.ruleset.components)
            for entity, identity in sorted(esper.get_component(c.Identity))
        }
        self.things.bare_board = self.setup.board_without(self.ground.hidden_layers)
        self.things.index_entities()
        self.triggers.index_entities()
        self.watchers.clear()
        self.struck.clear()

    def units_with(self, kind: type[C]) -> list[tuple[Unit, C]]:
        """The units that have a component, each with that component, in the map's order."""
        found = dict(esper.get_component(kind))
        return [(unit, found[unit.entity]) for unit in self.units.values() if unit.entity in found] if found else []

    def _sheet(self, identity: c.Identity) -> Any:
        return self.ruleset.roster[identity.kind] if identity.conjured else self.setup.recruits[identity.name].sheet

    @property
    def active(self) -> Unit | None:
        """The unit whose turn it is."""
        return self.units.get(self.clock.active)

    @property
    def teams(self) -> tuple[Team, ...]:
        """The map's teams, each with the objective that it has now."""
        teams, goals = self.setup.scenario.teams, self.score.goals
        return (
            tuple(replace(team, objective=goals.get(team.name, team.objective)) for team in teams) if goals else teams
        )

    def named(self, name: str) -> Unit | None:
        """The unit that a map means by a name: the one that bears it, or else whoever took that unit's post."""
        return self.units.get(name) or self.units.get(self.setup.unit_on_post.get(name, ""))

    @property
    def walk(self) -> Walk | None:
        """The move under way, if it is the work at hand."""
        top = self.agenda[-1] if self.agenda else None
        return top if type(top) is Walk else None

    def halt(self, side: str, cause: Text) -> None:
        """Stop a move of this side's, if one is under way, so that its player can decide again."""
        for task in self.agenda:
            if isinstance(task, Walk) and task.mover.side == side:
                task.halted = task.halted or cause

    def start(self, exchange: Exchange[object] | None) -> None:
        """Put an exchange on top of the agenda. A hook that asks nothing has already run, and gives None."""
        if exchange:
            self.agenda.append(RunningExchange(exchange))
        else:
            self.log.show_dice(self.active)

    def standing(self) -> list[Unit]:
        """Everyone on their feet, in the map's order."""
        return [unit for unit in self.units.values() if unit.health.state == "standing"]

    def on_board(self) -> list[Unit]:
        """Everyone who takes up a cell, captives included."""
        return [unit for unit in self.units.values() if unit.health.state in ("standing", "captive")]

    def foes_of(self, fighter: Fighter[Any]) -> list[Unit]:
        """Its standing foes, seen or not."""
        side = fighter.side
        return [unit for unit in self.units.values() if unit.side != side and unit.health.state == "standing"]

    def seen_foes(self, side: str) -> list[Unit]:
        """The standing foes that a side sees."""
        return [
            unit
            for unit in self.units.values()
            if unit.side != side and unit.health.state == "standing" and side in unit.vision.seen_by
        ]

    def occupant(self, cell: Cell, besides: Unit | None = None) -> Unit | None:
        """Who stands on a cell."""
        for unit in self.units.values():
            if unit.position.cell == cell and unit is not besides and unit.on_board:
                return unit
        return None

    def is_free(self, cell: Cell, besides: Unit | None = None) -> bool:
        """Whether a unit could stand there. The cell that a passing unit may fall back to is kept for it."""
        if not self.things.board.terrain(cell).walkable or cell in self.things.barrels:
            return False
        kept = (unit.position.last_free for unit in self.units.values() if unit is not besides)
        return not self.occupant(cell, besides) and cell not in kept

    def cells_from(self, cell: Cell) -> Iterator[Cell]:
        """Every cell that can be walked to from this one, through shut doors too, nearest first."""
        bits = self.things.bare_board.bits
        start = [cell] if self.things.bare_board.terrain(cell).walkable else self._nearest_ground(cell)
        return (each for wave in bits.waves(bits.mask(start)) for each in bits.cells(wave))

    def _nearest_ground(self, cell: Cell) -> list[Cell]:
        bits = self.things.bare_board.bits
        return sorted(bits.cells(bits.passable), key=lambda each: math.dist(cell, each))[:1]

    def describe(self, unit: Unit) -> Change:
        """All that can be seen of a unit, for an event."""
        gauges, statuses, look = dict(unit.gauges), dict(unit.statuses), self.ruleset.look(unit)
        state, alarmed = unit.health.state, c.Alarm in unit.components or None
        return Change(unit.cell, unit.facing, state, unit.hidden, gauges, statuses, look, alarmed, whole=True)


def _give_role(unit: Unit, placed: Placement) -> None:
    unit.add(c.Arrival(placed.arrives, placed.hidden, placed.captive))
    for holds, marker in ((placed.leader, c.Leader), (placed.hero, c.Hero), (placed.reserve, c.Reserve)):
        if holds:
            unit.add(marker())
    if placed.patrol or placed.guard:
        unit.add(c.Post(placed.patrol or (placed.cell,), placed.facing if placed.guard else None))
