"""The effects that add up to the logarithm of a soldier's worth over its unit's price.

Most are shared by many soldiers, so a battle says something about loadouts that it did not field.
"""

from collections.abc import Iterator
from typing import NamedTuple

from estoc.content.user.armies import Soldier
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.sparring import Profile, Sparrer

Effect = tuple[str, ...]
"""A key of `BEFORE_BATTLES`, and then the unit, gear, map or player that it belongs to."""

BEFORE_BATTLES = {
    "unit": (0, 0.35),
    "unit on map": (0, 0.06),
    "unit with player": (0, 0.04),
    "from_afar with player": (0.1, 0.12),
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


class Case(NamedTuple):
    """A soldier in some battle."""

    soldier: Soldier
    massed: bool
    """Whether its army is all of one kind."""
    map: str
    player: str
    """Empty for the player with whom the others are compared."""


def effects_on(case: Case, prices: PriceList, sparrer: Sparrer) -> Iterator[tuple[Effect, float]]:
    """Each effect that touches a soldier, and its multiplier."""
    kind = case.soldier.unit
    yield ("unit", kind), 1
    yield ("unit on map", kind, case.map), 1
    if case.massed:
        yield ("massed",), 1
        yield ("massed unit", kind), 1
    if case.player:
        yield ("unit with player", kind, case.player), 1
        yield ("from_afar with player", case.player), sparrer(case.soldier).from_afar
    if case.soldier.gear:
        yield from _of_profile(kind, case.map, sparrer(case.soldier).less(sparrer(Soldier(kind))))
    for slot, value in case.soldier.gear.items():
        yield ("gear of unit", slot, value, kind), 1
        for piece, sign in ((value, 1), (str(prices.ruleset.data.units[kind].get(slot, "")), -1)):
            if piece:
                yield ("gear", slot, piece), sign
                yield ("gear on map", slot, piece, case.map), sign


def _of_profile(kind: str, map: str, change: Profile) -> Iterator[tuple[Effect, float]]:
    sizes = {name: size for name, size in change._asdict().items() if size}
    for name, size in sizes.items():
        yield (name,), size
        yield ("profile on map", name, map), size
        yield ("profile of unit", name, kind), size
    # Gains may multiply by less than they promise, since one soldier is in one place.
    yield ("stacked",), max(0, sum(BEFORE_BATTLES[name][0] * size for name, size in sizes.items())) ** 2
