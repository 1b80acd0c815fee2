"""What every processor has to hand."""

import esper

from estoc.world.actions.battlefield import Battlefield
from estoc.world.ecs.world import World


class System(esper.Processor):
    """`field` is the world as it is handed to the ruleset."""

    def __init__(self, world: World, field: Battlefield) -> None:
        self.world, self.field, self.ruleset = world, field, world.ruleset
