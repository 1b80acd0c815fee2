"""The ways open to a unit, going only by what its side knows."""

from collections.abc import Collection, Sequence
from functools import reduce
from operator import or_
from typing import Any

from msgspec.structs import replace

from estoc.grid import paths
from estoc.grid.cells import Cell, neighbours
from estoc.grid.provoking import Holder
from estoc.resolver.api.fighters import Fighter
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World


def obstacles(world: World, mover: Fighter[Any], side: str) -> list[Cell]:
    """The cells that, as far as a side knows, the mover cannot pass through."""
    own = mover.side
    foes = [unit.position.cell for unit in world.on_board() if unit.side != own and side in unit.vision.seen_by]
    return [*foes, *world.things.barrels]


def harmful_cells(world: World, side: str) -> frozenset[Cell]:
    """Harmful terrain, and the traps that a side has seen fire."""
    traps = world.ground.known_traps.get(side)
    return world.things.board.harmful.union(traps) if traps else world.things.board.harmful


def stops(world: World, mover: Fighter[Any], movement: int) -> int:
    """The mask of the other cells on which a move could end."""
    if movement <= 0:
        return 0
    bits, side = world.things.board.bits, mover.side
    waves = bits.first_waves(mover.cell, bits.mask(obstacles(world, mover, side)), movement)
    allies = [unit.position.cell for unit in world.on_board() if unit.side == side]
    return reduce(or_, waves) & ~bits.mask(allies)


def costs(world: World, mover: Fighter[Any], movement: int, side: str) -> dict[Cell, int]:
    """The cost of each cell on which, as far as a side knows, a move could end. The mover's own costs nothing."""
    reached = paths.reachable(world.things.board, mover.cell, max(0, movement), obstacles(world, mover, side))
    for unit in world.on_board():
        if unit.name != mover.name and side in unit.vision.seen_by:
            reached.pop(unit.cell, None)
    return reached


def holder(world: World, foe: Unit, mover: Unit) -> Holder:
    """A foe as the unit whose turn it is meets it."""
    ruleset, footwork = world.ruleset, world.footwork
    follows = foe.name in footwork.followed_by and ruleset.alert(foe)
    reach = 0 if ruleset.untouchable(mover) else ruleset.reach(foe)
    turning = ruleset.board.turning_distance if follows else 0
    steps = footwork.steps_in_zone.get(foe.name, 0)
    return Holder(foe.name, foe.cell, foe.facing, reach, turning, steps, world.setup.scenario.fog)


def holders_near(world: World, mover: Unit, foes: Sequence[Unit], movement: int) -> list[Holder]:
    """Those of these foes that a move of this length could turn or provoke. None are aware of a hidden mover."""
    if mover.hidden:
        return []
    (x, y), ruleset = mover.cell, world.ruleset
    near, turning = [], ruleset.board.turning_distance
    for foe in foes:
        east, south = foe.position.cell
        span = movement + max(turning, ruleset.reach(foe))
        if -span <= east - x <= span and -span <= south - y <= span:
            near.append(holder(world, foe, mover))
    return near


def route(world: World, mover: Unit, goal: Cell, via: Sequence[Cell] = ()) -> paths.Route | None:
    """The way that `move` takes, or None if the goal is out of reach or taken."""
    occupant = world.occupant(goal)
    if goal not in world.setup.board or (occupant and mover.side in occupant.vision.seen_by):
        return None
    terrain = world.things.board.terrain(goal)
    if terrain.passable and terrain.deadly:
        return _route_to_death(world, mover, goal, via)
    return _route_through(world, mover, (*via, goal), world.ruleset.movement_left(mover))


def _route_through(world: World, mover: Unit, cells: tuple[Cell, ...], movement: int) -> paths.Route | None:
    holders = tuple(holders_near(world, mover, world.seen_foes(mover.side), movement))
    blocked, harmful = frozenset(obstacles(world, mover, mover.side)), harmful_cells(world, mover.side)
    return paths.default_route(world.things.board, mover.cell, cells, movement, blocked, holders, harmful)


def _route_to_death(world: World, mover: Unit, goal: Cell, via: Sequence[Cell]) -> paths.Route | None:
    """No path crosses deadly ground and no list offers it, but a player who names such a cell may walk in."""
    board = world.things.board
    cost = board.terrain(goal).cost
    movement = world.ruleset.movement_left(mover) - cost
    brinks = (cell for cell in neighbours(goal) if board.reaches(cell, goal, 1))
    ways = [way for cell in brinks if (way := _route_through(world, mover, (*via, cell), movement))]
    if not ways:
        return None
    way = min(ways, key=lambda each: each.cost)
    return replace(way, cells=(*way.cells, goal), cost=way.cost + cost, harmful=(*way.harmful, goal))


def luring_routes(world: World, mover: Unit, movement: int, within: Collection[Cell]) -> list[paths.Route]:
    """Routes over some cells, none of them harmful, that make foes turn to follow the mover."""
    board, movement = world.things.board, min(movement, world.ruleset.movement_left(mover))
    holders = holders_near(world, mover, world.seen_foes(mover.side), movement)
    reached = paths.reachable(board, mover.cell, movement)
    blocked = {*obstacles(world, mover, mover.side), *harmful_cells(world, mover.side), *reached.keys() - within}
    ends = set(board.bits.cells(stops(world, mover, movement)))
    return [way for way in paths.luring_routes(board, mover.cell, movement, blocked, holders) if way.cells[-1] in ends]


def all_routes(world: World, mover: Unit) -> dict[Cell, paths.Route]:
    """A route to each cell on which a move could end, and to the mover's own."""
    movement = max(0, world.ruleset.movement_left(mover))
    holders = holders_near(world, mover, world.seen_foes(mover.side), movement)
    blocked, harmful = obstacles(world, mover, mover.side), harmful_cells(world, mover.side)
    routes = paths.default_routes(world.things.board, mover.cell, movement, blocked, holders, harmful)
    return {cell: routes[cell] for cell in (mover.cell, *world.things.board.bits.cells(stops(world, mover, movement)))}
