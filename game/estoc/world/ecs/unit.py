"""A unit's components behind the face that the resolver expects."""

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any

import esper

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import Gauge, Notes, Turn
from estoc.resolver.api.state import C, Component, Inventory, TurnComponent
from estoc.world.ecs.components import (
    Armour,
    Facing,
    Health,
    Hidden,
    Identity,
    Memory,
    Position,
    Statuses,
    Vision,
    Weapon,
)


class Unit:
    """A `Fighter`. It holds its entity's components, so that reading them needs neither a query nor the lock."""

    __slots__ = (
        "arms",
        "bearing",
        "components",
        "conditions",
        "entity",
        "health",
        "hiding",
        "identity",
        "inventory",
        "memory",
        "name",
        "position",
        "protection",
        "sheet",
        "side",
        "vision",
    )  # fmt: skip

    def __init__(self, entity: int, sheet: Any, kinds: Sequence[type[Component]]) -> None:
        self.entity, self.sheet = entity, sheet
        self.identity = esper.component_for_entity(entity, Identity)
        self.position = esper.component_for_entity(entity, Position)
        self.bearing = esper.component_for_entity(entity, Facing)
        self.health = esper.component_for_entity(entity, Health)
        self.arms = esper.component_for_entity(entity, Weapon)
        self.protection = esper.component_for_entity(entity, Armour)
        self.conditions = esper.component_for_entity(entity, Statuses)
        self.memory = esper.component_for_entity(entity, Memory)
        self.vision = esper.component_for_entity(entity, Vision)
        self.hiding = esper.try_component(entity, Hidden)
        self.name, self.side = self.identity.name, self.identity.side
        every: list[type[Component]] = [Inventory, *kinds]
        for kind in every:
            if not esper.has_component(entity, kind):
                esper.add_component(entity, kind())
        self.inventory = esper.component_for_entity(entity, Inventory)
        self.components: dict[type[Component], Any] = {kind: esper.component_for_entity(entity, kind) for kind in kinds}

    def get(self, kind: type[C]) -> C:
        component: C = self.components[kind]
        return component

    def reset_turn(self) -> None:
        """Return its `TurnComponent`s to their defaults."""
        self.memory.turn = Turn()
        for kind in self.components:
            if issubclass(kind, TurnComponent):
                self.components[kind] = kind()
                esper.add_component(self.entity, self.components[kind])

    def set_hiding(self, hiding: Hidden | None) -> None:
        """Add, replace or remove its `Hidden` component."""
        if hiding:
            esper.add_component(self.entity, hiding)
        elif self.hiding:
            esper.remove_component(self.entity, Hidden)
        self.hiding = hiding

    def supposed_at(self, cell: Cell) -> "Unit":
        """A double on another cell with a turn of its own, for previews."""
        double = copy(self)
        double.position = Position(cell)
        double.memory = Memory(self.notes, Turn(self.turn.walked, self.turn.actions, dict(self.turn.notes)))
        double.components = {
            kind: copy(each) if isinstance(each, TurnComponent) else each for kind, each in self.components.items()
        }
        return double

    @property
    def cell(self) -> Cell:
        return self.position.cell

    @property
    def facing(self) -> Direction:
        return self.bearing.direction

    @property
    def standing(self) -> bool:
        return self.health.state == "standing"

    @property
    def hidden(self) -> bool:
        return self.hiding is not None

    @property
    def gauges(self) -> Mapping[str, Gauge]:
        return self.health.gauges

    @property
    def statuses(self) -> Mapping[str, int]:
        return self.conditions.levels

    @property
    def weapon(self) -> str:
        return self.arms.main

    @property
    def off_hand(self) -> str:
        return self.arms.off_hand

    @property
    def armour(self) -> str:
        return self.protection.worn

    @property
    def shield(self) -> str:
        return self.protection.shield

    @property
    def notes(self) -> Notes:
        return self.memory.notes

    @property
    def turn(self) -> Turn:
        return self.memory.turn
