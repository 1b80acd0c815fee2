"""The back-stabs that the playing unit can set up for its allies, by making foes turn."""

from collections.abc import Mapping

from estoc.ai.master.model import BattleModel
from estoc.ai.master.routes import facings_after
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction, distance, is_behind, within
from estoc.grid.paths import Route


class BackStabSetUps:
    """Finds back-stabs to set up: a foe turns to follow whoever walks round it, and stays so until its own turn."""

    def __init__(self, model: BattleModel) -> None:
        self._model = model
        self._pairs = [
            (foe, ally)
            for foe in model.foes
            for ally in model.units[: model.units.index(foe)]
            if ally in model.allies and ally.bit & model.masks.disc(foe.unit.cell, model.close)
        ]
        """Each foe, with each ally who is close to it and plays before it."""

    def gain(self, facings: Mapping[str, Direction]) -> float:
        """What back-stabs would add to its allies' attacks, once these foes have turned."""
        gain = 0.0
        for foe, ally in self._pairs:
            if is_behind(foe.unit.cell, facings.get(foe.unit.name, foe.unit.direction), ally.unit.cell):
                attacks = ally.attacks[foe]
                gain += max(0, foe.vitality.loss_from(*attacks.behind) - foe.vitality.loss_from(*attacks.near))
        return gain

    def lures(self) -> list[Route]:
        """The safe routes that turn more backs to allies. They are sought only round the foes and straight to them."""
        view, me = self._model.view, self._model.me.unit
        pace, cells = min(me.pace, view.movement_left), set[Cell]()
        for there in dict.fromkeys(foe.unit.cell for foe, _ in self._pairs):
            if (gap := distance(me.cell, there)) <= pace + 1:
                cells.update(within(there, self._model.close + 1))
                near = within(me.cell, gap)
                cells.update(at for at in near if distance(me.cell, at) + distance(at, there) <= gap + 1)
        routes = view.luring_routes(min(pace, WEIGHTS.master.longest_lure), cells) if cells else []
        now = self.gain({})
        return [route for route in routes if not route.attacks and self.gain(facings_after(route)) > now]
