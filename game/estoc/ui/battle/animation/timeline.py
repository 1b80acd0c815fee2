"""One side's events, shown one after another at the speed of the animation."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from estoc.grid.cells import Cell
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.events.playback import Playback

FLOAT_MS = 1100
_MS_BY_MOTION = {
    "blow": 420,
    "shot": 480,
    "spell": 620,
    "word": 560,
    "parry": 420,
    "dodge": 420,
    "heal": 520,
    "fall": 520,
    "blast": 650,
}
_MS_BY_KIND = {kinds.STEP: 130, kinds.PLACE: 180, kinds.FACE: 60, kinds.TURN: 160, kinds.HURT: 420, kinds.DOWN: 480}
_MS_TO_READ, _MS_FOR_A_VERDICT = 300, 900
_FLOATING = (kinds.HURT, kinds.HEALED, kinds.UNHARMED, kinds.STATUS, kinds.SPOTTED)
_ENDS_A_CONTEST = (kinds.TURN, kinds.STEP, kinds.RESULT)


@dataclass
class Beat:
    """An event being shown, with where its units stood as it began."""

    event: Event
    start: Cell | None
    target: Cell | None
    length: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return min(1.0, self.elapsed / self.length) if self.length else 1.0


@dataclass
class Floater:
    """A number or word that rises from a cell, while later events play on."""

    event: Event
    cell: Cell
    rank: int
    """How many were already rising from that cell."""
    age: float = 0


class Timeline:
    """A queue of witnessed events, each applied to `playback` as its animation begins."""

    def __init__(self, *, all_seeing: bool = False) -> None:
        self.playback = Playback(all_seeing=all_seeing)
        self.log: list[Event] = []
        """What has been shown so far, minor events aside."""
        self.contest: list[Event] = []
        """The rolls of the contest under way, and then its verdict."""
        self.exchange: list[Event] = []
        """What has happened since a unit last began its turn or took a step."""
        self.beat: Beat | None = None
        self.floaters: list[Floater] = []
        self._sightings: list[Event] = []
        self._waiting: deque[Event] = deque()

    @property
    def busy(self) -> bool:
        """Whether some event has yet to be shown in full."""
        return bool(self.beat or self._waiting)

    @property
    def has_news(self) -> bool:
        """Whether anything worth watching is waiting."""
        return any(event.kind == kinds.STEP or event.motion or event.rolls for event in self._waiting)

    def feed(self, events: Iterable[Event]) -> None:
        """Queue events behind those already waiting."""
        self._waiting.extend(events)

    def skip(self) -> None:
        """Catch up without showing anything."""
        while self._waiting:
            self._apply(self._waiting.popleft())
        self.beat, self.floaters = None, []

    def advance(self, milliseconds: float, speed: float) -> list[Beat]:
        """Let time pass, and return the beats that began. At an infinite speed all of them do."""
        for floater in self.floaters:
            floater.age += milliseconds
        self.floaters = [floater for floater in self.floaters if floater.age < FLOAT_MS]
        begun, left = [], max(milliseconds, 1) * speed
        while self.busy:
            if not self.beat:
                self.beat = self._begin(self._waiting.popleft())
                begun.append(self.beat)
            spent = min(left, self.beat.length - self.beat.elapsed)
            self.beat.elapsed += spent
            left -= spent
            if self.beat.length - self.beat.elapsed > 1e-6:
                break
            self.beat = None
        return begun

    def _begin(self, event: Event) -> Beat:
        start = self._cell_of(event.unit)
        target = self._cell_of(event.other) or (event.cells[len(event.cells) // 2] if event.cells else None)
        self._apply(event)
        if start and event.kind in _FLOATING and not event.minor:
            rank = max((floater.rank + 1 for floater in self.floaters if floater.cell == start), default=0)
            self.floaters.append(Floater(event, start, rank % 4))
        return Beat(event, start, target, self._length(event))

    def _length(self, event: Event) -> int:
        if not self.playback.round:
            return 0
        usual = _MS_BY_KIND.get(event.kind, 0 if event.minor else _MS_TO_READ)
        return _MS_FOR_A_VERDICT if event.sort == "contest" else _MS_BY_MOTION.get(event.motion, usual)

    def _cell_of(self, name: str) -> Cell | None:
        figure = self.playback.figures.get(name)
        return figure.cell if figure and figure.in_sight else None

    def _apply(self, event: Event) -> None:
        self.playback.apply(event)
        if event.kind == kinds.HALT:
            # A sighting is too common for the log, unless it is why a move stops short.
            self.log += self._sightings
        if event.kind in (kinds.SIGHTED, kinds.STEP, kinds.TURN):
            self._sightings = [*self._sightings, event] if event.kind == kinds.SIGHTED else []
        if not event.minor:
            self.log.append(event)
        if event.kind in _ENDS_A_CONTEST:
            self.contest, self.exchange = [], []
        elif not event.minor:
            self.exchange.append(event)
        if event.sort == "contest-roll" and self.contest and self.contest[-1].sort == "contest":
            self.contest = []
        if event.sort in ("contest-roll", "contest"):
            self.contest.append(event)
