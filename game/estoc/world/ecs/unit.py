"""A unit's entity, with the interface that the resolver expects."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import esper
from msgspec.structs import replace

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.fighters import Turn
from estoc.resolver.api.state import C, Component, Inventory, TurnComponent
from estoc.world.ecs.components import Equipment, Health, Hiding, Identity, Orientation, Position, Statuses, Vision


@cache
def _turn_components(*kinds: type[Component]) -> list[type[Component]]:
    return [kind for kind in kinds if issubclass(kind, TurnComponent)]


class Unit:
    """A `Fighter`. It holds its entity's components, so that reading them needs neither a query nor the lock."""

    __slots__ = (
        "components", "entity", "equipment", "gauges", "health", "identity", "inventory", "name", "orientation",
        "position", "sheet", "side", "statuses", "team", "turn", "vision",
    )  # fmt: skip

    def __init__(self, entity: int, sheet: Any, ruleset_components: Sequence[type[Component]]) -> None:
        self.entity, self.sheet = entity, sheet
        held: Sequence[Component] = esper.components_for_entity(entity)
        self.components: dict[type[Component], Any] = {type(each): each for each in held}
        for kind in ruleset_components:
            # A save lacks the components that later releases have added.
            if kind not in self.components:
                self.add(kind())
        self.identity, self.position, self.orientation = self.get(Identity), self.get(Position), self.get(Orientation)
        self.health, self.equipment, self.inventory = self.get(Health), self.get(Equipment), self.get(Inventory)
        self.vision, self.turn = self.get(Vision), self.get(Turn)
        self.gauges, self.statuses = self.health.gauges, self.get(Statuses).levels
        self.name, self.team, self.side = self.identity.name, self.identity.team, self.identity.side

    def get(self, kind: type[C]) -> C:
        component: C = self.components[kind]
        return component

    def find(self, kind: type[C]) -> C | None:
        """A component that it may lack."""
        return self.components.get(kind)

    def add(self, component: Component) -> None:
        """Give it a component, in place of any of the same type."""
        self.components[type(component)] = component
        esper.add_component(self.entity, component)

    def remove(self, kind: type[Component]) -> None:
        """Take a component away, if it has one."""
        if self.components.pop(kind, None):
            esper.remove_component(self.entity, kind)

    def change_team(self, team: str, side: str) -> None:
        """Put it on another team."""
        self.team, self.side = self.identity.team, self.identity.side = team, side

    def reset_turn(self) -> None:
        """Return its `TurnComponent`s to their defaults."""
        for kind in _turn_components(*self.components):
            if self.components[kind] != (fresh := kind()):
                self.add(fresh)
        self.turn = self.get(Turn)

    def supposed_at(self, cell: Cell) -> "Unit":
        """A copy on another cell with a turn of its own, for previews."""
        double = Unit.__new__(Unit)
        for name in self.__slots__:
            setattr(double, name, getattr(self, name))
        double.components = self.components | {
            kind: replace(self.get(kind)) for kind in _turn_components(*self.components)
        }
        double.position, double.turn = Position(cell), double.get(Turn)
        return double

    @property
    def cell(self) -> Cell:
        return self.position.cell

    @property
    def facing(self) -> Direction:
        return self.orientation.facing

    @property
    def standing(self) -> bool:
        return self.health.state == "standing"

    @property
    def on_board(self) -> bool:
        """Whether it takes up a cell: standing, or held captive."""
        return self.health.state in ("standing", "captive")

    @property
    def hidden(self) -> bool:
        return Hiding in self.components

    @property
    def seen_by(self) -> tuple[str, ...]:
        """The sides that see it."""
        return self.vision.seen_by

    @property
    def weapon(self) -> str:
        return self.equipment.weapon

    @property
    def off_hand(self) -> str:
        return self.equipment.off_hand

    @property
    def armour(self) -> str:
        return self.equipment.armour

    @property
    def shield(self) -> str:
        return self.equipment.shield
