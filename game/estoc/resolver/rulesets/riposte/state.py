"""What riposte remembers about a unit, besides its gauges and statuses."""

from msgspec import field

from estoc.resolver.api.state import Component, TurnComponent


class Effort(Component, tag="riposte.effort"):
    """What it has done in others' turns, and what that will cost its next one.

    `feints` and `stepped_in` count from the start of the round, and the rest from the start of its last turn.
    """

    tired: int = field(name="tired", default=0)
    winded: bool = field(name="winded", default=False)
    ripostes: int = field(name="ripostes", default=0)
    feints: int = field(name="feints", default=0)
    stepped_in: bool = field(name="stepped_in", default=False)


class RiposteTurn(TurnComponent, tag="riposte.turn"):
    """How its turn has gone so far."""

    next_flurry: int = field(name="next_flurry", default=0)
    """The number of the extra attack that it may make next, from 1; 0 if it may make none."""
    walked_before_attack: int = field(name="walked_before_attack", default=0)
    shooting: bool = field(name="shooting", default=False)
    stood_up: bool = field(name="stood_up", default=False)
    began_stunned: bool = field(name="began_stunned", default=False)
