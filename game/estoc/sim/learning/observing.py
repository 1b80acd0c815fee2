"""Keeping one team's planes up to date through a battle."""

import numpy as np
from numpy.typing import NDArray

from estoc.sim.learning.planes import Planes
from estoc.world.events import kinds
from estoc.world.views.view import View

_CHANGE_EVERY_ZONE = frozenset((kinds.THINGS, kinds.DOOR, kinds.GROUND, kinds.RESTORED))


class Observer:
    """One team's observations of one battle. It reads a unit again only once an event may have changed it."""

    def __init__(self, planes: Planes, view: View) -> None:
        self._planes, self._read = planes, len(view.events())
        self._read_all(view)

    def observe(self, view: View) -> NDArray[np.float32]:
        """The planes now."""
        events = view.events(self._read)
        self._read += len(events)
        if not _CHANGE_EVERY_ZONE.isdisjoint([event.kind for event in events]):
            self._read_all(view)
            events = []
        for name in {event.unit for event in events}:
            try:
                self._units[name] = self._planes.unit_values(view.unit(name), view)
            except KeyError:
                self._units.pop(name, None)
        return self._planes.paint(view, self._ground, self._units)

    def _read_all(self, view: View) -> None:
        self._ground = self._planes.ground(view)
        self._units = {unit.name: self._planes.unit_values(unit, view) for unit in view.units}
