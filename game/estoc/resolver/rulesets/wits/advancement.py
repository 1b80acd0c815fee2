"""What lasts between battles, besides what `advancement.toml` lists."""

from estoc.resolver.rulesets.wits.data import WitsFighter
from estoc.resolver.rulesets.wits.stats import Stats


def can_hold_gear(stats: Stats, fighter: WitsFighter) -> bool:
    """Whether it has good hands enough for its weapons and shields."""
    return stats.hands_free(fighter) >= 0
