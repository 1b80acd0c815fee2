"""Runs the resolver's exchanges, and turns their questions into decisions."""

from estoc.resolver.api.options import Ask
from estoc.world.actions import visibility
from estoc.world.ecs.agenda import Decision, Script
from estoc.world.events.event import naming
from estoc.world.systems.system import System


class CombatSystem(System):
    """Advances the exchange on top of the agenda until it asks something or ends."""

    def process(self) -> None:
        world = self.world
        script = world.agenda[-1] if world.agenda else None
        if type(script) is not Script:
            return
        try:
            ask = script.exchange.send(script.answer) if script.answer else next(script.exchange)
        except StopIteration:
            world.agenda.pop()
            world.log.show_dice(world.active)
            visibility.reveal_attackers(world)
        else:
            self._pose(script, ask)

    def _pose(self, script: Script, ask: Ask) -> None:
        world, unit = self.world, self.world.units[ask.fighter.name]
        world.log.show_dice(unit)
        if unit.identity.team in world.score.conceded:
            script.answer = ask.options[-1]
            return
        other = ask.other.name if ask.other and self.field.knows(unit, ask.other) else ""
        prompt = naming(ask.prompt, unit.name, other)
        world.decision = Decision(
            unit.identity.team, unit.name, tuple(ask.options), ask.topic, prompt, other, ask.sort, ask.slots
        )
