"""Runs the resolver's exchanges, and turns their questions into decisions."""

from estoc.world.actions import noise, visibility
from estoc.world.ecs.agenda import Decision, RunningExchange
from estoc.world.ecs.world import World
from estoc.world.events.event import naming
from estoc.world.systems.system import System


class CombatSystem(System):
    """Advances the exchange on top of the agenda until it asks something or ends."""

    def process(self) -> None:
        world = self.world
        running = world.agenda[-1] if world.agenda else None
        if type(running) is not RunningExchange:
            return
        try:
            running.asked = running.exchange.send(running.answer) if running.answer else next(running.exchange)
        except StopIteration:
            world.agenda.pop()
            world.log.show_dice(world.active)
            visibility.reveal_attackers(world)
            noise.hear_blows(world)
        else:
            pose(world, running)


def pose(world: World, running: RunningExchange) -> None:
    """Make an exchange's question the decision. A unit that has no player takes the last option, the passive one."""
    ask = running.asked
    assert ask
    unit, other = world.units.get(ask.fighter.name), world.units.get(ask.other.name) if ask.other else None
    world.log.show_dice(unit)
    options = tuple(option for option in ask.options if option.unit not in world.forgotten)
    if not unit or not options or unit.team in world.score.conceded:
        running.answer = ask.options[-1]
        return
    about = other.name if other and unit.side in other.seen_by else ""
    prompt = naming(ask.prompt, unit.name, about)
    world.decision = Decision(unit.team, unit.name, options, str(ask.topic), prompt, about, ask.sort, ask.slots)
