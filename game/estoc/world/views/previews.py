"""The part of a view that previews the moves and actions of the unit whose turn it is."""

from collections.abc import Collection, Sequence
from functools import cached_property

from estoc.grid.cells import Cell, distance
from estoc.grid.paths import Route
from estoc.resolver.api.cards import GainedSlot, Slot
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.world.actions import routes
from estoc.world.actions.manoeuvre_slots import manoeuvre_slots
from estoc.world.ecs.agenda import Decision
from estoc.world.ecs.unit import Unit
from estoc.world.views.mission import MissionView


class TurnPreviews(MissionView):
    """What the unit whose turn it is could do. These raise `LookupError` unless that turn is this team's decision."""

    @property
    def decision(self) -> Decision | None:
        """The decision, if it is this team's."""
        decision = self._world.decision
        return decision if decision and decision.team == self.team else None

    @cached_property
    def _mover(self) -> Unit:
        if not self.decision or self.decision.topic != TURN:
            raise LookupError(f"It is not the turn of a unit of {self.team}.")
        return self._seen[self.decision.unit]

    @property
    def movement_left(self) -> int:
        """How far it may still go."""
        return max(0, self.ruleset.movement_left(self._mover))

    @property
    def walked(self) -> int:
        """How much movement it has spent this turn."""
        return self._mover.turn.walked

    @cached_property
    def reach(self) -> dict[Cell, int]:
        """The least cost of each cell on which it could end a move, its own included."""
        return routes.costs(self._world, self._mover, self.movement_left, self.side)

    def route(self, goal: Cell, via: Sequence[Cell] = ()) -> Route | None:
        """The way that `move` would take, and the attacks that it would provoke from foes in sight."""
        return routes.route(self._world, self._mover, (goal[0], goal[1]), [(x, y) for x, y in via])

    def routes(self) -> dict[Cell, Route]:
        """A route to every cell in reach at once, each provoking as few attacks as the one that `move` takes."""
        return routes.all_routes(self._world, self._mover)

    def action_slots(self) -> list[Slot]:
        """Every action and manoeuvre that it could ever have, in an order that holds all battle."""
        unit = self._mover
        slots = [*self.ruleset.action_slots(self._engine.field, unit), *manoeuvre_slots(self._world, unit)]
        return sorted(slots, key=lambda slot: isinstance(slot, GainedSlot))

    def luring_routes(self, movement: int, within: Collection[Cell]) -> list[Route]:
        """Routes over some cells that make foes turn, detours included. Play one with all its cells as waypoints."""
        return routes.luring_routes(self._world, self._mover, movement, within)

    @property
    def may_act(self) -> bool:
        """Whether it has an action left this turn."""
        return not self._mover.turn.actions or self.ruleset.may(self._mover, "pick-up")

    @property
    def moves_after_acting(self) -> bool:
        """Whether it could still move if it attacked now."""
        double = self._mover.supposed_at(self._mover.cell)
        double.turn.actions += 1
        return self.ruleset.movement_left(double) > 0

    def attack_rate(self, option: Option) -> float:
        """What the worth of one of its attacks is multiplied by, for a free follow-up or a reload."""
        return self.ruleset.attack_rate(self._mover, option.verb)

    def options_from(self, cell: Cell, cost: int | None = None) -> list[Option]:
        """The actions and manoeuvres that it would have after moving to a cell. Play them by notation, once there."""
        return self._engine.turn_options.actions(self._after_walking(cell, self.reach[cell] if cost is None else cost))

    def actions_after(self, cost: int) -> int:
        """How many times it could attack after spending this much movement."""
        return self.ruleset.actions_left(self._after_walking(self._mover.cell, cost))

    def _after_walking(self, cell: Cell, cost: int) -> Unit:
        double = self._mover.supposed_at(cell)
        if cost:
            self.ruleset.walk(double, cost)
        return double

    def free_attack(self, holder: str, cell: Cell) -> Option | None:
        """The free attack that a foe in sight would make on it there, for its odds."""
        foe = self._seen[holder]
        at = cell if distance(foe.cell, cell) <= self.ruleset.reach(foe) else self._mover.cell
        return self.ruleset.free_attack(self._engine.field, foe, self._mover.supposed_at(at))

    def may_back_stab(self, name: str) -> bool:
        """Whether it began its turn at this foe's back, and has yet to strike that foe."""
        return name in self._seen and self._mover.standing and name in self._world.footwork.behind
