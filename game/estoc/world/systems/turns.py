"""Whose turn it is."""

from estoc.resolver.api.options import Exchange, perform
from estoc.resolver.api.topics import TURN
from estoc.text import say
from estoc.world.actions import deployment
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.turn_options import TurnOptions
from estoc.world.ecs.agenda import Decision
from estoc.world.ecs.components import Phase
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.systems.system import System


def by_initiative(world: World) -> list[Unit]:
    """Everyone standing, in the order of a fresh round. Equals keep the map's order."""
    return sorted(world.standing(), key=world.ruleset.initiative, reverse=True)


class TurnSystem(System):
    """Moves the clock on whenever nothing else is left to do."""

    def __init__(self, world: World, field: Battlefield, turn_options: TurnOptions) -> None:
        super().__init__(world, field)
        self._turn_options = turn_options

    def process(self) -> None:
        world, phase = self.world, self.world.clock.phase
        if world.agenda:
            return
        if world.score.conceded and self._withdraw():
            return
        if phase is Phase.ACTING:
            self._offer_turn()
        elif phase is Phase.BETWEEN_TURNS:
            self._next_turn()
        elif phase is Phase.ROUND_BEGINS:
            world.start(self._begin_round())
        elif phase is Phase.OPENING:
            world.clock.phase = Phase.ROUND_BEGINS
            world.start(deployment.open_battle(world, self.field))

    def _withdraw(self) -> bool:
        world = self.world
        leaving = [unit for unit in world.standing() if unit.team in world.score.conceded]
        if world.clock.phase is Phase.OVER:
            return False
        for unit in leaving:
            self.field.dismiss(unit)
        return bool(leaving)

    def _begin_round(self) -> Exchange[None]:
        world, clock = self.world, self.world.clock
        clock.round += 1
        clock.phase = Phase.BETWEEN_TURNS
        world.log.tell(kinds.ROUND, say("Round {round}", round=clock.round), amount=clock.round)
        yield from deployment.bring_arrivals(world, self.field)
        yield from perform(lambda: self.ruleset.begin_round(self.field))
        clock.queue += [unit.name for unit in by_initiative(world)]

    def _next_turn(self) -> None:
        world, clock = self.world, self.world.clock
        while clock.queue:
            unit = world.units[clock.queue.pop(0)]
            if unit.standing:
                clock.active, clock.phase = unit.name, Phase.TURN_BEGINS
                unit.reset_turn()
                world.log.tell(kinds.TURN, say("{unit}'s turn"), unit, minor=True)
                return
        clock.active, clock.phase = "", Phase.ROUND_ENDS

    def _offer_turn(self) -> None:
        world, unit = self.world, self.world.active
        if unit and unit.standing:
            prompt = say("{unit}'s turn", unit=unit.name)
            world.decision = Decision(unit.team, unit.name, self._turn_options.options(unit), TURN, prompt)
        else:
            world.clock.phase = Phase.TURN_ENDS
