"""Pushes, falls and explosions."""

from collections.abc import Collection
from functools import partial
from typing import Any

from estoc.grid.board import Board
from estoc.grid.cells import Cell, step, towards
from estoc.resolver.api.field import Field
from estoc.resolver.api.options import Exchange, perform
from estoc.text import say
from estoc.world.actions import placing
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World


def drop_between(board: Board, top: Cell, bottom: Cell) -> int:
    """How many storeys one falls between two cells: none by the stairs, and below zero for a climb."""
    return 0 if board.level_with(top, bottom) else board.storey(top) - board.storey(bottom)


def behind(cell: Cell, away_from: Cell) -> Cell:
    """Where a push leads."""
    return step(cell, towards(away_from, cell))


def push(world: World, field: Field[Any], unit: Unit, away_from: Cell) -> Exchange[None]:
    """Drive a unit one cell straight back, if that cell is free, lower or a pit."""
    if not unit.standing or world.ruleset.untouchable(unit):
        return
    board, landing = world.things.board, behind(unit.cell, away_from)
    storeys = drop_between(board, unit.cell, landing)
    # Sight stands in for room: nobody squeezes between two walls that touch at a corner.
    has_room = board.sees(unit.cell, landing)
    if has_room and board.terrain(landing).deadly:
        placing.place(world, unit, landing)
        world.log.tell("pit", say("{unit} falls into the pit"), unit, motion="fall")
        placing.retire(world, unit, "down", say("{unit} is down"))
    elif has_room and storeys >= 0 and world.is_free(landing, besides=unit):
        placing.place(world, unit, landing)
        yield from fall(world, field, unit, storeys)
    else:
        world.log.tell("cornered", say("{unit} has no room to give way"), unit)


def fall(world: World, field: Field[Any], unit: Unit, storeys: int) -> Exchange[None]:
    """Have the ruleset hurt a unit that has dropped this far."""
    if storeys > 0:
        text = say("{unit} falls a storey") if storeys == 1 else say("{unit} falls {storeys} storeys", storeys=storeys)
        world.log.tell("fall", text, unit, motion="fall")
        yield from perform(partial(world.ruleset.fall, field, unit, storeys))


def set_off(world: World, field: Field[Any], cells: Collection[Cell]) -> Exchange[None]:
    """Explode the barrels on these cells, and every barrel that their blasts reach."""
    fuses = [cell for cell in world.things.barrels if cell in cells]
    for centre in fuses:
        entity, barrel = world.things.barrels[centre]
        area = world.things.board.burst(centre, barrel.radius)
        world.log.tell("explosion", say("A barrel explodes"), motion="blast", cells=area)
        world.things.remove(entity)
        for unit in world.standing():
            if unit.standing and unit.cell in area and not world.ruleset.untouchable(unit):
                yield from perform(partial(world.ruleset.explosion, field, unit, barrel.damage))
        fuses += [cell for cell in world.things.barrels if cell in area and cell not in fuses]
