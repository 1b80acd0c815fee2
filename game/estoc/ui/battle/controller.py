"""Who is at the screen, what they have been shown, and when the battle may go on."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from estoc.ai.seats import Seats
from estoc.grid.cells import Cell
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.known_state import KnownState
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.views.view import View

_SECONDS_A_FRAME = 0.012
_SURPRISES = (kinds.SIGHTED, kinds.SPOTTED, kinds.HURT, kinds.TURN)
_THINKER = ThreadPoolExecutor(1, "thinker")


class _Intent(NamedTuple):
    """The second half of an order, such as the blow after a move. `since` is the log's length at the first."""

    team: str
    unit: str
    cell: Cell
    notation: str
    since: int


class Controller:
    """Drives a battle for those who share a screen. With no human, `viewer` is "" and sees everything."""

    def __init__(self, battle: Battle, seats: Seats, on_turn: Callable[[], None]) -> None:
        self.battle, self.seats = battle, seats
        self._on_turn = on_turn
        humans = list(self.seats.humans)
        first = battle.decision.team if battle.decision else ""
        self.viewer = first if first in humans else next(iter(humans), "")
        self.incoming = self.viewer if self.viewer and not battle.result and self.seats.has_secrets(self.viewer) else ""
        """The team for which the screen is covered, until its player takes the seat."""
        self._asked: Decision | None = None
        self._timelines: dict[str, Timeline] = {}
        self._marks: dict[str, int] = {}
        for team in humans or [""]:
            self._start_afresh(team)
        self.known = self._coming = KnownState(self.views())
        self._thought: Future[Option | None] | None = None
        self._intent: _Intent | None = None
        self._turn_begins = True
        self._decided = len(battle.decisions)

    @property
    def timeline(self) -> Timeline:
        """The events as the viewer is being shown them."""
        return self._timelines[self.viewer]

    @property
    def side(self) -> str:
        """The viewer's side; "" for a spectator."""
        return self.battle.setup.sides.get(self.viewer, "")

    @property
    def asked(self) -> Decision | None:
        """The decision that waits for the viewer."""
        return self._asked if self._asked is self.battle.decision else None

    @property
    def over(self) -> bool:
        """Whether the battle has ended and the viewer has seen it end."""
        return self.battle.decision is None and not self.timeline.busy

    @property
    def running(self) -> bool:
        """Whether it will move on without anyone's help."""
        return not self.incoming and (self.timeline.busy or not (self.asked or self.over))

    @property
    def incoming_has_news(self) -> bool:
        """Whether the player about to sit down has anything to watch."""
        return self._timelines[self.incoming].has_news

    def views(self) -> list[View]:
        """What the viewer may look at."""
        return [self.battle.view(team) for team in ([self.viewer] if self.viewer else self.battle.teams)]

    def advance(self) -> None:
        """Go on until there is something to show, someone to ask, or no time left in this frame."""
        if self._decided != len(self.battle.decisions):
            self.refresh()
        deadline = time.monotonic() + _SECONDS_A_FRAME
        while not self.incoming and not self.timeline.busy:
            self.known = self._coming
            decision = self.battle.decision
            if not decision or self.asked or time.monotonic() > deadline:
                return
            if self.seats.is_human(decision.team):
                self._turn_to_human(decision)
            elif answer := self._await_thought(deadline):
                self._play(answer)

    def play(self, option: Option | str, then: str = "", at: Cell | None = None) -> None:
        """Give the viewer's answer. `then` follows it if the unit gets to the cell `at` without a surprise."""
        if then and at and (asked := self.asked):
            self._intent = _Intent(asked.team, asked.unit, at, then, len(self.battle.events))
        self._play(option)

    def undo(self) -> None:
        """Take back the viewer's last move."""
        self.battle.undo()
        for team, mark in self._marks.items():
            if team == self.viewer or mark > len(self.battle.events):
                self._start_afresh(team)
        self._after_change()

    def take_seat(self, *, watch: bool) -> None:
        """Uncover the screen for the incoming player, who may watch what has happened since their last look."""
        self.viewer, self.incoming = self.incoming, ""
        self._catch_up(self.viewer)
        if not watch:
            self.timeline.skip()
        self.known, self._coming = KnownState(), KnownState(self.views())

    def settle(self) -> None:
        """Wait for the AI, before something else reads or changes the battle."""
        if self._thought:
            wait([self._thought])

    def refresh(self) -> None:
        """Take in whatever something else has done to the battle, such as a concession or a standing order."""
        self.settle()
        if self._decided != len(self.battle.decisions):
            self._thought, self.incoming = None, self.incoming if self.battle.decision else ""
        self._after_change()

    def _turn_to_human(self, decision: Decision) -> None:
        if answer := self.seats.automatic():
            self._play(answer)
        elif decision.team != self.viewer:
            self._swap_seats(decision.team)
        elif decision.topic == TURN and (intended := self._intended(decision)):
            self._play(intended)
        else:
            self._asked = decision
            if decision.topic == TURN and self._turn_begins:
                self._turn_begins = False
                self._on_turn()

    def _swap_seats(self, team: str) -> None:
        sides, secretive = self.battle.setup.sides, self.seats.has_secrets
        self.incoming = team
        self._catch_up(team)
        if sides[team] == sides[self.viewer] or not (secretive(team) or secretive(self.viewer)):
            self.take_seat(watch=False)

    def _intended(self, decision: Decision) -> Option | None:
        intent, self._intent = self._intent, None
        if not intent or intent.unit != decision.unit:
            return None
        view = self.battle.view(intent.team)
        surprised = any(event.kind in _SURPRISES for event in view.events(intent.since))
        if surprised or view.unit(intent.unit).cell != intent.cell:
            return None
        return next((option for option in decision.options if str(option) == intent.notation), None)

    def _await_thought(self, deadline: float) -> Option | None:
        self._thought = thought = self._thought or _THINKER.submit(self.seats.automatic)
        if not wait([thought], max(0.0, deadline - time.monotonic())).done:
            return None
        self._thought = None
        return thought.result()

    def _play(self, option: Option | str) -> None:
        events = self.battle.play(option)
        self._turn_begins |= any(event.kind == kinds.TURN for event in events)
        self._after_change()

    def _after_change(self) -> None:
        self._asked, self._decided = None, len(self.battle.decisions)
        decision = self.battle.decision
        if self._catch_up(self.viewer) or (decision and decision.team == self.viewer):
            self._coming = KnownState(self.views())

    def _start_afresh(self, team: str) -> None:
        self._timelines[team], self._marks[team] = Timeline(all_seeing=not team), 0
        self._catch_up(team)
        self._timelines[team].skip()

    def _catch_up(self, team: str) -> Sequence[Event]:
        mark, self._marks[team] = self._marks[team], len(self.battle.events)
        events = self.battle.view(team).events(mark) if team else self.battle.events[mark:]
        self._timelines[team].feed(events)
        return events
