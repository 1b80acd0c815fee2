"""Using a plain function as a ruleset's hook."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def with_stats(function: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], T]:
    """A method that calls the function with the ruleset's `stats` first: `card = with_stats(unit_card.card)`."""
    return lambda ruleset, /, *given, **named: function(ruleset.stats, *given, **named)
