"""Noise, and the sentries that it alarms. The computer does the searching."""

from estoc.grid.cells import Cell, distance
from estoc.text import say
from estoc.world.actions import visibility
from estoc.world.ecs.components import Alarm, Post
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.events.event import Change


def make_noise(world: World, source: Unit | Cell, carries: int) -> None:
    """Alarm the sentries within so many cells. Only the sides that see the source are told of the noise."""
    if not (world.setup.has_sentries and carries):
        return
    if isinstance(source, Unit):
        cell, sides = source.cell, source.seen_by
    else:
        cell = source
        sides = tuple(side for side in world.setup.side_names if visibility.side_sees_cell(world, side, cell))
    world.log.tell_sides(sides, kinds.NOISE, say("The noise carries"), cells=(cell,), amount=carries, minor=True)
    for sentry, _ in world.units_with(Post):
        if sentry.standing and distance(sentry.cell, cell) <= carries:
            alarm(world, sentry, cell, world.clock.round + world.ruleset.board.noise.search_rounds)


def hear_blows(world: World) -> None:
    """Make the noise of the blows that have just been resolved."""
    for target in dict.fromkeys(world.struck):
        make_noise(world, target, world.ruleset.board.noise.blow)
    world.struck.clear()


def alarm(world: World, unit: Unit, cell: Cell, until: int) -> None:
    """Give a unit a cell to search round, up to the end of a round."""
    is_new = Alarm not in unit.components
    unit.add(Alarm(cell, until))
    if is_new and unit.on_board:
        world.log.tell(kinds.ALARM, say("{unit} is alarmed"), unit, change=Change(alarmed=True))


def end_alarms(world: World) -> None:
    """Calm those whose search is over."""
    for unit, search in world.units_with(Alarm):
        if search.until < world.clock.round:
            unit.remove(Alarm)
            if unit.on_board:
                world.log.tell(kinds.ALARM, say("{unit} gives up the search"), unit, change=Change(alarmed=False))
