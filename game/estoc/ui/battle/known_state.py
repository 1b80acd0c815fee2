"""What the viewer knows at one decision, copied out so that it can be drawn while the battle moves on."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.content.maps.scenario import Hint, Team
from estoc.grid.cells import Cell
from estoc.grid.shapes import Cone
from estoc.resolver.api.cards import Line
from estoc.world.views.mission import Task
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View


class UnitInfo(NamedTuple):
    """A unit in sight."""

    unit: UnitView
    card: Sequence[Line]
    zone: frozenset[Cell]
    cone: Cone


class KnownState:
    """Taken from one team's view, from every team's for a spectator, and from none in a replay."""

    def __init__(self, views: Sequence[View] = ()) -> None:
        self.units: dict[str, UnitInfo] = {}
        for view in views:
            for unit in view.units:
                name = unit.name
                if name not in self.units:
                    zone = frozenset(cell for cell in view.aggro_zone(name) if view.board.terrain(cell).passable)
                    self.units[name] = UnitInfo(unit, view.card(name), zone, view.cone(name))
        fullest_first = sorted((view.order for view in views), key=len, reverse=True)
        self.order = list(dict.fromkeys(name for order in fullest_first for name in order))
        self.active = next((view.active for view in views if view.active), "")
        self.hints: list[Hint] = list(dict.fromkeys(hint for view in views for hint in view.hints))
        self.rounds_held = views[0].rounds_held if views else {}
        self.centre_rounds = views[0].centre_rounds if views else {}
        self.teams: Sequence[Team] = views[0].teams if views else ()
        self.tasks: list[Task] = list({task.name: task for view in views for task in view.tasks}.values())
        self.usable: list[Task] = [task for view in views for task in view.usable]
        self.traps = {cell for view in views for cell in view.known_traps}
        self._props = views[0].props if views and self.tasks else ()

    def cells_of(self, task: Task) -> list[Cell]:
        """Where a task is to be done, if that is known."""
        if task.when == "open" and task.doors:
            return list(task.doors)
        if task.when in ("down", "hurt", "spotted", "turn", "play") and task.units:
            return [self.units[name].unit.cell for name in task.units if name in self.units]
        wanted = {item.casefold() for item in task.items}
        lying = [prop.cell for prop in self._props if wanted & {item.casefold() for item in prop.quest_items}]
        return lying or list(task.cells)

    def wanted_verbs(self, unit: str) -> set[str]:
        """The verbs that some task asks a unit to play."""
        return {verb for task in self.tasks if unit in task.units for verb in task.verbs}

    @classmethod
    def shared(cls, views: Sequence[View]) -> "KnownState":
        """Only what every one of the views holds."""
        known, *others = (cls([view]) for view in views)
        known.units = {name: info for name, info in known.units.items() if all(name in each.units for each in others)}
        known.order = [name for name in known.order if name in known.units]
        known.active, known.hints = known.active if known.active in known.units else "", []
        known.tasks, known.usable, known.traps = [], [], set()
        return known
