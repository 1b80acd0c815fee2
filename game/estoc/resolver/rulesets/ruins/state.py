"""What ruins keeps about each unit, besides its gauges, statuses and inventory."""

from collections.abc import Container

from msgspec import field

from estoc.resolver.api.state import Component, TurnComponent
from estoc.resolver.common.state import TurnOrder


class Uses(Component, tag="ruins.uses"):
    """How often it has used each talent, spell or drug that has a limit."""

    spent: dict[str, int] = field(name="spent", default={})


class Duels(Component, tag="ruins.duels"):
    """Its rival in the duel under way, and the foes who have refused its challenge."""

    rival: str = field(name="rival", default="")
    refused_by: list[str] = field(name="refused_by", default=[])

    def forget_unseen(self, seen: Container[str]) -> None:
        self.rival = self.rival if self.rival in seen else ""
        self.refused_by = [name for name in self.refused_by if name in seen]


class Summoned(Component, tag="ruins.summoned"):
    """For a conjured unit: who made it, and the maker's magic, with which it attacks."""

    maker: str = field(name="maker", default="")
    magic: int | None = field(name="magic", default=None)

    def forget_unseen(self, seen: Container[str]) -> None:
        self.maker = self.maker if self.maker in seen else ""


class RuinsTurn(TurnComponent, tag="ruins.turn"):
    """How its half actions stand this turn. `turn.actions` counts those spent."""

    cells_paid_for: int = field(name="cells_paid_for", default=0)
    """What is left of the move under way."""
    extra_halves: int = field(name="extra_halves", default=0)
    exchanged: bool = field(name="exchanged", default=False)
    """Whether it has fought this turn's exchange in a duel."""


COMPONENTS = (TurnOrder, Uses, Duels, Summoned, RuinsTurn)
