"""Who is at the screen, and what they are shown."""

from estoc.ai.seats import Seats
from estoc.resolver.api.topics import TURN
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.feeds import Feed, SharedFeed, last_look
from estoc.ui.battle.known_state import KnownState
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events.event import Event


class Audience:
    """`viewer` is the team whose player has the seat. With no human it is "", and sees everything."""

    def __init__(self, battle: Battle, seats: Seats) -> None:
        self.battle, self.seats = battle, seats
        self.viewer = self._first_viewer()
        self.incoming = self.viewer if self.viewer and not battle.result and seats.has_secrets(self.viewer) else ""
        """The team for which the screen is covered, until its player takes the seat."""
        self.shared: SharedFeed | None = None
        """Set while another player is called to a question card, and the screen shows what both know."""
        self.returning = False
        """Whether the card is answered, and the viewer has yet to say that the other player is looking away."""
        self._feeds = {team: Feed(battle, team, last_look(battle.events, team)) for team in seats.humans or [""]}
        if not self.incoming:
            self.timeline.skip()
        self.known = self._latest = self._knowledge()
        """What the cards show. It lags behind the battle until the timeline has caught up."""

    @property
    def timeline(self) -> Timeline:
        """The events as they are being shown."""
        return (self.shared or self._feeds[self.viewer]).timeline

    @property
    def side(self) -> str:
        """The side through whose fog the board is seen; "" for a spectator, and while it is shared."""
        return "" if self.shared else self.battle.setup.sides.get(self.viewer, "")

    @property
    def incoming_has_news(self) -> bool:
        """Whether the player about to sit down has anything to watch."""
        return self._feeds[self.incoming].timeline.has_news

    def log_of(self, team: str) -> list[Event]:
        """What one human has been shown so far."""
        return self._feeds[team].timeline.log

    def catch_up(self) -> None:
        """Queue what has happened since the last call."""
        decision = self.battle.decision
        if self.shared:
            self.shared.catch_up()
        if self._feeds[self.viewer].catch_up() or self.shared or (decision and decision.team == self.viewer):
            self._latest = self._knowledge()

    def show_latest(self) -> None:
        """Bring `known` up to date, once the timeline has played."""
        self.known = self._latest

    def forget_undone(self) -> None:
        """Drop the events that an undo has taken out of the log."""
        events = self.battle.events
        for team, feed in self._feeds.items():
            if team == self.viewer or feed.fed > len(events):
                seen = len(events) if team == self.viewer else last_look(events, team)
                self._feeds[team] = Feed(self.battle, team, seen)

    def cover_for(self, team: str) -> None:
        """Hide the board until this team's player takes the seat."""
        if self.shared:
            self.take_back()
        self.incoming = team
        self._feeds[team].catch_up()

    def take_seat(self, *, watch: bool) -> None:
        """Uncover the screen for the incoming player, who may watch what has happened since their last look."""
        self.viewer, self.incoming = self.incoming, ""
        self._feeds[self.viewer].catch_up()
        if not watch:
            self.timeline.skip()
        self.known, self._latest = KnownState(), self._knowledge()

    def share_with(self, team: str) -> None:
        """Show only what this team and the viewer both know."""
        if not (self.shared and team in self.shared.teams):
            self.shared = SharedFeed(self.battle, (self.viewer, team))
            self.known = self._latest = self._knowledge()

    def is_common_knowledge(self, decision: Decision) -> bool:
        """Whether a question tells of nothing but the units that both players see."""
        named = {decision.unit, decision.other, *(option.unit for option in decision.options)}
        return decision.topic != TURN and named <= {"", *self.known.units} and not any(o.cell for o in decision.options)

    def end_sharing(self) -> None:
        """Give the board back to the viewer: at once if it has no secrets, or else when they ask."""
        if self.seats.has_secrets(self.viewer):
            self.returning = True
        else:
            self.take_back()

    def take_back(self) -> None:
        """Show the viewer's own board again, after a question card."""
        self.shared, self.returning = None, False
        self.timeline.skip()
        self.known = self._latest = self._knowledge()

    def _first_viewer(self) -> str:
        humans, decision = self.seats.humans, self.battle.decision
        return decision.team if decision and decision.team in humans else next(iter(humans), "")

    def _knowledge(self) -> KnownState:
        if self.shared:
            return self.shared.known()
        return KnownState([self.battle.view(team) for team in ([self.viewer] if self.viewer else self.battle.teams)])
