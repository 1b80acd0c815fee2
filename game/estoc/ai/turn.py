"""The steps of a computer player's turn: act on its goal, pick a cell, move, take the best actions, face, end."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from estoc.ai.goals import Goals
from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.pace import best_answer
from estoc.ai.roles import is_vital, shoots
from estoc.ai.tasks import wanted_foes
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction, distance, towards
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import CHOICE, TURN
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.ecs.agenda import Decision
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.turn

Priorities = Mapping[tuple[str, str], float]
"""By foe and gauge, the factor by which the worth of a blow is multiplied."""


class Situation(NamedTuple):
    """What a player has worked out at one decision of a turn."""

    view: View
    me: UnitView
    foes: Sequence[UnitView]
    ways: Pathfinder
    goal: Goal
    priorities: Priorities
    actions: Sequence[Option]
    action: Option | None
    """The best thing to do without moving."""
    worth: float
    sprint: Option | None


class TurnTaker(ABC):
    """Answers questions by their worth. Subclasses say where a unit should go and which way it should face."""

    def __init__(self, seed: int = 0) -> None:
        self._dice = SeededDice(seed)
        self._goals = Goals(self._dice)
        self._regions: dict[object, int] = {}
        self._answers = Counter[str]()
        self._turn = ("", 0)
        self._goal = Goal([], "search")
        self._destination: Cell | None = None
        self._steps = 0
        self._faced = False

    @abstractmethod
    def destination(self, situation: Situation) -> Cell:
        """The cell in reach to move to, which may be the unit's own."""

    def waypoints(self) -> tuple[Cell, ...]:
        """The cells to pass on the way to that cell."""
        return ()

    def priorities(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Priorities:
        """Which foes to prefer. By default, those whose fall would win the battle or do a task."""
        wanted = wanted_foes(view)
        prizes = (foe for foe in foes if foe.name in wanted or is_vital(view, foe))
        return {(foe.name, gauge): _WEIGHTS.prize for foe in prizes for gauge in foe.gauges}

    def best_here(self, situation: Situation) -> tuple[Option | None, float]:
        """The action to take now that it has moved, and its worth."""
        return situation.action, situation.worth

    def facing(self, situation: Situation) -> Direction:
        """The facing to end on: toward the nearest foe, else a noise, else that of its post, else unchanged."""
        me = situation.me
        if situation.foes:
            return towards(me.cell, min((foe.cell for foe in situation.foes), key=lambda cell: distance(me.cell, cell)))
        if me.searching and me.searching in situation.goal.cells and me.searching != me.cell:
            return towards(me.cell, me.searching)
        return (
            me.post_facing if me.post_facing is not None and me.cell in me.patrol and not me.searching else me.direction
        )

    def after_action(self, situation: Situation) -> Cell | None:
        """Its own cell if it means to stay there after this action, or None to think about moving again."""
        return situation.me.cell if pressing(situation) and situation.goal.purpose == "fight" else None

    def sprints(self, situation: Situation) -> bool:
        """Whether to sprint. It does not when that would end beside a foe, or while sneaking in fog."""
        me, goal = situation.me, situation.goal
        # With movement to spare, something other than distance is holding it up.
        if (me.hidden and situation.view.fog) or (situation.view.movement_left > 1 and goal.purpose != "escape"):
            return False
        if goal.purpose in ("hold", "escape", "task", "cover"):
            return me.cell not in goal.cells and not goal.company
        gap = min(distance(me.cell, at) for at in goal.cells)
        return goal.purpose == "fight" and gap > me.pace + me.attack_range

    def answer(self, view: View, decision: Decision) -> Option:
        """Its answer to a question. Nothing tells where a mission's `ask` leads, so it draws one of the least tried."""
        if decision.topic != CHOICE:
            return best_answer(decision)
        keys = {option: f"{option} {option.title!r}" for option in decision.options}
        fewest = min(self._answers[key] for key in keys.values())
        untried = [option for option, key in keys.items() if self._answers[key] == fewest]
        chosen = untried[self._dice.face(len(untried)) - 1]
        self._answers[keys[chosen]] += 1
        return chosen

    def choose(self, view: View, decision: Decision) -> Option | str:
        if decision.topic != TURN:
            return self.answer(view, decision)
        if self._turn != (decision.unit, view.round):
            self._turn, self._destination, self._steps, self._faced = (decision.unit, view.round), None, 0, False
            self._goal = Goal([], "search")
        choice = None if self._faced else self._next(self._assess(view, decision))
        if choice is None:
            self._turn = ("", 0)
        return choice or next(option for option in decision.options if option.verb == "end")

    def _assess(self, view: View, decision: Decision) -> Situation:
        me, foes, before = view.unit(decision.unit), view.foes, self._goal
        if before.name and me.cell in before.cells and not (before.actions or before.company):
            self._goals.tasks.note(before.name, view.round)
        ways, actions = Pathfinder(view, me, self._regions), [option for option in decision.options if option.act]
        if me.patrol or me.searching:
            # A sentry stays in view, or nobody could sneak round its cone.
            actions = [option for option in actions if option.verb != "hide"]
        if not (actions or view.movement_left):
            return Situation(view, me, foes, ways, before, {}, actions, None, 0.0, None)
        goal = self._goal = self._goals.of(view, me, foes, ways)
        if (goal.purpose, goal.name) != (before.purpose, before.name):
            self._destination = None
        priorities = self.priorities(view, me, foes)
        sprint = next((option for option in actions if option.extra_movement), None)
        return Situation(view, me, foes, ways, goal, priorities, actions, *best_action(actions, priorities), sprint)

    def _next(self, situation: Situation) -> Option | str | None:
        me = situation.me
        if self._steps < _WEIGHTS.most_steps and (step := self._goal_action(situation) or self._move(situation)):
            self._steps += 1
            return step
        action, worth = self.best_here(situation)
        situation = situation._replace(action=action, worth=worth)
        sprint = situation.sprint if situation.sprint and self.sprints(situation) else None
        if not pressing(situation) and (onward := _door_in_the_way(situation) or sprint):
            self._destination = None
            return onward
        if action and worth > _WEIGHTS.worthwhile and not _would_reveal(situation):
            self._destination = self.after_action(situation)
            return action
        self._faced = True
        facing = self.facing(situation)
        return f"face {facing.name}" if facing != me.direction else None

    def _goal_action(self, situation: Situation) -> Option | None:
        goal = situation.goal
        action = (
            next((option for option in situation.actions if str(option) in goal.actions), None)
            if goal.actions
            else None
        )
        if action:
            self._destination, self._goal = None, Goal([], "search")
            if goal.name:
                self._goals.tasks.note(goal.name, situation.view.round)
        return action

    def _move(self, situation: Situation) -> str | None:
        here = situation.me.cell
        if self._destination == here or not situation.view.movement_left:
            return None
        self._destination = cell = self.destination(situation)
        return str(Option("move", cell=cell, via=self.waypoints())) if cell != here else None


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
    if not action or worth <= _WEIGHTS.worthwhile:
        return False
    return worth >= _WEIGHTS.urgent or any(foe.name == action.unit for foe in foes)


def pressing(situation: Situation) -> bool:
    """Whether the best action here should come before more walking."""
    return is_pressing(situation.action, situation.worth, situation.foes) and not _would_reveal(situation)


def avoids_fights(situation: Situation) -> bool:
    """Whether it is escaping, or sneaking to a task, and has not been held up."""
    goal = situation.goal
    in_a_hurry = goal.purpose == "escape" or (
        goal.purpose == "task" and situation.me.hidden and bool(goal.name or goal.actions)
    )
    return in_a_hurry and goal.stalled < WEIGHTS.goals.patience


def _would_reveal(situation: Situation) -> bool:
    action = situation.action
    sneaking = situation.me.hidden and avoids_fights(situation)
    return bool(sneaking and action and any(foe.name == action.unit for foe in situation.foes))


def _door_in_the_way(situation: Situation) -> Option | None:
    doors = {option.cell: option for option in situation.actions if option.verb == "open" and option.cell}
    if not doors:
        return None
    gaps = situation.ways.distances(situation.goal.cells, [situation.me.cell, *doors], nearest_only=True)
    nearest = min(gaps, key=gaps.__getitem__)
    return None if gaps.get(situation.me.cell) == gaps[nearest] else doors[nearest]


def striking_cells(view: View, me: UnitView, foe: UnitView) -> list[Cell]:
    """The cells in reach from which its weapon could touch a foe, cheapest first."""
    (x, y), furthest, board = foe.cell, me.attack_range, view.board
    near = [cell for cell in view.reach if abs(cell[0] - x) <= furthest and abs(cell[1] - y) <= furthest]
    if shoots(me):
        return [cell for cell in near if board.in_range(cell, foe.cell, furthest)]
    return [cell for cell in near if board.reaches(cell, foe.cell, furthest)]
