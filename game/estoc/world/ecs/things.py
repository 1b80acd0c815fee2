"""Doors, barrels, items and horses. They count as terrain: every team always knows how they stand."""

from collections.abc import Iterable

import esper

from estoc.content.maps.scenario import Thing
from estoc.grid.cells import Cell, distance, within
from estoc.resolver.api.state import QUEST, Component
from estoc.text import folded, say
from estoc.world.ecs.components import Barrel, Door, Horse, Item, Position
from estoc.world.ecs.items import item_name, item_term
from estoc.world.events import kinds
from estoc.world.events.event import Prop, in_drawing_order
from estoc.world.events.log import EventLog
from estoc.world.setup import Setup

_FURTHEST_DROP = 12


class Things:
    """The entities that are not units, indexed by cell."""

    def __init__(self, setup: Setup, log: EventLog) -> None:
        self._setup, self._log = setup, log
        self.board = self.bare_board = setup.board
        """The ground with shut doors as walls, and with every door open."""
        self.doors: dict[Cell, Door] = {}
        self.barrels: dict[Cell, Barrel] = {}
        self.items: dict[Cell, list[Item]] = {}
        """The pile on each cell, topmost first."""
        self.horses: dict[Cell, Horse] = {}
        self.entities: dict[Cell, list[tuple[int, Component]]] = {}
        """Everything on each cell, oldest first."""

    def populate(self) -> None:
        """Create the map's things, but for items that this ruleset does not know."""
        for thing in self._setup.scenario.things:
            if thing.kind != "item" or thing.quest or thing.item in self._setup.ruleset.items():
                esper.create_entity(Position(thing.cell), self._component(thing))

    def _component(self, thing: Thing) -> Component:
        usual = self._setup.rules.board.barrel
        return {
            "door": Door(thing.open, thing.locked or bool(thing.key), thing.key),
            "barrel": Barrel(thing.damage or usual.damage, thing.radius or usual.radius),
            "item": Item(QUEST + thing.item if thing.quest else thing.item),
            "horse": Horse(),
        }[thing.kind]

    def index_entities(self) -> None:
        """Index the things afresh. esper's order depends on history, so its results are sorted."""
        self.doors, self.barrels, self.items, self.horses, self.entities = {}, {}, {}, {}, {}
        for kind in (Door, Barrel, Item, Horse):
            for entity, (at, thing) in sorted(esper.get_components(Position, kind)):
                self._index(entity, at.cell, thing)
        self._update_board()

    def _index(self, entity: int, cell: Cell, thing: object) -> None:
        assert isinstance(thing, Component)
        self.entities.setdefault(cell, []).append((entity, thing))
        match thing:
            case Door():
                self.doors[cell] = thing
            case Barrel():
                self.barrels[cell] = thing
            case Item():
                self.items.setdefault(cell, []).insert(0, thing)
            case Horse():
                self.horses[cell] = thing

    def _update_board(self) -> None:
        shut = frozenset(cell for cell, door in self.doors.items() if not door.open)
        self.board = self.bare_board.with_doors_shut(shut)

    def hide_layers(self, hidden: tuple[str, ...]) -> None:
        """Make the ground what it is without these tile layers."""
        self.bare_board = self._setup.board_without(hidden)
        self._update_board()

    @property
    def props(self) -> tuple[Prop, ...]:
        """Every thing as it is seen."""
        return in_drawing_order(prop for cell in self.entities for prop in self._props_on(cell))

    def _props_on(self, cell: Cell) -> Iterable[Prop]:
        if door := self.doors.get(cell):
            yield _door_prop(cell, door)
        if barrel := self.barrels.get(cell):
            yield Prop("barrel", cell, "barrel", say("Powder barrel"), barrel.damage, barrel.radius)
        if pile := self.items.get(cell):
            quest = [item.key for item in pile if item.key.startswith(QUEST)]
            term = item_term(self._setup.ruleset, quest[0] if quest else pile[0].key)
            picture = "key" if quest and self._is_a_key(term.title) else term.icon or "sack"
            yield Prop("item", cell, picture, say(term.title), quest_items=tuple(map(item_name, quest)))
        if cell in self.horses:
            yield Prop("horse", cell, "horse", say("Horse"))

    def _is_a_key(self, name: str) -> bool:
        return any(folded(door.key) == folded(name) for door in self.doors.values())

    def announce(self, cells: Iterable[Cell]) -> None:
        """Tell everyone what is now on these cells."""
        changed = tuple(sorted(cells))
        props = tuple(prop for cell in changed for prop in self._props_on(cell))
        self._log.tell(kinds.THINGS, say("The things on the board change"), cells=changed, props=props, minor=True)

    def swing_door(self, cell: Cell, *, open: bool) -> None:
        """Open or shut the door on a cell. Opening it also unlocks it."""
        door = self.doors[cell]
        door.open, door.locked = open, door.locked and not open
        self._update_board()
        self.announce([cell])

    def add(self, thing: Item | Horse, near: Cell) -> None:
        """Leave something on the passable cell nearest to this one."""
        cells = [near] if self._holds(near) else sorted(within(near, _FURTHEST_DROP), key=lambda at: distance(near, at))
        if cell := next(filter(self._holds, cells), None):
            self._index(esper.create_entity(Position(cell), thing), cell, thing)
            self.announce([cell])

    def _holds(self, cell: Cell) -> bool:
        return self.board.terrain(cell).walkable and cell not in self.barrels

    def entity_of(self, thing: Component, cell: Cell) -> int:
        """The entity of a thing on a cell. Older things have lower numbers."""
        return next(entity for entity, each in self.entities[cell] if each is thing)

    def remove(self, thing: Barrel | Item | Horse, cell: Cell) -> None:
        """Take a thing off the board."""
        esper.delete_entity(self.entity_of(thing, cell), immediate=True)
        self.entities[cell] = [(entity, each) for entity, each in self.entities[cell] if each is not thing]
        if isinstance(thing, Barrel):
            # Without indexing everything again, which would make a long chain of barrels quadratic.
            del self.barrels[cell]
        else:
            self.index_entities()
        self.announce([cell])


def _door_prop(cell: Cell, door: Door) -> Prop:
    if door.open:
        return Prop("door", cell, "door-open", say("Open doorway"))
    if not door.locked:
        return Prop("door", cell, "door-shut", say("Closed door"))
    title = say("Locked door (needs: {key})", key=say(door.key)) if door.key else say("Locked door (no keyhole)")
    return Prop("door", cell, "door-locked", title, locked=True, key=door.key)
