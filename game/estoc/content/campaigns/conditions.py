"""The `if` of a road between chapters, written as a trigger's is."""

import re

from estoc.content.maps.triggers import Condition, FlagIs, Has, Names, Standing
from estoc.resolver.api.schema import refuse

_FLAG = re.compile(r"([^\s<>=!,]+)\s*(?:(>=|<=|>|<|=)\s*([-+]?\d{1,15}))?")
_ADVICE = 'Write FLAG, FLAG >= 3, has ITEM or standing NAME, each with "not" before it if need be.'


def read_conditions(text: str) -> tuple[Condition, ...]:
    """The conditions between the commas. `standing` takes a unit's name or a team's. Raises `RuleError`."""
    return tuple(_condition(" ".join(part.split())) for part in text.split(",") if part.strip())


def _condition(text: str) -> Condition:
    negated = text.casefold().startswith("not ")
    plain = text[len("not ") :] if negated else text
    word, _, name = plain.partition(" ")
    if name and word.casefold() == "has":
        return Has(name, negated)
    if name and word.casefold() == "standing":
        return Standing(Names(units=(name,), teams=(name,)), negated)
    match = _FLAG.fullmatch(plain.casefold())
    if not match or match[1] in ("not", "has", "standing"):
        raise refuse(f'"{text}" is not a condition. {_ADVICE}')
    if not match[2]:
        return FlagIs(match[1], "=", 0, not negated)
    return FlagIs(match[1], match[2], int(match[3]), negated)  # type: ignore[arg-type]
