"""Aggro zones offer free attacks on a unit that moves through them."""

from msgspec.structs import replace

from estoc.grid.provoking import PROVOKED, Holder, Timing, count_step, cross, in_zone
from estoc.resolver.api.options import PASS, Ask, Exchange, perform
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.reactions import polearm_strikes
from estoc.text import say
from estoc.world.actions import routes, visibility
from estoc.world.ecs.agenda import Walk
from estoc.world.ecs.unit import Unit
from estoc.world.events import kinds
from estoc.world.systems.system import System


class AggroSystem(System):
    """Checks the zones after each step, and again before the next."""

    def process(self) -> None:
        walk = self.world.walk
        if not walk:
            return
        wants_step = walk.ahead and not (walk.cleared or walk.halted or self.world.triggers.due)
        if not (walk.stepped or wants_step):
            return
        near = routes.holders_near(self.world, walk.mover, self.world.foes_of(walk.mover), 1)
        provoked = self._after_step(walk, near) if walk.stepped and near else []
        walk.stepped = False
        if wants_step and not provoked:
            provoked = self._before_step(walk, near)
        if provoked:
            self.world.start(self._offer_attacks(walk, provoked))

    def _before_step(self, walk: Walk, near: list[Holder]) -> list[tuple[Unit, Timing]]:
        world, mover, board = self.world, walk.mover, self.world.things.board
        counted = world.footwork.steps_in_zone
        holders = [replace(each, steps=counted.get(each.name, 0)) for each in near if in_zone(board, each, mover.cell)]
        walk.cleared, walk.left_zones = True, [holder.name for holder in holders]
        if holders and (blocker := world.occupant(walk.ahead[0])) and blocker.side != mover.side:
            return []  # The step will stop short of a hidden foe, and so leaves no zone.
        leaving = [holder for holder in holders if cross(board, holder, mover.cell, walk.ahead[0])[1] is Timing.BEFORE]
        for holder in leaving:
            world.footwork.steps_in_zone[holder.name] = PROVOKED
        return [(world.units[holder.name], Timing.BEFORE) for holder in leaving]

    def _after_step(self, walk: Walk, near: list[Holder]) -> list[tuple[Unit, Timing]]:
        world, mover, provoked = self.world, walk.mover, list[tuple[Unit, Timing]]()
        for holder in near:
            steps, timing = count_step(world.things.board, holder, holder.name in walk.left_zones, mover.cell)
            if steps:
                world.footwork.steps_in_zone[holder.name] = steps
            if timing in (Timing.AFTER, Timing.PERHAPS):
                provoked.append((world.units[holder.name], timing))
        return provoked

    def _offer_attacks(self, walk: Walk, provoked: list[tuple[Unit, Timing]]) -> Exchange[None]:
        mover, cell = walk.mover, walk.mover.cell
        for holder, timing in provoked:
            if not (holder.standing and self.ruleset.reach(holder) and mover.standing and mover.cell == cell):
                continue
            attack = self.ruleset.free_attack(self.field, holder, mover)
            if attack and (timing is not Timing.PERHAPS or self._polearm_is_ready(holder, mover)):
                prompt = say("{other} moves through {unit}'s zone. Make a free attack?")
                if (yield Ask(holder, FREE_ATTACK, prompt, (attack, PASS), mover)) is attack:
                    struck = yield from perform(attack.act)
                    if struck or mover.cell != cell:
                        self.world.halt(mover.side, say("a free attack has struck"))
                    visibility.reveal_attackers(self.world)
                else:
                    self.world.log.tell(kinds.LET_PASS, say("{unit} lets {other} pass"), holder, mover, secret=True)

    def _polearm_is_ready(self, holder: Unit, mover: Unit) -> bool:
        ready = polearm_strikes(self.world.dice, self.ruleset.board)
        if ready:
            self.world.footwork.steps_in_zone[holder.name] = PROVOKED
        text = say("{unit}'s polearm meets {other}") if ready else say("{unit}'s polearm is too slow for {other}")
        self.world.log.tell(kinds.POLEARM, text, holder, mover, secret=True)
        return ready
