"""One esper world with its systems, run from each decision to the next."""

from itertools import repeat
from operator import is_

import esper

from estoc.content.maps.triggers import UNHEARD_VERBS
from estoc.errors import IllegalOption, did_you_mean
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.resolver.dice.rolling import SeededDice
from estoc.text import say, team_name
from estoc.world import lookahead
from estoc.world.actions import routes
from estoc.world.actions.battlefield import Battlefield
from estoc.world.actions.turn_options import TurnOptions, move_to, parse_move
from estoc.world.ecs import snapshot
from estoc.world.ecs.agenda import Decision, RunningExchange
from estoc.world.ecs.isolation import Isolation
from estoc.world.ecs.world import World
from estoc.world.events import kinds
from estoc.world.setup import Setup
from estoc.world.systems.aggro import AggroSystem
from estoc.world.systems.backstab import BackstabSystem
from estoc.world.systems.combat import CombatSystem
from estoc.world.systems.movement import MovementSystem
from estoc.world.systems.objectives import ObjectiveSystem, finish, sides_left
from estoc.world.systems.status import StatusSystem
from estoc.world.systems.triggers import TriggerSystem
from estoc.world.systems.turns import TurnSystem
from estoc.world.systems.vision import VisionSystem

# The order of a tick. After a step, foes turn, then watchers look, then zones strike, then triggers fire.
_SYSTEMS = (
    *(CombatSystem, MovementSystem, BackstabSystem, VisionSystem, AggroSystem),
    *(StatusSystem, TriggerSystem, ObjectiveSystem),
)


class Engine:
    """Starts from the map, or from a snapshot."""

    def __init__(self, setup: Setup, dice: SeededDice, start: bytes = snapshot.NEW_BATTLE) -> None:
        self._isolation = Isolation()
        self.world = world = World(setup, dice)
        self.field = Battlefield(world)
        self.turn_options = TurnOptions(world, self.field)
        with self._isolation:
            systems = [
                *(system(world, self.field) for system in _SYSTEMS),
                TurnSystem(world, self.field, self.turn_options),
            ]
            for rank, system in enumerate(systems):
                esper.add_processor(system, priority=-rank)
            if start == snapshot.NEW_BATTLE:
                world.populate()
            else:
                snapshot.load(world, start)
            self._run()

    def _run(self) -> None:
        world = self.world
        while not world.decision and world.clock.phase != "over":
            esper.process()

    def keep_only_known(self, side: str) -> None:
        """Turn this world into a look-ahead that holds only what one side knows."""
        with self._isolation:
            lookahead.keep_only_known(self.world, side)
            self.turn_options.forget_cached()
            self._run()

    def snapshot(self) -> bytes:
        """The world now, which must be between actions."""
        with self._isolation:
            return snapshot.take(self.world)

    def find(self, choice: Option | str) -> Option:
        """The legal option that a player means. Raises `IllegalOption`."""
        decision = self.world.decision
        if not decision:
            raise IllegalOption(f'"{choice}" cannot be played: the battle is over.')
        if isinstance(choice, Option) and _is_among(choice, decision):
            return choice
        notation = " ".join(str(choice).split()).casefold()
        if decision.topic == TURN and (move := parse_move(notation)):
            return self._legal_move(decision, move)
        verb = notation.partition(" ")[0]
        for option in decision.options:
            if option.verb.casefold() == verb and " ".join(str(option).split()).casefold() == notation:
                return option
        advice = did_you_mean(notation, [str(option) for option in decision.options if option.verb != "move"])
        raise IllegalOption(f'{decision.unit} cannot "{choice}" now. {advice}')

    def _legal_move(self, decision: Decision, move: Option) -> Option:
        assert move.cell
        if not move.via and _is_among(listed := move_to(move.cell), decision):
            return listed
        if not routes.route(self.world, self.world.units[decision.unit], move.cell, move.via):
            raise IllegalOption(f'{decision.unit} cannot "{move}": that cell is taken, blocked or out of reach.')
        return move

    def play(self, option: Option) -> None:
        """Answer the decision with an option that `find` returned."""
        world, decision = self.world, self.world.decision
        assert decision
        with self._isolation:
            world.decision = None
            if world.triggers.states and option.verb not in UNHEARD_VERBS:
                world.triggers.notice("play", world.units[decision.unit], option.verb)
            if world.agenda and isinstance(running := world.agenda[-1], RunningExchange):
                running.answer = option
            else:
                self.turn_options.take(world.units[decision.unit], option)
            self._run()

    def concede(self, team: str) -> None:
        """A team gives up. If others fight on, its units leave once the action under way is resolved."""
        world, decision = self.world, self.world.decision
        if not decision or team in world.score.conceded:
            raise IllegalOption(f"{team} cannot concede: it is no longer fighting.")
        with self._isolation:
            world.score.conceded.append(team)
            world.log.tell(kinds.CONCEDE, say("{team} concedes", team=team_name(team)))
            if len(left := sides_left(world)) < 2:
                finish(world, left[0] if left else None, "concede")
            elif not world.agenda:
                world.decision = None
                self._run()
            elif decision.team == team:
                self.play(decision.options[-1])


def _is_among(option: Option, decision: Decision) -> bool:
    """Whether it is one of the decision's very objects, which is quicker to tell than comparing notation."""
    return any(map(is_, decision.options, repeat(option)))
