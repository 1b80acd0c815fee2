"""A team's view as a stack of planes over the board, with every value from 0 to 1."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.topics import CHOICE, TURN
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.setup import Setup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

Array = NDArray[np.float32]

_GROUND = ("passable", "cost", "blocks-sight", "cover", "deadly", "stairs", "storey")
_PLACES = ("zone.own", "zone.foe", "prop.blocking", "prop.other", "last-seen")
_UNITS = ("own", "ally", "foe", "down", "hidden", "leader", "number", "reach", "range", "deciding", "other")
_FACINGS = {direction: f"facing.{direction.name}" for direction in DIRECTIONS}
# A new plane goes at the end, so that the others keep their places.
_APPENDED = (
    *("incoming", "incoming.share", "incoming.downs", "movement-left", "aggro.own", "aggro.foe"),
    *("zone.deploy", "zone.centre", "harmful", "task", "prop.locked", "captive", f"topic.{CHOICE}"),
)
_LONG_WAY = 20
_HEAVY_BLOW = 100
_END_A_BLOW = (kinds.TURN, kinds.HURT, kinds.UNHARMED, kinds.STEP)


class UnitValues(NamedTuple):
    """A unit's values, and their places in the flattened planes. `origin` is the place of its cell's first plane."""

    origin: int
    places: NDArray[np.intp]
    values: Array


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
            *(f"topic.{topic}" for topic in dict.fromkeys((TURN, *ruleset.topics)) if topic != CHOICE),
            *_APPENDED,
        )
        self._plane = {name: place for place, name in enumerate(self.names)}
        self._numbers = {name: place / len(setup.placements) for place, name in enumerate(setup.placements, 1)}
        self.shape = (board.height, board.width, len(self.names))
        self._sides, self._has_triggers = setup.sides, bool(setup.scenario.triggers)
        self._lasting_terrain = None if setup.scenario.ground_layers else self._terrain(board)

    def ground(self, view: View) -> Array:
        """The planes that change only with the things on the board or with the board itself."""
        lasting, plane = self._lasting_terrain, self._plane
        planes = self._terrain(view.bare_board) if lasting is None else lasting.copy()
        marks = [(cell, "zone.centre") for cell in view.centre]
        for zone in view.zones:
            own = self._sides.get(zone.team, view.side) == view.side
            if zone.purpose in ("hold", "escape"):
                marks += ((cell, "zone.own" if own else "zone.foe") for cell in zone.cells)
            elif zone.purpose == "deploy" and own:
                marks += ((cell, "zone.deploy") for cell in zone.cells)
        marks += ((prop.cell, "prop.blocking" if prop.blocks else "prop.other") for prop in view.props)
        marks += ((prop.cell, "prop.locked") for prop in view.props if prop.locked)
        marks += ((cell, "harmful") for cell in view.harmful_cells)
        for (x, y), name in marks:
            planes[y, x, plane[name]] = 1
        return planes

    def paint(self, view: View, ground: Array, units: Mapping[str, UnitValues]) -> Array:
        """A fresh array, by row, column and plane, with the values of the units in sight."""
        planes, plane = ground.copy(), self._plane
        planes[:, :, plane["round"]] = min(1, view.round / view.round_limit)
        for x, y in view.last_seen.values():
            planes[y, x, plane["last-seen"]] = 1
        if self._has_triggers:
            self._paint_mission(planes, view)
        flat = planes.reshape(-1)
        if units:
            _, places, values = zip(*units.values(), strict=True)
            flat[np.concatenate(places)] = np.concatenate(values)
        if decision := view.decision:
            for name, role in ((decision.unit, "deciding"), (decision.other, "other")):
                if name in units:
                    flat[units[name].origin + plane[role]] = 1
            if topic := plane.get(f"topic.{decision.topic}"):
                planes[:, :, topic] = 1
            for name, value in _stakes(view, decision).items():
                planes[:, :, plane[name]] = min(1, max(0, value))
        return planes

    def _paint_mission(self, planes: Array, view: View) -> None:
        for x, y in view.known_traps:
            planes[y, x, self._plane["harmful"]] = 1
        for x, y in (cell for task in view.tasks for cell in task.cells):
            planes[y, x, self._plane["task"]] = 1

    def unit_values(self, unit: UnitView, view: View) -> UnitValues:
        """What one unit adds to the planes: its values on its cell, and its aggro zone."""
        (x, y), (_, width, depth), plane = unit.cell, self.shape, self._plane
        origin = (y * width + x) * depth
        values = self._values(unit, view) if unit.standing else {"down": float(unit.state == "down")}
        nonzero = {origin + plane[name]: value for name, value in values.items() if value > 0 and name in plane}
        clipped = [value if value < 1 else 1.0 for value in nonzero.values()]
        aggro = plane["aggro.own" if unit.side == view.side else "aggro.foe"]
        zone = [(y * width + x) * depth + aggro for x, y in view.aggro_zone(unit.name)]
        return UnitValues(origin, np.array([*nonzero, *zone], np.intp), np.array(clipped + [1] * len(zone), np.float32))

    def _values(self, unit: UnitView, view: View) -> dict[str, float]:
        values = {
            "own" if unit.team == view.team else "ally" if unit.side == view.side else "foe": 1.0,
            "hidden": unit.hidden,
            "leader": unit.leader,
            "captive": unit.captive,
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

    def _terrain(self, board: Board) -> Array:
        planes = np.zeros(self.shape, np.float32)
        for y, x in np.ndindex(board.height, board.width):
            ground = board.terrain((x, y))
            kind = (ground.passable, min(1, ground.cost / _LONG_WAY), ground.blocks_sight, ground.cover, ground.deadly)
            planes[y, x, : len(_GROUND)] = (*kind, ground.stairs, board.storey((x, y)))
        storeys = planes[:, :, self._plane["storey"]]
        storeys -= storeys.min()
        storeys /= max(1, storeys.max())
        return planes


def _stakes(view: View, decision: Decision) -> dict[str, float]:
    """On a turn, the movement left. In a question, the blow under way, and what it would do after the last answer."""
    if decision.topic == TURN:
        return {"movement-left": view.movement_left / _LONG_WAY}
    told = (event for event in reversed(view.events()) if event.incoming is not None or event.kind in _END_A_BLOW)
    damage: float | None = next((event.incoming for event in told), None)
    odds, stakes = decision.options[-1].odds(), {}
    if odds and odds.wounds:
        stakes = {"incoming.share": float(odds.mean / max(1, odds.stake.left)), "incoming.downs": float(odds.downed)}
        damage = float(odds.mean) if damage is None else damage
    return stakes | {"incoming": (damage or 0) / _HEAVY_BLOW}
