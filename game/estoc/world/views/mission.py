"""The part of a view that tells of the mission: tasks, things to use, and known traps."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.content.maps.triggers import When
from estoc.grid.cells import Cell
from estoc.text import Text, say
from estoc.world.actions import routes
from estoc.world.actions.triggers import tasks
from estoc.world.views.units import UnitsView


class Task(NamedTuple):
    """What a team knows of a trigger: what sets it off, and not what it then does."""

    name: str
    text: Text
    """The task, or else the words on the button that uses it."""
    when: When
    cells: tuple[Cell, ...]
    units: tuple[str, ...]
    """The units in sight that could set it off."""
    items: tuple[str, ...] = ()
    """For `take`, the items that would. If empty, any would."""
    doors: tuple[Cell, ...] = ()
    """For `open`, the doors that would."""
    verbs: tuple[str, ...] = ()
    """For `play`, the verbs that would."""


class MissionView(UnitsView):
    """What a team knows of the map's triggers."""

    @property
    def tasks(self) -> list[Task]:
        """The tasks that the team has now."""
        states, triggers = self._world.triggers.states, self._world.setup.scenario.triggers
        numbers = (number for number in self._world.setup.task_numbers if number in states)
        return [self._task(each, triggers[each].task) for each in numbers if self.team in states[each].shown_to]

    @property
    def usable(self) -> list[Task]:
        """The things that a unit of its side could `use`, wherever they are."""
        triggers = self._world.setup.scenario.triggers
        numbers = tasks.usable_by(self._world, self.side)
        return [self._task(number, triggers[number].label or triggers[number].name) for number in numbers]

    def _task(self, number: int, words: str) -> Task:
        trigger = self._world.setup.scenario.triggers[number]
        units = tuple(unit.name for unit in tasks.able_units(self._world, number) if unit.name in self._seen)
        items = trigger.what if trigger.when == "take" else ()
        verbs = trigger.what if trigger.when == "play" else ()
        return Task(trigger.name, say(words), trigger.when, trigger.cells, units, items, trigger.doors, verbs)

    def escapees(self, team: str) -> list[str]:
        """The units that a team's objective needs out. One that has taken a named unit's post is listed if in sight."""
        names = next(each.objective.units for each in self.teams if each.name == team)
        return [unit.name if (unit := self._world.named(name)) and unit.name in self._seen else name for name in names]

    @property
    def known_traps(self) -> Sequence[Cell]:
        """The cells of the traps that its side has seen fire, and that may fire again."""
        return self._world.ground.known_traps.get(self.side, ())

    @property
    def harmful_cells(self) -> frozenset[Cell]:
        """Known traps and harmful terrain."""
        return routes.harmful_cells(self._world, self.side)
