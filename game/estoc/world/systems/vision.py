"""Watchers look for hidden units."""

import esper

from estoc.grid.cells import distance
from estoc.text import say
from estoc.world.actions import visibility
from estoc.world.ecs.components import Hidden, Identity, Phase
from estoc.world.ecs.unit import Unit
from estoc.world.systems.system import System


class VisionSystem(System):
    """Runs whenever anyone has moved or turned, and as each turn begins."""

    def process(self) -> None:
        world = self.world
        if not (world.stirred or world.clock.phase is Phase.TURN_BEGINS) or not world.clock.round or world.decision:
            return
        world.stirred = False
        for _, (identity, hiding) in sorted(esper.get_components(Identity, Hidden)):
            sneak = world.units[identity.name]
            if watcher := self._finder(sneak, hiding):
                visibility.reveal(world, sneak, by=watcher)

    def _finder(self, sneak: Unit, hiding: Hidden) -> Unit | None:
        board, foes = self.world.things.board, self.world.foes_of(sneak)
        cones, (x, y) = [], sneak.cell
        for foe in foes:
            ranks, (east, south) = self.ruleset.cone_ranks(foe), foe.cell
            if max(abs(east - x), abs(south - y)) <= ranks + 1:
                cones.append((foe, board.vision_cone(foe.cell, foe.facing, ranks)))
        return (
            next((foe for foe, cone in cones if sneak.cell in cone.inside), None)
            or next((foe for foe, cone in cones if sneak.cell in cone.edge and self._spots(foe, sneak, hiding)), None)
            or next((foe for foe in foes if self._notices(foe, sneak, hiding)), None)
        )

    def _spots(self, watcher: Unit, sneak: Unit, hiding: Hidden) -> bool:
        """One roll in the turn of either, so that the odds do not depend on how many others are on the board."""
        world, look = self.world, (watcher.name, sneak.name)
        if world.clock.active not in look or look in world.footwork.looks:
            return False
        world.footwork.looks.append(look)
        if self.ruleset.spots(world.dice, watcher, hiding.sneak):
            return True
        world.log.tell("unspotted", say("{other} fails to spot {unit}"), sneak, watcher, secret=True)
        return False

    def _notices(self, foe: Unit, sneak: Unit, hiding: Hidden) -> bool:
        rules = self.ruleset.board
        if distance(foe.cell, sneak.cell) > rules.notice_distance or foe.name in hiding.passed:
            return False
        hiding.passed.append(foe.name)
        if rules.options.sneak_rolls == "each-foe":
            hiding.sneak = self.ruleset.sneak(self.world.dice, sneak)
        if self.ruleset.notices(foe, hiding.sneak):
            return True
        self.world.log.tell("sneak", say("{unit} slips past {other}"), sneak, foe, secret=True)
        return False
