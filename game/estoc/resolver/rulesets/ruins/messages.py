"""How the log tells of attacks."""

from estoc.resolver.rulesets.ruins.blow import Grade
from estoc.resolver.rulesets.ruins.modifiers import Attack
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.text import Text, phrase, say

# A miss, a hit and a critical hit, by the kind of attack.
_STRIKES = (
    phrase("{unit} swings at {other} and misses"),
    phrase("{unit} hits {other}"),
    phrase("{unit} lands a critical hit on {other}"),
)
_SPELLS = (
    phrase("{other} escapes {unit}'s spell"),
    phrase("{unit}'s spell takes hold of {other}"),
    phrase("{unit}'s spell tears through {other}: a critical hit"),
)
_LINES: dict[str, tuple[str, ...]] = {
    Kind.SHOT: (
        phrase("{unit} shoots at {other} and misses"),
        phrase("{unit} shoots {other}"),
        phrase("{unit} shoots {other}: a critical hit"),
    ),
    Kind.FREE_ATTACK: (
        phrase("{unit}'s free attack misses {other}"),
        phrase("{unit}'s free attack hits {other}"),
        phrase("{unit}'s free attack is a critical hit on {other}"),
    ),
    Kind.BACK_STAB: (phrase("{unit} stabs {other} in the back"),) * 3,
}


def attack(attack: Attack, grade: Grade) -> Text:
    """The line for an attack's roll."""
    return say((_SPELLS if attack.spell else _LINES.get(attack.kind, _STRIKES))[grade])
