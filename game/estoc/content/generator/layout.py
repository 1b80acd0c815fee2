"""A field's layout: where the teams start, what parts them, and the road and lanes that cross it."""

from itertools import pairwise

from estoc.content.generator.chance import Chance
from estoc.content.generator.plan import OPEN, ROAD, Plan, Seat, block
from estoc.content.generator.settings import Barrier, settings
from estoc.grid.cells import Cell, Direction, neighbours, towards


def lay_out(plan: Plan, chance: Chance) -> None:
    """Fill an empty plan. Only the first team's share is drawn, and the plan repeats it for the others."""
    # A line would favour one of three teams, and a ring has the same gate for each.
    barrier = chance.pick([each for each in plan.look.barriers if plan.recipe.teams != 3 or each.shape == "ring"])
    _seat_teams(plan, chance)
    reach = _reach_of(plan, barrier, chance)
    road, lane, way_round = _ways(plan, barrier, reach, chance)
    if barrier.shape == "across":
        road += plan.zone
    road, lane, way_round = (plan.with_twins(each) for each in (road, lane, way_round))
    ways = {*road, *lane, *way_round}
    line = _ring(plan, reach) if barrier.shape == "ring" else _line(plan, barrier, reach[0], ways, chance)
    line = [cell for cell in plan.with_twins(line) if cell not in plan.taken]
    if plan.look.border and not barrier.bridge:
        line = [cell for cell in line if plan.inset(cell)]

    plan.put(OPEN, way_round)
    plan.put(plan.look.lanes, lane)
    plan.put(ROAD, road)
    if barrier.shape != "across":
        _pave_square(plan, barrier, reach, chance)
    _raise_barrier(plan, barrier, [cell for cell in line if barrier.bridge or cell not in ways], chance)
    if barrier.bridge:
        plan.put(barrier.ford, [cell for cell in line if cell in ways])
        plan.put(barrier.bridge, [cell for cell in line if cell in road])
    if plan.look.border:
        plan.put(plan.look.border, [cell for cell in plan.cells if not plan.inset(cell) and cell not in plan.taken])


def _seat_teams(plan: Plan, chance: Chance) -> None:
    (x, y), (across, down), teams = plan.middle, plan.recipe.extent.start, plan.recipe.teams
    rows = {2: y - 1 + chance.between(1 - down, down), 3: y + down - chance.between(0, 2), 4: y - down}
    start = x - across, rows[teams]
    posts = _posts(plan, start, Direction.E)
    for own in zip(*map(plan.twins, posts), strict=True):
        plan.seats.append(Seat(list(own), _facing(plan, own[0])))
    if teams == 3:
        posts = _posts(plan, (x, max(2, y - across + chance.between(-1, 1))), Direction.S)
        plan.seats.append(Seat(posts, Direction.S))
    for seat in plan.seats:
        plan.put(OPEN, [*seat.posts, *neighbours(seat.posts[0])])


def _posts(plan: Plan, leader: Cell, forward: Direction) -> list[Cell]:
    (x, y), (east, south) = leader, forward.vector
    posts = settings().posts[: settings().sizes[plan.recipe.size].units]
    return [(x + post.ahead * east - post.right * south, y + post.ahead * south + post.right * east) for post in posts]


def _facing(plan: Plan, cell: Cell) -> Direction:
    """Towards the very middle, which is a corner of four cells."""
    return towards((2 * cell[0], 2 * cell[1]), (plan.width - 1, plan.height - 1))


def _reach_of(plan: Plan, barrier: Barrier, chance: Chance) -> Cell:
    """How far the barrier stands from the very middle, across and down."""
    across = plan.recipe.extent.start[0]
    if barrier.shape == "across":
        return barrier.width // 2, 0
    if barrier.shape == "twin":
        return chance.between(3, max(3, across - 4)), 0
    down = chance.between(max(3, across - 4), min(across - 3, plan.middle[1] - 3))
    return (down if plan.recipe.teams == 3 else chance.between(max(down, 4), max(4, across - 3))), down


def _ways(plan: Plan, barrier: Barrier, reach: Cell, chance: Chance) -> tuple[list[Cell], list[Cell], list[Cell]]:
    """The wide road to the middle, a lane to another crossing, and the open ground that leads on from it."""
    (x, y), (start_x, start_y), teams = plan.middle, plan.seats[0].posts[0], plan.recipe.teams
    bend = chance.between(start_x - 1, max(start_x - 1, x - reach[0] - 4))
    road = _path([(0, start_y), (bend, start_y), (bend, y - 1), (x - 1, y - 1)], 2)
    if teams == 4:
        road = _path([(0, y - 1), (x - 1, y - 1)], 2)
    if barrier.shape == "ring":
        top = y - reach[1] - 1
        gate = _path([(x - 1, 0), (x - 1, y - 1)], 2)
        if teams == 3:
            road += gate
            gate = _path([(x - 1, y), (x - 1, plan.height - 2)], 2)
        round_it = _path([(x - reach[0] - 1, y), (x - reach[0] - 1, top), (x + reach[0], top), (x + reach[0], y)])
        return road, gate, round_it
    row = chance.between(2, y - 4)
    beyond = x - 1 if barrier.shape == "twin" else plan.width - 1 - bend if teams == 4 else x + chance.between(3, 4)
    lane, onward = _path([(bend, y - 1), (bend, row), (beyond, row)]), _path([(beyond, row), (beyond, y)])
    return road, lane + onward if barrier.shape == "twin" or chance.happens(0.5) else lane, onward


def _path(corners: list[Cell], width: int = 1) -> list[Cell]:
    """The cells along straight stretches between corners, widened to the east and south."""
    return [
        cell
        for (x, y), (to_x, to_y) in pairwise(corners)
        for cell in block(min(x, to_x), min(y, to_y), abs(x - to_x) + width, abs(y - to_y) + width)
    ]


def _ring(plan: Plan, reach: Cell) -> list[Cell]:
    inside = plan.centre(reach[0] - 1, reach[1] - 1)
    return [cell for cell in plan.centre(*reach) if cell not in inside]


def _line(plan: Plan, barrier: Barrier, reach: int, ways: set[Cell], chance: Chance) -> list[Cell]:
    """A line from the north edge to the south. It bends only where no way is near, so that crossings are square."""
    (middle_x, middle_y), cells = plan.middle, []
    halves = [range(middle_y - 1, -1, -1), range(middle_y, plan.height)]
    for rows in halves[: 2 if barrier.shape == "twin" and plan.recipe.teams == 2 else 1]:
        x, lean = middle_x - reach, chance.pick((-1, 1))
        for y in rows:
            before = x
            if barrier.bends and chance.happens(0.7) and ways.isdisjoint(block(x - 1, y, barrier.width + 2, 1)):
                x += lean if abs(x + lean - middle_x + reach) < 3 else 0
            cells += block(min(x, before), y, barrier.width + abs(x - before), 1)
    return cells


def _pave_square(plan: Plan, barrier: Barrier, reach: Cell, chance: Chance) -> None:
    paving = chance.pick(plan.look.squares)
    square = plan.centre(reach[0] - 1, reach[1] - 1 if barrier.shape == "ring" else chance.between(2, 3))
    plan.put(paving, square, take=False)
    plan.put(plan.look.centrepiece, plan.centre(1, 1))
    plan.put(OPEN, plan.zone)


def _raise_barrier(plan: Plan, barrier: Barrier, line: list[Cell], chance: Chance) -> None:
    for cell in line:
        if cell == min(plan.twins(cell)):
            gap = chance.happens(barrier.gaps)
            plan.put(barrier.debris if gap and chance.happens(0.5) else OPEN if gap else barrier.mark, [cell])
