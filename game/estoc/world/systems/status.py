"""Conditions tick and wear off as turns begin and end."""

from estoc.world.actions import hazards
from estoc.world.ecs.components import Phase
from estoc.world.systems.system import System


class StatusSystem(System):
    """Hands a unit to the ruleset at either end of its turn, for bleeding, recovery and the like."""

    def process(self) -> None:
        world, clock = self.world, self.world.clock
        if world.agenda:
            return
        if clock.phase is Phase.TURN_BEGINS:
            clock.phase = Phase.ACTING
            world.start(self.ruleset.begin_turn(self.field, world.units[clock.active]))
        elif clock.phase is Phase.TURN_ENDS and not (world.triggers.due or world.score.reason):
            clock.phase = Phase.BETWEEN_TURNS
            hazards.suffer_terrain(world, self.field, unit := world.units[clock.active])
            if unit.standing:
                world.start(self.ruleset.end_turn(self.field, unit))
