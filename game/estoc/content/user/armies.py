"""Armies that players build: their soldiers, their gear and their price."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from estoc.content.formats.toml_files import laid_over
from estoc.resolver.api.cards import NO_GEAR, Gear
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.api.schema import RuleError

MOST_SOLDIERS = 20
LONGEST_NAME = 24


class Soldier(Struct, frozen=True, omit_defaults=True):
    """A unit of the roster, with the gear that replaces its own under each key of the armoury."""

    unit: str
    gear: dict[str, str] = {}
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """Without one it is named for its post or its kind."""


Army = tuple[Soldier, ...]


def for_hire(ruleset: AnyRuleset) -> list[str]:
    """The units that have a price."""
    return [kind for kind, sheet in ruleset.roster.items() if sheet.cost]


@lru_cache(maxsize=8)
def armoury(ruleset: AnyRuleset) -> Mapping[str, Sequence[Gear]]:
    """The gear for sale, which every price consults."""
    return ruleset.armoury()


def carried(ruleset: AnyRuleset, soldier: Soldier, key: str) -> Gear | None:
    """What a soldier has under a key of the armoury; None for gear of its own that is not for sale."""
    value = soldier.gear.get(key, ruleset.data.units[soldier.unit].get(key, ""))
    return next((gear for gear in armoury(ruleset)[key] if gear.value == value), None)


def price(ruleset: AnyRuleset, *soldiers: Soldier) -> int:
    """The points that soldiers cost, with all their gear."""
    gear = (_slot_price(ruleset, soldier, key) for soldier in soldiers for key in armoury(ruleset))
    return sum(ruleset.roster[soldier.unit].cost for soldier in soldiers) + sum(gear)


def _slot_price(ruleset: AnyRuleset, soldier: Soldier, key: str) -> int:
    """A unit's own gear is traded in for only part of its price, since some units hardly need theirs."""
    new, own = (carried(ruleset, each, key) or NO_GEAR for each in (soldier, Soldier(soldier.unit)))
    return own.cost if new == own else own.cost + new.cost - own.cost * ruleset.board.trade_in // 100


def sheet_of(ruleset: AnyRuleset, soldier: Soldier) -> Any:
    """A soldier's sheet. Raises `RuleError` for a loadout that breaks a rule."""
    return ruleset.read_sheet(laid_over(ruleset.data.units[soldier.unit], soldier.gear))


def loadout_fault(ruleset: AnyRuleset, soldier: Soldier) -> str:
    """Why a soldier cannot carry this gear, or "" if it can."""
    try:
        sheet_of(ruleset, soldier)
    except RuleError as error:
        return error.sentences
    return ""
