"""Conditions tick and wear off as turns begin and end."""

from estoc.world.actions import hazards
from estoc.world.systems.system import System


class StatusSystem(System):
    """Hands a unit to the ruleset at either end of its turn, for bleeding, recovery and the like."""

    def process(self) -> None:
        world, clock = self.world, self.world.clock
        if world.agenda:
            return
        if clock.phase == "turn-begins":
            clock.phase = "acting"
            world.start(self.ruleset.begin_turn(self.field, world.units[clock.active]))
        elif clock.phase == "turn-ends" and not (world.triggers.due or world.score.reason):
            clock.phase = "between-turns"
            hazards.suffer_terrain(world, self.field, unit := world.units[clock.active])
            if unit.standing:
                world.start(self.ruleset.end_turn(self.field, unit))
