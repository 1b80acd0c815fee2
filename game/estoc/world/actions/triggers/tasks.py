"""What a team knows of the triggers: its tasks, and the things that its units could use."""

from estoc.content.maps.triggers import Trigger
from estoc.text import phrase, say
from estoc.world.actions.triggers.conditions import MOMENTS_WITHOUT_A_UNIT, can_fire, units_in
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds


def able_units(world: World, number: int) -> list[Unit]:
    """The units still in the battle that could set a trigger off."""
    present = (unit for unit in world.units.values() if unit.health.state not in ("down", "gone"))
    return [unit for unit in present if can_fire(world, number, unit)]


def usable_by(world: World, side: str) -> list[int]:
    """The `use` triggers that a standing unit of a side could work, if it went there."""
    own = [unit for unit in world.standing() if unit.side == side]
    numbers = (number for number in world.setup.use_numbers if number in world.triggers.states)
    return [number for number in numbers if any(can_fire(world, number, unit) for unit in own)]


def known_triggers(world: World, side: str) -> set[int]:
    """The triggers that a side knows of."""
    states = world.triggers.states.items()
    tasks = {number for number, state in states if any(world.setup.sides[team] == side for team in state.shown_to)}
    return tasks.union(usable_by(world, side))


def review_tasks(world: World) -> None:
    """Give each team the tasks that have opened to it, and close the others."""
    world.triggers.tasks_are_stale = False
    for number in world.setup.task_numbers:
        if not (state := world.triggers.states.get(number)):
            continue
        trigger = world.setup.scenario.triggers[number]
        before, done = state.shown_to, state.fired and not trigger.repeat
        if not world.clock.imagined_by:
            state.shown_to = _teams_with_task(world, number, trigger)
        elif done:
            state.shown_to = ()
        closing = phrase("Task done: {task}") if done else phrase("Task closed: {task}")
        _announce(world, trigger, set(state.shown_to) - set(before), kinds.TASK, phrase("New task: {task}"))
        _announce(world, trigger, set(before) - set(state.shown_to), kinds.TASK_DONE, closing)


def _teams_with_task(world: World, number: int, trigger: Trigger) -> tuple[str, ...]:
    able = able_units(world, number)
    if trigger.task_for:
        return trigger.task_for if able else ()
    if trigger.who and trigger.when in MOMENTS_WITHOUT_A_UNIT:
        able = [unit for unit in units_in(world, trigger.who, None) if unit in able]
    return tuple(dict.fromkeys(unit.team for unit in able))


def _announce(world: World, trigger: Trigger, teams: set[str], kind: str, template: str) -> None:
    if sides := tuple(dict.fromkeys(side for team, side in world.setup.sides.items() if team in teams)):
        world.log.tell_sides(sides, kind, say(template, task=say(trigger.task)), cells=trigger.cells[:1])
