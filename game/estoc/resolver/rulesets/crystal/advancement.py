"""What lasts between battles, besides what `advancement.toml` lists."""

from estoc.resolver.api.advancement import Recovery
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalData, CrystalFighter
from estoc.resolver.rulesets.crystal.stats import Stats, usable


def lasting_gauges(data: CrystalData) -> dict[str, Recovery]:
    """A ring keeps its charges, and regains them at the rate that the rules give for it."""
    return {CHARGES: Recovery(hours_a_point=data.ring.hours_per_charge), **data.advancement.gauges}


def can_hold_gear(stats: Stats, fighter: CrystalFighter) -> bool:
    """Whether it has working arms enough for its weapon."""
    return not fighter.weapon or usable(fighter, "arm") >= stats.weapon(fighter).hands
