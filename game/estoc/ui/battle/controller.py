"""Running a battle for the window: who is asked each decision, and when the battle may go on."""

import math
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from estoc.ai.seats import Seats
from estoc.grid.cells import Cell
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import TURN
from estoc.ui.battle.audience import Audience
from estoc.ui.battle.follow_up import FollowUp
from estoc.ui.battle.thinker import Thinker
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds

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
    """Plays the computer's and the automatic answers, and stops whenever there is something to show or to ask."""

    def __init__(self, battle: Battle, seats: Seats, on_turn: Callable[[], None]) -> None:
        self.battle, self.seats, self.audience = battle, seats, Audience(battle, seats)
        self.automatic: dict[str, Automatic] = {}
        """For each unit in sight, the last answer given for it since a unit was last given an order."""
        self.ended_in_one_press_at = -math.inf
        self._on_turn = on_turn
        self._asked: Decision | None = None
        self._thinker = Thinker(seats)
        self._follow_up: FollowUp | None = None
        self._prepared: dict[tuple[str, str], str] = {}
        self._turn_begins = True
        self._decided = len(battle.decisions)

    @property
    def asked(self) -> Decision | None:
        """The decision that waits for a human at the screen."""
        return self._asked if self._asked is self.battle.decision else None

    @property
    def awaited(self) -> str:
        """The team whose player the screen is waiting for, if it is."""
        if self.audience.incoming or self.audience.returning:
            return self.audience.incoming or self.audience.viewer
        return self.asked.team if self.asked else ""

    @property
    def at_the_controls(self) -> str:
        """The team to which a concession or a standing order given now belongs."""
        return self.awaited or self.audience.viewer

    @property
    def over(self) -> bool:
        """Whether the battle has ended and the viewer has seen it end."""
        return self.battle.decision is None and not self.audience.timeline.busy

    @property
    def running(self) -> bool:
        """Whether it will move on without anyone's help."""
        return not self.audience.incoming and (self.audience.timeline.busy or not (self.awaited or self.over))

    def advance(self) -> None:
        """Go on until there is something to show, someone to ask, or no time left in this frame."""
        if self._decided != len(self.battle.decisions):
            self.refresh()
        deadline = time.monotonic() + _SECONDS_A_FRAME
        while not self.audience.incoming and not self.audience.timeline.busy:
            self.audience.show_latest()
            decision = self.battle.decision
            if not decision or self.awaited or time.monotonic() > deadline:
                return
            if self.seats.is_human(decision.team):
                self._turn_to_human(decision)
            elif self.audience.shared and decision.topic == TURN:
                self.audience.end_sharing()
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
        self.audience.forget_undone()
        self._after_change()

    def wait_for_computer(self) -> None:
        """Let it finish thinking, before something else reads or changes the battle."""
        self._thinker.finish()

    def refresh(self) -> None:
        """Take in whatever something else has done to the battle, such as a concession or a standing order."""
        self.wait_for_computer()
        if self._decided != len(self.battle.decisions):
            self._thinker.discard()
            self.audience.incoming = self.audience.incoming if self.battle.decision else ""
            self.audience.returning = False
        self._after_change()

    def _turn_to_human(self, decision: Decision) -> None:
        audience = self.audience
        if prepared := self._prepared.pop((decision.topic, decision.unit), ""):
            self._play(prepared)
        elif answer := self.seats.automatic():
            self._note_automatic(decision, answer)
            self._play(answer)
        elif (passing := self.seats.passing(audience.viewer)) == "card":
            audience.share_with(decision.team)
            self._asked = decision
        elif passing == "cover":
            audience.cover_for(decision.team)
        elif audience.shared and audience.is_common_knowledge(decision):
            self._asked = decision
        elif audience.shared:
            audience.end_sharing()
        elif decision.team != audience.viewer:
            audience.cover_for(decision.team)
            audience.take_seat(watch=False)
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
        if not routine and {decision.unit, decision.other} <= {"", *self.audience.known.units}:
            self.automatic[decision.unit] = Automatic(decision.topic, answer)

    def _play(self, option: Option | str) -> None:
        if self.battle.decision and self.battle.decision.topic == TURN:
            self.automatic.clear()
        events = self.battle.play(option)
        self._turn_begins |= any(event.kind == kinds.TURN for event in events)
        self._after_change()

    def _after_change(self) -> None:
        self._asked, self._decided = None, len(self.battle.decisions)
        self.audience.catch_up()
