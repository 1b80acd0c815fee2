"""How the log tells of attacks."""

from estoc.resolver.api.cards import Parts, working
from estoc.resolver.rulesets.ruins.blow import Grade, Swing
from estoc.resolver.rulesets.ruins.modifiers import Attack
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.text import Text, phrase, say

# A miss, a hit and a critical hit, by the kind of attack.
_STRIKES = (
    phrase("{unit} swings at {other} and misses"),
    phrase("{unit} hits {other} for {damage}"),
    phrase("{unit} lands a critical hit on {other}, for {damage}"),
)
_SPELLS = (
    phrase("{other} escapes {unit}'s spell"),
    phrase("{unit}'s spell takes hold of {other}, for {damage}"),
    phrase("{unit}'s spell tears through {other} with a critical hit for {damage}"),
)
_LINES: dict[str, tuple[str, ...]] = {
    Kind.SHOT: (
        phrase("{unit} shoots at {other} and misses"),
        phrase("{unit} shoots {other} for {damage}"),
        phrase("{unit} shoots {other} with a critical hit for {damage}"),
    ),
    Kind.FREE_ATTACK: (
        phrase("{unit}'s free attack misses {other}"),
        phrase("{unit}'s free attack hits {other} for {damage}"),
        phrase("{unit}'s free attack is a critical hit on {other}, for {damage}"),
    ),
    Kind.BACK_STAB: (phrase("{unit} stabs {other} in the back for {damage}, with no roll to hit"),) * 3,
}


def attack(attack: Attack, swing: Swing, needed: Parts, *, fumbled: bool) -> Text:
    """The line for an attack's roll, with the sum of what its die needed."""
    line = say((_SPELLS if attack.spell else _LINES.get(attack.kind, _STRIKES))[swing.grade], damage=swing.damage)
    if fumbled:
        return say("{line}: a fumble, since a 1 always misses", line=line)
    if attack.kind == Kind.BACK_STAB or swing.grade is Grade.CRITICAL:
        return line
    return say("{line}; the die needed {sum}", line=line, sum=working(needed))
