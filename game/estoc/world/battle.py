"""A battle is a sequence of decisions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from secrets import randbits

from estoc.errors import FileError, IllegalOption, UsageError, did_you_mean
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.resolver.dice.rolling import SeededDice
from estoc.text import Text, say
from estoc.world.ecs import snapshot
from estoc.world.ecs.agenda import Decision
from estoc.world.ecs.components import Phase
from estoc.world.engine import Engine
from estoc.world.events.event import Event
from estoc.world.history import Checkpoint, History
from estoc.world.saves.save_file import Record, read_save, write_save
from estoc.world.setup import Folders, Setup
from estoc.world.views.unit_view import UnitView, view_of
from estoc.world.views.view import View


@dataclass(frozen=True)
class Result:
    """How a battle ended."""

    winner: str | None
    """The winning team, or the first of the winning allies. None for a draw."""
    rounds: int
    reason: str
    """`rout`, `hold`, `escape`, `assassinate`, `limit` or `concede`."""
    winners: tuple[str, ...]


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
        self._history = History(setup, self.seed)

    @classmethod
    def load(
        cls,
        map: str | PathLike[str],
        ruleset: str | None = None,
        seed: int | None = None,
        *,
        rules: Folders = (),
        options: Mapping[str, str] | None = None,
    ) -> "Battle":
        """Begin a battle on a Tiled map or a shipped one, under its own ruleset unless another is named."""
        return cls(Setup.load(map, ruleset, rules, options), seed)

    @property
    def decision(self) -> Decision | None:
        """Who must choose now; None once the battle is over."""
        return self._engine.world.decision

    @property
    def result(self) -> Result | None:
        """How it ended; None until then."""
        world = self._engine.world
        if world.clock.phase is not Phase.OVER:
            return None
        winners = tuple(team for team, side in self.setup.sides.items() if side == world.score.winner)
        return Result(world.score.winner, world.clock.round, world.score.reason, winners)

    @property
    def teams(self) -> tuple[str, ...]:
        """The teams, in the map's order."""
        return tuple(self.setup.sides)

    @property
    def round(self) -> int:
        """The round being played; 0 during deployment."""
        return self._engine.world.clock.round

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

    def view(self, team: str) -> View:
        """What one team knows now."""
        return View(self._engine, team if team in self.setup.sides else self.setup.team_name(team))

    def option(self, choice: Option | str) -> Option:
        """The legal option that some notation means. Raises `IllegalOption`."""
        return self._engine.find(choice)

    def play(self, option: Option | str) -> list[Event]:
        """Answer the decision with an option or its notation, and return what happened, secrets included."""
        engine = self._engine
        chosen, events = engine.find(option), engine.world.log.events
        mark = len(events)
        self._history.note(str(chosen), mark, between_actions=not engine.world.agenda)
        engine.play(chosen)
        return events[mark:]

    def concede(self, team: str) -> list[Event]:
        """Give up on a team's behalf, at any decision."""
        world, team = self._engine.world, self.setup.team_name(team)
        mark, between_actions = len(self.events), not world.agenda
        self._engine.concede(team)
        self._history.note(f"concede {team}", mark, between_actions=between_actions)
        return list(self.events[mark:])

    @property
    def can_undo(self) -> bool:
        """Whether the last decision was a move or a turn on the spot that showed its team no die and no secret."""
        decision, history = self.decision, self._history
        if not decision or decision.topic != TURN or not history.can_reach(len(history.decisions) - 1):
            return False
        seen = self.view(decision.team).events(history.marks[-1])
        harmless = all(event.kind in ("step", "face", "lost") and not event.rolls for event in seen)
        return harmless and history.decisions[-1].startswith(("move ", "face "))

    def undo(self) -> None:
        """Take back the last decision, if `can_undo`."""
        if not self.can_undo:
            raise IllegalOption("Nothing can be undone: only a move that rolled no die and revealed nothing can be.")
        self._engine = self._history.go_back_to(len(self.decisions) - 1, self.events)

    def record(self) -> Record:
        """The battle as a save holds it."""
        history = self._history
        at, world = history.checkpoint(self._engine)
        past = (list(history.decisions), list(history.marks), list(self.events))
        return Record(
            self.setup.data(), self.seed, *past, snapshot.read(world) if world else None, at, dict(self.extra)
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the battle as it stands, even in the middle of a blow. Raises `FileError`."""
        write_save(Path(path), self.record())

    @classmethod
    def restore(cls, path: str | PathLike[str]) -> "Battle":
        """Go on from a save. Raises `FileError`."""
        record = read_save(Path(path))
        try:
            return cls._resumed(Setup.from_data(record.setup, str(path)), record)
        except UsageError as error:
            raise FileError(f"{path}: cannot be played by this release. {error}") from None
        except (LookupError, ValueError) as error:
            raise FileError(f"{path}: is damaged: its parts do not fit together ({error!r}).") from error

    @classmethod
    def _resumed(cls, setup: Setup, record: Record) -> "Battle":
        start = Checkpoint(record.snapshot_at, snapshot.write(record.snapshot) if record.snapshot else b"")
        history = History(setup, record.seed, record.decisions, record.marks, start)
        notice = None
        try:
            engine = history.rebuild(len(record.decisions), record.events)
            same = [e.change for e in engine.world.log.events] == [e.change for e in record.events]
        except IllegalOption:
            same = False
        if not same:
            notice = say("This release plays the unfinished action differently, so the battle resumes at its start.")
            engine = history.go_back_to(start.at, record.events)
        battle = cls(setup, record.seed, engine=engine)
        battle._history, battle.extra, battle.notice = history, dict(record.extra), notice
        return battle
