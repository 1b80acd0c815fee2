"""Cheap guesses at routes, and how a route leaves the foes facing."""

from estoc.ai.master.model import BattleModel
from estoc.ai.turn import Situation
from estoc.grid.cells import Cell, Direction, distance, towards
from estoc.grid.paths import Provocation, Route
from estoc.grid.provoking import Timing, follow


def guessed_routes(situation: Situation, model: BattleModel) -> dict[Cell, Route]:
    """For each cell in reach, a route of its two ends that offers a free attack if it must go through a zone."""
    view, masks, start = situation.view, model.masks, situation.me.cell
    if situation.ways.harmful:
        return view.routes()
    holders = [] if situation.me.hidden else [foe.unit for foe in model.foes if foe.unit.reach]
    zones = 0
    for foe in holders:
        turns = not view.may_back_stab(foe.name)
        zones |= masks.ring(foe.cell, foe.reach) if turns else masks.bits.mask(view.aggro_zone(foe.name))
    safe = masks.moves(start, view.movement_left, situation.ways.barrels | model.foe_cells, zones)

    def route(cell: Cell, cost: int) -> Route:
        provokes: tuple[Provocation, ...] = ()
        if holders and not safe & masks.bits.bit(cell):
            foe = min(holders, key=lambda foe: distance(start, foe.cell) + distance(foe.cell, cell) - foe.reach)
            provokes = (Provocation(foe.name, cell, Timing.AFTER),)
        return Route((start, cell) if cost else (start,), cost, provokes, ())

    return {cell: route(cell, cost) for cell, cost in view.reach.items()}


def facings_after(route: Route) -> dict[str, Direction]:
    """How a route leaves the foes near it. One that makes a free attack turns to the mover, and follows it on."""
    facings = {holder.name: holder.facing for holder in route.holders}
    for name, cell, timing in route.provokes:
        for holder in (holder for holder in route.holders if holder.name == name):
            rest = route.cells[route.cells.index(cell) - (timing is Timing.BEFORE) :]
            facings[name] = towards(holder.cell, rest[0])
            for at in (at for at in rest if distance(holder.cell, at) <= holder.follows):
                facings[name] = follow(holder.cell, facings[name], at)
    return facings
