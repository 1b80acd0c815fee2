"""Conditions tick and wear off as turns begin and end."""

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
        elif clock.phase is Phase.TURN_ENDS:
            clock.phase = Phase.BETWEEN_TURNS
            if (unit := world.units[clock.active]).standing:
                world.start(self.ruleset.end_turn(self.field, unit))
