"""Taking out of a world what one side cannot know, for a look-ahead."""

from collections.abc import Container, Iterable
from copy import copy

import esper

from estoc.world.ecs.components import Alarm, Post, TriggerState
from estoc.world.ecs.world import World


def forget_units(world: World, side: str, unseen: Iterable[str]) -> None:
    """Remove these units and every mention of them. Foes lose their orders, and see whoever is not hidden."""
    world.clock.imagined_by = side
    world.watchers.clear()
    world.struck = [unit for unit in world.struck if side in unit.seen_by]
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
            if Alarm in unit.components:
                unit.add(Alarm(unit.cell, world.clock.round))
        if unit.health.state != "waiting":
            unit.vision.seen_by, unit.vision.last_seen = (side,) if unit.hidden else world.setup.side_names, {}
        for each in unit.components.values():
            each.forget_unseen(world.units)


def forget_mission(world: World, side: str, known_triggers: Container[int]) -> None:
    """Remove the flags, every trigger but these, and what other sides know of tasks and traps."""
    world.flags.values.clear()
    world.ground.known_traps = {each: cells for each, cells in world.ground.known_traps.items() if each == side}
    for entity, state in list(esper.get_component(TriggerState)):
        state.fired, state.shown_to = 0, tuple(team for team in state.shown_to if world.setup.sides[team] == side)
        if state.number not in known_triggers:
            esper.delete_entity(entity, immediate=True)
    world.triggers.index_entities()
