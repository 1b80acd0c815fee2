"""Doors, barrels, items and horses. They count as terrain: every team always knows how they stand."""

import esper

from estoc.content.maps.scenario import Thing
from estoc.grid.cells import Cell, distance, within
from estoc.resolver.api.state import Component
from estoc.text import say
from estoc.world.ecs.components import Barrel, Door, Horse, Item, Position
from estoc.world.events.event import Prop
from estoc.world.events.log import EventLog
from estoc.world.setup import Setup

_FURTHEST_DROP = 12


class Things:
    """The entities that are not units, indexed by cell."""

    def __init__(self, setup: Setup, log: EventLog) -> None:
        self._setup, self._log = setup, log
        self.board = setup.board
        self.doors: dict[Cell, Door] = {}
        self.barrels: dict[Cell, tuple[int, Barrel]] = {}
        self.items: dict[Cell, list[tuple[int, Item]]] = {}
        """The pile on each cell, topmost first."""
        self.horses: dict[Cell, int] = {}
        self.props: tuple[Prop, ...] = ()

    def populate(self) -> None:
        """Create the map's things, but for items that this ruleset does not know."""
        for thing in self._setup.scenario.things:
            if thing.kind != "item" or thing.item in self._setup.ruleset.items():
                esper.create_entity(Position(thing.cell), self._component(thing))

    def _component(self, thing: Thing) -> Component:
        usual = self._setup.rules.board.barrel
        return {
            "door": Door(thing.open),
            "barrel": Barrel(thing.damage or usual.damage, thing.radius or usual.radius),
            "item": Item(thing.item),
            "horse": Horse(),
        }[thing.kind]

    def take_stock(self) -> None:
        """Index the things afresh. Queries come in an order that depends on history, so they are sorted."""
        self.doors = {at.cell: door for _, (at, door) in sorted(esper.get_components(Position, Door))}
        self.barrels = {at.cell: (e, barrel) for e, (at, barrel) in sorted(esper.get_components(Position, Barrel))}
        self.items = {}
        for entity, (at, item) in sorted(esper.get_components(Position, Item)):
            self.items.setdefault(at.cell, []).insert(0, (entity, item))
        self.horses = {at.cell: e for e, (at, _) in sorted(esper.get_components(Position, Horse))}
        self.board = self._setup.board.with_doors_shut(
            frozenset(at for at, door in self.doors.items() if not door.open)
        )
        self.props = tuple(self._describe())

    def _describe(self) -> list[Prop]:
        props = [
            Prop("door", cell, "door-open", say("Open doorway"))
            if door.open
            else Prop("door", cell, "door-shut", say("Closed door"))
            for cell, door in self.doors.items()
        ]
        for cell, (_, barrel) in self.barrels.items():
            props.append(Prop("barrel", cell, "barrel", say("Powder barrel"), barrel.damage, barrel.radius))
        for cell, [(_, item), *_] in self.items.items():
            term = self._setup.ruleset.item(item.key)
            props.append(Prop("item", cell, term.icon or "sack", say(term.title)))
        return props + [Prop("horse", cell, "horse", say("Horse")) for cell in self.horses]

    def announce(self) -> None:
        """Take stock after a change, and let everyone know."""
        self.take_stock()
        self._log.tell("things", say("The things on the board change"), props=self.props, minor=True)

    def add(self, thing: Item | Horse, near: Cell) -> None:
        """Leave something on the passable cell nearest to this one."""
        cells = [near] if self._holds(near) else sorted(within(near, _FURTHEST_DROP), key=lambda at: distance(near, at))
        if cell := next(filter(self._holds, cells), None):
            esper.create_entity(Position(cell), thing)
            self.announce()

    def _holds(self, cell: Cell) -> bool:
        return self.board.terrain(cell).passable and cell not in self.barrels

    def remove(self, entity: int) -> None:
        """Take a thing off the board."""
        esper.delete_entity(entity, immediate=True)
        self.announce()
