"""What a change of gear does to a unit's odds, worked out without a battle."""

from collections.abc import Callable
from functools import cache
from math import log
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from estoc.content.maps.ascii_map import read_picture
from estoc.content.user.armies import Soldier
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import with_piece
from estoc.world.battle import Battle
from estoc.world.setup import Setup

_PARTNERS = 6
_PICTURE = "A . . . B\n. . . . .\n. . . . .\n. . . . ."
_LEAST_HARM = 0.03
"""Added to every harm, so that a harmless or untouchable unit still has a logarithm."""


class Profile(NamedTuple):
    """How a soldier fares in an exchange of blows with the rest of the roster."""

    dealt: float = 0
    """The logarithm of the harm of its best attack."""
    taken: float = 0
    """The same for the best attacks on it."""
    from_afar: float = 0
    """The share of its harm that it can do from a distance, counted in full from 8 cells."""
    reach: float = 0

    def less(self, other: "Profile") -> "Profile":
        """Its difference from another."""
        return Profile(*(ours - theirs for ours, theirs in zip(self, other, strict=True)))


Sparrer = Callable[[Soldier], Profile]


class Sparring:
    """Profiles under a set-up's rules. One takes about half as long as a battle, so each piece is tried only once."""

    def __init__(self, setup: Setup, prices: PriceList) -> None:
        kinds = sorted(prices.units, key=prices.units.__getitem__)
        self._partners = tuple(map(Soldier, kinds[:: -max(1, len(kinds) // _PARTNERS)][:_PARTNERS]))
        units = {"A": {"team": "blue"}, "B": {"team": "orange"}}
        scenario = read_picture(_PICTURE, units, setup.rules, setup.ruleset_name).scenario
        self._setup = Setup(replace(scenario, fog=False, fixed_order=()), setup.rules, setup.ruleset_name)
        self._prices, self._profile, self._piece = prices, cache(self._measured), cache(self._change_by)

    def profile(self, soldier: Soldier) -> Profile:
        """A soldier's profile: its unit's, plus what each new piece of gear does alone."""
        pieces = (self._piece(soldier.unit, slot, value) for slot, value in soldier.gear.items())
        return Profile(*map(sum, zip(self._profile(soldier.unit), *pieces, strict=True)))

    def _change_by(self, kind: str, slot: str, value: str) -> Profile:
        if not (armed := with_piece(self._prices, Soldier(kind), slot, value)):
            return Profile()
        after = self._profile(kind, *armed.gear.items())
        before = self._profile(kind, *(piece for piece in armed.gear.items() if piece[0] != slot))
        return after.less(before)

    def _measured(self, kind: str, *gear: tuple[str, str]) -> Profile:
        armies = {"blue": (Soldier(kind, dict(gear)),), "orange": self._partners}
        view = Battle(self._setup.with_armies(armies), 1).view("blue")
        unit = next(unit for unit in view.units if unit.team == "blue")
        given = [view.matchup(unit.name, foe.name) for foe in view.foes]
        taken = [view.matchup(foe.name, unit.name) for foe in view.foes]
        dealt, suffered = (
            _LEAST_HARM + fmean(max([0, *each.near.values(), *each.far.values()]) for each in matchups)
            for matchups in (given, taken)
        )
        far = fmean(max([0, *each.far.values()]) * min(1, each.range / 8) for each in given)
        return Profile(log(dealt), log(suffered), far / dealt, unit.reach)
