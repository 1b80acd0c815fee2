"""Where a unit can go, and by which way."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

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


class Route(NamedTuple):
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
        return sum(each.timing is not Timing.PERHAPS for each in self.provokes)


def reachable(board: Board, start: Cell, movement: int, blocked: Collection[Cell] = ()) -> dict[Cell, int]:
    """The cost of each cell within this much movement, the start included."""
    bits = board.bits
    waves = islice(bits.waves(bits.bit(start), bits.mask(blocked)), movement + 1)
    return {cell: cost for cost, wave in enumerate(waves) for cell in bits.cells(wave)}


def cheapest(board: Board, start: Cell, goal: int, blocked: Collection[Cell] = ()) -> tuple[Cell, ...] | None:
    """The cells of a cheapest way to the nearest cell of a mask, heedless of zones."""
    bits, waves = board.bits, []
    for wave in bits.waves(bits.bit(start), bits.mask(blocked)):
        waves.append(wave)
        if wave & goal:
            return _trace_back(board, waves, bits.cells(wave & goal)[0])
    return None


def _trace_back(board: Board, waves: list[int], end: Cell) -> tuple[Cell, ...]:
    bits, cells, spent = board.bits, [end], len(waves) - 1
    while spent:
        here = cells[-1]
        spent -= board.terrain(here).cost
        for (x, y), _ in board.exits(here):
            if waves[spent] >> y * bits.stride + x & 1:
                cells.append((x, y))
                break
    return tuple(reversed(cells))


def default_route(
    board: Board,
    start: Cell,
    stops: Sequence[Cell],
    movement: int,
    blocked: Collection[Cell],
    holders: Sequence[Holder],
    harmful: Collection[Cell] = (),
) -> Route | None:
    """The cheapest of the ways through these stops, in order, that meet the fewest attacks and harmful cells."""
    search = _Search(board, movement, blocked, holders, harmful)
    route = origin = Route((start,), 0, (), tuple(holders))
    for stop in stops:
        leg = cheapest(board, route.cells[-1], board.bits.bit(stop), blocked) if stop in board else None
        if leg is None:
            return None
        route = search.follow(route, leg[1:])
    if route.cost > movement:
        return None
    if not (route.provokes or route.harmful):
        return route
    return next(way for way, left in search.ways(origin, tuple(stops)) if not left and way.cells[-1] == stops[-1])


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
        self._spans = [(*holder.cell, max(holder.reach + 1, holder.follows)) for holder in holders]

    def follow(self, route: Route, cells: tuple[Cell, ...]) -> Route:
        """The route, some steps longer."""
        costs = [self._board.terrain(cell).cost for cell in cells]
        if not (self._spans or self._harmful):
            return Route(route.cells + cells, route.cost + sum(costs), (), ())
        for cell, cost in zip(cells, costs, strict=True):
            route = self.extend(route, cell, cost)
        return route

    def extend(self, route: Route, end: Cell, cost: int) -> Route:
        """The route, one step longer."""
        cells, spent, provokes, holders, harmful = route
        for index, (x, y, span) in enumerate(self._spans):
            if -span <= x - end[0] <= span and -span <= y - end[1] <= span:
                holder, timing = cross(self._board, holders[index], cells[-1], end)
                if holder != holders[index]:
                    holders = (*holders[:index], holder, *holders[index + 1 :])
                if timing:
                    provokes += (Provocation(holder.name, end, timing),)
        return Route(
            (*cells, end), spent + cost, provokes, holders, (*harmful, end) if end in self._harmful else harmful
        )

    def ways(self, origin: Route, stops: tuple[Cell, ...]) -> Iterator[tuple[Route, tuple[Cell, ...]]]:
        """Every way worth taking, with the stops that it has yet to pass: safest first, and then cheapest."""
        arrival = count()
        queue = [(0, 0, 0, 0, next(arrival), origin, stops)]
        least: dict[tuple[Cell, int, tuple[Holder, ...], int], int] = {}
        tried = Counter[tuple[Cell, int, int]]()
        while queue:
            suffered, *_, route, stops = heappop(queue)
            here = route.cells[-1]
            while stops and here == stops[0]:
                stops = stops[1:]
            tried[here, len(stops), suffered] += 1
            if tried[here, len(stops), suffered] > _WAYS_THROUGH_A_CELL:
                continue
            yield route, stops
            for end, cost in self._board.exits(here):
                to_go = max(abs(end[0] - stops[0][0]), abs(end[1] - stops[0][1])) if stops else 0
                if route.cost + cost + to_go > self._movement or end in self._blocked:
                    continue
                longer = self.extend(route, end, cost)
                state = (end, len(stops), longer.holders, len(longer.harmful))
                if longer.cost < least.get(state, self._movement + 1):
                    least[state] = longer.cost
                    dangers = (longer.attacks if longer.provokes else 0) + len(longer.harmful)
                    rank = (dangers, longer.cost + to_go, len(longer.provokes), to_go, next(arrival))
                    heappush(queue, (*rank, longer, stops))
