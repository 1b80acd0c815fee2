"""A unit in a playout."""

from estoc.ai.master.masks import Masks
from estoc.ai.master.model import ModelUnit
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction


class Piece:
    """What a playout changes of a unit."""

    def __init__(self, model: ModelUnit, masks: Masks, facing: Direction, close: int) -> None:
        """`close` is the distance from which a back-stab may start."""
        unit = model.unit
        self.model, self.unit, self._masks = model, unit, masks
        self.pace, self.reach = unit.pace, unit.reach or 1
        self.foes: list[Piece] = []
        self.allies: list[Piece] = []
        self.vitality, self.hidden, self.untouchable = model.vitality, unit.hidden, model.untouchable
        self.readiness, self.contested = model.outlook.readiness, model.outlook.contested
        self.cell, self.bit, self.aggro_zone = unit.cell, model.bit, masks.ring(unit.cell, unit.reach)
        self.worn = 1.0
        """What attacks on it are multiplied by, for those that it has met since its turn."""
        self.rear, self.rear_chance = masks.rears(unit.cell, close)[facing], 1.0
        """The cells from which a back-stab on it may start, and the chance that it does face away from them."""

    @property
    def fights(self) -> bool:
        """Whether it is likely enough to be standing to take turns and to be attacked."""
        return self.vitality.standing > WEIGHTS.master.as_good_as_down

    @property
    def threat(self) -> int:
        """The cells that it could strike next turn."""
        return self._masks.threat(self.cell, self.pace, self.reach)

    def move(self, cell: Cell) -> None:
        """Put it on a cell."""
        self.cell, self.bit, self.aggro_zone = cell, self._masks.bits.bit(cell), self._masks.ring(cell, self.reach)

    def end_turn(self) -> None:
        """It covers its back and recovers, unless it is locked in place and out of reach, as in a duel."""
        if self.readiness or self.pace or not self.untouchable:
            self.rear, self.readiness, self.worn, self.untouchable = 0, 1, 1, False
