"""The log of a battle. This is the one place that decides who witnesses what."""

from typing import Any, Protocol

from estoc.resolver.dice.rolling import RolledDice
from estoc.text import Text, say
from estoc.world.events import kinds
from estoc.world.events.event import Event, witnessed


class Subject(Protocol):
    """A unit that an event is about."""

    name: str
    team: str

    @property
    def seen_by(self) -> tuple[str, ...]: ...


class EventLog:
    """Every event so far, each with the dice rolled since the one before."""

    def __init__(self, dice: RolledDice, sides: tuple[str, ...]) -> None:
        self.events: list[Event] = []
        self.attackers: list[str] = []
        """Those attacking in the present exchange. Their blows are felt even by those who cannot see them."""
        self._dice, self._sides = dice, sides
        self._witnessed: dict[str, tuple[int, list[Event]]] = {}

    def witnessed_by(self, side: str) -> list[Event]:
        """One side's share of the log. Each call sifts only what is new."""
        sifted, seen = self._witnessed.get(side, (0, []))
        seen += witnessed(self.events[sifted:], side)
        self._witnessed[side] = len(self.events), seen
        return seen

    def replace(self, events: list[Event]) -> None:
        """Start again from these events."""
        self.events[:] = events
        self._witnessed.clear()

    def tell(
        self,
        kind: str,
        text: Text,
        unit: Subject | None = None,
        other: Subject | None = None,
        *,
        secret: bool = False,
        **fields: Any,
    ) -> None:
        """Log an event for the sides that see its units. One without a unit is seen by all."""
        if tray := self._dice.tray:
            fields.update(rolls=tuple(tray), minor=False)
            tray.clear()
        if unit is None:
            self.events.append(Event(kind, text, witnesses=self._sides, **fields))
        elif other is None:
            self.events.append(Event(kind, text, unit.name, "", unit.team, witnesses=unit.seen_by, **fields))
        else:
            seen_by, veiled = self._witnesses(unit, other, secret, "change" in fields)
            team = unit.team
            self.events.append(
                Event(kind, text, unit.name, other.name, team, witnesses=seen_by, veiled=veiled, **fields)
            )

    def tell_side(self, side: str, kind: str, text: Text, unit: Subject, **fields: Any) -> None:
        """Log, for one side alone, that a unit has come into its sight or left it. The dice stay in the tray."""
        self.events.append(Event(kind, text, unit.name, "", unit.team, minor=True, witnesses=(side,), **fields))

    def tell_sides(self, sides: tuple[str, ...], kind: str, text: Text, **fields: Any) -> None:
        """Log an event for these sides alone, whoever they see."""
        self.events.append(Event(kind, text, witnesses=sides, **fields))

    def show_dice(self, unit: Subject | None) -> None:
        """Log any dice that no event has shown, so that none stays hidden."""
        if self._dice.tray:
            self.tell(kinds.ROLL, say("{unit} rolls") if unit else say("The dice fall"), unit)

    def _witnesses(
        self, unit: Subject, other: Subject, secret: bool, changes_unit: bool
    ) -> tuple[tuple[str, ...], tuple[tuple[str, str], ...]]:
        sees_unit, sees_other = unit.seen_by, other.seen_by
        if sees_unit == sees_other:
            return sees_unit, ()
        veiled = []
        if not secret and (changes_unit or other.name in self.attackers):
            veiled += [(side, other.name) for side in sees_unit if side not in sees_other]
        if not secret and not changes_unit and unit.name in self.attackers:
            veiled += [(side, unit.name) for side in sees_other if side not in sees_unit]
        both = [side for side in sees_unit if side in sees_other]
        return (*both, *(side for side, _ in veiled)), tuple(veiled)
