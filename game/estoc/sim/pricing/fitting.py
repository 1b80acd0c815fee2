"""Choosing the battles that say most about prices."""

from collections.abc import Sequence
from itertools import islice

from estoc.content.user.armies import MOST_SOLDIERS, Soldier
from estoc.sim.pricing.model import Model
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import mixed, of_one_kind, rearmed, stripped
from estoc.sim.pricing.trials import Arena, Pairing

STAGES = (0.15, 0.2, 0.3, 0.35)
"""The shares of the battles. After each the worths are fitted again, since a close battle says more than a rout."""
SHARE_FOR_GEAR = 0.3
SHARE_STRIPPED = 0.15
"""Of the battles for gear. Dear gear leaves a bare unit cheap, and a swarm of those must be tried."""


def fit_prices(arena: Arena, start: PriceList, battles: int, kinds: Sequence[str], *, with_gear: bool) -> Model:
    """Play this many battles about these kinds of unit, and perhaps gear, and fit all that the arena holds."""
    model, maps = Model(start, list(arena.maps), arena.trials), list(arena.maps)
    turns = ((kind, *ground) for ground in arena.grounds() for kind in arena.chance.sample(kinds, len(kinds)))
    grounds, played = arena.grounds(), 0
    for stage in range(len(STAGES)):
        count = round(battles * sum(STAGES[: stage + 1])) - played
        for_gear = round(count * SHARE_FOR_GEAR) if with_gear and start.gear else 0
        worths, played = model.worths(), played + count
        pairings = [_unit_pairing(arena, worths, *turn) for turn in islice(turns, count - for_gear)]
        pairings += [_gear_pairing(arena, worths, *ground) for ground in islice(grounds, for_gear)]
        if arena.fight(pairings):
            model = Model(start, maps, arena.trials)
    return model


def _unit_pairing(arena: Arena, worths: PriceList, kind: str, map: str, first: bool) -> Pairing:
    """An army of one kind, which multiplies any error in its price, against a mix of the same worth."""
    army = of_one_kind(worths, Soldier(kind), arena.budget * arena.chance.uniform(0.9, 1.15))
    return Pairing(map, army, mixed(worths, worths.of(army), arena.chance), first)


def _gear_pairing(arena: Arena, worths: PriceList, map: str, first: bool) -> Pairing:
    """One kind on both sides, so that only their gear differs."""
    soldier = Soldier(arena.chance.choice(list(worths.units)))
    one, other = (rearmed(worths, soldier, arena.chance) for _ in range(2))
    if arena.chance.random() < SHARE_STRIPPED:
        one = stripped(worths, soldier.unit)
    army = of_one_kind(worths, one, arena.budget)[: MOST_SOLDIERS // 2]
    return Pairing(map, army, of_one_kind(worths, other, worths.of(army) + worths.of([other]) / 2), first)
