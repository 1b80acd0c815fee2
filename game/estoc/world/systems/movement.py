"""Moves a unit, a step a tick."""

from estoc.grid.cells import towards
from estoc.text import say
from estoc.world.actions import hazards, placing, visibility
from estoc.world.ecs.agenda import Walk
from estoc.world.events import kinds
from estoc.world.systems.system import System


class MovementSystem(System):
    """Takes the next step of the walk on top of the agenda, once the zones that it leaves have been checked."""

    def process(self) -> None:
        walk = self.world.walk
        if not walk or self.world.triggers.due:
            return
        if walk.halted or not walk.ahead or not walk.mover.standing:
            self._finish(walk)
        elif walk.cleared:
            self._step(walk)

    def _step(self, walk: Walk) -> None:
        world, mover, cell = self.world, walk.mover, walk.ahead.pop(0)
        cost, occupant = world.things.board.terrain(cell).cost, world.occupant(cell)
        if occupant and occupant.side != mover.side:
            visibility.reveal(world, occupant, by=mover)
            walk.halted = say("a foe is in the way")
        elif cost > self.ruleset.movement_left(mover):
            walk.halted = say("no movement is left")
        else:
            left = mover.cell
            self.ruleset.walk(mover, cost)
            text = say("{unit} steps to {x},{y}", x=cell[0], y=cell[1])
            placing.relocate(world, mover, cell, towards(left, cell), kinds.STEP, text)
            hazards.step_onto(world, self.field, mover, left)
            if mover.standing:
                self.ruleset.after_step(self.field, mover)
            walk.cleared, walk.stepped = False, True

    def _finish(self, walk: Walk) -> None:
        world, mover = self.world, walk.mover
        world.agenda.pop()
        if last_free := mover.position.last_free:
            placing.place(world, mover, last_free)
        if walk.ahead and walk.halted and mover.standing:
            # Only its own side knew where it was going, and the cause may be a secret.
            text = say("{unit} halts: {cause}", cause=walk.halted)
            world.log.tell_sides((mover.side,), kinds.HALT, text, unit=mover.name, team=mover.team)
