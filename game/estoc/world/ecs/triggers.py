"""The triggers' entities, and what has happened that they have yet to answer."""

from typing import NamedTuple

import esper

from estoc.content.maps.triggers import When
from estoc.grid.cells import Cell
from estoc.world.ecs.components import TriggerState
from estoc.world.ecs.unit import Unit
from estoc.world.setup import Setup
from estoc.world.trigger_index import Group, Subject

_MAY_CHANGE_TASKS = ("start", "round", "down", "take")


class Happening(NamedTuple):
    """Something that these triggers listen for, the unit that did or suffered it, and the cell that it came from."""

    moment: When
    listeners: Group
    unit: Unit | None
    left: Cell | None = None


class Triggers:
    """The state of each trigger by its number. A look-ahead has only a few of them."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.states: dict[int, TriggerState] = {}
        self.happenings: list[Happening] = []
        self.tasks_are_stale = False
        self.armed: dict[tuple[Group, str], list[int]] = {}
        """A cache of those in a group that a unit could set off, until a round begins or a trigger fires."""

    def populate(self) -> None:
        """Create an entity for each of the map's triggers."""
        for number in range(len(self._setup.scenario.triggers)):
            esper.create_entity(TriggerState(number))

    def index_entities(self) -> None:
        """Find the entities afresh. Whatever they had yet to answer is forgotten."""
        self.states = {state.number: state for _, state in sorted(esper.get_component(TriggerState))}
        self.happenings, self.armed = [], {}

    @property
    def due(self) -> bool:
        """Whether the trigger system has work to do."""
        return bool(self.happenings) or self.tasks_are_stale

    def notice(self, moment: When, unit: Unit | None, subject: Subject = None, left: Cell | None = None) -> None:
        """Note a moment for the triggers that listen for it. They fire once the step or the action is resolved."""
        if not self.states:
            return
        index = self._setup.trigger_index
        for key in dict.fromkeys([(moment, subject), (moment, None)]):
            if key in index:
                self.happenings.append(Happening(moment, index[key], unit, left))
        if self._setup.task_numbers and moment in _MAY_CHANGE_TASKS:
            self.tasks_are_stale = True
