"""The effects that add up to the logarithm of a soldier's worth over its unit's price.

Most are shared by many soldiers, so a battle says something about loadouts that it did not field.
"""

from collections.abc import Iterator

from estoc.content.user.armies import Soldier
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.sparring import Profile

Effect = tuple[str, ...]
"""A key of `BEFORE_BATTLES`, and then the unit, gear or map that it belongs to."""

BEFORE_BATTLES = {
    "unit": (0, 0.35),
    "unit on map": (0, 0.06),
    "massed": (0, 0.05),
    "massed unit": (0, 0.06),
    "dealt": (0.45, 0.15),
    "taken": (-0.35, 0.15),
    "from_afar": (0.2, 0.15),
    "reach": (0.1, 0.15),
    "stacked": (-0.1, 0.2),
    "profile on map": (0, 0.07),
    "profile of unit": (0, 0.07),
    "gear": (0, 0.05),
    "gear on map": (0, 0.03),
    "gear of unit": (0, 0.04),
    "first": (0, 0.3),
    "slope": (0, 0.5),
}
"""What each kind of effect is expected to be, and the standard deviation of that. The last two belong to a map."""


def effects_on(
    prices: PriceList, soldier: Soldier, change: Profile, map: str, *, massed: bool
) -> Iterator[tuple[Effect, float]]:
    """Each effect that touches a soldier, and its multiplier. It is `massed` in an army of one kind."""
    kind = soldier.unit
    yield from ((("unit", kind), 1), (("unit on map", kind, map), 1))
    if massed:
        yield from ((("massed",), 1), (("massed unit", kind), 1))
    # Gains may multiply by less than they promise, since one soldier is in one place.
    if (gain := sum(BEFORE_BATTLES[name][0] * size for name, size in change._asdict().items())) > 0:
        yield ("stacked",), gain**2
    for name, size in change._asdict().items():
        if size:
            yield from (
                (effect, size) for effect in ((name,), ("profile on map", name, map), ("profile of unit", name, kind))
            )
    for slot, value in soldier.gear.items():
        yield ("gear of unit", slot, value, kind), 1
        for piece, sign in ((value, 1), (str(prices.ruleset.data.units[kind].get(slot, "")), -1)):
            if piece:
                yield from ((("gear", slot, piece), sign), (("gear on map", slot, piece, map), sign))
