"""Taking out of a world what one side cannot know, for a look-ahead."""

from collections.abc import Iterable
from copy import copy

import esper

from estoc.world.ecs.components import Post
from estoc.world.ecs.world import World


def forget_units(world: World, side: str, unseen: Iterable[str]) -> None:
    """Remove these units and every mention of them. Foes lose their orders, and see whoever is not hidden."""
    world.clock.imagined_by = side
    for name in unseen:
        if unit := world.units.pop(name, None):
            esper.delete_entity(unit.entity, immediate=True)
            unit.health.state, unit.vision.seen_by, unit.position.last_free = "gone", (), None
            world.forgotten[name] = copy(unit)
            world.forgotten[name].name = ""
    for component in (world.clock, world.footwork):
        component.forget_unseen(world.units)
    for unit in world.units.values():
        if unit.side != side:
            unit.remove(Post)
        if unit.health.state != "waiting":
            unit.vision.seen_by, unit.vision.last_seen = (side,) if unit.hidden else world.setup.side_names, {}
        for each in unit.components.values():
            each.forget_unseen(world.units)
