"""What wits keeps about each unit, besides its gauges, statuses and inventory."""

from msgspec import field

from estoc.resolver.api.state import Component, TurnComponent
from estoc.resolver.common.state import TurnOrder


class Wounds(Component, tag="wits.wounds"):
    """The damage that counts toward disabling each part of its body."""

    damage: dict[str, int] = field(name="damage", default={})
    second_shield_lost: bool = field(name="second_shield_lost", default=False)
    """Whether a disabled arm has cost it its second shield."""


class WitsTurn(TurnComponent, tag="wits.turn"):
    """Whether it has made the first of two attacks this turn, and may make the second."""

    second_attack: bool = field(name="second_attack", default=False)


COMPONENTS = (TurnOrder, Wounds, WitsTurn)
