"""The board as a run of events tells it. Animation and replays draw this, so they need no rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.cards import Look
from estoc.resolver.api.fighters import Gauge
from estoc.world.events.event import Change, Event, Prop, State


@dataclass
class Figure:
    """A unit as it was last told of."""

    name: str
    team: str
    cell: Cell = (0, 0)
    facing: Direction = Direction.N
    state: State = "standing"
    hidden: bool = False
    gauges: dict[str, Gauge] = field(default_factory=dict)
    statuses: dict[str, int] = field(default_factory=dict)
    look: Look = Look()
    in_sight: bool = True
    """If not, it is only the mark of where a foe was last seen."""


class Playback:
    """Feed it one side's witnessed events or, if `all_seeing`, the whole log."""

    def __init__(self, events: Iterable[Event] = (), *, all_seeing: bool = False) -> None:
        self.figures: dict[str, Figure] = {}
        self.props: tuple[Prop, ...] = ()
        self.round = 0
        self.active = ""
        """The last unit whose turn was seen to begin."""
        self._all_seeing = all_seeing
        for event in events:
            self.apply(event)

    def apply(self, event: Event) -> None:
        """Bring the board up to date with one more event."""
        if event.props is not None:
            self.props = event.props
        if event.kind == "round":
            self.round = event.amount
        elif event.kind in ("turn", "result"):
            self.active = event.unit
        elif event.kind == "lost" and not self._all_seeing and event.unit in self.figures:
            self.figures[event.unit].in_sight = False
        if event.change:
            self._change(self.figures.setdefault(event.unit, Figure(event.unit, event.team)), event.change)

    def _change(self, figure: Figure, change: Change) -> None:
        figure.in_sight = True
        for name in change.__struct_fields__:
            if (value := getattr(change, name)) is not None:
                setattr(figure, name, value)
        if figure.state == "gone":
            del self.figures[figure.name]
