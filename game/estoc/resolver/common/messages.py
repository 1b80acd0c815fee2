"""Words and marks that every ruleset's log uses."""

from estoc.resolver.api.cards import Highlight, Parts, terms_in_words, total, working
from estoc.text import Text, say


def damage_sum(parts: Parts) -> Text:
    """A sum of damage in words. Damage stops at 0, so a total below that is not shown."""
    return working(parts) if total(parts) > 0 else say("{sum} leaves nothing", sum=terms_in_words(parts))


def attack_highlight(rolled: Highlight, *, back_stab: bool = False, counter: bool = False) -> Highlight:
    """The mark of an attack's roll: a critical or a fumble, or else what sort of attack it is."""
    highlight: Highlight = "back-stab" if back_stab else ""
    if counter:
        highlight = "riposte"
    return rolled or highlight
