"""A unit's fixed places for its actions, and the reasons for an empty one that every ruleset gives."""

from collections.abc import Callable, Iterable
from typing import Any

from estoc.resolver.api.cards import GainedSlot, Slot
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.common.potions import potions
from estoc.resolver.common.targeting import in_reach
from estoc.text import Text, plural, say


def slots_for(at_start: Iterable[str], now: Iterable[str], why_not: Callable[[str], Text]) -> list[Slot]:
    """The verbs that a unit began with, then those that it has gained since, so that none ever moves."""
    own = dict.fromkeys(at_start)
    return [(Slot if verb in own else GainedSlot)(str(verb), why_not(verb)) for verb in own | dict.fromkeys(now)]


def why_no_strike(field: Field[Any], fighter: Fighter[Any], foes: Iterable[Fighter[Any]], reach: int) -> Text:
    """Why a unit that may act has no plain strike."""
    if in_reach(field, fighter, foes, reach):
        return say("From behind, the strike is a back-stab")
    return say("No foe in reach")


def no_foe_within(cells: int) -> Text:
    """Why an attack from afar has no target."""
    return plural("No foe in sight within {count} cell", "No foe in sight within {count} cells", cells)


def why_no_back_stab() -> Text:
    """Why a unit that may act has no back-stab."""
    return say("Begin the turn behind a foe, and strike it from there")


def why_no_potion(fighter: Fighter[Any]) -> Text:
    """Why a unit that may act cannot drink."""
    return say("Not hurt") if potions(fighter) else say("No potion left")
