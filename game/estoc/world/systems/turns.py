"""Whose turn it is."""

from estoc.resolver.api.options import Exchange, perform
from estoc.resolver.api.topics import TURN
from estoc.text import say
from estoc.world.actions import deployment, noise
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.triggers import firing
from estoc.world.actions.turn_options import TurnOptions
from estoc.world.ecs.agenda import Decision
from estoc.world.ecs.unit import Unit
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.systems.system import System


def order_of_round(world: World, round_: int) -> list[Unit]:
    """Everyone standing, in the order in which a round would play them. Equals keep the map's order."""
    units = sorted(world.standing(), key=world.ruleset.initiative, reverse=True)
    if fixed := world.setup.scenario.fixed_order:
        units.sort(key=lambda unit: fixed.index(unit.name) if unit.name in fixed else len(fixed))
    if world.ruleset.board.options.turn_order == "units" or not units:
        return units
    sides, teams = world.setup.side_names, list(world.setup.sides)
    first = sides.index(world.clock.first_side or units[0].side) + round_ - 1
    return sorted(units, key=lambda unit: ((sides.index(unit.side) - first) % len(sides), teams.index(unit.team)))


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
        if phase == "acting":
            self._offer_turn()
        elif phase == "between-turns":
            self._next_turn()
        elif phase == "round-begins":
            world.start(self._begin_round())
        elif phase == "opening":
            world.clock.phase = "round-begins"
            world.start(self._open_battle())

    def _open_battle(self) -> Exchange[None]:
        yield from deployment.open_battle(self.world, self.field)
        self.world.triggers.notice("start", None)

    def _withdraw(self) -> bool:
        world = self.world
        leaving = [unit for unit in world.standing() if unit.team in world.score.conceded]
        if world.clock.phase == "over":
            return False
        for unit in leaving:
            self.field.dismiss(unit)
        return bool(leaving)

    def _begin_round(self) -> Exchange[None]:
        world, clock = self.world, self.world.clock
        clock.round += 1
        clock.phase = "between-turns"
        world.log.tell(kinds.ROUND, say("Round {round}", round=clock.round), amount=clock.round)
        noise.end_alarms(world)
        yield from deployment.bring_arrivals(world, self.field)
        # They fire before the order is set, so that whoever they bring on plays this round.
        world.triggers.armed.clear()
        world.triggers.notice("round", None)
        yield from firing.fire_triggers(world, self.field)
        if not world.score.reason:
            yield from perform(lambda: self.ruleset.begin_round(self.field))
        order = order_of_round(world, clock.round)
        if order and self.ruleset.board.options.turn_order == "teams":
            clock.first_side = clock.first_side or order[0].side
        clock.queue += [unit.name for unit in order]

    def _next_turn(self) -> None:
        world, clock = self.world, self.world.clock
        while clock.queue:
            unit = world.units[clock.queue.pop(0)]
            if unit.standing:
                clock.active, clock.phase = unit.name, "turn-begins"
                unit.reset_turn()
                world.log.tell(kinds.TURN, say("{unit}'s turn"), unit, minor=True)
                world.triggers.notice("turn", unit)
                return
        clock.active, clock.phase = "", "round-ends"

    def _offer_turn(self) -> None:
        world, unit = self.world, self.world.active
        if unit and unit.standing:
            prompt = say("{unit}'s turn", unit=unit.name)
            world.decision = Decision(unit.team, unit.name, self._turn_options.options(unit), TURN, prompt)
        else:
            world.clock.phase = "turn-ends"
