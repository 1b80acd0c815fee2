"""How a feud stands, as plain data. Saves hold each field by its `name`, which must never change."""

from typing import Literal

from msgspec import Struct, field

from estoc.campaign.company import Company, Fate

Side = Literal[0, 1]
"""One of the two players, who always plays the same one of a map's two teams."""
SIDES: tuple[Side, Side] = (0, 1)


def other(side: Side) -> Side:
    """A player's rival."""
    return SIDES[1 - side]


class Bout(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One finished battle of a feud. A draw has no winner."""

    place: str = field(name="place")
    """The title of its map."""
    winner: Side | None = field(name="winner")
    points: tuple[int, int] = field(name="points")
    fates: tuple[tuple[Fate, ...], tuple[Fate, ...]] = field(name="fates")


class FeudState(Struct, kw_only=True, forbid_unknown_fields=True):
    """All that a feud remembers."""

    tag: str = field(name="tag")
    """What tells it from every other feud in the running score."""
    names: tuple[str, str] = field(name="names")
    best_of: Literal[3, 5] = field(name="best_of")
    ruleset: str = field(name="ruleset")
    seed: int = field(name="seed")
    deadly: bool = field(name="deadly", default=False)
    extra: dict[str, str] = field(name="extra", default={})
    """What each battle's `extra` starts with, such as standing orders."""
    companies: tuple[Company, Company] = field(name="companies")
    drafting: list[Side] = field(name="drafting")
    """The players who are still drafting, the one who picked first foremost."""
    camped: list[Side] = field(name="camped", default=[])
    """The players who have been to their camp since the last battle."""
    picker: Side = field(name="picker")
    """Who picks the next field."""
    map: str = field(name="map", default="")
    """The next field, once picked: a map's name or path."""
    bouts: list[Bout] = field(name="bouts", default=[])
