"""The `use` options: levers, chains and whatever else a trigger lets a unit work."""

from functools import partial
from typing import Any

from estoc.resolver.api.field import Field
from estoc.resolver.api.options import Option
from estoc.text import Text, say
from estoc.world.actions.triggers.conditions import armed, can_fire
from estoc.world.ecs.triggers import Happening
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds

PRICED_AS = "open"


def use_options(world: World, field: Field[Any], unit: Unit) -> list[Option]:
    """An option for each `use` trigger that the unit is in or beside, and can set off."""
    nearby = world.setup.trigger_index.get(("use", unit.cell))
    if not nearby or not world.ruleset.may(unit, PRICED_AS):
        return []
    # A preview asks with a double of the unit, which no trigger names.
    options, real = [], world.units[unit.name]
    for number in armed(world, nearby, real):
        if can_fire(world, number, real):
            trigger = world.setup.scenario.triggers[number]
            title = say(trigger.label or trigger.name)
            act = partial(_use, world, field, unit, number, title)
            options.append(Option("use", word=trigger.name, act=act, title=title, area=trigger.cells))
    return options


def _use(world: World, field: Field[Any], unit: Unit, number: int, title: Text) -> None:
    world.ruleset.spend(field, unit, PRICED_AS)
    world.log.tell(kinds.USE, say("{unit}: {label}", label=title), unit)
    world.triggers.happenings.append(Happening("use", frozenset([number]), unit))
