"""A company and its members, as plain data. Saves hold each field by its `name`, which must never change."""

from typing import Any

from msgspec import Struct, field

from estoc.resolver.common.catalogue import Entry
from estoc.text import folded


class Member(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A named fighter between battles."""

    name: str = field(name="name")
    unit: str = field(name="unit")
    """Its unit in the roster of the ruleset being played."""
    hero: bool = field(name="hero", default=False)
    owner: int = field(name="owner", default=0)
    """Which of the players who share the company leads it."""
    sheet: dict[str, Any] = field(name="sheet", default={})
    """What differs from its unit's sheet: gear, potions, and all that levels and advances gave."""
    experience: int = field(name="experience", default=0)
    levels: int = field(name="levels", default=0)
    """How many it has gained. Each earns one advance."""
    advances: list[str] = field(name="advances", default=[])
    gauges: dict[str, int] = field(name="gauges", default={})
    """What is left of each lasting gauge that is not full."""
    wounds: dict[str, int] = field(name="wounds", default={})
    rested: dict[str, int] = field(name="rested", default={})
    """For a gauge or a wound, the hours of rest so far toward its next point or level."""
    items: list[str] = field(name="items", default=[])
    """What it has picked up and carries, besides potions and gear."""
    battles: int = field(name="battles", default=0)
    foes_downed: int = field(name="foes_downed", default=0)


class Spare(Struct, frozen=True, forbid_unknown_fields=True):
    """Gear that nobody wears, and the key of the sheet that it was under."""

    slot: str = field(name="slot")
    entry: Entry = field(name="entry")


class Company(Struct, kw_only=True, forbid_unknown_fields=True):
    """Fighters, and what they own together."""

    members: list[Member] = field(name="members", default=[])
    points: int = field(name="points", default=0)
    spares: list[Spare] = field(name="spares", default=[])
    dead: list[Member] = field(name="dead", default=[])
    owners: int = field(name="owners", default=1)
    """How many players share it."""

    def add(self, member: Member) -> None:
        """Take in a member, under the player who leads fewest."""
        led = [each.owner for each in self.members]
        member.owner = min(range(self.owners), key=led.count, default=0)
        self.members.append(member)

    def member(self, name: str) -> Member | None:
        """The living member of this name, in any letter case."""
        return next((each for each in self.members if folded(each.name) == folded(name)), None)


class Fate(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one battle did to one fighter."""

    name: str = field(name="name")
    experience: int = field(name="experience", default=0)
    levels: int = field(name="levels", default=0)
    fell: bool = field(name="fell", default=False)
    died: bool = field(name="died", default=False)
    joined: bool = field(name="joined", default=False)
    deserted: bool = field(name="deserted", default=False)
