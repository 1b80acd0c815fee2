"""What each human at the terminal has yet to be told."""

from collections.abc import Iterator, Sequence

from estoc.cli.terminal import describe, goal_text, odds_text
from estoc.cli.terminal.console import Speech
from estoc.content.maps.scenario import Hint
from estoc.resolver.api.options import Option
from estoc.text import plural, tr
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.events.event import Event, witnessed


class Narrator:
    """Keeps each team's place in the log, and tells there what was answered without asking."""

    def __init__(self, battle: Battle) -> None:
        self._battle, self._sides = battle, battle.setup.sides
        self._told: dict[str, int] = {}
        self._answers: list[tuple[int, str, str]] = []
        """The length of the log at each, the side that alone may read it or "" for all, and its line."""
        self._hinted: set[Hint] = set()

    def note_answer(self, decision: Decision, option: Option, *, secret: bool) -> None:
        """Record an answer that a standing order or the pace is about to give."""
        view = self._battle.view(decision.team)
        answer = odds_text.option_line(view, option, defending=decision.defending)
        line = f"{decision.prompt} {tr('Answered automatically: {answer}', answer=answer)}"
        self._answers.append((len(self._battle.events), view.side if secret else "", line))

    def news(self, team: str) -> Iterator[str]:
        """What a team has witnessed since it was last told, and any hints that are new."""
        events, side = self._battle.events, self._sides[team]
        start, self._told[team] = self._told.get(team, 0), len(events)
        first = start
        for answer in list(self._answers):
            at, readers, line = answer
            if readers in ("", side):
                self._answers.remove(answer)
                yield from _lines(witnessed(events[start:at], side))
                yield line
                start = max(start, at)
        yield from _lines(witnessed(events[start:], side))
        changed = any(event.kind == kinds.GOAL for event in witnessed(events[first:], side))
        if self._battle.decision and (changed or not first):
            yield next(goal_text.goal_lines(self._battle.view(team)))
        for hint in self._battle.view(team).hints if self._battle.decision else ():
            if hint not in self._hinted:
                self._hinted.add(hint)
                yield goal_text.hint_line(hint)

    def shared_news(self, holder: str, asked: str) -> Iterator[str]:
        """Of what the holder has yet to be told, the part that both teams witnessed."""
        shared = []
        for event in self._battle.events[self._told.get(holder, 0) :]:
            if (one := event.as_seen_by(self._sides[holder])) and (other := event.as_seen_by(self._sides[asked])):
                shared.append(min(one, other, key=lambda seen: bool(seen.unit) + bool(seen.other)))
        return _lines(shared)

    def skip_to(self, team: str, reader: str) -> None:
        """Take it that a team has read along with another."""
        self._told[team] = self._told.get(reader, 0)

    def forget_undone(self) -> None:
        """Go back with the log after an undo."""
        self._told = {team: min(told, len(self._battle.events)) for team, told in self._told.items()}


def _lines(events: Sequence[Event]) -> Iterator[str]:
    """Without minor events, except the last step of a walk and a unit's coming into or out of sight."""
    for event, following in zip(events, [*events[1:], None], strict=False):
        arrived = event.kind == kinds.STEP and not (following and following.kind == kinds.STEP)
        if event.kind == kinds.SAY:
            yield Speech(event)
        elif event.kind == kinds.NOISE:
            cell, reach = describe.cell_text(event.cells[0]), event.amount
            yield str(
                plural(
                    "The noise at {cell} carries {count} cell",
                    "The noise at {cell} carries {count} cells",
                    reach,
                    cell=cell,
                )
            )
        elif not event.minor or arrived or event.kind in (kinds.SIGHTED, kinds.LOST):
            yield str(event)
