"""Components that several rulesets keep."""

from msgspec import field

from estoc.resolver.api.state import Component


class TurnOrder(Component, tag="turn-order"):
    """The roll that a unit made for its place in the order when it joined the battle."""

    roll: int = field(name="roll", default=0)
