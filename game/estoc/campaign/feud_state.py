"""How a feud stands, as plain data. Saves hold each field by its `name`, which must never change."""

from secrets import randbits, token_hex
from typing import Literal

from msgspec import Struct, field

from estoc.campaign.company import Company, Fate
from estoc.campaign.seeds import seed_from
from estoc.content.rules.campaign_settings import settings_of
from estoc.content.rules.loading import Rules

PlayerNumber = Literal[0, 1]
"""One of the two players, who always plays the same one of a map's two teams."""
PLAYERS: tuple[PlayerNumber, PlayerNumber] = (0, 1)


def other(player: PlayerNumber) -> PlayerNumber:
    """A player's rival."""
    return PLAYERS[1 - player]


class BattleReport(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One finished battle of a feud. A draw has no winner."""

    place: str = field(name="place")
    """The title of its map."""
    winner: PlayerNumber | None = field(name="winner")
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
    drafting: list[PlayerNumber] = field(name="drafting")
    """The players who are still drafting, the one who picked first foremost."""
    camped: list[PlayerNumber] = field(name="camped", default=[])
    """The players who have been to their camp since the last battle."""
    picker: PlayerNumber = field(name="picker")
    """Who picks the next field."""
    map: str = field(name="map", default="")
    """The next field, once picked: a map's name or path."""
    reports: list[BattleReport] = field(name="bouts", default=[])

    @property
    def wins(self) -> tuple[int, int]:
        """The battles that each player has won."""
        winners = [report.winner for report in self.reports]
        return winners.count(0), winners.count(1)


def first_state(
    rules: Rules, names: tuple[str, str], ruleset: str, seed: int | None, best_of: Literal[3, 5], deadly: bool
) -> FeudState:
    """A feud before its first pick, which the seed gives to either player."""
    seed, budget = randbits(31) if seed is None else seed, settings_of(rules).feud.budget
    first = PLAYERS[seed_from(seed) % 2]
    return FeudState(
        tag=token_hex(8),
        names=names,
        best_of=best_of,
        ruleset=ruleset,
        seed=seed,
        deadly=deadly,
        companies=(Company(points=budget), Company(points=budget)),
        drafting=[first, other(first)],
        picker=other(first),
    )
