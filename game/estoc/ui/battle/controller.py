"""Who is at the screen, what they are shown, and when the battle may go on."""

import math
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from estoc.ai.seats import Seats
from estoc.grid.cells import Cell
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import TURN
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.audience import Feed, SharedFeed, last_look
from estoc.ui.battle.follow_up import FollowUp
from estoc.ui.battle.known_state import KnownState
from estoc.ui.battle.thinker import Thinker
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.events.event import Event

_SECONDS_A_FRAME = 0.012


class Automatic(NamedTuple):
    """An answer that was given for a human, by their pace or a standing order."""

    topic: str
    option: Option


def is_opening(battle: Battle, decision: Decision) -> bool:
    """Whether a question comes before the first round, and picks among words."""
    listed = decision.topic in battle.setup.ruleset.topics
    return not battle.round and listed and all(option.word for option in decision.options)


class Controller:
    """Drives a battle for those who share a screen. With no human, `viewer` is "" and sees everything.

    While `shared` is set, another player has been called to a question card, and the screen shows what both know.
    """

    def __init__(self, battle: Battle, seats: Seats, on_turn: Callable[[], None]) -> None:
        self.battle, self.seats = battle, seats
        self._on_turn = on_turn
        self.viewer = self._first_viewer()
        self.incoming = self.viewer if self.viewer and not battle.result and seats.has_secrets(self.viewer) else ""
        """The team for which the screen is covered, until its player takes the seat."""
        self.shared: SharedFeed | None = None
        self.returning = False
        """Whether the card is answered, and the viewer has yet to say that the other player is looking away."""
        self.automatic: dict[str, Automatic] = {}
        """For each unit in sight, the last answer given for it since a unit was last given an order."""
        self.ended_in_one_press_at = -math.inf
        self._feeds = {team: Feed(battle, team, last_look(battle.events, team)) for team in seats.humans or [""]}
        if not self.incoming:
            self.timeline.skip()
        self.known = self._coming = self._knowledge()
        self._asked: Decision | None = None
        self._thinker = Thinker(seats)
        self._follow_up: FollowUp | None = None
        self._prepared: dict[tuple[str, str], str] = {}
        self._turn_begins = True
        self._decided = len(battle.decisions)

    @property
    def timeline(self) -> Timeline:
        """The events as they are being shown."""
        return (self.shared or self._feeds[self.viewer]).timeline

    @property
    def side(self) -> str:
        """The side through whose fog the board is seen; "" for a spectator, and while it is shared."""
        return "" if self.shared else self.battle.setup.sides.get(self.viewer, "")

    @property
    def asked(self) -> Decision | None:
        """The decision that waits for a human at the screen."""
        return self._asked if self._asked is self.battle.decision else None

    @property
    def awaited(self) -> str:
        """The team whose player the screen is waiting for, if it is."""
        return self.incoming or (self.viewer if self.returning else self.asked.team if self.asked else "")

    @property
    def at_the_controls(self) -> str:
        """The team to which a concession or a standing order given now belongs."""
        return self.awaited or self.viewer

    @property
    def over(self) -> bool:
        """Whether the battle has ended and the viewer has seen it end."""
        return self.battle.decision is None and not self.timeline.busy

    @property
    def running(self) -> bool:
        """Whether it will move on without anyone's help."""
        return not self.incoming and (self.timeline.busy or not (self.awaited or self.over))

    @property
    def incoming_has_news(self) -> bool:
        """Whether the player about to sit down has anything to watch."""
        return self._feeds[self.incoming].timeline.has_news

    def log_of(self, team: str) -> list[Event]:
        """What one human has been shown so far."""
        return self._feeds[team].timeline.log

    def advance(self) -> None:
        """Go on until there is something to show, someone to ask, or no time left in this frame."""
        if self._decided != len(self.battle.decisions):
            self.refresh()
        deadline = time.monotonic() + _SECONDS_A_FRAME
        while not self.incoming and not self.timeline.busy:
            self.known = self._coming
            decision = self.battle.decision
            if not decision or self.awaited or time.monotonic() > deadline:
                return
            if self.seats.is_human(decision.team):
                self._turn_to_human(decision)
            elif self.shared and decision.topic == TURN:
                self._end_sharing()
            elif answer := self._thinker.answer_by(deadline):
                self._play(answer)

    def play(self, option: Option | str, then: str = "", at: Cell | None = None) -> None:
        """Give a human's answer. `then` follows it if the unit gets to the cell `at` without a surprise."""
        if then and at and (asked := self.asked):
            self._follow_up = FollowUp(asked.team, asked.unit, at, then, len(self.battle.events))
        self._play(option)

    def prepare(self, topic: str, answers: Mapping[str, str]) -> None:
        """Answer several units' questions on one topic, each when it comes."""
        self._prepared |= {(topic, unit): notation for unit, notation in answers.items()}
        self._asked = None

    def undo(self) -> None:
        """Take back the viewer's last move."""
        self.battle.undo()
        events = self.battle.events
        for team, feed in self._feeds.items():
            if team == self.viewer or feed.fed > len(events):
                seen = len(events) if team == self.viewer else last_look(events, team)
                self._feeds[team] = Feed(self.battle, team, seen)
        self._after_change()

    def take_seat(self, *, watch: bool) -> None:
        """Uncover the screen for the incoming player, who may watch what has happened since their last look."""
        self.viewer, self.incoming = self.incoming, ""
        self._feeds[self.viewer].catch_up()
        if not watch:
            self.timeline.skip()
        self.known, self._coming = KnownState(), self._knowledge()

    def take_back(self) -> None:
        """Show the viewer's own board again, after a question card."""
        self.shared, self.returning = None, False
        self.timeline.skip()
        self.known = self._coming = self._knowledge()

    def settle(self) -> None:
        """Wait for the AI, before something else reads or changes the battle."""
        self._thinker.finish()

    def refresh(self) -> None:
        """Take in whatever something else has done to the battle, such as a concession or a standing order."""
        self.settle()
        if self._decided != len(self.battle.decisions):
            self._thinker.discard()
            self.incoming = self.incoming if self.battle.decision else ""
            self.returning = False
        self._after_change()

    def _first_viewer(self) -> str:
        humans, decision = self.seats.humans, self.battle.decision
        return decision.team if decision and decision.team in humans else next(iter(humans), "")

    def _knowledge(self) -> KnownState:
        if self.shared:
            return self.shared.known()
        return KnownState([self.battle.view(team) for team in ([self.viewer] if self.viewer else self.battle.teams)])

    def _turn_to_human(self, decision: Decision) -> None:
        if prepared := self._prepared.pop((decision.topic, decision.unit), ""):
            self._play(prepared)
        elif answer := self.seats.automatic():
            self._note_automatic(decision, answer)
            self._play(answer)
        elif (passing := self.seats.passing(self.viewer)) == "card":
            self._share_with(decision.team)
            self._asked = decision
        elif passing == "cover":
            self._cover_for(decision.team)
        elif self.shared and self._is_common_knowledge(decision):
            self._asked = decision
        elif self.shared:
            self._end_sharing()
        elif decision.team != self.viewer:
            self._cover_for(decision.team)
            self.take_seat(watch=False)
        else:
            self._ask_viewer(decision)

    def _ask_viewer(self, decision: Decision) -> None:
        if decision.topic == TURN and self._follow_up:
            option, self._follow_up = self._follow_up.option(self.battle, decision), None
            if option:
                self._play(option)
                return
        self._asked = decision
        if decision.topic == TURN and self._turn_begins:
            self._turn_begins = False
            self._on_turn()

    def _note_automatic(self, decision: Decision, answer: Option) -> None:
        """Remember an answer for the board to show, unless it is routine, as declining a boost on every roll is."""
        topic = self.battle.setup.ruleset.topics.get(decision.topic)
        routine = decision.topic == TURN or (answer == PASS and topic and topic.default != "ask")
        if not routine and {decision.unit, decision.other} <= {"", *self.known.units}:
            self.automatic[decision.unit] = Automatic(decision.topic, answer)

    def _cover_for(self, team: str) -> None:
        if self.shared:
            self.take_back()
        self.incoming = team
        self._feeds[team].catch_up()

    def _share_with(self, team: str) -> None:
        if not (self.shared and team in self.shared.teams):
            self.shared = SharedFeed(self.battle, (self.viewer, team))
            self.known = self._coming = self._knowledge()

    def _is_common_knowledge(self, decision: Decision) -> bool:
        """Whether a question tells of nothing but the units that both players see."""
        named = {decision.unit, decision.other, *(option.unit for option in decision.options)}
        return decision.topic != TURN and named <= {"", *self.known.units} and not any(o.cell for o in decision.options)

    def _end_sharing(self) -> None:
        if self.seats.has_secrets(self.viewer):
            self.returning = True
        else:
            self.take_back()

    def _play(self, option: Option | str) -> None:
        if self.battle.decision and self.battle.decision.topic == TURN:
            self.automatic.clear()
        events = self.battle.play(option)
        self._turn_begins |= any(event.kind == kinds.TURN for event in events)
        self._after_change()

    def _after_change(self) -> None:
        self._asked, self._decided = None, len(self.battle.decisions)
        decision = self.battle.decision
        if self.shared:
            self.shared.catch_up()
        if self._feeds[self.viewer].catch_up() or self.shared or (decision and decision.team == self.viewer):
            self._coming = self._knowledge()
