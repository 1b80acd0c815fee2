"""What is written beside the figures while they fight: their dice, the damage on its way, and each outcome."""

from dataclasses import dataclass
from typing import Literal

from estoc.grid.cells import Cell
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.dice.rolling import Roll
from estoc.text import Text, say
from estoc.world.events import kinds
from estoc.world.events.event import Event

FLOAT_MS, DICE_MS = 1000, 1500
Tone = Literal["harm", "help", "other-gauge", "defence", "news", "plain", "highlight"]

_MOST_DICE = 4
_HIGHLIGHTS = {
    "critical": say("Critical!"),
    "fumble": say("Fumble!"),
    "back-stab": say("Back-stab!"),
    "riposte": say("Riposte!"),
}
_SUCCESS = {"hit": True, "defended": True, "miss": False, "defence-failed": False}


@dataclass
class Floater:
    """A number or word that rises from a cell, while later events play on. It waits while `age` is negative."""

    words: Text | str
    tone: Tone
    cell: Cell
    gauge: str = ""
    icon: str = ""
    age: float = 0
    rank: int = 0
    """How many were already rising from that cell."""


@dataclass
class Die:
    """A roll that lies beside the unit that made it. `success` is None for one that neither passes nor fails."""

    roll: Roll
    success: bool | None
    side: int
    """-1 if it lies to the unit's left, and 1 if to its right."""
    age: float = 0


@dataclass
class PendingHit:
    """An attack that has hit, and whose damage is not yet taken. `damage` is None where the rules do not know it."""

    event: Event
    start: Cell | None
    target: Cell
    damage: int | None
    first_damage: int | None
    before: int | None = None
    """The damage before the last defence took its share."""
    age: float = 0
    """Since `damage` last changed. It is negative until the blow arrives."""
    answered: bool = False


def with_dice(lying: list[Die], event: Event, side: int) -> list[Die]:
    """The last few dice of a unit, once it has rolled an event's. The one with a target decided the event."""
    deciding = next((roll for roll in event.rolls if roll.against is not None), event.rolls[0])
    rolled = [Die(roll, _SUCCESS.get(event.sort) if roll is deciding else None, side) for roll in event.rolls]
    return (lying + rolled[:_MOST_DICE])[-_MOST_DICE:]


def highlight(event: Event, cell: Cell) -> Floater:
    """The word for an event's highlight."""
    return Floater(_HIGHLIGHTS[event.highlight], "highlight", cell)


def outcome(event: Event, cell: Cell, target: Cell | None, blow: PendingHit | None) -> Floater | None:
    """What an event comes to, in a word or a number, if it is worth one."""
    if event.kind in (kinds.HURT, kinds.HEALED):
        hurt = event.kind == kinds.HURT
        amount = f"−{event.amount}" if hurt else f"+{event.amount}"
        if event.gauge != HEALTH:
            return Floater(amount, "other-gauge", cell, event.gauge)
        return Floater(amount, "harm" if hurt else "help", cell)
    if event.sort == "miss":
        return Floater(say("Miss"), "plain", target or cell)
    if event.sort == "defended" and not event.incoming:
        return Floater(_defence(event, blow), "defence", cell)
    if event.kind == kinds.UNHARMED or (event.sort == "soak" and event.incoming == 0):
        return Floater(say("Unharmed"), "defence", cell)
    if event.kind == kinds.STATUS:
        status = event.text.fields.get("status", "")
        return Floater(status if isinstance(status, Text) else str(status), "news", cell)
    return Floater(say("Spotted!"), "news", cell, icon="eye") if event.kind == kinds.SPOTTED else None


def _defence(event: Event, blow: PendingHit | None) -> Text:
    if event.motion == "dodge":
        return say("Dodged")
    if blow and blow.event.motion in ("spell", "word"):
        return say("Resisted")
    return say("Parried") if event.motion == "parry" else say("Blocked")
