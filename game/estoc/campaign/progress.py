"""How far a campaign has come, as plain data. Saves hold each field by its `name`, which must never change."""

from typing import Any

from msgspec import Struct, field

from estoc.campaign.company import Company, Fate


class Report(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What came of one try at a chapter."""

    chapter: str = field(name="chapter")
    won: bool = field(name="won")
    again: bool = field(name="again", default=False)
    """Whether it was lost and counts for nothing, so that the chapter is tried again."""
    reward: int = field(name="reward", default=0)
    hours: int = field(name="hours", default=0)
    fates: tuple[Fate, ...] = field(name="fates", default=())


class Progress(Struct, kw_only=True, forbid_unknown_fields=True):
    """All that a campaign remembers."""

    name: str = field(name="name")
    """What it was opened by: `PACK/NAME` for a shipped or installed campaign, and otherwise its file's full path."""
    file_copy: dict[str, Any] = field(name="plan")
    """A copy of its file, for when that is gone or no longer fits."""
    ruleset: str = field(name="ruleset")
    rules_folders: tuple[str, ...] = field(name="rules_folders", default=())
    options: dict[str, str] = field(name="options", default={})
    seed: int = field(name="seed")
    difficulty: str = field(name="difficulty")
    deadly: bool = field(name="deadly", default=False)
    players: tuple[str, ...] = field(name="players", default=())
    """The names of two players who share the company."""
    extra: dict[str, str] = field(name="extra", default={})
    """What each battle's `extra` starts with, such as standing orders."""
    company: Company = field(name="company")
    flags: dict[str, int] = field(name="flags", default={})
    chapter: str | None = field(name="chapter")
    roads: dict[str, str] = field(name="roads", default={})
    """While there is a choice of road: each label, by its chapter."""
    reports: list[Report] = field(name="reports", default=[])
    unread: bool = field(name="unread", default=False)
    """Whether the player has yet to be shown the last report."""

    @property
    def chapter_number(self) -> int:
        """Where the next chapter comes among those that have been played, from 1."""
        return 1 + sum(not report.again for report in self.reports)
