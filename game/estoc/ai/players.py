"""The computer's players, by name."""

import inspect
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from operator import index
from pathlib import Path
from typing import Protocol

from estoc.ai.gentle import Gentle
from estoc.ai.greedy import Greedy
from estoc.ai.master.player import Master
from estoc.ai.tactician import Tactician
from estoc.errors import UsageError, did_you_mean
from estoc.resolver.api.options import Option
from estoc.resolver.dice.rolling import SeededDice
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.views.view import View


class Player(Protocol):
    """One team's player for one battle."""

    def choose(self, view: View, decision: Decision) -> Option | str:
        """An option of the decision, or its notation."""


class Random:
    """Picks any option, each as likely as the next."""

    def __init__(self, seed: int = 0) -> None:
        self._dice = SeededDice(seed)

    def choose(self, view: View, decision: Decision) -> Option:
        return decision.options[self._dice.face(len(decision.options)) - 1]


PLAYERS: dict[str, Callable[[int], Player]] = {
    "random": Random,
    "gentle": Gentle,
    "greedy": Greedy,
    "tactician": Tactician,
    "master": Master,
}


def player_seed(battle_seed: int, seat: int) -> int:
    """A seed for the player of the team at this index, unrelated to the rolls that the battle's seed gives."""
    return SeededDice(battle_seed * 8 + seat ^ 0x5EA7_5EA7_5EA7).face(1 << 62)


def make_player(name: str, seed: int = 0) -> Player:
    """A built-in player, or a tester's own `module:Class`, which gets the seed if it takes an argument named `seed`."""
    if ":" not in name:
        if name.casefold() not in PLAYERS:
            raise UsageError(f'There is no player "{name}". {did_you_mean(name, PLAYERS)} Your own is module:Class.')
        return PLAYERS[name.casefold()](seed)
    maker = _import_class(name)
    return maker(seed=seed) if "seed" in inspect.signature(maker).parameters else maker()


def player(name: str, seed: int = 0) -> Player:
    """One of our players, or your own `module:Class`, for one team in one battle. Raises `UsageError`."""
    return make_player(name, index(seed))


def _import_class(name: str) -> Callable[..., Player]:
    module, _, attribute = name.partition(":")
    module = module.removesuffix(".py")
    # An installed command does not search the working folder, where a tester's module usually is.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        maker: Callable[..., Player] = getattr(import_module(module), attribute)
    except Exception as error:
        raise UsageError(f'The player "{name}" cannot be loaded: {type(error).__name__}: {error}') from error
    if not (callable(maker) and hasattr(maker, "choose")):
        raise UsageError(f'The player "{name}" must be a class with a method choose(self, view, decision).')
    return maker


def play_out(battle: Battle, players: Mapping[str, Player]) -> Battle:
    """Play a battle to its end, with a player for each team."""
    while decision := battle.decision:
        battle.play(players[decision.team].choose(battle.view(decision.team), decision))
    return battle
