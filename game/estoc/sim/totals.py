"""Running totals over any number of battles, and their error bars."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from estoc.grid.cells import Cell
from estoc.sim.intervals import Interval, SeedSums, wilson
from estoc.sim.rows import Row, mechanics
from estoc.world.setup import Setup


@dataclass
class UnitTotals:
    """One unit's totals."""

    team: str
    kind: str
    dealt: int = 0
    taken: int = 0
    survived: int = 0
    uses: Counter[str] = field(default_factory=Counter)


class Totals:
    """Sums over battles. Those that share a seed must be added one after another."""

    def __init__(self, setup: Setup, players: Mapping[str, str]) -> None:
        self._sides = setup.sides
        self.battles = self.draws = self.decisions = self.hand_changes = 0
        self.wins = dict.fromkeys(setup.sides, 0)
        self.player_wins = dict.fromkeys(players.values(), 0)
        self._credits = {name: SeedSums() for name in (*self.player_wins, "draws", *self.wins)}
        self._rounds = SeedSums()
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self.counts = dict.fromkeys(mechanics(setup), 0)
        self.triggers = {trigger.name: 0 for trigger in setup.scenario.triggers}
        self.fired_in: Counter[str] = Counter()
        """For each trigger, the battles in which it fired at all."""
        self.units = {name: UnitTotals(unit.team, setup.recruits[name].kind) for name, unit in setup.placements.items()}
        self.steps: dict[str, Counter[Cell]] = {team: Counter() for team in setup.sides}
        self.falls: dict[str, Counter[Cell]] = {team: Counter() for team in setup.sides}

    def add(self, row: Row, players: Mapping[str, str]) -> None:
        """Count a finished battle, whose teams these players played."""
        self.battles += 1
        self.decisions += row.decisions
        self.hand_changes += row.hand_changes
        self.lengths[row.rounds] += 1
        self.endings[row.reason] += 1
        self._rounds.add(row.seed, row.rounds)
        winners, credited = self._winners(row), self.credited(row, players)
        for name, sums in self._credits.items():
            sums.add(row.seed, name in credited)
        self.draws += not winners
        for team in winners:
            self.wins[team] += 1
        for player in {players[team] for team in winners}:
            self.player_wins[player] += 1
        for kind, times in row.counts.items():
            self.counts[kind] += times
        for name, times in row.triggers.items():
            self.triggers[name] = self.triggers.get(name, 0) + times
            self.fired_in[name] += times > 0
        for name, figures in row.units.items():
            unit = self.units[name]
            unit.dealt += figures.dealt
            unit.taken += figures.taken
            unit.uses.update(figures.uses)
            self.steps[unit.team].update(figures.steps)
            if figures.fell:
                self.falls[unit.team][figures.fell] += 1
            else:
                unit.survived += 1

    def credited(self, row: Row, players: Mapping[str, str]) -> set[str]:
        """The teams and players that won a battle, or else `draws`. A name that is a team's means the team."""
        winners = self._winners(row)
        return {*winners, *({players[team] for team in winners} or {"draws"}) - self.wins.keys()}

    def _winners(self, row: Row) -> list[str]:
        return [team for team, side in self._sides.items() if row.winner and side == self._sides[row.winner]]

    def interval(self, name: str) -> Interval:
        """The 95% interval of the rate of a team, a player or `draws`."""
        return self._credits[name].interval()

    def survival_interval(self, unit: str) -> Interval:
        """The 95% interval of a unit's survival, with each seed counted as one battle."""
        return wilson(self.mean(self.units[unit].survived) * self._rounds.seeds, self._rounds.seeds)

    def mean(self, total: int) -> float:
        """A total divided by the number of battles."""
        return total / self.battles if self.battles else 0.0

    @property
    def never_fired(self) -> list[str]:
        """The triggers that fired in no battle."""
        return [name for name, times in self.triggers.items() if not times]

    @property
    def mean_rounds(self) -> float:
        """The mean length of a battle."""
        return self.mean(sum(rounds * battles for rounds, battles in self.lengths.items()))

    @property
    def hand_changes_a_round(self) -> float:
        """How often control would pass between humans at one screen."""
        return self.mean(self.hand_changes) / (self.mean_rounds or 1)

    @property
    def rounds_margin(self) -> float:
        """Half the 95% interval of `mean_rounds`."""
        return self._rounds.margin()

    def summary(self) -> dict[str, Any]:
        """The figures, as `--json` gives them."""
        return {
            "battles": self.battles,
            "wins": self.wins,
            "draws": self.draws,
            "mean_rounds": round(self.mean_rounds, 4),
            "decisions": self.decisions,
            "counts": self.counts,
            "intervals": {team: [round(end, 4) for end in self.interval(team)] for team in self.wins},
            "player_wins": self.player_wins,
            "rounds": {str(rounds): battles for rounds, battles in sorted(self.lengths.items())},
            "endings": dict(sorted(self.endings.items())),
            "units": {name: self._unit_summary(unit) for name, unit in self.units.items()},
            "hand_changes_a_round": round(self.hand_changes_a_round, 4),
            "triggers": self.triggers,
            "never_fired": self.never_fired,
        }

    def _unit_summary(self, unit: UnitTotals) -> dict[str, Any]:
        uses = {kind: unit.uses[kind] for kind in self.counts if unit.uses[kind]}
        figures = {"dealt": unit.dealt, "taken": unit.taken, "survived": unit.survived, "uses": uses}
        return {"team": unit.team, "unit": unit.kind, **figures}
