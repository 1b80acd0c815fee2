"""What each human has been shown of a battle, and what two of them may look at together."""

from collections.abc import Sequence
from copy import copy

from estoc.ui.battle.animation.stage import Stage
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.known_state import KnownState
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.events.event import Event, witnessed
from estoc.world.events.playback import Playback


class Feed:
    """Keeps one team's timeline supplied with the events that it witnessed. The team "" is a spectator.

    The events before `seen` are applied at once, and those after it wait to be watched.
    """

    def __init__(self, battle: Battle, team: str, seen: int) -> None:
        self._battle, self._side = battle, battle.setup.sides.get(team, "")
        self.timeline, self.fed = Timeline(all_seeing=not team), 0
        self._feed(seen)
        self.timeline.skip()
        self.catch_up()

    def catch_up(self) -> bool:
        """Queue the new events, and say whether there were any."""
        return self._feed(len(self._battle.events))

    def _feed(self, until: int) -> bool:
        events, self.fed = self._battle.events[self.fed : until], until
        self.timeline.feed(seen := witnessed(events, self._side) if self._side else events)
        return bool(seen)


def last_look(events: Sequence[Event], team: str) -> int:
    """How far into the log a team's player is sure to have watched: to the end of the last turn that they played."""
    seen = next((index + 1 for index, event in enumerate(events) if event.kind == kinds.ROUND), len(events))
    playing = False
    for index, event in enumerate(events):
        if playing:
            seen = index + 1
        if event.kind == kinds.TURN:
            playing = event.team == team
    return seen


class SharedFeed:
    """The battle as far as two teams both know it, for the time that a question card is up between them."""

    def __init__(self, battle: Battle, teams: tuple[str, str]) -> None:
        self._battle, self.teams = battle, teams
        self.timeline, self._fed = Timeline(), len(battle.events)
        events = self._witnessed_by_both(battle.events)
        turn = max((index for index, event in enumerate(events) if event.kind == kinds.TURN), default=0)
        self.timeline.feed(events[:turn])
        self.timeline.skip()
        # Only this turn's dice are left lying on the board.
        self.timeline.stage = Stage()
        self.timeline.feed(events[turn:])
        self.timeline.skip()
        # A unit's sighting is told to one side only, so the events that both witnessed do not say who stands where.
        figures, known = Playback(battle.view(teams[0]).events()).figures, self.known().units
        self.timeline.playback.figures = {name: copy(figure) for name, figure in figures.items() if name in known}

    def known(self) -> KnownState:
        return KnownState.shared([self._battle.view(team) for team in self.teams])

    def catch_up(self) -> None:
        """Queue the new events that are about the units on show."""
        events, self._fed = self._battle.events[self._fed :], len(self._battle.events)
        shown = {"", *self.timeline.playback.figures}
        self.timeline.feed(event for event in self._witnessed_by_both(events) if event.unit in shown)

    def _witnessed_by_both(self, events: Sequence[Event]) -> list[Event]:
        one, other = (self._battle.setup.sides[team] for team in self.teams)
        pairs = ((event.as_seen_by(one), event.as_seen_by(other)) for event in events)
        return [a for a, b in pairs if a and b and (a.unit, a.other) == (b.unit, b.other)]
