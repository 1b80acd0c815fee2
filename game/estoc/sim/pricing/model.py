"""What trials say that each unit and piece of gear is worth.

An army's worth is the sum of its soldiers', and its lead follows the logarithm of its worth over its rival's. An army
of one kind has a bonus of its own on each map, since ten archers behind a river are more than ten times one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist, median

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from estoc.content.user.armies import Army, Soldier
from estoc.sim.pricing.price_list import Item, PriceList
from estoc.sim.pricing.trials import Trial

Array = NDArray[np.float64]

BEST_RATE_OF_ONE_KIND = 0.58
"""Prices keep an army of one kind to this on its best map, which leaves room for error below 70%."""
SHARE_OF_A_CUT = 0.3
"""Gear is tried on any bearer and bought for the right one, so a low worth takes only this much off its price."""
_USUAL_SLOPE, _USUAL_NOISE, _WIDEST_LEAD = 1.6, 0.5, 0.9
# How far each figure is expected to be from its starting value, before any battle. All but gear are logarithms.
_DOUBTS = {"units": 0.35, "gear": 2.5, "massed": 0.08, "massed on map": 0.12, "slope": 0.5, "first": 0.3}
_HEAVY_TAIL = 0.15
"""Lets a unit whose starting price is a wild guess move far from it in few battles."""


class Model:
    """Fitted to the trials on these maps. Whatever they say little of stays near its price in `start`."""

    def __init__(self, start: PriceList, maps: Sequence[str], trials: Sequence[Trial]) -> None:
        self._start, self._kinds, self._items = start, list(start.units), list(start.gear)
        known = [t for t in trials if t.map in maps and all(each.unit in start.units for each in t.army + t.rival)]
        self.battles = len(known)
        kinds = len(self._kinds)
        self._sizes = [kinds, len(self._items), kinds, kinds * len(maps), len(maps), len(maps)]
        self._doubts = np.repeat(list(_DOUBTS.values()), self._sizes)
        self._tails = _HEAVY_TAIL * (np.arange(len(self._doubts)) < kinds)
        self._maps = np.array([maps.index(trial.map) for trial in known], int)
        self._first = np.array([1 if trial.first else -1 for trial in known])
        self._armies = [self._counted([trial.army for trial in known]), self._counted([t.rival for t in known])]
        self._leads = np.array([trial.lead for trial in known])
        self._noise = np.full(len(maps), _USUAL_NOISE)
        self._figures = np.zeros(sum(self._sizes))
        for _ in range(2):
            self._figures = least_squares(self._errors, self._figures, self._derivatives, ftol=1e-5).x
            squares = np.bincount(self._maps, (self._leads - self._expected(self._figures)[0]) ** 2, len(maps))
            self._noise = np.sqrt((squares + 20 * _USUAL_NOISE**2) / (np.bincount(self._maps, None, len(maps)) + 20))

    def worths(self) -> PriceList:
        """What each unit is worth in a mixed army, and each piece of gear to a bearer drawn at random."""
        units, gear, *_ = self._unpacked(self._figures)
        return self._priced(units, gear)

    def fair_prices(self) -> PriceList:
        """The worths, raised for any unit that would otherwise win too often as an army of one kind."""
        units, gear, massed, slopes, _ = self._unpacked(self._figures)
        allowed = np.exp(NormalDist().inv_cdf(BEST_RATE_OF_ONE_KIND) * self._noise / slopes)
        needed, prices = units * (np.exp(massed) / allowed).max(axis=1), units
        for _ in range(5):
            # Dearer units make mixed armies weaker for their price, which is then what one kind must not outdo.
            prices = np.maximum(units, needed * min(1.1, prices.sum() / units.sum()))
        priced = self._priced(prices, gear)
        return replace(priced, gear=_gear_prices(self._start, priced.gear))

    def _priced(self, units: Array, gear: Array) -> PriceList:
        """Battles give only ratios, so the middling unit keeps its price."""
        scale = float(np.median(np.array(list(self._start.units.values())) / units))
        return replace(
            self._start,
            units=dict(zip(self._kinds, (units * scale).tolist(), strict=True)),
            gear=dict(zip(self._items, np.maximum(0, gear * scale).tolist(), strict=True)),
        )

    def _counted(self, armies: Sequence[Army]) -> tuple[Array, Array, Array]:
        """For each army: its units of each kind, the gear that it has changed, and a 1 for its only kind."""
        units, gear = np.zeros((len(armies), len(self._kinds))), np.zeros((len(armies), len(self._items)))
        for row, army in enumerate(armies):
            for soldier in army:
                units[row, self._kinds.index(soldier.unit)] += 1
                for item, sign in self._start.changes(soldier):
                    gear[row, self._items.index(item)] += sign
        plain = np.array([not any(soldier.gear for soldier in army) for army in armies], bool)
        return units, gear, (units == units.sum(axis=1, keepdims=True)) * plain[:, None].astype(float)

    def _unpacked(self, figures: Array) -> tuple[Array, Array, Array, Array, Array]:
        """The worths of units and gear, the bonus of one kind on each map, and each map's slope and bias."""
        parts = np.split((figures + self._tails * figures**3) * self._doubts, np.cumsum(self._sizes)[:-1])
        units, gear, massed, on_map, slopes, first = parts
        return (
            np.array(list(self._start.units.values())) * np.exp(units),
            np.array(list(self._start.gear.values())) + gear,
            massed[:, None] + on_map.reshape(len(massed), -1),
            _USUAL_SLOPE * np.exp(slopes),
            first,
        )

    def _expected(self, figures: Array) -> tuple[Array, Array]:
        """Each trial's expected lead, and its derivative by each figure."""
        units, gear, massed, slopes, first = self._unpacked(figures)
        on_map = np.eye(len(slopes))[self._maps]
        ratio, derivatives = np.zeros(self.battles), []
        for sign, (hired, changed, only) in zip((1, -1), self._armies, strict=True):
            worth = np.maximum(hired @ units + changed @ gear, hired @ units / 5)[:, None]
            ratio += sign * (np.log(worth[:, 0]) + (only @ massed * on_map).sum(axis=1))
            by_map = (only[:, :, None] * on_map[:, None, :]).reshape(self.battles, massed.size)
            derivatives.append(sign * np.hstack([hired * units / worth, changed / worth, only, by_map]))
        slope = slopes[self._maps, None]
        lead = np.tanh((slope[:, 0] * ratio + first[self._maps] * self._first) / _WIDEST_LEAD)
        of_maps = [on_map * slope * ratio[:, None], on_map * self._first[:, None]]
        inner = np.hstack([slope * (derivatives[0] + derivatives[1]), *of_maps])
        return _WIDEST_LEAD * lead, (1 - lead**2)[:, None] * inner * self._doubts * (1 + 3 * self._tails * figures**2)

    def _errors(self, figures: Array) -> Array:
        """Each trial's error, then each figure's distance from its start, all in standard deviations."""
        return np.concatenate([(self._expected(figures)[0] - self._leads) / self._noise[self._maps], figures])

    def _derivatives(self, figures: Array) -> Array:
        return np.vstack([self._expected(figures)[1] / self._noise[self._maps, None], np.eye(len(figures))])


def _gear_prices(start: PriceList, worths: Mapping[Item, float]) -> dict[Item, float]:
    """Prices that err on the high side for an upgrade, and on the low side for what stripping a unit refunds."""
    changes = {item: worths[item] - before for item, before in start.gear.items()}
    changes = {item: max(change, SHARE_OF_A_CUT * change) for item, change in changes.items()}
    filled_by_all = (slot for slot in start.tables if all(start.item(Soldier(kind), slot) for kind in start.units))
    # Where every unit comes with such gear, a rise common to all of it would only make bare units cheap.
    for table in {start.tables[slot] for slot in filled_by_all}:
        items = [item for item in changes if item[0] == table]
        common = max(0.0, median(changes[item] for item in items))
        changes |= {item: changes[item] - common for item in items}
    return {item: before + changes[item] for item, before in start.gear.items()}
