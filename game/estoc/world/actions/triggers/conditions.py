"""Whether a trigger can fire now."""

from estoc.content.maps.triggers import Condition, FlagIs, Has, Names, Trigger
from estoc.world.ecs.items import carries
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.trigger_index import Group

MOMENTS_WITHOUT_A_UNIT = ("start", "round", "flag")


def units_in(world: World, names: Names, it: Unit | None) -> list[Unit]:
    """The units that some names stand for now, in the map's order, whatever state they are in."""
    named = {world.named(name) for name in names.units} | ({it} if names.it else set())
    return [unit for unit in world.units.values() if unit in named or unit.team in names.teams]


def can_fire(world: World, number: int, it: Unit | None) -> bool:
    """Whether a trigger would fire if this unit set it off now."""
    conditions = world.setup.scenario.triggers[number].conditions
    return _is_armed(world, number, it) and all(_holds(world, each, it) for each in conditions)


def armed(world: World, group: Group, it: Unit | None) -> list[int]:
    """Those of a group that might fire for this unit, going by what changes only with a round or a firing."""
    cache, key = world.triggers.armed, (group, it.name if it else "")
    if key not in cache:
        cache[key] = [number for number in sorted(group) if _is_armed(world, number, it)]
    return cache[key]


def _is_armed(world: World, number: int, it: Unit | None) -> bool:
    trigger, state = world.setup.scenario.triggers[number], world.triggers.states.get(number)
    if not state or (state.fired and not trigger.repeat) or trigger.round > (world.clock.round or 1):
        return False
    for condition in trigger.conditions:
        if type(condition) is FlagIs and not _holds(world, condition, it):
            return False
    return trigger.when in MOMENTS_WITHOUT_A_UNIT or (it is not None and _may_set_off(world, trigger, it))


def _may_set_off(world: World, trigger: Trigger, unit: Unit) -> bool:
    who = trigger.who
    if trigger.when == "use" and world.clock.imagined_by not in ("", unit.side):
        return False
    return not who or who.it or unit.team in who.teams or any(world.named(name) is unit for name in who.units)


def _holds(world: World, condition: Condition, it: Unit | None) -> bool:
    if isinstance(condition, Has):
        return (it is not None and carries(it, condition.item)) != condition.negated
    if world.clock.imagined_by:
        # A look-ahead has no flags, and keeps only the triggers whose conditions held when it was made.
        return True
    if isinstance(condition, FlagIs):
        return condition.holds_at(world.flags.values.get(condition.flag, 0))
    return any(unit.on_board for unit in units_in(world, condition.who, it)) != condition.negated
