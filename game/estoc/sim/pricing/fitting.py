"""Choosing the battles that say most about prices."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from estoc.content.user.armies import MOST_SOLDIERS, Soldier
from estoc.sim.pricing.model import PriceModel
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import mixed, of_one_kind, rearmed, stripped
from estoc.sim.pricing.trials import Arena, Pairing

STAGES = (0.15, 0.2, 0.3, 0.35)
"""The shares of the battles. After each the worths are fitted again, since a close battle says more than a rout."""
SHARE_FOR_GEAR, SHARE_STRIPPED = 0.25, 0.15


def fit_prices(arena: Arena, start: PriceList, battles: int, kinds: Sequence[str], *, with_gear: bool) -> PriceModel:
    """Play this many battles about these kinds of unit, and perhaps gear, and fit all that the arena holds."""
    model, maps = PriceModel(start, list(arena.maps), arena.trials), list(arena.maps)
    naked = {kind: stripped(start, kind) for kind in kinds}
    armed = [kind for kind in kinds if naked[kind].gear]
    turns, bare_turns, grounds, played = _turns(arena, kinds), _turns(arena, armed), arena.grounds(), 0
    for stage in range(len(STAGES)):
        count = round(battles * sum(STAGES[: stage + 1])) - played
        for_gear = round(count * SHARE_FOR_GEAR) if with_gear and start.gear else 0
        for_bare = round(count * SHARE_STRIPPED) if armed else 0
        worths, bare, played = model.worths(), model.stripped_worths(), played + count
        pairings = [_unit_pairing(arena, worths, *turn) for turn in islice(turns, count - for_gear - for_bare)]
        pairings += [
            _stripped_pairing(arena, worths, bare, naked[turn[0]], *turn[1:]) for turn in islice(bare_turns, for_bare)
        ]
        pairings += [_gear_pairing(arena, worths, *ground) for ground in islice(grounds, for_gear)]
        if arena.fight(pairings):
            model = PriceModel(start, maps, arena.trials)
    return model


def _turns(arena: Arena, kinds: Sequence[str]) -> Iterator[tuple[str, str, bool]]:
    """Every kind on each map and side in turn, for ever."""
    return ((kind, *ground) for ground in arena.grounds() for kind in arena.chance.sample(kinds, len(kinds)))


def _stripped_pairing(
    arena: Arena, worths: PriceList, bare: Mapping[str, float], soldier: Soldier, map: str, first: bool
) -> Pairing:
    """Dear gear leaves a bare unit cheap, so a swarm of those is tried against a mix."""
    count = max(1, min(MOST_SOLDIERS // 2, int(arena.budget / bare[soldier.unit])))
    return Pairing(map, (soldier,) * count, mixed(worths, count * bare[soldier.unit], arena.chance), first)


def _unit_pairing(arena: Arena, worths: PriceList, kind: str, map: str, first: bool) -> Pairing:
    """An army of one kind, which multiplies any error in its price, against a mix of the same worth."""
    army = of_one_kind(worths, Soldier(kind), arena.budget * arena.chance.uniform(0.9, 1.15))
    return Pairing(map, army, mixed(worths, worths.of(army), arena.chance), first)


def _gear_pairing(arena: Arena, worths: PriceList, map: str, first: bool) -> Pairing:
    """One kind on both sides, so that only their gear differs."""
    soldier = Soldier(arena.chance.choice(list(worths.units)))
    one, other = (rearmed(worths, soldier, arena.chance) for _ in range(2))
    army = of_one_kind(worths, one, arena.budget)[: MOST_SOLDIERS // 2]
    return Pairing(map, army, of_one_kind(worths, other, worths.of(army) + worths.of([other]) / 2), first)
