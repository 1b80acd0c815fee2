"""The commands that change the map itself: doors and tile layers."""

from typing import Any

from estoc.content.maps.triggers import SwitchLayers, WorkDoors
from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.resolver.api.field import Field
from estoc.resolver.api.options import Exchange
from estoc.text import say
from estoc.world.actions import hazards, placing, visibility
from estoc.world.ecs.agenda import Walk
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds


def work_doors(world: World, command: WorkDoors) -> None:
    """Open, shut, lock or unlock doors. One that is already so is left alone, and nobody is told."""
    for cell in command.cells:
        if command.verb in ("open", "shut"):
            _swing(world, cell, open=command.verb == "open")
        else:
            _lock(world, cell, locked=command.verb == "lock")


def _swing(world: World, cell: Cell, *, open: bool) -> None:
    door = world.things.doors[cell]
    if door.open == open:
        door.locked = door.locked and not open
    elif not open and _is_kept_open(world, cell):
        if blocker := world.occupant(cell):
            for side in world.setup.side_names:
                visibility.expose(world, blocker, side)
    else:
        world.log.tell(kinds.DOOR, say("A door opens") if open else say("A door shuts"), cells=(cell,))
        world.things.swing_door(cell, open=open)
        visibility.review_all(world)


def _is_kept_open(world: World, cell: Cell) -> bool:
    """Whether a unit stands in a doorway, or will fall back into it from an ally's cell."""
    return any(cell in (unit.cell, unit.position.last_free) for unit in world.on_board())


def _lock(world: World, cell: Cell, *, locked: bool) -> None:
    door = world.things.doors[cell]
    changed, door.locked = door.locked != locked, locked
    if changed and not door.open:
        world.log.tell(kinds.DOOR, say("A door locks") if locked else say("A door unlocks"), cells=(cell,))
        world.things.announce([cell])


def switch_layers(world: World, field: Field[Any], command: SwitchLayers) -> Exchange[None]:
    """Show or hide tile layers, and see to those whose ground has changed under them."""
    was, before = set(world.ground.hidden_layers), world.things.board
    hidden = was.difference(command.layers) if command.shown else was.union(command.layers)
    if hidden == was:
        return
    _end_any_move(world)
    world.ground.hidden_layers = tuple(sorted(hidden))
    world.things.hide_layers(world.ground.hidden_layers)
    world.log.tell(kinds.GROUND, say("The ground changes"), hidden_layers=world.ground.hidden_layers)
    for unit in world.on_board():
        yield from _find_footing(world, field, unit, before)
    visibility.review_all(world)


def _end_any_move(world: World) -> None:
    """Put a unit that is passing through an ally back on its own cell, while that cell is still ground."""
    for task in world.agenda:
        if isinstance(task, Walk) and (last_free := task.mover.position.last_free):
            placing.place(world, task.mover, last_free)


def _find_footing(world: World, field: Field[Any], unit: Unit, before: Board) -> Exchange[None]:
    board = world.things.board
    hazards.kill_if_deadly(world, unit)
    if unit.on_board and not board.terrain(unit.cell).passable:
        if cell := placing.room_for(world, unit, unit.cell):
            placing.place(world, unit, cell)
        else:
            placing.take_out(world, unit, "down", say("{unit} is down"))
    else:
        yield from hazards.fall(world, field, unit, before.storey(unit.cell) - board.storey(unit.cell))
