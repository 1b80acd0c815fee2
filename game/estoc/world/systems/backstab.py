"""Which foes the active unit may back-stab, and which turn to keep it out of their rear."""

from estoc.grid.cells import distance, is_behind
from estoc.grid.provoking import follow, is_aware
from estoc.world.actions import placing
from estoc.world.ecs.unit import Unit
from estoc.world.systems.system import System


class BackstabSystem(System):
    """A back-stab requires starting the turn in the target's rear arc. Any other foe turns to follow the mover."""

    def process(self) -> None:
        world = self.world
        if world.clock.phase == "turn-begins" and (unit := world.active):
            self._note_arcs(unit)
        elif (walk := world.walk) and walk.stepped and not walk.mover.hidden:
            self._turn_foes(walk.mover)

    def _note_arcs(self, unit: Unit) -> None:
        footwork, cell = self.world.footwork, unit.cell
        footwork.behind, footwork.followed_by, footwork.steps_in_zone, footwork.spot_rolls = [], [], {}, []
        for foe in self.world.foes_of(unit):
            if not is_behind(foe.cell, foe.facing, cell):
                footwork.followed_by.append(foe.name)
            elif unit.hidden or distance(cell, foe.cell) <= self.ruleset.board.back_stab_distance:
                footwork.behind.append(foe.name)

    def _turn_foes(self, mover: Unit) -> None:
        world, cell, near = self.world, mover.cell, self.ruleset.board.turning_distance
        for name in world.footwork.followed_by:
            foe = world.units[name]
            if distance(foe.position.cell, cell) > near or not (foe.standing and self.ruleset.alert(foe)):
                continue
            if is_aware(world.things.board, foe.cell, cell, fog=world.setup.scenario.fog):
                placing.face(world, foe, follow(foe.cell, foe.facing, cell))
