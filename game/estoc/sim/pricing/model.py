"""What trials say that each unit and piece of gear is worth.

An army's worth is the sum of its soldiers', and its lead follows the logarithm of its worth over its rival's. An army
of one kind has a bonus of its own on each map, since ten archers behind a river are more than ten times one. A unit
stripped of its gear has a worth of its own too, since some hardly need any.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from estoc.content.user.armies import Army
from estoc.sim.pricing.gear_prices import gear_prices, with_small_refunds
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.recruiting import stripped
from estoc.sim.pricing.trials import Trial

Array = NDArray[np.float64]

BEST_RATE_OF_ONE_KIND = 0.58
"""Prices keep an army of one kind to this on its best map, which leaves room for error below 70%."""
RATE_STRIPPED = 0.58
"""The same for one that is stripped of its gear, over all the maps."""
MOST_RAISED_FOR_STRIPPING = 1.12
"""Beyond this, a unit would no longer be worth hiring with its gear."""
_USUAL_SLOPE, _USUAL_NOISE, _WIDEST_LEAD = 1.6, 0.5, 0.9
# How far each figure is expected to be from its starting value, before any battle. All but gear are logarithms.
_DOUBTS = {"units": 0.35, "gear": 2.5, "massed": 0.15, "massed on map": 0.12, "slope": 0.5, "first": 0.3}
_HEAVY_TAIL = 0.15
"""Lets a unit whose starting price is a wild guess move far from it in few battles."""


class PriceModel:
    """Fitted to the trials on these maps. Whatever they say little of stays near its price in `start`."""

    def __init__(self, start: PriceList, maps: Sequence[str], trials: Sequence[Trial]) -> None:
        self._start, self._kinds, self._items = start, list(start.units), list(start.gear)
        known = [t for t in trials if t.map in maps and all(each.unit in start.units for each in t.army + t.rival)]
        self.battles = len(known)
        self._stripped = {kind: stripped(start, kind) for kind in self._kinds}
        self._starts = np.array(
            [*start.units.values(), *(max(1, start.of([each])) for each in self._stripped.values())]
        )
        kinds = len(self._kinds)
        self._sizes = [2 * kinds, len(self._items), kinds, kinds * len(maps), len(maps), len(maps)]
        self._doubts = np.repeat(list(_DOUBTS.values()), self._sizes)
        # The less that its gear costs, the less a stripped unit can differ from an armed one.
        self._doubts[kinds : 2 * kinds] = np.maximum(0, np.log(self._starts[:kinds] / self._starts[kinds:])) / 2
        self._tails = _HEAVY_TAIL * (np.arange(len(self._doubts)) < 2 * kinds)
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
        return self._priced(units[: len(self._kinds)], gear)[0]

    def stripped_worths(self) -> dict[str, float]:
        """What each unit is worth without its gear, on the scale of `worths`."""
        units, gear, *_ = self._unpacked(self._figures)
        armed, bare = np.split(units, 2)
        return dict(zip(self._kinds, (bare * self._priced(armed, gear)[1]).tolist(), strict=True))

    def fair_prices(self) -> PriceList:
        """The worths, raised for any unit that would otherwise win too often as an army of one kind, armed or not."""
        both, gear, massed, slopes, _ = self._unpacked(self._figures)
        (units, bare), spread = np.split(both, 2), self._noise / slopes
        needed = units * np.exp(massed - NormalDist().inv_cdf(BEST_RATE_OF_ONE_KIND) * spread).max(axis=1)
        least_bare = np.minimum(bare, units) / np.exp(NormalDist().inv_cdf(RATE_STRIPPED) * spread.mean())
        raised = _raised(units, units, needed)
        priced, scale = self._priced(raised, gear)
        least = dict(zip(self._kinds, (least_bare * scale * raised.sum() / units.sum()).tolist(), strict=True))
        priced = with_small_refunds(replace(priced, gear=gear_prices(self._start, priced.gear)), least).rounded()
        short = np.array([least[kind] - priced.of([stripped(priced, kind)]) for kind in self._kinds])
        floor = np.minimum(np.array(list(priced.units.values())) + short, units * scale * MOST_RAISED_FOR_STRIPPING)
        final = _raised(units * scale, np.maximum(units * scale, floor), needed * scale)
        return replace(priced, units=dict(zip(self._kinds, final.tolist(), strict=True)))

    def _priced(self, units: Array, gear: Array) -> tuple[PriceList, float]:
        """Battles give only ratios, so the middling unit keeps its price. Also returns the factor for that."""
        scale = float(np.median(np.array(list(self._start.units.values())) / units))
        scaled_units = dict(zip(self._kinds, (units * scale).tolist(), strict=True))
        scaled_gear = dict(zip(self._items, np.maximum(0, gear * scale).tolist(), strict=True))
        return replace(self._start, units=scaled_units, gear=scaled_gear), scale

    def _counted(self, armies: Sequence[Army]) -> tuple[Array, Array, Array]:
        """For each army: its units by kind, armed then stripped, its changed gear, and a 1 for its only kind."""
        kinds = len(self._kinds)
        units, gear = np.zeros((len(armies), 2 * kinds)), np.zeros((len(armies), len(self._items)))
        for row, army in enumerate(armies):
            for soldier in army:
                bare = bool(soldier.gear) and soldier == self._stripped[soldier.unit]
                units[row, self._kinds.index(soldier.unit) + kinds * bare] += 1
                for item, sign in () if bare else self._start.changes(soldier):
                    gear[row, self._items.index(item)] += sign
        plain = np.array([not any(soldier.gear for soldier in army) for army in armies], float)
        return units, gear, (units[:, :kinds] == units.sum(axis=1, keepdims=True)) * plain[:, None]

    def _unpacked(self, figures: Array) -> tuple[Array, Array, Array, Array, Array]:
        """The worths of units and gear, the bonus of one kind on each map, and each map's slope and bias."""
        parts = np.split((figures + self._tails * figures**3) * self._doubts, np.cumsum(self._sizes)[:-1])
        units, gear, massed, on_map, slopes, first = parts
        armed, bare = np.split(units, 2)
        units = np.concatenate([armed, armed + bare])
        return (
            self._starts * np.exp(units),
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
            armed, bare = np.split(hired * units / worth, 2, axis=1)
            derivatives.append(sign * np.hstack([armed + bare, bare, changed / worth, only, by_map]))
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


def _raised(worths: Array, floor: Array, needed: Array) -> Array:
    """Prices from `floor` up, at which no army of one kind gets more than `needed` for its points."""
    prices = floor
    for _ in range(5):
        # Dearer units make mixed armies weaker for their price, which is then what one kind must not outdo.
        prices = np.maximum(floor, needed * min(1.1, prices.sum() / worths.sum()))
    return prices
