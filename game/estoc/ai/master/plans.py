"""The plans open to a unit on its turn, each with a guess at what its action gains."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from estoc.ai.master.model import BattleModel, ModelUnit
from estoc.ai.master.places import is_drop
from estoc.ai.master.routes import guessed_routes
from estoc.ai.turn import Situation
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, distance, is_behind
from estoc.grid.paths import Route
from estoc.resolver.api.options import Option
from estoc.world.actions.hazards import behind

_WEIGHTS = WEIGHTS.master


@dataclass(slots=True, eq=False)
class TurnPlan:
    """A cell to act on, and one to end the turn on."""

    stand: Cell | None
    """None if it sprints instead."""
    end: Cell
    route: Route
    """The way to the first of those cells that is not its own."""
    target: ModelUnit | None = None
    gain: float = 0.0
    """That of its action, roughly."""
    lures: bool = False
    """Whether the route is not the one that `move` would take."""
    action: Option | None = None


class Plans:
    """Lists the plans of one decision."""

    def __init__(self, situation: Situation, model: BattleModel) -> None:
        self._situation, self._view, self._start = situation, situation.view, situation.me.cell
        self._model, self._me, self._masks = model, model.me, model.masks
        self._routes, self._may_act = guessed_routes(situation, model), self._view.may_act
        self._actions: dict[tuple[Cell, int], list[tuple[float, Option]]] = {}
        self._repeats: dict[int, int] = {}

    def stay(self, action: Option | None = None) -> TurnPlan:
        """The plan of not moving."""
        return TurnPlan(self._start, self._start, self._routes[self._start], action=action)

    def moves_to(self, cell: Cell | None) -> list[TurnPlan]:
        """The plan of moving to a cell, if it is in reach."""
        return [TurnPlan(cell, cell, self._routes[cell])] if cell in self._routes and cell else []

    def every(self, lures: list[Route], cells: Iterable[Cell]) -> Iterator[TurnPlan]:
        """Those that take the default routes or these lures, and a sprint to each of these cells that needs one."""
        routes = [*((route, False) for route in self._routes.values()), *((route, True) for route in lures)]
        for route, is_lure in routes:
            cell = route.cells[-1]
            yield TurnPlan(cell, cell, route, lures=is_lure)
            yield from (TurnPlan(cell, cell, route, *pair, is_lure) for pair in self._likely_gains(cell, route.cost))
        if self._view.moves_after_acting and self._situation.actions:
            yield from self._attacks_before_moving(routes)
        if self._view.moves_after_acting and self._may_act:
            yield from self._withdrawals()
        yield from (TurnPlan(None, cell, self._routes[self._start]) for cell in cells if cell not in self._routes)

    def _attacks_before_moving(self, routes: list[tuple[Route, bool]]) -> Iterator[TurnPlan]:
        gains = sorted(self._likely_gains(self._start, 0), key=lambda pair: -pair[1])[:2]
        for route, is_lure in routes:
            share = self.repeats_after(route.cost) / max(1, self.repeats_after(0))
            for foe, gain in gains if share and route.cost else ():
                yield TurnPlan(self._start, route.cells[-1], route, foe, gain * share, is_lure)

    def _withdrawals(self) -> Iterator[TurnPlan]:
        """For each foe, the shortest move to attack it from outside every zone, and the moves that could follow."""
        zones, best = 0, dict[ModelUnit, tuple[float, Route]]()
        for foe in self._model.foes:
            zones |= self._masks.ring(foe.unit.cell, foe.unit.reach)
        for cell, route in self._routes.items():
            if route.cost and not route.provokes and not self._masks.bits.bit(cell) & zones:
                for foe, gain in self._likely_gains(cell, route.cost):
                    if foe not in best or (gain, -route.cost) > (best[foe][0], -best[foe][1].cost):
                        best[foe] = gain, route
        for foe, (gain, route) in best.items():
            stand, steps = route.cells[-1], self._view.movement_left - route.cost
            if self.repeats_after(route.cost) == self.repeats_after(0):
                for cell in self._masks.bits.cells(self._masks.moves(stand, steps, self._model.foe_cells | zones, 0)):
                    if cell in self._routes:
                        yield TurnPlan(stand, cell, route, foe, gain)

    def readying(self) -> Option | None:
        """An urgent action, such as a reload, after which it would still have time to shoot a foe now in range."""
        actions, masks, me = self.actions_at(self._start, 0), self._masks, self._me
        if self.repeats_after(0) < 2 or not actions or not me.range:
            return None
        action = actions[0][1]
        in_range = any(me.bit & masks.lines_of_fire(foe.unit.cell, me.range)[0] for foe in self._model.foes)
        urgent = action.worth() >= WEIGHTS.turn.urgent and not self._model.attacks_of(action)
        return action if in_range and urgent else None

    def repeats_after(self, cost: int) -> int:
        """How many times it could attack after a move."""
        if cost not in self._repeats:
            self._repeats[cost] = self._view.actions_after(cost)
        return self._repeats[cost]

    def _likely_gains(self, cell: Cell, cost: int) -> Iterator[tuple[ModelUnit, float]]:
        """Each foe that it could attack from a cell, with a guess at the gain."""
        me, masks, at = self._me, self._masks, self._masks.bits.bit(cell)
        if not cost:
            gains: dict[ModelUnit, float] = {}
            for gain, option in self.actions_at(cell, 0):
                for foe in self._model.attacks_of(option):
                    gains.setdefault(foe, gain)
            yield from gains.items()
            return
        if not (self._may_act and (repeats := self.repeats_after(cost))):
            return
        for foe, (near, stab, far, _) in me.attacks.items():
            unit = foe.unit
            if at & masks.ring(unit.cell, me.unit.reach or 1):
                stabs = self._view.may_back_stab(unit.name) and is_behind(unit.cell, unit.direction, cell)
                shoves = distance(cell, unit.cell) == 1 and is_drop(masks.board, unit.cell, behind(unit.cell, cell))
                yield foe, repeats * foe.vitality.loss_from(*(stab if stabs else near)) + _WEIGHTS.shove * shoves
            elif far.hits and at & masks.lines_of_fire(unit.cell, me.range)[0]:
                others = [each.unit.cell for each in self._model.units if each is not me]
                covered = masks.board.has_cover(cell, unit.cell, others)
                yield foe, repeats * foe.vitality.loss_from(*far) * (_WEIGHTS.cover if covered else 1)

    def actions_at(self, cell: Cell, cost: int) -> list[tuple[float, Option]]:
        """The actions worth taking on a cell, with their gains, best first."""
        repeats = self.repeats_after(cost)
        if (cell, repeats) not in self._actions:
            options = self._situation.actions
            if cell != self._start:
                options = self._view.options_from(cell, cost) if repeats and self._may_act else ()
            gains = ((self._model.gain_of(option, max(1, repeats)), option) for option in options)
            worthwhile = (pair for pair in gains if pair[0] > WEIGHTS.turn.worthwhile)
            self._actions[cell, repeats] = sorted(worthwhile, key=lambda pair: -pair[0])
        return self._actions[cell, repeats]
