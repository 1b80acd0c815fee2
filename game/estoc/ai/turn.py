"""The shape of a computer player's turn: pick a cell, go there, do what pays, face the danger, end."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from estoc.ai.goals import Goal, Goals, walking_distances
from estoc.grid.cells import Cell, Direction, distance, towards
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.world.ecs.agenda import Decision
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

WORTHWHILE = 0.01
URGENT = 0.1
"""A deed worth this much is not put off for the sake of walking."""
_LEADER_PRIZE = 1.5
_MOST_MOVES = 6
"""In one turn. A move that is halted is planned again, but never without end."""

Prizes = Mapping[tuple[str, str], float]
"""By foe and gauge, how many times its worth a blow counts for."""


class Moment(NamedTuple):
    """What a player has worked out at one decision of a turn."""

    view: View
    me: UnitView
    foes: Sequence[UnitView]
    prizes: Prizes
    goal: Goal
    deed: Option | None
    """The best thing to do without moving."""
    worth: float
    extra_movement: Option | None


class TurnTaker(ABC):
    """Answers questions by their worth. Subclasses say where a unit should go and which way it should face."""

    def __init__(self, seed: int = 0) -> None:
        self._goals = Goals(seed)
        self._bound_for: Cell | None = None
        self._moves = 0
        self._faced = False
        self._turn = ("", 0)

    @abstractmethod
    def destination(self, moment: Moment) -> Cell:
        """A cell in reach, its own included."""

    def prizes(self, view: View, me: UnitView, foes: Sequence[UnitView]) -> Prizes:
        """The foes on whom a blow counts for more or less than its worth: here, a leader whose fall would win."""
        leaders = (foe for foe in foes if foe.leader and view.objective.kind == "assassinate")
        return {(foe.name, gauge): _LEADER_PRIZE for foe in leaders for gauge in foe.gauges}

    def facing(self, moment: Moment) -> Direction:
        """Toward the nearest foe, or else as its post or its way requires."""
        me = moment.me
        if moment.foes:
            return towards(me.cell, min((foe.cell for foe in moment.foes), key=lambda cell: distance(me.cell, cell)))
        return me.post_facing if me.post_facing is not None and me.cell in me.patrol else me.direction

    def after_deed(self, moment: Moment) -> Cell | None:
        """Its own cell if it means to stay there after this deed, or None to think about moving again."""
        return moment.me.cell if pressing(moment) and moment.goal.purpose == "fight" else None

    def hurries(self, moment: Moment) -> bool:
        """Whether to give up the action for more movement: not to offer a foe the first blow, nor to run blind."""
        me, goal = moment.me, moment.goal
        if me.hidden and moment.view.fog:
            return False
        if goal.purpose in ("hold", "escape"):
            return me.cell not in goal.goals
        gap = min(distance(me.cell, goal) for goal in goal.goals)
        return goal.purpose == "fight" and gap > me.pace + me.attack_range

    def choose(self, view: View, decision: Decision) -> Option | str:
        if decision.topic != TURN:
            return (
                max(reversed(decision.options), key=Option.worth) if decision.topic != "deploy" else decision.options[0]
            )
        if self._turn != (decision.unit, view.round):
            self._turn, self._bound_for, self._moves, self._faced = (decision.unit, view.round), None, 0, False
        choice = None if self._faced else self._next(self._survey(view, decision), decision)
        if choice is None:
            self._turn = ("", 0)
        return choice or next(option for option in decision.options if option.verb == "end")

    def _survey(self, view: View, decision: Decision) -> Moment:
        me, foes = view.unit(decision.unit), view.foes
        deeds = [option for option in decision.options if option.act]
        prizes = self.prizes(view, me, foes)
        deed, worth = best_deed(deeds, prizes)
        hurry = next((option for option in deeds if option.extra_movement), None)
        return Moment(view, me, foes, prizes, self._goals.of(view, me, foes), deed, worth, hurry)

    def _next(self, moment: Moment, decision: Decision) -> Option | str | None:
        me = moment.me
        if self._bound_for != me.cell and self._moves < _MOST_MOVES and moment.view.movement_left:
            self._moves += 1
            self._bound_for = cell = self.destination(moment)
            if cell != me.cell:
                return f"move {cell[0]},{cell[1]}"
        if not pressing(moment) and (onward := _door_in_the_way(moment, decision) or self._hurry(moment)):
            self._bound_for = None
            return onward
        if moment.deed and moment.worth > WORTHWHILE and not _would_blow_cover(moment):
            self._bound_for = self.after_deed(moment)
            return moment.deed
        self._faced = True
        facing = self.facing(moment)
        return f"face {facing.name}" if facing != me.direction else None

    def _hurry(self, moment: Moment) -> Option | None:
        return moment.extra_movement if moment.extra_movement and self.hurries(moment) else None


def best_deed(options: Iterable[Option], prizes: Prizes) -> tuple[Option | None, float]:
    """The option of most worth, and that worth, weighted by the prize on its target."""
    best, most = None, 0.0
    for option in options:
        worth = option.worth() * prizes.get((option.unit, option.gauge), 1)
        if worth > most:
            best, most = option, worth
    return best, most


def is_pressing(deed: Option | None, worth: float, foes: Sequence[UnitView]) -> bool:
    """Whether a deed is a real blow at a foe, or else urgent."""
    if not deed or worth <= WORTHWHILE:
        return False
    return worth >= URGENT or any(foe.name == deed.unit for foe in foes)


def pressing(moment: Moment) -> bool:
    """Whether the best deed here should come before more walking."""
    return is_pressing(moment.deed, moment.worth, moment.foes) and not _would_blow_cover(moment)


def _would_blow_cover(moment: Moment) -> bool:
    deed = moment.deed
    sneaking = moment.me.hidden and moment.goal.purpose == "escape"
    return bool(sneaking and deed and any(foe.name == deed.unit for foe in moment.foes))


def _door_in_the_way(moment: Moment, decision: Decision) -> Option | None:
    doors = {option.cell: option for option in decision.options if option.verb == "open" and option.cell}
    if not doors:
        return None
    gaps = walking_distances(moment.view, moment.goal.goals, [moment.me.cell, *doors], nearest_only=True)
    return None if moment.me.cell in gaps else doors[min(gaps, key=gaps.__getitem__)]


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
