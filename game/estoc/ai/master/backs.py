"""The back-stabs that the playing unit can set up for its allies, by where it stands and by making foes turn."""

from math import fsum

from estoc.ai.master.model import BattleModel, ModelUnit
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction, distance, towards, within
from estoc.grid.paths import Route

_WEIGHTS = WEIGHTS.master


class BackStabSetUps:
    """Finds back-stabs to set up: a foe turns to follow whoever walks round it, and stays so until its own turn."""

    def __init__(self, model: BattleModel) -> None:
        self._model, self._masks = model, model.masks
        self._stabs = {foe: stabs for foe in model.foes if (stabs := self._stabs_on(foe))}
        self._pincers = [
            self._pincer(foe, ally) for foe in model.foes for ally in model.allies if self._close(foe, ally)
        ]
        self.open_now = self._open({})
        """The gain from the backs that allies will find turned if no foe turns."""

    def _close(self, foe: ModelUnit, ally: ModelUnit) -> bool:
        one, other = foe.unit.cell, ally.unit.cell
        return distance(one, other) <= self._model.close and self._masks.board.level_with(one, other)

    def _stabs_on(self, foe: ModelUnit) -> dict[Direction, float]:
        """For each way that a foe might face, what a back-stab would add for an ally who plays before it."""
        model = self._model
        earlier = (piece for piece in model.pieces[: model.pieces.index(foe)] if piece in model.allies)
        extras = [(ally.bit, ally.blows[foe].stab_adds) for ally in earlier if self._close(foe, ally)]
        rears = self._masks.rears(foe.unit.cell, model.close) if extras else {}
        return {way: max((extra for bit, extra in extras if bit & rear), default=0) for way, rear in rears.items()}

    def _pincer(self, foe: ModelUnit, ally: ModelUnit) -> tuple[int, float]:
        """The mask of the cells across a foe from an ally, and the gain of the back-stab that may come of them."""
        cells = self._masks.rears(foe.unit.cell, self._model.close)[towards(foe.unit.cell, ally.unit.cell)]
        return cells, _WEIGHTS.pincer * max(ally.blows[foe].stab_adds, self._model.me.blows[foe].stab_adds)

    def pincer(self, at: int) -> float:
        """The gain from standing on a cell, given as a mask."""
        return max((gain for cells, gain in self._pincers if at & cells), default=0)

    def open_after(self, route: Route) -> float:
        """The gain from the backs that a route leaves turned to allies."""
        return self._open({holder.name: holder.facing for holder in route.holders})

    def _open(self, facings: dict[str, Direction]) -> float:
        gains = (stabs[facings.get(foe.unit.name, foe.unit.direction)] for foe, stabs in self._stabs.items())
        return _WEIGHTS.lure * fsum(gains)

    def lures(self) -> list[Route]:
        """The routes that turn more backs to allies. They are sought only round the foes and straight toward them."""
        view, me = self._model.view, self._model.me.unit
        pace, cells = min(me.pace, view.movement_left), set[Cell]()
        for foe, stabs in self._stabs.items():
            there, gap = foe.unit.cell, distance(me.cell, foe.unit.cell)
            if gap <= pace + 1 and not stabs[foe.unit.direction]:
                cells.update(within(there, self._model.close + 1))
                cells.update(
                    at for at in within(me.cell, gap) if distance(me.cell, at) + distance(at, there) <= gap + 1
                )
        routes = view.luring_routes(min(pace, _WEIGHTS.longest_lure), cells) if cells else []
        return [route for route in routes if self.open_after(route) > self.open_now]
