"""The decisions of a battle, and rebuilding the world as it was at any recent one.

A paused exchange cannot be copied, and a snapshot at every action would slow simulations. So the past is reached by
playing the decisions again from the last snapshot that anyone needed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from estoc.resolver.dice.rolling import SeededDice
from estoc.world.ecs.snapshot import NEW_BATTLE
from estoc.world.engine import Engine
from estoc.world.events.event import Event
from estoc.world.setup import Setup

CONCEDE = "concede"
OPENING = -1
"""Stands for what happens before the first decision."""


class Reseed(NamedTuple):
    """The point at which a copy was given fresh dice."""

    seed: int


class Script(NamedTuple):
    """The faces that a test made the dice show during the next decision."""

    faces: tuple[int, ...]


class Imagine(NamedTuple):
    """The point at which a copy became one side's look-ahead."""

    side: str


Step = str | Reseed | Script | Imagine
"""A decision's notation, or something that was done to a copy between two decisions."""


class Checkpoint(NamedTuple):
    """The world after `at` decisions: a snapshot and, for a look-ahead, the steps that lead from it to there."""

    at: int = 0
    world: bytes = NEW_BATTLE
    steps: tuple[Step, ...] = ()


def replay(engine: Engine, step: Step) -> None:
    """Play one recorded step again. Raises `IllegalOption`."""
    if isinstance(step, Reseed):
        engine.world.dice.state = SeededDice(step.seed).state
    elif isinstance(step, Script):
        engine.world.dice.script = list(step.faces)
    elif isinstance(step, Imagine):
        engine.keep_only_known(step.side)
    elif step.startswith(f"{CONCEDE} "):
        engine.concede(step.partition(" ")[2])
    else:
        engine.play(engine.find(step))


@dataclass
class History:
    """Plain data from which a battle's engine can be built again, so it is also what a copy or a pickle holds."""

    setup: Setup
    seed: int
    first: Checkpoint = field(default_factory=Checkpoint)
    """The earliest point that can be rebuilt: the start of the battle, or where it was restored or imagined."""
    decisions: list[str] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)
    """The length of the log before each decision."""
    events: list[Event] = field(default_factory=list)
    reseeds: dict[int, int] = field(default_factory=dict)
    """The seeds that the dice were given, by how many decisions had been played."""
    action_starts: list[int] = field(default_factory=list)
    """The indexes of the decisions that were taken between actions."""
    latest: Checkpoint | None = None
    scripts: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The faces that a test gave the dice, by the index of the decision that rolled them."""

    def copy(self) -> "History":
        """A history that shares nothing that can change."""
        lists = self.decisions.copy(), self.marks.copy(), self.events.copy()
        reseeds, starts, scripts = dict(self.reseeds), self.action_starts.copy(), dict(self.scripts)
        return History(self.setup, self.seed, self.first, *lists, reseeds, starts, self.latest, scripts)

    def engine_from(self, world: bytes) -> Engine:
        """An engine at a snapshot, or at the battle's first decision."""
        dice = SeededDice(self.seed)
        dice.script = list(self.scripts.get(OPENING, ())) if world == NEW_BATTLE else []
        return Engine(self.setup, dice, world)

    def note(self, notation: str, *, between_actions: bool) -> None:
        """Record a decision, before it is played."""
        if between_actions:
            self.action_starts.append(len(self.decisions))
        self.marks.append(len(self.events))
        self.decisions.append(notation)

    def steps(self, start: int, end: int) -> Iterator[Step]:
        """What leads from the world after `start` decisions to the world after `end`."""
        for at in range(start, end + 1):
            if at in self.reseeds:
                yield Reseed(self.reseeds[at])
            if at < end:
                yield from [Script(self.scripts[at])] if at in self.scripts else ()
                yield self.decisions[at]

    def checkpoint(self, engine: Engine) -> Checkpoint:
        """The world now if it is between actions, or else as the unfinished action began."""
        at = self.action_starts[-1] if engine.world.agenda and self.action_starts else len(self.decisions)
        if engine.world.agenda and not self.action_starts:
            return self.first
        if not self.latest or self.latest.at != at:
            self.latest = Checkpoint(at, (self.rebuild(at) if engine.world.agenda else engine).snapshot())
        return self.latest

    def rebuild(self, at: int) -> Engine:
        """A new engine as it was after so many decisions, with its own copy of the log up to then."""
        known = self.latest if self.latest and self.latest.at <= at else self.first
        engine = self.engine_from(known.world)
        for step in known.steps:
            replay(engine, step)
        if known.world != NEW_BATTLE and not known.steps:
            engine.world.log.replace(self.events[: self.marks[known.at] if known.at < len(self.marks) else None])
        for step in self.steps(known.at, at):
            replay(engine, step)
        return engine

    def truncate(self, at: int) -> None:
        """Forget every decision after so many. Fresh dice that were given since then still apply."""
        self.events = self.events[: self.marks[at] if at < len(self.marks) else None]
        del self.decisions[at:], self.marks[at:]
        self.reseeds = {min(when, at): seed for when, seed in sorted(self.reseeds.items())}
        self.scripts = {when: faces for when, faces in self.scripts.items() if when < at}
        self.action_starts = [start for start in self.action_starts if start < at]
        if self.latest and self.latest.at > at:
            self.latest = None

    def imagined(self, engine: Engine, side: str, seed: int) -> "History":
        """The empty history of a look-ahead that starts here."""
        known = self.checkpoint(engine)
        steps = (*known.steps, *self.steps(known.at, len(self.decisions)), Reseed(seed), Imagine(side))
        return History(self.setup, seed, Checkpoint(0, known.world, steps))
