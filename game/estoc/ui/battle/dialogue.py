"""Which of a mission's lines each player has yet to read."""

from collections import Counter, defaultdict

from estoc.resolver.api.topics import CHOICE
from estoc.ui.battle.audience import Audience
from estoc.world.events import kinds
from estoc.world.events.event import Event

_Line = tuple[str, str]


class Dialogue:
    """Follows the viewer's log. Players who have no secrets from each other read each line once, together."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._read: dict[str, Counter[_Line]] = defaultdict(Counter)
        """For each team, how often it has read each line. An undo rebuilds the log, so a place in it would not do."""
        self._waiting: list[Event] = []
        self._scanned: object = None
        if audience.battle.decisions:
            for team in audience.seats.humans:
                shown = audience.log_of(team if audience.seats.has_secrets(team) else audience.viewer)
                self._read[team].update(_line(event) for event in shown if event.kind == kinds.SAY)

    @property
    def waiting(self) -> list[Event]:
        """The lines that have been spoken on screen and not yet read. A spectator has the log alone."""
        audience = self._audience
        if not audience.viewer or audience.shared or audience.incoming:
            return []
        log = audience.timeline.log
        if self._scanned != (state := (audience.viewer, len(log))):
            self._scanned, self._waiting = state, self._unread(log)
            if self._waiting and self._is_the_question(self._waiting[-1]):
                self._mark_read([self._waiting.pop()])
        return self._waiting

    def read_one(self) -> None:
        self._mark_read(self.waiting[:1])
        del self._waiting[:1]

    def skip(self) -> None:
        """Pass over all that has been said so far, and whatever is queued with it."""
        self._audience.timeline.skip()
        self._mark_read(self.waiting)
        self._waiting = []

    def _unread(self, log: list[Event]) -> list[Event]:
        heard, read, unread = Counter[_Line](), self._read[self._audience.viewer], []
        for event in log:
            if event.kind == kinds.SAY:
                heard[_line(event)] += 1
                if heard[_line(event)] > read[_line(event)]:
                    unread.append(event)
        return unread

    def _mark_read(self, events: list[Event]) -> None:
        seats, viewer = self._audience.seats, self._audience.viewer
        for team in [viewer] if any(map(seats.has_secrets, seats.humans)) else seats.humans:
            self._read[team].update(map(_line, events))

    def _is_the_question(self, event: Event) -> bool:
        """The card that asks a question shows its words anyway."""
        decision = self._audience.battle.decision
        if not decision or decision.topic != CHOICE or not self._audience.seats.is_human(decision.team):
            return False
        return (decision.unit, str(decision.prompt)) == (event.unit, event.words)


def _line(event: Event) -> _Line:
    """The same in any language."""
    return event.unit, repr(event.text)
