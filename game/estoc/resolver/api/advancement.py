"""The shape of a ruleset's `advancement.toml`: how fighters improve between battles, and what stays with them."""

from typing import Annotated, Literal

from msgspec import Meta

from estoc.resolver.api.schema import Amount, Data, Modifier, Positive, Small


class SheetChange(Data, frozen=True, kw_only=True):
    """A lasting change to a sheet."""

    add: dict[str, Modifier] = {}
    learn: dict[str, str] = {}
    """For each list on the sheet, a name to put in it."""
    set: dict[str, bool | int | str] = {}


class Advance(SheetChange, frozen=True, kw_only=True):
    """What a fighter may choose on gaining a level."""

    title: str
    text: str = ""
    icon: str = "up"
    times: Positive = 1
    """How often one fighter may take it."""
    needs: dict[str, int | str] = {}
    """The least value, or the exact name, under some keys of the sheet. A list counts its entries, and gear as 1."""
    fights: Literal["", "close", "far"] = ""
    """Only for those who attack within their reach, or beyond it."""
    worth: Amount = 1
    """The computer takes the offer that is worth most."""


class Craft(Data, frozen=True, kw_only=True):
    """Work that a camp can do on the gear under one key of a sheet."""

    title: str
    text: str = ""
    slot: str
    table: str
    """The table of the rules that lists such gear."""
    key: str
    add: Positive
    most: Positive
    cost: Amount


class Recovery(Data, frozen=True, kw_only=True):
    """A gauge that stays as a battle left it, and how it comes back."""

    hours_to_fill: Amount = 0
    hours_a_point: Amount = 0
    least: Small = 0
    """What a fighter has left however the battle went."""
    cost: Amount = 0
    """Of filling it from nothing in camp. At 0 only rest fills it."""


class Wound(Data, frozen=True, kw_only=True):
    """A status that outlasts a battle. Both figures are for one level of it; at 0 it cannot be mended that way."""

    hours: Amount = 0
    cost: Annotated[float, Meta(ge=0, le=1000)] = 0


class Advancement(Data, frozen=True, kw_only=True):
    """All that a ruleset says about the time between battles."""

    each_level: SheetChange = SheetChange()
    advances: dict[str, Advance] = {}
    crafts: dict[str, Craft] = {}
    gauges: dict[str, Recovery] = {}
    wounds: dict[str, Wound] = {}
    fallen: dict[str, Positive] = {}
    """The wounds of a fighter who was downed and lives, by level."""
