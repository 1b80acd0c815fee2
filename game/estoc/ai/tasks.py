"""Goals that a mission gives: its tasks, and the keys, levers and barrels that open the way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.roles import allies_of
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance, within
from estoc.resolver.api.options import Option
from estoc.world.views.mission import Task
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.goals


def notations(verb: str, cells: Iterable[Cell]) -> set[str]:
    """The notation of a verb on each of some cells."""
    return {str(Option(verb, cell=cell)) for cell in cells}


def wanted_foes(view: View) -> set[str]:
    """The units that a task asks to have hurt or downed, or that carry what it asks for."""
    wanted = set[str]()
    for task in view.tasks:
        if task.when in ("hurt", "down"):
            wanted.update(task.units)
        elif task.when == "take":
            wanted.update(foe.name for foe in view.foes if _any_of(task.items, foe.items))
    return wanted


def _any_of(wanted: Iterable[str], items: Iterable[str]) -> bool:
    return not {name.casefold() for name in wanted}.isdisjoint(item.casefold() for item in items)


class Tasks:
    """Turns one team's tasks into goals, and remembers what it has tried, since a trigger may repeat for ever."""

    def __init__(self) -> None:
        self.tries = Counter[str]()
        self._tried_in: dict[str, int] = {}

    def note(self, name: str, round: int) -> None:
        """A trigger has been set off."""
        self.tries[name] += 1
        self._tried_in[name] = round

    def goals(self, view: View, me: UnitView, ways: Pathfinder, tasks: Iterable[Task]) -> list[Goal]:
        """A goal for each task that has a place: the least tried first, then its own, then the nearest."""
        goals = [goal for task in tasks if (goal := self._goal(view, me, ways, task)) and goal.cells]
        if len(goals) > 1:
            goals.sort(key=lambda goal: min(distance(me.cell, cell) for cell in goal.cells))
            del goals[_WEIGHTS.tasks_weighed :]
            goals.sort(
                key=lambda goal: (
                    self.tries[goal.name],
                    bool(goal.company),
                    ways.distances(goal.cells, [me.cell])[me.cell],
                )
            )
        return goals

    def _goal(self, view: View, me: UnitView, ways: Pathfinder, task: Task) -> Goal | None:
        if task.when in ("hurt", "down"):
            if any(view.unit(name).side == me.side for name in task.units):
                return None
            quarry = [foe.cell for foe in view.foes if foe.name in task.units]
            unseen = not (quarry or view.foes or self.tries[task.name])
            return Goal(ways.beside(task.cells), "search", task.name) if unseen else None
        if not (goal := self._deed(view, me, ways, task)) or me.name in task.units:
            return goal
        # It cannot do this one itself, so it goes along with those who can.
        doers = [ally.cell for ally in allies_of(view, me) if ally.name in task.units]
        return goal._replace(actions=(), company=doers, keep_clear=goal.cells) if doers else None

    def _deed(self, view: View, me: UnitView, ways: Pathfinder, task: Task) -> Goal | None:
        if task.when == "enter":
            cells = [cell for cell in task.cells if view.bare_board.terrain(cell).walkable]
            if me.cell in cells and me.name in task.units:
                return Goal([cell for cell in ways.beside(cells) if cell not in cells], "task")
            return Goal(cells, "task", task.name)
        if task.when == "use":
            return Goal(ways.beside(task.cells), "task", task.name, {str(Option("use", word=task.name))})
        if task.when == "open":
            shut = [prop.cell for prop in view.props if prop.kind == "door" and prop.blocks]
            doors = [cell for cell in shut if cell in task.doors or not task.doors]
            return Goal(doors, "task", task.name, notations("open", doors))
        if task.when == "take":
            piles = [prop for prop in view.props if prop.kind == "item"]
            cells = [pile.cell for pile in piles if _any_of(task.items, view.items_on(pile.cell)) or not task.items]
            return Goal(ways.beside(cells), "task", task.name, notations("pick-up", cells))
        return None

    def levers(self, view: View, me: UnitView, ways: Pathfinder) -> list[Goal]:
        """What it could `use`. After one try, a thing is left alone for a while, to see what came of it."""
        rested = view.round - _WEIGHTS.lever_rounds
        usable = (
            task for task in view.usable if me.name in task.units and self._tried_in.get(task.name, rested) <= rested
        )
        return self.goals(view, me, ways, usable)

    def openings(self, view: View, me: UnitView, ways: Pathfinder, cells: Sequence[Cell]) -> Iterator[Goal]:
        """What might open a way to cells that it cannot walk to, likeliest first."""
        edge = ways.bits.around(ways.region)
        if keys := {key for door, key in ways.locked.items() if key and edge & ways.bits.bit(door)}:
            yield fetch(view, ways, keys)
            yield Goal([foe.cell for foe in view.foes if _any_of(keys, foe.items)], "fight")
        levers = self.levers(view, me, ways)
        yield from (lever for lever in levers if not self.tries[lever.name])
        if barrels := ways.barrels_toward(cells):
            yield Goal(ways.beside(barrels), "task", actions=notations("detonate", barrels))


def fetch(view: View, ways: Pathfinder, names: Iterable[str] | None = None) -> Goal:
    """Picking up a quest item with one of these names, or any."""
    piles = (prop for prop in view.props if prop.quest_items)
    cells = [pile.cell for pile in piles if names is None or _any_of(names, pile.quest_items)]
    return Goal(ways.beside(cells), "task", actions=notations("pick-up", cells))


def posts(view: View, tasks: Iterable[Task]) -> list[Cell]:
    """The ground round the markers of the tasks that only need time to pass, such as holding a bridge until dawn."""
    markers = (cell for task in tasks if task.when == "round" for cell in task.cells)
    cells = dict.fromkeys(cell for marker in markers for cell in within(marker, _WEIGHTS.post_radius))
    return [cell for cell in cells if view.bare_board.terrain(cell).walkable]
