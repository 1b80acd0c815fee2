"""A team's view as a stack of planes over the board, with every value from 0 to 1."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from estoc.grid.cells import DIRECTIONS
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.topics import TURN
from estoc.world.setup import Setup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_GROUND = ("passable", "cost", "blocks-sight", "cover", "deadly", "stairs", "storey")
_PLACES = ("zone.own", "zone.foe", "prop.blocking", "prop.other", "last-seen")
_UNITS = ("own", "ally", "foe", "down", "hidden", "leader", "number", "reach", "range", "deciding", "other")
_FACINGS = {direction: f"facing.{direction.name}" for direction in DIRECTIONS}
_LONG_WAY = 20


class UnitValues(NamedTuple):
    """A unit's values, and their places in the flattened planes. `origin` is the place of its cell's first plane."""

    origin: int
    places: NDArray[np.intp]
    values: NDArray[np.float32]


class Planes:
    """Draws views as arrays, whose planes `names` lists. It reads only public facts from the set-up."""

    def __init__(self, setup: Setup) -> None:
        ruleset, board = setup.ruleset, setup.board
        self.names = (
            *(*_GROUND, *_PLACES, *_UNITS, "round"),
            *_FACINGS.values(),
            *(f"unit.{kind}" for kind in ruleset.roster),
            *(f"gauge.{gauge}" for gauge in dict.fromkeys((HEALTH, *ruleset.data.gauges))),
            *(f"status.{status}" for status in ruleset.statuses),
            *(f"topic.{topic}" for topic in dict.fromkeys((TURN, *ruleset.topics))),
        )
        self._plane = {name: place for place, name in enumerate(self.names)}
        self._numbers = {name: place / len(setup.placements) for place, name in enumerate(setup.placements, 1)}
        self.shape = (board.height, board.width, len(self.names))
        ground = self._ground(setup)
        self._by_side = {side: self._with_zones(ground, setup, side) for side in setup.sides.values()}

    def paint(self, view: View, units: Mapping[str, UnitValues]) -> NDArray[np.float32]:
        """A fresh array, by row, column and plane, with the values of the units in sight."""
        planes, plane = self._by_side[view.side].copy(), self._plane
        planes[:, :, plane["round"]] = min(1, view.round / view.round_limit)
        for prop in view.props:
            planes[prop.cell[1], prop.cell[0], plane["prop.blocking" if prop.blocks else "prop.other"]] = 1
        for x, y in view.last_seen.values():
            planes[y, x, plane["last-seen"]] = 1
        flat = planes.reshape(-1)
        for unit in units.values():
            flat[unit.places] = unit.values
        if decision := view.decision:
            for name, role in ((decision.unit, "deciding"), (decision.other, "other")):
                if name in units:
                    flat[units[name].origin + plane[role]] = 1
            if topic := plane.get(f"topic.{decision.topic}"):
                planes[:, :, topic] = 1
        return planes

    def unit_values(self, unit: UnitView, view: View) -> UnitValues:
        """What one unit adds to the planes."""
        x, y = unit.cell
        origin, plane = (y * self.shape[1] + x) * self.shape[2], self._plane
        values = self._values(unit, view) if unit.standing else {"down": float(unit.state == "down")}
        nonzero = {origin + plane[name]: value for name, value in values.items() if value > 0 and name in plane}
        clipped = [value if value < 1 else 1.0 for value in nonzero.values()]
        return UnitValues(origin, np.array(list(nonzero), np.intp), np.array(clipped, np.float32))

    def _values(self, unit: UnitView, view: View) -> dict[str, float]:
        values = {
            "own" if unit.team == view.team else "ally" if unit.side == view.side else "foe": 1.0,
            "hidden": unit.hidden,
            "leader": unit.leader,
            "number": self._numbers.get(unit.name, 0),
            "reach": unit.reach / _LONG_WAY,
            "range": unit.attack_range / _LONG_WAY,
            _FACINGS[unit.direction]: 1,
            f"unit.{unit.kind}": 1,
        }
        for gauge, (left, full) in unit.gauges.items():
            values[f"gauge.{gauge}"] = left / (full or 1)
        for status in unit.statuses:
            values[f"status.{status}"] = 1
        return values

    def _ground(self, setup: Setup) -> NDArray[np.float32]:
        planes, board = np.zeros(self.shape, np.float32), setup.board
        for y, x in np.ndindex(board.height, board.width):
            ground = board.terrain((x, y))
            kind = (ground.passable, ground.cost / _LONG_WAY, ground.blocks_sight, ground.cover, ground.deadly)
            planes[y, x, : len(_GROUND)] = (*kind, ground.stairs, board.storey((x, y)))
        storeys = planes[:, :, self._plane["storey"]]
        storeys -= storeys.min()
        storeys /= max(1, storeys.max())
        return planes

    def _with_zones(self, ground: NDArray[np.float32], setup: Setup, side: str) -> NDArray[np.float32]:
        planes = ground.copy()
        for zone in setup.scenario.zones:
            plane = self._plane["zone.own" if setup.sides.get(zone.team, side) == side else "zone.foe"]
            for x, y in zone.cells if zone.purpose != "deploy" else ():
                planes[y, x, plane] = 1
        return planes


class Observer:
    """One team's observations of one battle. It reads a unit again only once the team has seen it in an event."""

    def __init__(self, planes: Planes, view: View) -> None:
        self._planes, self._read = planes, len(view.events())
        self._units = {unit.name: planes.unit_values(unit, view) for unit in view.units}

    def observe(self, view: View) -> NDArray[np.float32]:
        """The planes now."""
        events = view.events(self._read)
        self._read += len(events)
        for name in {event.unit for event in events}:
            try:
                self._units[name] = self._planes.unit_values(view.unit(name), view)
            except KeyError:
                self._units.pop(name, None)
        return self._planes.paint(view, self._units)
