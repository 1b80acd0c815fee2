"""How a team wins."""

from typing import Literal

from msgspec import Struct, field

ObjectiveKind = Literal["rout", "hold", "escape", "assassinate"]
TieBreak = Literal["centre", "health"]
"""Who wins at the round limit: the side that was nearest the centre in most rounds, or that lost least health."""


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    """How a team wins, besides routing its foes. `count` is rounds to hold, or units to bring out."""

    kind: ObjectiveKind = field(name="kind", default="rout")
    count: int = field(name="count", default=1)
    units: tuple[str, ...] = field(name="units", default=())
    """The units that must be among those who escape."""
