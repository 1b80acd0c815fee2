"""Keeps odds quick when a rule's dice have too many totals to list, by marking those dice as `rough`."""

from functools import lru_cache
from math import prod
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from estoc.resolver.dice.throws import ROUGH_TOTALS, Throw

T = TypeVar("T")

_MOST_TOTALS = 60
"""Of one throw."""
_MOST_COMBINATIONS = 5000
"""Of the three widest throws, since a blow goes through three at most: its damage, a defence and armour."""


def simplified(facts: T) -> T:
    """Hashable facts, such as a blow: the same object if its exact odds are cheap, or else a copy with rough dice."""
    widths = _widest(facts)
    if not widths or (widths[0] <= _MOST_TOTALS and prod(widths) <= _MOST_COMBINATIONS):
        return facts
    rough: T = _roughened(facts)
    return rough


@lru_cache(maxsize=1 << 12, typed=True)
def _widest(facts: Any) -> tuple[int, ...]:
    """How many totals each of the three widest throws has."""
    if isinstance(facts, Throw):
        return (facts.totals,)
    parts = astuple(facts) if isinstance(facts, Struct) else facts if isinstance(facts, tuple) else ()
    widths = [width for part in parts if isinstance(part, (Throw, Struct, tuple)) for width in _widest(part)]
    return tuple(sorted(widths, reverse=True)[:3])


@lru_cache(maxsize=1 << 10, typed=True)
def _roughened(facts: Any) -> Any:
    if max(_widest(facts), default=0) <= ROUGH_TOTALS:
        return facts
    if isinstance(facts, Throw):
        return Throw(facts.count, facts.sides, facts.bonus, rough=True)
    if isinstance(facts, Struct):
        return replace(facts, **{name: _roughened(getattr(facts, name)) for name in facts.__struct_fields__})
    return getattr(facts, "_make", tuple)(map(_roughened, facts))
