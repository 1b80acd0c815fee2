"""Watchers look for hidden units."""

from estoc.grid.cells import distance
from estoc.grid.shapes import may_be_in_cone
from estoc.text import say
from estoc.world.actions import visibility
from estoc.world.ecs.components import Hiding
from estoc.world.ecs.unit import Unit
from estoc.world.events import kinds
from estoc.world.systems.system import System


class VisionSystem(System):
    """Runs whenever anyone has moved or turned, and as each turn begins."""

    def process(self) -> None:
        world = self.world
        turn_begins = world.clock.phase == "turn-begins"
        if not (world.stirred or turn_begins) or not world.clock.round or world.decision:
            return
        stirred, world.stirred = world.stirred, []
        for sneak, hiding in world.units_with(Hiding):
            watchers = world.foes_of(sneak)
            if not turn_begins and sneak not in stirred:
                watchers = [foe for foe in watchers if foe in stirred]
            if watchers and (watcher := self._finder(sneak, hiding, watchers)):
                visibility.reveal(world, sneak, by=watcher)

    def _finder(self, sneak: Unit, hiding: Hiding, foes: list[Unit]) -> Unit | None:
        board, cones, (x, y) = self.world.things.board, [], sneak.cell
        for foe in foes:
            ranks, (east, south) = self.ruleset.cone_ranks(foe), foe.cell
            if may_be_in_cone(foe.facing, ranks, (x - east, y - south)):
                cones.append((foe, board.vision_cone(foe.cell, foe.facing, ranks)))
        return (
            next((foe for foe, cone in cones if sneak.cell in cone.inside), None)
            or next((foe for foe, cone in cones if sneak.cell in cone.edge and self._spots(foe, sneak, hiding)), None)
            or next((foe for foe in foes if self._notices(foe, sneak, hiding)), None)
        )

    def _spots(self, watcher: Unit, sneak: Unit, hiding: Hiding) -> bool:
        """The spot roll, made once in the watcher's turn and once in the sneak's, and in nobody else's."""
        world, look = self.world, (watcher.name, sneak.name)
        if world.clock.active not in look or look in world.footwork.spot_rolls:
            return False
        world.footwork.spot_rolls.append(look)
        if self.ruleset.spots(world.dice, watcher, hiding.sneak):
            return True
        world.log.tell(kinds.UNSPOTTED, say("{other} fails to spot {unit}"), sneak, watcher, secret=True)
        return False

    def _notices(self, foe: Unit, sneak: Unit, hiding: Hiding) -> bool:
        rules = self.ruleset.board
        if distance(foe.cell, sneak.cell) > rules.notice_distance or foe.name in hiding.passed:
            return False
        if self.world.things.board.walled_off(foe.cell, sneak.cell):
            return False
        hiding.passed.append(foe.name)
        if rules.options.sneak_rolls == "each-foe":
            hiding.sneak = self.ruleset.sneak(self.world.dice, sneak)
        if self.ruleset.notices(foe, hiding.sneak):
            return True
        self.world.log.tell(kinds.SNEAK, say("{unit} slips past {other}"), sneak, foe, secret=True)
        return False
