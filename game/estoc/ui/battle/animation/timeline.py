"""One side's events, shown one after another at the speed of the animation."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from estoc.grid.cells import Cell
from estoc.ui.battle.animation.stage import Stage
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.events.playback import Playback

_EVENTS_STAGED_IN_A_SKIP = 8
"""Enough to leave a blow that waits for its answer on the board."""
_ENDS_A_CONTEST = (kinds.TURN, kinds.STEP, kinds.RESULT)


@dataclass
class Beat:
    """An event being shown, with where its units stood as it began."""

    event: Event
    start: Cell | None
    target: Cell | None
    length: float
    elapsed: float = 0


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
        self.stage = Stage()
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
        while len(self._waiting) > _EVENTS_STAGED_IN_A_SKIP:
            self.stage.end_blow()
            self._apply(self._waiting.popleft())
        while self._waiting:
            self._begin(self._waiting.popleft())
        self.beat = None
        self.stage.finish()

    def advance(self, milliseconds: float, speed: float) -> list[Beat]:
        """Let time pass, and return the beats that began. At an infinite speed all of them do."""
        self.stage.fade(milliseconds)
        begun, left = [], max(milliseconds, 1) * speed
        while self.busy:
            if not self.beat:
                self.beat = self._begin(self._waiting.popleft())
                begun.append(self.beat)
            spent = min(left, self.beat.length - self.beat.elapsed)
            self.beat.elapsed += spent
            self.stage.play(spent)
            left -= spent
            if self.beat.length - self.beat.elapsed > 1e-6:
                break
            self.beat = None
        self.stage.play(left)
        return begun

    def _begin(self, event: Event) -> Beat:
        start = self._cell_of(event.unit)
        target = self._cell_of(event.other) or (event.cells[len(event.cells) // 2] if event.cells else None)
        before = self.playback.figures.get(event.unit)
        self._apply(event)
        figure = self.playback.figures.get(event.unit, before)
        seen = figure if figure and figure.in_sight else None
        return Beat(event, start, target, self.stage.begin(event, seen, start, target) if self.playback.round else 0)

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
