"""Putting units on the board, moving and turning them, and taking them off."""

from typing import Any

from estoc.grid.cells import COMPASS, Cell, Direction
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import HEALTH, MOUNTED
from estoc.resolver.api.options import Exchange, perform
from estoc.text import Text, say
from estoc.world.actions import visibility
from estoc.world.ecs.components import Alarm, Arrival, Hiding, Horse, Item, Reserve
from estoc.world.ecs.items import item_key, quest_items
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.events.event import Change, State


def put_on_board(world: World, unit: Unit, *, quietly: bool = False) -> None:
    """Put a waiting unit on its cell."""
    arrival = unit.find(Arrival) or Arrival(0)
    unit.health.state = "captive" if arrival.captive else "standing"
    if arrival.hidden:
        unit.add(Hiding(0))
    unit.remove(Arrival)
    unit.remove(Reserve)
    unit.vision.seen_by = visibility.sides_seeing(world, unit)
    world.log.tell(kinds.ENTER, say("{unit} joins the battle"), unit, change=world.describe(unit), minor=quietly)


def give_starting_state(world: World, field: Field[Any], unit: Unit) -> None:
    """Give a unit that has just been put on the board the wounds and statuses that the map starts it with."""
    placed, ruleset = world.setup.placements[unit.name], world.ruleset
    for gauge, left in placed.gauges_left.items():
        if gauge == HEALTH:
            ruleset.start_hurt(field, unit, left)
        elif gauge in unit.gauges:
            field.set_gauge(unit, gauge, min(left, unit.gauges[gauge].full))
    for status, level in placed.statuses.items():
        if status == MOUNTED:
            field.set_status(unit, MOUNTED, quietly=True)
        elif status in ruleset.starting_statuses():
            ruleset.start_with(field, unit, status, level)


def make_entry_rolls(world: World, field: Field[Any], unit: Unit) -> Exchange[None]:
    """Make the rolls of a unit that has just been put on the board."""
    if unit.hidden:
        visibility.hide(world, unit)
    if unit.standing:
        yield from enter_the_fight(world, field, unit)


def enter_the_fight(world: World, field: Field[Any], unit: Unit) -> Exchange[None]:
    """Make the ruleset's opening rolls for a unit. A captive makes them when it is freed."""
    yield from perform(lambda: world.ruleset.enter(field, unit))
    world.log.show_dice(unit)


def room_for(world: World, unit: Unit, cell: Cell) -> Cell | None:
    """The free cell nearest to this one. A foe in the way is exposed, since being moved aside would betray it."""
    for each in world.cells_from(cell):
        if world.is_free(each, besides=unit):
            return each
        if (blocker := world.occupant(each, besides=unit)) and blocker.side != unit.side:
            visibility.expose(world, blocker, unit.side)
    return None


def relocate(world: World, unit: Unit, cell: Cell, facing: Direction, kind: str, text: Text) -> None:
    """Move a unit. A side is told where it went only if it still sees it there."""
    left = unit.cell
    passing = world.occupant(cell, besides=unit) is not None
    unit.position.last_free = (unit.position.last_free or left) if passing else None
    unit.position.cell, unit.orientation.facing = cell, facing
    visibility.lose_sight(world, unit, left)
    world.log.tell(kind, text, unit, change=Change(cell, facing), minor=True)
    visibility.review_after_change(world, unit)


def place(world: World, unit: Unit, cell: Cell) -> None:
    """Move a unit in one go, facing as it did."""
    relocate(world, unit, cell, unit.facing, kinds.PLACE, say("{unit} is now on {x},{y}", x=cell[0], y=cell[1]))


def face(world: World, unit: Unit, facing: Direction) -> None:
    """Turn a unit on the spot."""
    if facing != unit.facing:
        unit.orientation.facing = facing
        text = say("{unit} faces {direction}", direction=say(COMPASS[facing]))
        world.log.tell(kinds.FACE, text, unit, change=Change(facing=facing), minor=True)
        visibility.review_after_change(world, unit)


def take_out(world: World, unit: Unit, state: State, text: Text, *, beaten: bool = False) -> None:
    """Take a unit out of the fight: down where it stands, or gone from the board."""
    if not unit.on_board:
        return
    if state == "down":
        visibility.reveal(world, unit)
    unit.remove(Hiding)
    unit.remove(Alarm)
    unit.health.state, unit.position.last_free = state, None
    if state == "down":
        unit.gauges[HEALTH] = unit.gauges[HEALTH]._replace(left=0)
    rode = MOUNTED in unit.statuses
    unit.statuses.clear()
    world.log.tell(state, text, unit, change=world.describe(unit))
    if rode:
        world.things.add(Horse(), unit.cell)
    if state == "down" or beaten:
        _drop_loot(world, unit)
        world.triggers.notice("down", unit)
    visibility.review_after_change(world, unit)


def _drop_loot(world: World, unit: Unit) -> None:
    """Leave its quest items, and what it still has of those that the map gave it to carry."""
    placed = world.setup.placements.get(unit.name)
    for key in (*quest_items(unit), *(item_key(world.ruleset, name) for name in (placed.carries if placed else ()))):
        if unit.inventory.count(key):
            unit.inventory.add(key, -1)
            world.things.add(Item(key), unit.cell)
