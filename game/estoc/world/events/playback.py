"""The board as a run of events tells it. Animation and replays draw this, so they need no rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from estoc.grid.cells import Cell, Direction
from estoc.resolver.api.cards import Look
from estoc.resolver.api.fighters import Gauge
from estoc.world.events import kinds
from estoc.world.events.event import Change, Event, Prop, State, in_drawing_order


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
    alarmed: bool = False
    in_sight: bool = True
    """If not, it is only the mark of where a foe was last seen."""


class Playback:
    """Feed it one side's witnessed events or, if `all_seeing`, the whole log."""

    def __init__(self, events: Iterable[Event] = (), *, all_seeing: bool = False) -> None:
        self.figures: dict[str, Figure] = {}
        self.round = 0
        self.active = ""
        """The last unit whose turn was seen to begin."""
        self.hidden_layers: tuple[str, ...] = ()
        self._props_by_cell: dict[Cell, list[Prop]] = {}
        self._all_seeing = all_seeing
        for event in events:
            self.apply(event)

    @cached_property
    def props(self) -> tuple[Prop, ...]:
        """The things on the board."""
        return in_drawing_order(prop for props in self._props_by_cell.values() for prop in props)

    def apply(self, event: Event) -> None:
        """Bring the board up to date with one more event."""
        if event.kind == kinds.THINGS:
            self._change_things(event)
        elif event.kind == kinds.GROUND:
            self.hidden_layers = event.hidden_layers
        elif event.kind == kinds.ROUND:
            self.round = event.amount
        elif event.kind in (kinds.TURN, kinds.RESULT):
            self.active = event.unit
        elif event.kind == kinds.LOST and not self._all_seeing and event.unit in self.figures:
            self.figures[event.unit].in_sight = False
        if event.change:
            figure = self.figures[event.unit] = self.figures.get(event.unit) or Figure(event.unit, event.team)
            figure.team = event.team
            self._change(figure, event.change)

    def _change_things(self, event: Event) -> None:
        self._props_by_cell.update({cell: [] for cell in event.cells})
        for prop in event.props:
            self._props_by_cell.setdefault(prop.cell, []).append(prop)
        vars(self).pop("props", None)

    def _change(self, figure: Figure, change: Change) -> None:
        figure.in_sight, figure.alarmed = True, figure.alarmed and not change.whole
        for name in ("cell", "facing", "state", "hidden", "look", "alarmed"):
            if (value := getattr(change, name)) is not None:
                setattr(figure, name, value)
        if change.gauges:
            figure.gauges = figure.gauges | change.gauges
        if change.statuses or change.whole:
            levels = ({} if change.whole else figure.statuses) | (change.statuses or {})
            figure.statuses = {status: level for status, level in levels.items() if level}
        if figure.state == "gone":
            del self.figures[figure.name]
