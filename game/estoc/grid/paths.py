"""Where a unit can go, and by which way."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice, pairwise
from typing import NamedTuple

from estoc.grid.board import Board
from estoc.grid.cells import DIRECTIONS, Cell, step
from estoc.grid.provoking import Holder, Timing, cross

_STRAIGHT_FIRST = DIRECTIONS[::2] + DIRECTIONS[1::2]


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
        behind = bits.around(bits.bit(here)) & waves[spent]
        steps = (step(here, direction) for direction in _STRAIGHT_FIRST)
        cells.append(next(cell for cell in steps if min(cell) >= 0 and behind & bits.bit(cell)))
    return tuple(reversed(cells))


def default_route(
    board: Board,
    start: Cell,
    stops: Sequence[Cell],
    movement: int,
    blocked: Collection[Cell],
    holders: Sequence[Holder],
) -> Route | None:
    """The cheapest of the ways through these stops, in order, that provoke the fewest attacks."""
    cells: tuple[Cell, ...] = (start,)
    for stop in stops:
        leg = cheapest(board, cells[-1], board.bits.bit(stop), blocked) if stop in board else None
        if leg is None:
            return None
        cells += leg[1:]
    route = Route((start,), 0, (), tuple(holders))
    for _, end in pairwise(cells):
        route = _extend(board, route, end)
    if route.cost > movement:
        return None
    if not route.provokes:
        return route
    ways = _ways(board, Route((start,), 0, (), tuple(holders)), stops, movement, blocked)
    return next(way for way, passed in ways if passed == len(stops) and way.cells[-1] == stops[-1])


def default_routes(
    board: Board, start: Cell, movement: int, blocked: Collection[Cell], holders: Sequence[Holder]
) -> dict[Cell, Route]:
    """A way to every cell in reach that is as safe and as cheap as its default route."""
    routes: dict[Cell, Route] = {}
    for way, _ in _ways(board, Route((start,), 0, (), tuple(holders)), (), movement, blocked):
        routes.setdefault(way.cells[-1], way)
    return routes


def _extend(board: Board, route: Route, end: Cell) -> Route:
    start, provokes, holders = route.cells[-1], route.provokes, []
    for holder in route.holders:
        # A step cannot start or end in the zone of a holder who is further off than this.
        span = max(holder.reach + 1, holder.follows)
        if abs(holder.cell[0] - end[0]) <= span and abs(holder.cell[1] - end[1]) <= span:
            holder, timing = cross(board, holder, start, end)
            if timing:
                provokes += (Provocation(holder.name, end, timing),)
        holders.append(holder)
    return Route((*route.cells, end), route.cost + board.terrain(end).cost, provokes, tuple(holders))


def _ways(
    board: Board, origin: Route, stops: Sequence[Cell], movement: int, blocked: Collection[Cell]
) -> Iterator[tuple[Route, int]]:
    """Every way worth taking with the number of stops it has passed, safest first and then cheapest."""
    arrival = count()
    queue = [(0, 0, 0, next(arrival), origin, 0)]
    cheapest_to: dict[tuple[Cell, int, tuple[Holder, ...]], int] = {}
    while queue:
        *_, route, passed = heappop(queue)
        here = route.cells[-1]
        while passed < len(stops) and here == stops[passed]:
            passed += 1
        yield route, passed
        for direction in _STRAIGHT_FIRST:
            end = step(here, direction)
            if end in blocked or route.cost + board.terrain(end).cost > movement:
                continue
            if not board.bits.may_step(here, direction):
                continue
            longer = _extend(board, route, end)
            state = (end, passed, longer.holders)
            if longer.cost < cheapest_to.get(state, movement + 1):
                cheapest_to[state] = longer.cost
                heappush(queue, (longer.attacks, longer.cost, len(longer.provokes), next(arrival), longer, passed))
