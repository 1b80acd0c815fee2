"""What crystal remembers about a unit, besides its gauges and statuses."""

from collections.abc import Container

from msgspec import field

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.state import Component, TurnComponent


class Bleeding(Component, tag="crystal.bleeding"):
    """The dice that it loses each turn, such as "2d6", while it has the `bleeding` status."""

    dice: str = field(name="dice", default="0")


class Timing(Component, tag="crystal.timing"):
    """The last round in which it did each of these. 0 is never."""

    changed_stance_in: int = field(name="changed_stance_in", default=0)
    played_in: int = field(name="played_in", default=0)
    struck_in: int = field(name="struck_in", default=0)
    """It made the round's attack in a clash."""
    gave_up_turn_in: int = field(name="stepped_in", default=0)
    """It spent its whole turn, that attack included, to step in or to change stance."""
    next_turn_is_banked: bool = field(name="next_turn_is_banked", default=False)


class CrystalTurn(TurnComponent, tag="crystal.turn"):
    """How its turn began, and what bending time needs to know of the action being resolved."""

    start: tuple[Cell, Direction] | None = field(name="start", default=None)
    banked: bool = field(name="banked", default=False)
    fitness_before: dict[str, int] = field(name="fitness_before", default={})
    actions_before: int = field(name="actions_before", default=0)
    undone: list[str] = field(name="undone", default=[])
    """What has been undone once already: "action", or the verb of something that took no action."""

    def forget_unseen(self, seen: Container[str]) -> None:
        self.fitness_before = {name: fitness for name, fitness in self.fitness_before.items() if name in seen}
