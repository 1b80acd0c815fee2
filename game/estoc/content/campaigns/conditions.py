"""The `if` of a road between chapters, written as a trigger's is."""

from estoc.content.maps.interpret.commands import read_condition
from estoc.content.maps.interpret.names import Mistake
from estoc.content.maps.triggers import Condition, Names
from estoc.resolver.api.schema import refuse


def read_conditions(text: str) -> tuple[Condition, ...]:
    """The conditions between the commas. What `standing` names is not looked up. Raises `RuleError`."""
    try:
        parts = [part for part in text.split(",") if part.strip()]
        return tuple(read_condition(part, lambda name: Names(units=(name,)), str) for part in parts)
    except Mistake as mistake:
        raise refuse(" ".join(mistake.args)) from None
