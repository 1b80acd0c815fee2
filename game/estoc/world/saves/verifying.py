"""Playing a save's decisions again, to see whether they still give the same battle."""

from collections.abc import Sequence
from typing import NamedTuple

from estoc.errors import IllegalOption
from estoc.world.ecs.snapshot import NEW_BATTLE
from estoc.world.events.event import Event
from estoc.world.history import replay
from estoc.world.saves.restoring import effect_of, history_of
from estoc.world.saves.save_file import Record


class Difference(NamedTuple):
    """The first decision that went another way. Number 0 is the opening, before any."""

    number: int
    decision: str
    recorded: str
    replayed: str


def first_difference(record: Record, origin: str) -> Difference | None:
    """Replay a record from its seed. Wording is not compared, since a release may change it."""
    history = history_of(record, origin)
    engine = history.engine_from(NEW_BATTLE)
    replayed, bounds = engine.world.log.events, [0, *record.marks, len(record.events)]
    for number, decision in enumerate(["", *record.decisions]):
        recorded = record.events[bounds[number] : bounds[number + 1]]
        try:
            for step in history.steps(number - 1, number) if number else ():
                replay(engine, step)
        except IllegalOption as error:
            return Difference(number, decision, "it was legal", str(error))
        if parting := _parting(recorded, replayed[bounds[number] :]):
            return Difference(number, decision, *parting)
    return None


def _parting(recorded: Sequence[Event], replayed: Sequence[Event]) -> tuple[str, str] | None:
    for index in range(max(len(recorded), len(replayed))):
        was, now = recorded[index : index + 1], replayed[index : index + 1]
        if [*map(_substance, was)] != [*map(_substance, now)]:
            return (str(was[0]) if was else "nothing more", str(now[0]) if now else "nothing more")
    return None


def _substance(event: Event) -> tuple[object, ...]:
    dice = [(roll.dice, roll.total, roll.against) for roll in event.rolls]
    return event.kind, event.unit, event.other, event.amount, effect_of(event), dice
