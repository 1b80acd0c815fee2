"""The picker with which a unit turns on the spot, and ends its turn."""

import math

from estoc.grid.cells import Cell, Direction, towards
from estoc.ui.app import App
from estoc.ui.art.colours import BLOOD
from estoc.ui.battle.board.marks import Marks, Standpoint, Tag
from estoc.ui.battle.input.paths import harm_at
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_TURNS = {"left": -1, "right": 1}
_POINTS = {"up": Direction.N, "down": Direction.S}
_NUDGE = 12
"""How many points a hand at rest may shift the mouse by."""


def facing(cell: Cell, other: Cell | None, otherwise: Direction) -> Direction:
    """The way from one cell to another, if there is another."""
    return towards(cell, other) if other and other != cell else otherwise


class FacingPicker:
    """`direction` follows the arrows, or the pointer once that has moved. With `ending`, a choice ends the turn."""

    def __init__(self, app: App, view: View, unit: UnitView, *, ending: bool) -> None:
        self._app, self._view, self._unit = app, view, unit
        self.direction, self.ending = unit.direction, ending
        self._resting_at = app.input.mouse

    def steer(self, action: str) -> bool:
        """Take an arrow, and say whether it was one."""
        if action in _TURNS:
            self.direction = self.direction.turned(_TURNS[action])
        elif action in _POINTS:
            self.direction = _POINTS[action]
        return action in _TURNS or action in _POINTS

    def clicked(self, cell: Cell) -> Direction:
        """The direction that a click on a cell picks."""
        return self.direction if self._app.input.keyboard else facing(self._unit.cell, cell, self._unit.direction)

    def preview(self, marks: Marks, cursor: Cell | None) -> None:
        app, unit, board = self._app, self._unit, self._view.board
        if app.input.mouse and self._resting_at and math.dist(app.input.mouse, self._resting_at) > app.ui.px(_NUDGE):
            self._resting_at = None
        if not (app.input.keyboard or self._resting_at):
            self.direction = facing(unit.cell, cursor, unit.direction)
        if self.ending and board.terrain(unit.cell).damage:
            marks.tags.append(Tag(unit.cell, harm_at(self._view, unit.cell), BLOOD, "warning"))
        marks.compass = Standpoint(unit.name, unit.cell, self.direction)
        marks.own_zones |= board.aggro_zone(unit.cell, self.direction, unit.reach)
