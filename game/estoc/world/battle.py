"""A battle is a sequence of decisions."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from operator import index
from os import PathLike
from pathlib import Path
from secrets import randbits
from typing import Any, TypeVar

from msgspec import Raw

from estoc.content.user.army_sources import ArmySource
from estoc.errors import IllegalOption, UsageError, did_you_mean
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.resolver.dice.rolling import SeededDice
from estoc.text import Text, say
from estoc.world.ecs.agenda import Decision
from estoc.world.engine import Engine
from estoc.world.events import kinds
from estoc.world.events.event import Event, witnessed
from estoc.world.history import CONCEDE, History
from estoc.world.result import Result, result_of
from estoc.world.saves.restoring import effect_of, history_of
from estoc.world.saves.save_file import Record, blaming, read_save, write_save
from estoc.world.setup import Folders, Setup
from estoc.world.views.unit_view import UnitView, view_of
from estoc.world.views.view import View

T = TypeVar("T")


class Battle:
    """`decision` says who must choose and among what; `play` answers it. Same seed and decisions, same battle."""

    def __init__(self, setup: Setup, seed: int | None = None, *, engine: Engine | None = None) -> None:
        self.setup = setup
        self.seed = randbits(31) if seed is None else seed
        self.extra: dict[str, str] = {}
        """Saved and restored with the battle, and otherwise left alone."""
        self.notice: Text | None = None
        """Set if a save could only be resumed from the start of its unfinished action."""
        self._engine = engine or Engine(setup, SeededDice(self.seed))
        self._history = History(setup, self.seed, events=self._engine.world.log.events)

    @cached_property
    def _engine(self) -> Engine:
        """Built from the history when first needed after a copy, a restore or an undo."""
        engine = self._history.rebuild(len(self._history.decisions))
        self._history.events = engine.world.log.events
        return engine

    @classmethod
    def load(
        cls,
        map: str | PathLike[str],
        ruleset: str | None = None,
        seed: int | None = None,
        *,
        rules: Folders = (),
        options: Mapping[str, str] | None = None,
        armies: Mapping[str, ArmySource] | None = None,
    ) -> "Battle":
        """Begin a battle on a Tiled map or a shipped one, under its own ruleset unless another is named."""
        return cls(Setup.load(map, ruleset, rules, options, armies), seed)

    @property
    def decision(self) -> Decision | None:
        """Who must choose now; None once the battle is over."""
        return self._engine.world.decision

    @property
    def result(self) -> Result | None:
        """How it ended; None until then."""
        return result_of(self._engine.world)

    @property
    def teams(self) -> tuple[str, ...]:
        """The teams, in the map's order."""
        return tuple(self.setup.sides)

    @property
    def round(self) -> int:
        """The round being played; 0 during deployment."""
        return self._engine.world.clock.round

    @property
    def active(self) -> str:
        """The unit whose turn it is, seen or not; "" between turns."""
        return self._engine.world.clock.active

    @property
    def flags(self) -> Mapping[str, int]:
        """The value of each of the mission's flags, by its name in lower case. One that was never set reads 0."""
        return Counter(self._engine.world.flags.values)

    @property
    def firings(self) -> dict[str, int]:
        """How often each trigger has fired, by name."""
        states = self._engine.world.triggers.states
        return {self.setup.scenario.triggers[number].name: state.fired for number, state in states.items()}

    def witnessed(self, team: str, since: int = 0) -> list[Event]:
        """What a team saw of the whole log from an index on. Players get `view.events`, which betrays no count."""
        return witnessed(self.events[since:], self.setup.sides[team])

    @property
    def events(self) -> Sequence[Event]:
        """The whole log, secrets included. A player's share of it is `view(team).events()`."""
        return self._engine.world.log.events

    @property
    def decisions(self) -> Sequence[str]:
        """The notation of everything played so far."""
        return self._history.decisions

    @property
    def units(self) -> list[UnitView]:
        """Every unit, seen or not."""
        world = self._engine.world
        return [view_of(world, unit, unit.side) for unit in world.units.values()]

    def unit(self, name: str) -> UnitView:
        """One unit, seen or not. Raises `KeyError`."""
        world = self._engine.world
        if name not in world.units:
            raise KeyError(f'There is no unit "{name}". {did_you_mean(name, world.units)}')
        return view_of(world, world.units[name], world.units[name].side)

    def fighter(self, name: str) -> Fighter[Any]:
        """One unit as the rules see it, with its gear. It is live, and must only be read."""
        return self._engine.world.units[name]

    def view(self, team: str) -> View:
        """What one team knows now."""
        return View(self._engine, team if team in self.setup.sides else self.setup.team_name(team), self._imagine)

    def option(self, choice: Option | str) -> Option:
        """The legal option that some notation means. Raises `IllegalOption`."""
        return self._engine.find(choice)

    def play(self, option: Option | str) -> list[Event]:
        """Answer the decision with an option or its notation, and return what happened, secrets included."""
        chosen = self._engine.find(option)
        return self._decide(str(chosen), self._engine.play, chosen)

    def concede(self, team: str) -> list[Event]:
        """Give up on a team's behalf, at any decision."""
        team = self.setup.team_name(team)
        return self._decide(f"{CONCEDE} {team}", self._engine.concede, team)

    def _decide(self, notation: str, carry_out: Callable[[T], None], choice: T) -> list[Event]:
        """Play a decision whole or not at all, so that a save after an interrupt or a crash is sound."""
        history = self._history
        played, mark = len(history.decisions), len(history.events)
        try:
            history.note(notation, between_actions=not self._engine.world.agenda)
            carry_out(choice)
        except BaseException:
            self._go_back_to(played)
            raise
        return history.events[mark:]

    def _go_back_to(self, played: int) -> None:
        vars(self).pop("_engine", None)
        self._history.truncate(played)

    @property
    def can_undo(self) -> bool:
        """Whether the last action was a move or a turn on the spot that showed its team no die and no secret."""
        decision, history = self.decision, self._history
        if not decision or decision.topic != TURN or not history.action_starts:
            return False
        # The whole action, since a refusal after an unseen foe's answer would give that foe away.
        start = history.action_starts[-1]
        seen = self.witnessed(decision.team, history.marks[start])
        harmless = all(event.kind in (kinds.STEP, kinds.FACE, kinds.LOST) and not event.rolls for event in seen)
        return harmless and history.decisions[start].startswith(("move ", "face "))

    def undo(self) -> None:
        """Take back the last move or turn on the spot, if `can_undo`."""
        if not self.can_undo:
            raise IllegalOption("Nothing can be undone: only a move that rolled no die and revealed nothing can be.")
        self._go_back_to(self._history.action_starts[-1])

    def copy(self, seed: int | None = None) -> "Battle":
        """An independent battle at the same decision. It rolls the same dice as this one, unless given a seed."""
        self._history.checkpoint(self._engine)
        history = self._history.copy()
        if seed is not None:
            history.reseeds[len(history.decisions)] = index(seed)
        return _from_history(history, self.extra, self.notice)

    def __copy__(self) -> "Battle":
        return self.copy()

    def __deepcopy__(self, _memo: object) -> "Battle":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        self._history.checkpoint(self._engine)
        return _from_history, (self._history, self.extra, self.notice)

    def _imagine(self, side: str, seed: int) -> "Battle":
        return _from_history(self._history.imagined(self._engine, side, index(seed)), {}, None)

    def record(self) -> Record:
        """The battle as a save holds it."""
        history = self._history
        if history.first.steps:
            raise UsageError("An imagined battle cannot be saved: it lacks what its team does not know.")
        at, world, _ = history.checkpoint(self._engine)
        past = (list(history.decisions), list(history.marks), list(history.events))
        rest = dict(history.reseeds), dict(self.extra), dict(history.scripts)
        return Record(self.setup.data(), self.seed, *past, Raw(world), at, *rest)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the battle as it stands, even in the middle of a blow. Raises `FileError`."""
        write_save(Path(path), self.record())

    @classmethod
    def restore(cls, path: str | PathLike[str]) -> "Battle":
        """Go on from a save. Raises `FileError`."""
        return cls.from_record(read_save(Path(path)), Path(path))

    @classmethod
    def from_record(cls, record: Record, path: Path) -> "Battle":
        """Go on from a record, which was read from this file. Raises `FileError`."""
        with blaming(path):
            history = history_of(record, str(path))
            battle = _from_history(history, record.extra, None)
            if not _plays_as_recorded(battle, record):
                battle.notice = say(
                    "This release plays the unfinished action differently, so the battle resumes at its start."
                )
                history.events = record.events
                history.truncate(record.snapshot_at)
                battle = _from_history(history, record.extra, battle.notice)
            # Built now, so that a fault in the file is reported here.
            assert battle._engine
        return battle


def _from_history(history: History, extra: Mapping[str, str], notice: Text | None) -> Battle:
    battle = Battle.__new__(Battle)
    battle.setup, battle.seed, battle._history = history.setup, history.seed, history
    battle.extra, battle.notice = dict(extra), notice
    return battle


def _plays_as_recorded(battle: Battle, record: Record) -> bool:
    try:
        return [*filter(None, map(effect_of, battle.events))] == [*filter(None, map(effect_of, record.events))]
    except IllegalOption:
        return False
