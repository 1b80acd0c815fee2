"""All against all: the schedule of a tournament, its scores and its ratings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from math import log
from typing import Any, NamedTuple

from estoc.content.user.armies import Army
from estoc.sim.intervals import Z_95, Interval
from estoc.sim.rows import Row
from estoc.sim.schedule import Matchup, Schedule, without_scenery
from estoc.sim.swapping import two_sides
from estoc.world.setup import Setup

MEAN_RATING = 1500
_POINTS = 400 / log(10)
"""Elo's scale, on which a lead of 400 points is odds of ten to one."""
_PRIOR_PRECISION = 0.1
"""Slight enough to matter only to an entrant who wins or loses every battle, whose rating it keeps finite."""


class Entrant(NamedTuple):
    """A player with the map's own units, or an army and who plays it."""

    name: str
    player: str
    army: Army = ()


class Score(NamedTuple):
    """An entrant's battles."""

    wins: int
    draws: int
    losses: int

    @property
    def share(self) -> float:
        """Its share of the points, a draw being half a win."""
        return (self.wins + self.draws / 2) / (sum(self) or 1)


class Standing(NamedTuple):
    """An entrant's rating, with its 95% interval."""

    name: str
    rating: float
    interval: Interval
    score: Score


class Tournament:
    """Each pair meets on each map from each side, `battles` times. No two battles share their dice."""

    def __init__(self, entrants: Sequence[Entrant], maps: Mapping[str, Setup], battles: int, seed: int) -> None:
        self.names, self.maps = [entrant.name for entrant in entrants], maps
        self.played = self.crashes = 0
        self._meetings = [(map, *pair) for map in maps for pair in permutations(entrants, 2)]
        self._sides = {map: two_sides(setup.scenario, "A tournament") for map, setup in maps.items()}
        self._wins: Counter[tuple[str, str, str]] = Counter()
        self._draws: Counter[tuple[str, str, str]] = Counter()
        matchups = tuple(self._matchup(*meeting) for meeting in self._meetings)
        self.schedule = Schedule(tuple(map(without_scenery, maps.values())), matchups, seed, battles)

    def _matchup(self, map: str, *pair: Entrant) -> Matchup:
        seated = {team: entrant for entrant, teams in zip(pair, self._sides[map], strict=True) for team in teams}
        armies = {team: entrant.army for team, entrant in seated.items() if entrant.army}
        self.maps[map].with_armies(armies)  # An army that finds no room is refused before any battle.
        players = {team: seated[team].player for team in self.maps[map].sides}
        return Matchup(list(self.maps).index(map), players, armies=armies, own_dice=True)

    @property
    def unplayed(self) -> int:
        """Battles still to be played."""
        return len(self.schedule.numbers) - self.played

    def add(self, row: Row) -> None:
        """Count a battle. One that crashed counts for nobody."""
        map, first, second = self._meetings[(row.battle - 1) % len(self._meetings)]
        self.played += 1
        if row.error:
            self.crashes += 1
        elif not row.winner:
            self._draws.update([(map, first.name, second.name), (map, second.name, first.name)])
        else:
            winner, loser = (first, second) if row.winner in self._sides[map][0] else (second, first)
            self._wins[map, winner.name, loser.name] += 1

    def score(self, name: str, rival: str = "", map: str = "") -> Score:
        """An entrant's score against one rival or all, on one map or all."""
        met = [(on, other) for on in ([map] if map else self.maps) for other in ([rival] if rival else self.names)]
        return Score(
            sum(self._wins[on, name, other] for on, other in met),
            sum(self._draws[on, name, other] for on, other in met),
            sum(self._wins[on, other, name] for on, other in met),
        )

    def standings(self) -> list[Standing]:
        """Bradley–Terry ratings, the best first. Two draws count as a win and a loss."""
        import choix  # With NumPy and SciPy, it is slow to import.
        import numpy as np

        count, outcomes = len(self.names), []
        for one, other in permutations(range(count), 2):
            score = self.score(self.names[one], self.names[other])
            outcomes += [(one, other)] * (score.wins + score.draws // 2)
        # It visits the outcomes in NumPy's random order, which must not show in the ratings' last digits.
        state = np.random.get_state()
        np.random.seed(0)
        strengths, covariance = choix.ep_pairwise(count, outcomes, _PRIOR_PRECISION, max_iter=500)
        np.random.set_state(state)
        centring = np.eye(count) - 1 / count
        ratings = (MEAN_RATING + _POINTS * centring @ strengths).tolist()
        margins = (Z_95 * _POINTS * np.sqrt(np.diag(centring @ covariance @ centring))).tolist()
        standings = (
            Standing(name, rating, (rating - margin, rating + margin), self.score(name))
            for name, rating, margin in zip(self.names, ratings, margins, strict=True)
        )
        return sorted(standings, key=lambda standing: -round(standing.rating, 1))

    def summary(self, standings: Sequence[Standing]) -> dict[str, Any]:
        """The object that `--json` prints."""
        entrants = {
            name: {
                "rating": round(rating, 1),
                "interval": [round(end, 1) for end in interval],
                **score._asdict(),
                "against": {rival: self.score(name, rival)._asdict() for rival in self.names if rival != name},
                "maps": {map: self.score(name, map=map)._asdict() for map in self.maps},
            }
            for name, rating, interval, score in standings
        }
        return {
            "battles": self.played - self.crashes,
            "entrants": entrants,
            "maps": {map: setup.ruleset_name for map, setup in self.maps.items()},
            "seed": self.schedule.seed,
            "crashes": self.crashes,
            "unplayed": self.unplayed,
        }
