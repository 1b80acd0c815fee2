"""The steps of a computer player's turn: pick a cell, move there, take the best actions, face a foe, end."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from estoc.ai.goals import Goal, Goals, walking_distances
from estoc.ai.pace import best_answer
from estoc.grid.cells import Cell, Direction, distance, towards
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.world.ecs.agenda import Decision
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

WORTHWHILE = 0.01
URGENT = 0.1
"""An action worth this much is not put off for the sake of walking."""
_LEADER_PRIORITY = 1.5
_MOST_MOVES = 6
"""The limit on moves in one turn, since a halted move is planned again."""

Priorities = Mapping[tuple[str, str], float]
"""By foe and gauge, the factor by which the worth of a blow is multiplied."""


class Situation(NamedTuple):
    """What a player has worked out at one decision of a turn."""

    view: View
    me: UnitView
    foes: Sequence[UnitView]
    priorities: Priorities
    goal: Goal
    action: Option | None
    """The best thing to do without moving."""
    worth: float
    sprint: Option | None


class TurnTaker(ABC):
    """Answers questions by their worth. Subclasses say where a unit should go and which way it should face."""

    def __init__(self, seed: int = 0) -> None:
        self._goals = Goals(seed)
        self._destination: Cell | None = None
        self._moves = 0
        self._faced = False
        self._turn = ("", 0)

    @abstractmethod
    def destination(self, situation: Situation) -> Cell:
        """The cell in reach to move to, which may be the unit's own."""

    def move(self, cell: Cell) -> str:
        return f"move {cell[0]},{cell[1]}"

    def action(self, situation: Situation) -> Situation:
        return situation

    def priorities(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Priorities:
        """Which foes to prefer. By default, only a leader whose fall would win the battle."""
        leaders = (foe for foe in foes if foe.leader and view.objective.kind == "assassinate")
        return {(foe.name, gauge): _LEADER_PRIORITY for foe in leaders for gauge in foe.gauges}

    def facing(self, situation: Situation) -> Direction:
        """The facing to end on: toward the nearest foe, else that of its post, else unchanged."""
        me = situation.me
        if situation.foes:
            return towards(me.cell, min((foe.cell for foe in situation.foes), key=lambda cell: distance(me.cell, cell)))
        return me.post_facing if me.post_facing is not None and me.cell in me.patrol else me.direction

    def after_action(self, situation: Situation) -> Cell | None:
        """Its own cell if it means to stay there after this action, or None to think about moving again."""
        return situation.me.cell if pressing(situation) and situation.goal.purpose == "fight" else None

    def sprints(self, situation: Situation) -> bool:
        """Whether to sprint. It does not when that would end beside a foe, or while sneaking in fog."""
        me, goal = situation.me, situation.goal
        if me.hidden and situation.view.fog:
            return False
        if goal.purpose in ("hold", "escape"):
            return me.cell not in goal.cells
        gap = min(distance(me.cell, at) for at in goal.cells)
        return goal.purpose == "fight" and gap > me.pace + me.attack_range

    def choose(self, view: View, decision: Decision) -> Option | str:
        if decision.topic != TURN:
            return best_answer(decision)
        if self._turn != (decision.unit, view.round):
            self._turn, self._destination, self._moves, self._faced = (decision.unit, view.round), None, 0, False
        choice = None if self._faced else self._next(self._assess(view, decision), decision)
        if choice is None:
            self._turn = ("", 0)
        return choice or next(option for option in decision.options if option.verb == "end")

    def _assess(self, view: View, decision: Decision) -> Situation:
        me, foes = view.unit(decision.unit), view.foes
        actions = [option for option in decision.options if option.act]
        priorities = self.priorities(view, me, foes)
        action, worth = best_action(actions, priorities)
        sprint = next((option for option in actions if option.extra_movement), None)
        return Situation(view, me, foes, priorities, self._goals.of(view, me, foes), action, worth, sprint)

    def _next(self, situation: Situation, decision: Decision) -> Option | str | None:
        me = situation.me
        if self._destination != me.cell and self._moves < _MOST_MOVES and situation.view.movement_left:
            self._moves += 1
            self._destination = cell = self.destination(situation)
            if cell != me.cell:
                return self.move(cell)
        situation = self.action(situation)
        sprint = situation.sprint if situation.sprint and self.sprints(situation) else None
        if not pressing(situation) and (onward := _door_in_the_way(situation, decision) or sprint):
            self._destination = None
            return onward
        if situation.action and situation.worth > WORTHWHILE and not _would_reveal(situation):
            self._destination = self.after_action(situation)
            return situation.action
        self._faced = True
        facing = self.facing(situation)
        return f"face {facing.name}" if facing != me.direction else None


def best_action(options: Iterable[Option], priorities: Priorities) -> tuple[Option | None, float]:
    """The option of most worth, and that worth, multiplied by its target's priority."""
    best, most = None, 0.0
    for option in options:
        worth = option.worth() * priorities.get((option.unit, option.gauge), 1)
        if worth > most:
            best, most = option, worth
    return best, most


def is_pressing(action: Option | None, worth: float, foes: Sequence[UnitView]) -> bool:
    """Whether an action is a real blow at a foe, or else urgent."""
    if not action or worth <= WORTHWHILE:
        return False
    return worth >= URGENT or any(foe.name == action.unit for foe in foes)


def pressing(situation: Situation) -> bool:
    """Whether the best action here should come before more walking."""
    return is_pressing(situation.action, situation.worth, situation.foes) and not _would_reveal(situation)


def _would_reveal(situation: Situation) -> bool:
    action = situation.action
    sneaking = situation.me.hidden and situation.goal.purpose == "escape"
    return bool(sneaking and action and any(foe.name == action.unit for foe in situation.foes))


def _door_in_the_way(situation: Situation, decision: Decision) -> Option | None:
    doors = {option.cell: option for option in decision.options if option.verb == "open" and option.cell}
    if not doors:
        return None
    gaps = walking_distances(situation.view, situation.goal.cells, [situation.me.cell, *doors], nearest_only=True)
    return None if situation.me.cell in gaps else doors[min(gaps, key=gaps.__getitem__)]


def shoots(unit: UnitView) -> bool:
    """Whether it fights from beyond the reach of any polearm."""
    return unit.attack_range > max(2, unit.reach)


def striking_cells(view: View, me: UnitView, foe: UnitView) -> list[Cell]:
    """The cells in reach from which its weapon could touch a foe, cheapest first."""
    (x, y), furthest, board = foe.cell, me.attack_range, view.board
    near = [cell for cell in view.reach if abs(cell[0] - x) <= furthest and abs(cell[1] - y) <= furthest]
    if shoots(me):
        return [cell for cell in near if board.in_range(cell, foe.cell, furthest)]
    return [cell for cell in near if board.reaches(cell, foe.cell, furthest)]


def watched_cells(view: View, foes: Sequence[UnitView]) -> tuple[set[Cell], set[Cell]]:
    """The cells inside the cones of these foes, and those on their edges."""
    cones = [view.cone(foe.name) for foe in foes]
    return {cell for cone in cones for cell in cone.inside}, {cell for cone in cones for cell in cone.edge}
