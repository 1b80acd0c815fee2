"""What would raise an attack's odds, found by working out the blow as it would be then."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from estoc.resolver.api.odds import Blow, Stake, attack_odds
from estoc.text import Text, say

_LEAST_GAIN = Fraction(5, 100)
_MOST_TIPS = 3


def best_tips(blow: Blow[Any], stake: Stake, changes: Iterable[tuple[Text, Blow[Any]]]) -> list[Text]:
    """The changes that most raise the chance to wound. Each is given as its words and the blow that it would make."""
    chances = [(attack_odds(changed, stake).wounded, words) for words, changed in changes]
    return ranked_tips(attack_odds(blow, stake).wounded, chances)


def ranked_tips(now: Fraction, changes: Iterable[tuple[Fraction, Text]]) -> list[Text]:
    """The same, from the chance to wound now and with each change."""
    chances = sorted(changes, key=lambda each: -each[0])
    return [
        say("{change}: {percent}% to wound", change=words, percent=round(100 * chance))
        for chance, words in chances[:_MOST_TIPS]
        if chance - now >= _LEAST_GAIN
    ]
