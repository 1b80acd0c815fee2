"""Firing the triggers that have been set off, and those that their commands set off in turn."""

from typing import Final

from estoc.content.maps.triggers import Hurt, Trigger
from estoc.resolver.api.options import Exchange
from estoc.text import say
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.triggers import tasks
from estoc.world.actions.triggers.commands import Commands
from estoc.world.actions.triggers.conditions import armed, can_fire
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

LONGEST_CHAIN: Final = 1000


def drop_unheard(world: World) -> None:
    """Forget what has happened if it can fire nothing, which is quick to tell and by far the commonest case."""
    happenings = world.triggers.happenings
    if not any(armed(world, each.listeners, each.unit) for each in happenings):
        happenings.clear()


def fire_triggers(world: World, field: Battlefield) -> Exchange[None]:
    """Run the whole chain, and then bring the teams' tasks up to date."""
    drop_unheard(world)
    fired = 0
    while world.triggers.happenings and not world.score.reason:
        for number, it in _take_batch(world):
            if world.score.reason or not can_fire(world, number, it):
                continue
            if fired == LONGEST_CHAIN:
                _stop_chain(world)
                break
            fired += 1
            yield from _fire(world, field, number, it)
    world.triggers.happenings.clear()
    if fired or world.triggers.tasks_are_stale:
        tasks.review_tasks(world)


def fire_during_move(world: World, field: Battlefield, side: str) -> Exchange[None]:
    """Run the chain in the middle of a side's move, which halts if that side is shown anything."""
    mark, usable = len(world.log.events), tasks.usable_by(world, side)
    yield from fire_triggers(world, field)
    if tasks.usable_by(world, side) != usable:
        world.log.tell_sides((side,), kinds.USE, say("What can be used has changed"), minor=True)
    if world.score.reason or any(side in event.witnesses for event in world.log.events[mark:]):
        world.halt(side, say("something has happened"))


def _take_batch(world: World) -> list[tuple[int, Unit | None]]:
    """Each trigger that has been set off, with its unit, in order of object id."""
    happenings, world.triggers.happenings = world.triggers.happenings, []
    triggers = world.setup.scenario.triggers
    batch = [
        (number, each.unit)
        for each in happenings
        for number in each.listeners
        if not (each.left and each.left in triggers[number].cells)
    ]
    return sorted(batch, key=lambda pair: pair[0])


def _stop_chain(world: World) -> None:
    world.triggers.happenings.clear()
    text = say("The map's triggers set each other off {count} times in a row, and were stopped", count=LONGEST_CHAIN)
    world.log.tell(kinds.ENDLESS_CHAIN, text)


def _fire(world: World, field: Battlefield, number: int, it: Unit | None) -> Exchange[None]:
    trigger = world.setup.scenario.triggers[number]
    world.triggers.states[number].fired += 1
    if it and not world.clock.imagined_by and _is_a_lasting_trap(trigger):
        _remember_trap(world, trigger, it)
    commands = Commands(world, field, trigger, it)
    for command in trigger.commands:
        # What a trigger does is a secret, so in a look-ahead it does nothing.
        if not world.clock.imagined_by:
            yield from commands.run(command)
    world.triggers.armed.clear()


def _is_a_lasting_trap(trigger: Trigger) -> bool:
    hurts = any(isinstance(command, Hurt) and command.who.it for command in trigger.commands)
    return trigger.when == "enter" and trigger.repeat and hurts


def _remember_trap(world: World, trigger: Trigger, victim: Unit) -> None:
    traps = world.ground.known_traps
    for side in victim.seen_by:
        traps[side] = tuple(sorted({*traps.get(side, ()), *trigger.cells}))
