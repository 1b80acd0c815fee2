"""Where a unit can go, and by which way."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from msgspec import Struct

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.grid.provoking import Holder, Timing, cross

_WAYS_THROUGH_A_CELL = 8
"""Of those that provoke equally often. A long run among several foes can leave them turned in thousands of ways."""


class Provocation(NamedTuple):
    """A free attack that a route offers, and the cell that the provoking step leads to."""

    holder: str
    cell: Cell
    timing: Timing


class Route(Struct, frozen=True, gc=False):
    """A way across the board. `cells` begins with the start, and `holders` are the foes as it leaves them."""

    cells: tuple[Cell, ...]
    cost: int
    provokes: tuple[Provocation, ...]
    holders: tuple[Holder, ...]
    harmful: tuple[Cell, ...] = ()
    """The cells of harmful terrain and of known traps that it steps on."""

    @property
    def attacks(self) -> int:
        """How many free attacks it is sure to offer."""
        return len([each for each in self.provokes if each.timing is not Timing.PERHAPS]) if self.provokes else 0


def reachable(board: Board, start: Cell, movement: int, blocked: Collection[Cell] = ()) -> dict[Cell, int]:
    """The cost of each cell within this much movement, the start included."""
    bits = board.bits
    waves = bits.first_waves(start, bits.mask(blocked), movement)
    return {cell: cost for cost, wave in enumerate(waves) for cell in bits.cells(wave)}


def _cheapest(board: Board, start: Cell, goal: Cell, movement: int, blocked: int) -> tuple[Cell, ...] | None:
    """The steps of a cheapest way to a cell, heedless of zones. None if it is out of reach."""
    if goal not in board:
        return None
    waves, bit = board.bits.first_waves(start, blocked, movement), board.bits.bit(goal)
    for cost, wave in enumerate(waves):
        if wave & bit:
            return _trace_back(board, waves, goal, cost)
    return None


def _trace_back(board: Board, waves: Sequence[int], here: Cell, spent: int) -> tuple[Cell, ...]:
    stride, steps = board.bits.stride, []
    while spent:
        steps.append(here)
        spent -= board.terrain(here).cost
        for (x, y), _ in board.exits(here):
            if waves[spent] >> y * stride + x & 1:
                here = x, y
                break
    return tuple(reversed(steps))


@lru_cache(maxsize=16)
def default_route(
    board: Board,
    start: Cell,
    stops: tuple[Cell, ...],
    movement: int,
    blocked: frozenset[Cell],
    holders: tuple[Holder, ...],
    harmful: frozenset[Cell] = frozenset(),
) -> Route | None:
    """The cheapest of the ways through these stops, in order, that meet the fewest attacks and harmful cells.

    Cached, since a move is usually previewed before it is made.
    """
    search = _Search(board, movement, blocked, holders, harmful)
    route = origin = Route((start,), 0, (), holders)
    for stop in stops:
        leg = _cheapest(board, route.cells[-1], stop, max(0, movement), board.bits.mask(blocked))
        if leg is None:
            return None
        route = search.follow(route, leg)
    if route.cost > movement:
        return None
    if not (route.provokes or route.harmful):
        return route
    return next(way for way, left in search.ways(origin, stops) if not left and way.cells[-1] == stops[-1])


def default_routes(
    board: Board,
    start: Cell,
    movement: int,
    blocked: Collection[Cell],
    holders: Sequence[Holder],
    harmful: Collection[Cell] = (),
) -> dict[Cell, Route]:
    """A way to every cell in reach that is as safe and as cheap as its default route."""
    routes: dict[Cell, Route] = {}
    search = _Search(board, movement, blocked, holders, harmful)
    for way, _ in search.ways(Route((start,), 0, (), tuple(holders)), ()):
        routes.setdefault(way.cells[-1], way)
    return routes


def luring_routes(
    board: Board, start: Cell, movement: int, blocked: Collection[Cell], holders: Sequence[Holder]
) -> list[Route]:
    """For each cell, a way to each set of new facings in which one free attack at most can leave the holders."""
    routes: dict[object, Route] = {}
    before = [holder.facing for holder in holders]
    for way, _ in _Search(board, movement, blocked, holders, ()).ways(Route((start,), 0, (), tuple(holders)), ()):
        if way.provokes and way.attacks > 1:
            break
        if (facings := [holder.facing for holder in way.holders]) != before:
            routes.setdefault((way.cells[-1], *facings), way)
    return list(routes.values())


class _Search:
    """A* over cells and over how each foe has turned and counted so far."""

    def __init__(
        self,
        board: Board,
        movement: int,
        blocked: Collection[Cell],
        holders: Sequence[Holder],
        harmful: Collection[Cell],
    ) -> None:
        self._board, self._movement, self._blocked, self._harmful = board, movement, blocked, harmful
        # A step that ends further off than this can neither turn a holder, nor start or end in its zone.
        self._spans = [(at, *each.cell, max(each.reach + 1, each.follows)) for at, each in enumerate(holders)]
        self._holders_near: dict[Cell, list[int]] = {}

    def follow(self, route: Route, cells: tuple[Cell, ...]) -> Route:
        """The route, some steps longer."""
        costs = [self._board.terrain(cell).cost for cell in cells]
        if not (self._spans or self._harmful):
            return Route(route.cells + cells, route.cost + sum(costs), (), ())
        for cell, cost in zip(cells, costs, strict=True):
            route = self._extend(route, cell, cost, *self._cross(route, cell))
        return route

    def _cross(self, route: Route, end: Cell) -> tuple[tuple[Provocation, ...], tuple[Holder, ...]]:
        """A route's provocations and holders after one more step."""
        if (near := self._holders_near.get(end)) is None:
            east, south = end
            near = [at for at, x, y, span in self._spans if -span <= x - east <= span and -span <= y - south <= span]
            self._holders_near[end] = near
        provokes, holders = route.provokes, route.holders
        for at in near:
            holder, timing = cross(self._board, holders[at], route.cells[-1], end)
            if holder != holders[at]:
                holders = (*holders[:at], holder, *holders[at + 1 :])
            if timing:
                provokes += (Provocation(holder.name, end, timing),)
        return provokes, holders

    def _extend(
        self, route: Route, end: Cell, cost: int, provokes: tuple[Provocation, ...], holders: tuple[Holder, ...]
    ) -> Route:
        harmful = (*route.harmful, end) if end in self._harmful else route.harmful
        return Route((*route.cells, end), route.cost + cost, provokes, holders, harmful)

    def ways(self, origin: Route, stops: tuple[Cell, ...]) -> Iterator[tuple[Route, tuple[Cell, ...]]]:
        """Every way worth taking, with the stops that it has yet to pass: safest first, and then cheapest."""
        arrival, movement = count(), self._movement
        queue = [(0, 0, 0, 0, next(arrival), origin, stops)]
        least: dict[tuple[Cell, int, tuple[Holder, ...], int], int] = {}
        tried: dict[tuple[Cell, int, int], int] = {}
        while queue:
            suffered, _, _, _, _, route, stops = heappop(queue)
            here = route.cells[-1]
            while stops and here == stops[0]:
                stops = stops[1:]
            times = tried[here, len(stops), suffered] = tried.get((here, len(stops), suffered), 0) + 1
            if times > _WAYS_THROUGH_A_CELL:
                continue
            yield route, stops
            for end, cost, to_go in _exits_toward(self._board, here, stops[0] if stops else None):
                if (spent := route.cost + cost) + to_go > movement or end in self._blocked:
                    continue
                provokes, holders = self._cross(route, end)
                state = (end, len(stops), holders, len(route.harmful) + (end in self._harmful))
                if spent < least.get(state, movement + 1):
                    least[state], longer = spent, self._extend(route, end, cost, provokes, holders)
                    dangers, provoked = longer.attacks + len(longer.harmful), len(longer.provokes)
                    heappush(queue, (dangers, spent + to_go, provoked, to_go, next(arrival), longer, stops))


@lru_cache(maxsize=1 << 12)
def _exits_toward(board: Board, cell: Cell, goal: Cell | None) -> list[tuple[Cell, int, int]]:
    """Each step from a cell, with its cost and the fewest steps that are then left to the goal."""
    exits = board.exits(cell)
    return [(end, cost, max(abs(end[0] - goal[0]), abs(end[1] - goal[1])) if goal else 0) for end, cost in exits]
