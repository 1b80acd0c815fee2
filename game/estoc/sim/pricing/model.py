"""What trials say that each soldier is worth, whatever its gear.

An army's worth is the sum of its soldiers', and its lead follows the logarithm of its worth over its rival's.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from estoc.content.user.armies import Army, Soldier
from estoc.sim.pricing.effects import BEFORE_BATTLES, Case, Effect, effects_on
from estoc.sim.pricing.price_list import PriceList
from estoc.sim.pricing.sparring import Sparrer
from estoc.sim.pricing.trials import Trial
from estoc.sim.schedule import DEFAULT_PLAYER

Array = NDArray[np.float64]

_USUAL_SLOPE, _USUAL_NOISE, _WIDEST_LEAD = 1.6, 0.5, 0.9
_STEPS, _STEP_SIZE, _TAIL_DEGREES = 8, 0.7, 6


class _Terms(NamedTuple):
    """Some soldiers' starting prices, and a sparse matrix of the effects on each."""

    prices: Array
    rows: NDArray[np.int_]
    columns: NDArray[np.int_]
    sizes: Array

    def worths(self, effects: Array) -> Array:
        logarithms = np.bincount(self.rows, self.sizes * effects[self.columns], len(self.prices))
        return np.asarray(self.prices * np.exp(logarithms))


def _is_massed(army: Army) -> bool:
    """Whether an army is all of one kind."""
    return len({soldier.unit for soldier in army}) == 1


class WorthModel:
    """Fitted to the trials on these maps. A unit that they say little of stays near its price in `start`."""

    def __init__(self, start: PriceList, maps: Sequence[str], trials: Sequence[Trial], sparrer: Sparrer) -> None:
        self.start, self.maps, self._sparrer = start, maps, sparrer
        known = [t for t in trials if t.map in maps and all(each.unit in start.units for each in t.army + t.rival)]
        self.battles, self._columns = len(known), dict[Effect, int]()
        self._slopes, self._firsts = (
            np.array([self._column((kind, map)) for map in maps]) for kind in ("slope", "first")
        )
        self._on_map = np.array([maps.index(trial.map) for trial in known], int)
        self._first = np.array([1 if trial.first else -1 for trial in known])
        players = sorted({trial.player for trial in known}, key=lambda name: (name != DEFAULT_PLAYER, name))
        others = {name: name for name in players[1:]}
        self._grounds = list(product(maps, ("", *others)))
        armies = [(army, t.map, others.get(t.player, "")) for t in known for army in (t.army, t.rival)]
        self._army_of = np.array([place for place, (army, *_) in enumerate(armies) for _ in army], int)
        self._fielded = self._terms(
            [Case(each, _is_massed(army), *ground) for army, *ground in armies for each in army]
        )
        self._fit(np.array([trial.lead for trial in known]))

    @property
    def spreads(self) -> Array:
        """For each column of `worths`, the standard deviation of a battle's luck, as a logarithm of worth."""
        on_maps = self._noise / (_USUAL_SLOPE * np.exp(self._effects[self._slopes]))
        return np.array([on_maps[self.maps.index(map)] for map, _ in self._grounds])

    def worths(self, soldiers: Sequence[Soldier]) -> Array:
        """Two tables, for in a mix and massed, with a row for each soldier and a column for each map and player."""
        terms = self._everywhere(soldiers)
        effects = np.concatenate([self._effects, self._before_battles()[0][len(self._effects) :]])
        return terms.worths(effects).reshape(2, -1, len(self._grounds))

    def guesses(self, soldiers: Sequence[Soldier], count: int, chance: Random) -> Iterator[Array]:
        """Random draws of `worths`, as means of its columns. They differ by as much as the trials leave in doubt."""
        terms = self._everywhere(soldiers)
        (expected, doubts), fitted = self._before_battles(), len(self._effects)
        root = np.linalg.inv(np.linalg.cholesky(self._precision))
        numbers = np.random.default_rng(chance.getrandbits(32))
        for _ in range(count):
            luck = numbers.standard_normal(len(doubts))
            effects = np.concatenate([self._effects + luck[:fitted] @ root, (expected + doubts * luck)[fitted:]])
            yield terms.worths(effects).reshape(2, -1, len(self._grounds)).mean(axis=2)

    def _everywhere(self, soldiers: Sequence[Soldier]) -> _Terms:
        return self._terms(
            [Case(each, massed, *ground) for massed, each, ground in product((False, True), soldiers, self._grounds)]
        )

    def _column(self, effect: Effect) -> int:
        return self._columns.setdefault(effect, len(self._columns))

    def _before_battles(self) -> Array:
        return np.array([BEFORE_BATTLES[effect[0]] for effect in self._columns]).T

    def _terms(self, cases: Sequence[Case]) -> _Terms:
        entries = [
            (row, self._column(effect), size)
            for row, case in enumerate(cases)
            for effect, size in effects_on(case, self.start, self._sparrer)
        ]
        rows, columns, sizes = np.array(entries, float).reshape(-1, 3).T
        prices = np.array([self.start.units[case.soldier.unit] for case in cases], float)
        return _Terms(prices, rows.astype(int), columns.astype(int), sizes)

    def _fit(self, leads: Array) -> None:
        """Gauss–Newton steps on the squared errors of the leads, and of the effects from what was expected."""
        expected, doubts = self._before_battles()
        self._effects, counts = expected, np.bincount(self._on_map, minlength=len(self.maps))
        for _ in range(_STEPS):
            predicted, derivatives = self._leads()
            squares = np.bincount(self._on_map, (leads - predicted) ** 2, len(self.maps))
            self._noise: Array = np.sqrt((squares + 20 * _USUAL_NOISE**2) / (counts + 20))
            noise = self._noise[self._on_map]
            derivatives /= noise[:, None]
            # As under Student's t, an effect that has moved far is held less: a designer's gear may be anything.
            firmness = (_TAIL_DEGREES + 1) / (_TAIL_DEGREES * doubts**2 + (self._effects - expected) ** 2)
            self._precision = derivatives.T @ derivatives + np.diag(firmness)
            pull = (leads - predicted) / noise @ derivatives + (expected - self._effects) * firmness
            self._effects = self._effects + _STEP_SIZE * np.linalg.solve(self._precision, pull)

    def _leads(self) -> tuple[Array, Array]:
        """Each trial's predicted lead, and its derivative by each effect."""
        terms, worths = self._fielded, self._fielded.worths(self._effects)
        totals, trials = np.bincount(self._army_of, worths, 2 * self.battles), np.arange(self.battles)
        slopes, firsts = self._slopes[self._on_map], self._firsts[self._on_map]
        slope, ratio = _USUAL_SLOPE * np.exp(self._effects[slopes]), np.log(totals[::2] / totals[1::2])
        lead = np.tanh((slope * ratio + self._effects[firsts] * self._first) / _WIDEST_LEAD)
        derivatives, army = np.zeros((self.battles, len(self._effects))), self._army_of[terms.rows]
        shares = terms.sizes * worths[terms.rows] / totals[army] * np.where(army % 2, -1, 1)
        np.add.at(derivatives, (army // 2, terms.columns), shares * slope[army // 2])
        derivatives[trials, slopes], derivatives[trials, firsts] = slope * ratio, self._first
        return _WIDEST_LEAD * lead, derivatives * (1 - lead**2)[:, None]
