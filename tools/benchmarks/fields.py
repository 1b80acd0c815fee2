"""Large maps, made from the ford."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from estoc.content.maps.scenario import Placement
from estoc.content.maps.triggers import FlagIs, Trigger, When
from estoc.grid.cells import Direction
from estoc.world.setup import Setup


def crowded_field(side: int = 64, each: int = 40) -> Setup:
    """The ford's ground, repeated, with its two armies repeated in loose ranks either side of the middle."""
    ford, chance = Setup.load("ford", "steel"), Random(1)
    small = ford.scenario.terrain
    terrain = tuple(tuple(small[y % len(small)][x % len(small[0])] for x in range(side)) for y in range(side))
    units: list[Placement] = []
    for team, west, facing in zip(ford.sides, (side // 2 - 12, side // 2 + 6), (Direction.E, Direction.W), strict=True):
        kinds = [unit.unit for unit in ford.scenario.units if unit.team == team]
        band = [(x, y) for x in range(west, west + 6) for y in range(side)]
        cells = chance.sample([(x, y) for x, y in band if ford.rules.terrain[terrain[y][x]].passable], each)
        units += [Placement(f"{team} {n}", team, kinds[n % len(kinds)], cell, facing) for n, cell in enumerate(cells)]
    return Setup(replace(ford.scenario, terrain=terrain, storeys=(), units=tuple(units), scenery=None), ford.rules)


def with_idle_triggers(setup: Setup, count: int) -> Setup:
    """Triggers of every moment, strewn over the map, each waiting on a flag that is never set."""
    cells, moments = setup.board.bits.cells(setup.board.bits.passable), get_args(When)
    never = (FlagIs("never", "=", 1),)
    triggers = tuple(
        Trigger(name=f"T{n}", when=moments[n % len(moments)], cells=(cells[n * 7 % len(cells)],), conditions=never)
        for n in range(count)
    )
    return Setup(replace(setup.scenario, triggers=triggers), setup.rules, setup.ruleset_name)
