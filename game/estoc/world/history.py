"""The decisions of a battle, and the way back to any recent one.

A paused exchange cannot be copied, and a snapshot at every action would slow simulations. So the past is reached by
playing the decisions again from the last snapshot that anyone needed.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from estoc.resolver.dice.rolling import SeededDice
from estoc.world.ecs import snapshot
from estoc.world.engine import Engine
from estoc.world.events.event import Event
from estoc.world.setup import Setup


class Checkpoint(NamedTuple):
    """The world after so many decisions. An empty one is the start of the battle."""

    at: int = 0
    world: bytes = b""


def replay(engine: Engine, notation: str) -> None:
    """Play one recorded decision again. Raises `IllegalOption`."""
    verb, _, team = notation.partition(" ")
    if verb == "concede":
        engine.concede(team)
    else:
        engine.play(engine.find(notation))


class History:
    """`marks` are the lengths of the log before each decision."""

    def __init__(
        self,
        setup: Setup,
        seed: int,
        decisions: Iterable[str] = (),
        marks: Iterable[int] = (),
        known: Checkpoint | None = None,
    ) -> None:
        self.decisions, self.marks = list(decisions), list(marks)
        self._setup, self._seed = setup, seed
        self._known = [known or Checkpoint()]
        self._action_began = self._known[0].at

    def note(self, notation: str, mark: int, *, between_actions: bool) -> None:
        """Record a decision."""
        if between_actions:
            self._action_began = len(self.decisions)
        self.decisions.append(notation)
        self.marks.append(mark)

    def can_reach(self, at: int) -> bool:
        """Whether the world after so many decisions can be rebuilt. A restored battle begins at its save."""
        return at >= self._known[0].at

    def checkpoint(self, engine: Engine) -> Checkpoint:
        """The world now if it is between actions, or else as the unfinished action began."""
        if not engine.world.agenda:
            latest = Checkpoint(len(self.decisions), engine.snapshot())
        elif (began := self.rebuild(self._action_began, ())).world.agenda:
            return Checkpoint()
        else:
            latest = Checkpoint(self._action_began, began.snapshot())
        self._known[1:] = [latest]
        return latest

    def rebuild(self, at: int, events: Sequence[Event]) -> Engine:
        """A new engine as it was after so many decisions, its log filled in from the battle's."""
        known = max(each for each in self._known if each.at <= at)
        engine = Engine(self._setup, SeededDice(self._seed), snapshot.read(known.world) if known.world else None)
        if known.world:
            engine.world.log.events[:] = events[: self.marks[known.at]] if known.at < len(self.marks) else events
        for notation in self.decisions[known.at : at]:
            replay(engine, notation)
        return engine

    def go_back_to(self, at: int, events: Sequence[Event]) -> Engine:
        """Forget every decision after so many, which must be a point between actions."""
        engine = self.rebuild(at, events)
        del self.decisions[at:], self.marks[at:]
        self._known = [each for each in self._known if each.at <= at]
        self._action_began = at
        return engine
