"""Where a unit should head: the first goal, in order of importance, that it has a way to."""

from collections.abc import Iterator, Sequence

from estoc.ai.cover import Shelters, firing_line
from estoc.ai.navigation import Goal, Pathfinder
from estoc.ai.objectives import centre_lead, is_late, objective_goals
from estoc.ai.roles import allies_of, is_hunted, zone_cells
from estoc.ai.search import Search
from estoc.ai.tasks import Tasks, fetch, notations, posts
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.goals


class Goals:
    """Picks goals for one team's units."""

    def __init__(self, dice: SeededDice) -> None:
        self.tasks, self._search, self._cover = Tasks(), Search(dice), Shelters()
        self.quiet_rounds = 0
        """The whole rounds since the team saw anyone wounded."""
        self._health: dict[str, int] = {}
        self._last_wound = self._round = 0
        self._progress: dict[str, tuple[object, int, int]] = {}
        """For each unit: its goal, the nearest that it has been to it, and the round in which that was."""

    def of(self, view: View, me: UnitView, foes: Sequence[UnitView], ways: Pathfinder) -> Goal:
        """Its goal at this decision."""
        if view.round != self._round:
            self._begin_round(view)
        for wish in self._candidates(view, me, foes, ways):
            if wish.cells and (goal := self._way_to(view, me, foes, ways, wish)):
                return self._with_progress(view, me, ways, goal) if goal.purpose in ("escape", "task") else goal
        if foes:
            return Goal([foe.cell for foe in foes], "fight")
        return self._search.patrol(me) if me.patrol else self._search.anywhere(view, me, ways)

    def _begin_round(self, view: View) -> None:
        health = {unit.name: unit.health for unit in view.units}
        if any(left < self._health.get(name, 0) for name, left in health.items()):
            self._last_wound = view.round - 1
        self._health |= health
        self._round, self.quiet_rounds = view.round, view.round - 1 - self._last_wound

    def _candidates(self, view: View, me: UnitView, foes: Sequence[UnitView], ways: Pathfinder) -> Iterator[Goal]:
        """Its goals, most important first. A sentry leaves the mission to others."""
        tasks = [] if me.patrol else view.tasks
        deeds = self.tasks.goals(view, me, ways, tasks) if tasks else []
        if me.searching and not foes:
            yield self._search.alarm(view, me, ways, me.searching)
        if not me.patrol:
            yield from (
                deed for deed in deeds if not self.tasks.tries[deed.name] and self._has_time_for(view, me, ways, deed)
            )
            yield from objective_goals(view, me, foes, ways, self.quiet_rounds)
            yield Goal(posts(view, tasks), "hold")
            yield from self._centre(view, me, ways)
            if is_hunted(view, me):
                yield Goal([ally.cell for ally in allies_of(view, me) if not ally.leader], "follow")
        yield Goal([foe.cell for foe in foes], "fight")
        yield self._search.last_seen(view, me)
        if not me.patrol:
            if tasks or view.objective.kind != "rout":
                yield fetch(view, ways)
            repeats = (*deeds, *self.tasks.levers(view, me, ways))
            yield from (each for each in repeats if self.tasks.tries[each.name] < _WEIGHTS.most_tries)
        yield self._cover.goal(view, me, ways, foes)

    def _has_time_for(self, view: View, me: UnitView, ways: Pathfinder, deed: Goal) -> bool:
        """Whether a task comes before the objective: one unit may leave a zone, and an exit may wait a while."""
        kind = view.objective.kind
        if kind == "hold" and zone_cells(view, view.team):
            return (not deed.company and _is_nearest(me, allies_of(view, me), deed.cells)) or self._alone_able(
                view, me, deed
            )
        exits = ways.reachable(zone_cells(view, view.team)) if kind == "escape" else []
        free = {me.name, *(ally.name for ally in allies_of(view, me))} if exits else set()
        return not (
            exits
            and free.issuperset(view.escapees(view.team))
            and is_late(view, me, ways.distances(exits, [me.cell])[me.cell])
        )

    def _alone_able(self, view: View, me: UnitView, deed: Goal) -> bool:
        return any(task.name == deed.name and task.units == (me.name,) for task in view.tasks)

    def _centre(self, view: View, me: UnitView, ways: Pathfinder) -> Iterator[Goal]:
        """When foes will not fight, or time is short, the unit nearest the centre goes to win the tie-break."""
        if "centre" not in view.tie_breaks:
            return
        lead = centre_lead(view)
        last_chance = -lead <= view.round_limit - view.round <= _WEIGHTS.centre_lead - lead
        if lead < _WEIGHTS.centre_lead and (self.quiet_rounds >= _WEIGHTS.stalemate or last_chance):
            centre = ways.reachable(view.centre) or ways.reachable(ways.beside(view.centre))
            if centre and _is_nearest(me, [ally for ally in allies_of(view, me) if not ally.patrol], centre):
                yield Goal(centre, "hold")

    def _way_to(self, view: View, me: UnitView, foes: Sequence[UnitView], ways: Pathfinder, wish: Goal) -> Goal | None:
        """The goal itself if it can walk there, else the first step of another way, if it knows one."""
        if ways.reachable(wish.cells) or (me.searching and wish.cells == [me.searching]):
            return wish
        if wish.purpose == "fight" and (line := firing_line(view, me, ways, foes)).cells:
            return line
        if wish.purpose == "follow" or (me.patrol and not foes):
            return None
        openings = () if me.patrol else self.tasks.openings(view, me, ways, wish.cells)
        if jump := _jump(ways, wish):
            return jump
        steps = (step if ways.reachable(step.cells) else _jump(ways, step) for step in openings)
        return next(filter(None, steps), None)

    def _with_progress(self, view: View, me: UnitView, ways: Pathfinder, goal: Goal) -> Goal:
        gap, key = ways.distances(goal.cells, [me.cell])[me.cell], (goal.purpose, goal.name, goal.cells[0])
        before, nearest, since = self._progress.get(me.name, (None, 0, 0))
        if before != key or gap < nearest or not gap:
            self._progress[me.name], since = (key, gap, view.round), view.round
        stalled = min(view.round - since, self.quiet_rounds + 1)
        return goal._replace(stalled=max(stalled, 2 * _WEIGHTS.patience) if gap and is_late(view, me, gap) else stalled)


def _jump(ways: Pathfinder, goal: Goal) -> Goal | None:
    jumps = ways.jumps_toward(goal.cells)
    return (
        Goal([top for top, _ in jumps], "task", actions=notations("jump", (cell for _, cell in jumps)))
        if jumps
        else None
    )


def _is_nearest(me: UnitView, allies: Sequence[UnitView], cells: Sequence[Cell]) -> bool:
    return min((me, *allies), key=lambda unit: (min(distance(unit.cell, at) for at in cells), unit.name)) is me
