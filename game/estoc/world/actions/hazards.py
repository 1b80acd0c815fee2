"""Harmful ground, pushes, falls and explosions."""

from collections.abc import Collection
from functools import partial
from typing import Any

from estoc.grid.board import Board
from estoc.grid.cells import Cell, step, towards
from estoc.resolver.api.field import Field
from estoc.resolver.api.options import Exchange, perform
from estoc.resolver.dice.throws import Throw
from estoc.text import Text, phrase, say
from estoc.world.actions import noise, placing, visibility
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds


def drop_between(board: Board, top: Cell, bottom: Cell) -> int:
    """How many storeys one falls between two cells: none by the stairs, and below zero for a climb."""
    return 0 if board.level_with(top, bottom) else board.storey(top) - board.storey(bottom)


def behind(cell: Cell, away_from: Cell) -> Cell:
    """Where a push leads."""
    return step(cell, towards(away_from, cell))


def step_onto(world: World, field: Field[Any], unit: Unit, left: Cell) -> None:
    """A unit has walked, jumped or been pushed from one cell to another: its triggers and its terrain apply."""
    world.triggers.notice("enter", unit, unit.cell, left)
    kill_if_deadly(world, unit)
    suffer_terrain(world, field, unit)


def kill_if_deadly(world: World, unit: Unit) -> None:
    """Fell a unit that is on deadly ground."""
    terrain = world.things.board.terrain(unit.cell)
    if terrain.deadly and unit.on_board:
        visibility.reveal(world, unit)
        text = say("{unit} is on deadly ground: {terrain}", terrain=_terrain_title(world, unit.cell))
        world.log.tell(kinds.PIT, text if terrain.passable else say("{unit} falls into the pit"), unit, motion="fall")
        placing.take_out(world, unit, "down", say("{unit} is down"))


def suffer_terrain(world: World, field: Field[Any], unit: Unit) -> None:
    """Deal a unit the damage of the ground under it."""
    damage = world.things.board.terrain(unit.cell).damage
    if damage and unit.standing:
        points = world.dice.throw(Throw.parse(damage), phrase("damage"))
        text = say("{unit} is on harmful ground: {terrain}", terrain=_terrain_title(world, unit.cell))
        world.log.tell(kinds.TERRAIN, text, unit)
        world.ruleset.harm(field, unit, points)


def _terrain_title(world: World, cell: Cell) -> Text:
    terrain = world.things.board.terrain(cell)
    return say(terrain.title or next(name for name, each in world.setup.rules.terrain.items() if each is terrain))


def push(world: World, field: Field[Any], unit: Unit, away_from: Cell) -> Exchange[None]:
    """Drive a unit one cell straight back, if that cell is free, lower or a pit."""
    if not unit.standing or world.ruleset.untouchable(unit):
        return
    board, left, landing = world.things.board, unit.cell, behind(unit.cell, away_from)
    storeys = drop_between(board, unit.cell, landing)
    # Sight stands in for room: nobody squeezes between two walls that touch at a corner.
    has_room = board.sees(unit.cell, landing)
    if has_room and (board.terrain(landing).deadly or (storeys >= 0 and world.is_free(landing, besides=unit))):
        placing.place(world, unit, landing)
        step_onto(world, field, unit, left)
        yield from fall(world, field, unit, storeys)
    else:
        world.log.tell(kinds.CORNERED, say("{unit} has no room to give way"), unit)


def fall(world: World, field: Field[Any], unit: Unit, storeys: int) -> Exchange[None]:
    """Have the ruleset hurt a unit that has dropped this far."""
    if storeys > 0 and unit.standing:
        text = say("{unit} falls a storey") if storeys == 1 else say("{unit} falls {storeys} storeys", storeys=storeys)
        world.log.tell(kinds.FALL, text, unit, motion="fall")
        noise.make_noise(world, unit, world.ruleset.board.noise.fall)
        yield from perform(partial(world.ruleset.fall, field, unit, storeys))


def set_off(world: World, field: Field[Any], cells: Collection[Cell]) -> Exchange[None]:
    """Explode the barrels on these cells, and every barrel that their blasts reach."""
    things = world.things
    fuses = _barrels_on(world, cells)
    lit = set(fuses)
    for centre in fuses:
        barrel = things.barrels[centre]
        area = things.board.burst(centre, barrel.radius)
        world.log.tell(kinds.EXPLOSION, say("A barrel explodes"), motion="blast", cells=area)
        things.remove(barrel, centre)
        noise.make_noise(world, centre, world.ruleset.board.noise.blast)
        for unit in world.standing():
            if unit.standing and unit.cell in area and not world.ruleset.untouchable(unit):
                yield from perform(partial(world.ruleset.explosion, field, unit, barrel.damage))
        caught = [cell for cell in _barrels_on(world, area) if cell not in lit]
        fuses += caught
        lit.update(caught)


def _barrels_on(world: World, cells: Collection[Cell]) -> list[Cell]:
    """Those of these cells that hold a barrel, in the map's order."""
    barrels = world.things.barrels
    return sorted(barrels.keys() & cells, key=lambda cell: world.things.entity_of(barrels[cell], cell))
