"""Turning a copy of a battle into one side's look-ahead, at any decision."""

from estoc.world.actions.forgetting import forget_mission, forget_units
from estoc.world.actions.triggers.tasks import known_triggers
from estoc.world.ecs.agenda import RunningExchange, Walk
from estoc.world.ecs.world import World
from estoc.world.systems.combat import pose


def keep_only_known(world: World, side: str) -> None:
    """Remove what the side cannot know. An unfinished action goes on without the units that it does not see."""
    unseen = [name for name, unit in world.units.items() if unit.side != side and side not in unit.seen_by]
    forget_mission(world, side, known_triggers(world, side))
    forget_units(world, side, unseen)
    world.log.replace([])
    world.decision = None
    for task in world.agenda:
        if isinstance(task, Walk) and task.mover.side != side:
            task.ahead.clear()
    if world.agenda and isinstance(running := world.agenda[-1], RunningExchange):
        pose(world, running)
