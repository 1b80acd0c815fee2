"""Fires the map's triggers."""

from estoc.world.actions.triggers import firing
from estoc.world.systems.system import System


class TriggerSystem(System):
    """Runs once a step or an action is resolved, and before the objectives are judged."""

    def process(self) -> None:
        world = self.world
        if not world.triggers.due or (world.agenda and not world.walk):
            return
        firing.drop_unheard(world)
        if not world.triggers.due:
            return
        if walk := world.walk:
            world.start(firing.fire_during_move(world, self.field, walk.mover.side))
        else:
            world.start(firing.fire_triggers(world, self.field))
