"""What a run has found so far."""

from collections import Counter, defaultdict
from typing import Any

from estoc.sim.intervals import Differences, Interval
from estoc.sim.rows import Row
from estoc.sim.runner import Runner
from estoc.sim.totals import Totals


class Results:
    """The totals of the whole run, and those for each value of a sweep. Rows must be added in order."""

    def __init__(self, runner: Runner, planned: int) -> None:
        self.schedule, self.setup = runner.schedule, runner.setups[0]
        self.players = self.schedule.matchups[0].players
        self.whole = Totals(self.setup, self.players)
        self.by_value = {value: Totals(self.setup, self.players) for value in self.schedule.values if value}
        self.crashes, self._planned = 0, planned
        self._differences: dict[tuple[str, str], Differences] = defaultdict(Differences)
        self._seed, self._of_seed = 0, dict[str, list[set[str]]]()

    @property
    def played(self) -> int:
        """Battles finished or crashed."""
        return self.whole.battles + self.crashes

    @property
    def unplayed(self) -> int:
        """Battles that the run has yet to play."""
        return self._planned - self.played

    @property
    def values_agree(self) -> bool:
        """Whether a sweep has several values, and its battles went exactly alike under all."""
        first, *others = [totals.summary() for totals in self.by_value.values()] or [{}]
        return bool(others and self.whole.battles) and all(each == first for each in others)

    def add(self, row: Row) -> None:
        """Count a battle. One that crashed is left out of every other figure."""
        if row.error:
            self.crashes += 1
            return
        matchup = self.schedule.matchup(row.battle)
        self.whole.add(row, matchup.players)
        if matchup.value:
            self.by_value[matchup.value].add(row, matchup.players)
            self._compare(row, self.whole.credited(row, matchup.players))

    def _compare(self, row: Row, credited: set[str]) -> None:
        """Once a value has played all its battles of a seed, set them against those of the first value."""
        if row.seed != self._seed:
            self._seed, self._of_seed = row.seed, {value: [] for value in self.by_value}
        first, these = next(iter(self._of_seed.values())), self._of_seed[row.value]
        these.append(credited)
        each = len(self.schedule.matchups) // len(self.by_value)
        if these is not first and len(these) == len(first) == each:
            before, after = (Counter(name for names in battles for name in names) for battles in (first, these))
            for name, _ in self.win_counts(self.whole):
                self._differences[row.value, name].add((after[name] - before[name]) / each)

    def difference(self, value: str, name: str) -> tuple[float, Interval]:
        """How much more often a team or player wins with a value than with the first, and the interval of that."""
        if value == next(iter(self.by_value)):
            return 0.0, (0.0, 0.0)
        # Between two sides, one's gain is the other's loss, and so one comparison.
        sides = len(self.setup.side_names)
        comparisons = (len(self.by_value) - 1) * (sides if sides > 2 else 1)
        differences = self._differences[value, name]
        return differences.mean, differences.interval(comparisons)

    def win_counts(self, totals: Totals) -> list[tuple[str, int]]:
        """The wins of each team, and of each player if they trade teams."""
        return [*totals.wins.items(), *(totals.player_wins.items() if self.schedule.trades_players else ())]

    def summary(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        about = {"ruleset": self.setup.ruleset_name, "seed": self.schedule.seed, "players": self.players}
        found = self.whole.summary() | about | {"crashes": self.crashes, "unplayed": self.unplayed}
        if self.schedule.varied:
            found["vary"] = {"key": self.schedule.varied, "values": list(map(self._value_summary, self.by_value))}
        return found

    def _value_summary(self, value: str) -> dict[str, Any]:
        differences = {}
        for name, _ in self.win_counts(self.whole):
            mean, interval = self.difference(value, name)
            differences[name] = {"mean": round(mean, 4), "interval": [round(end, 4) for end in interval]}
        return {"value": value} | self.by_value[value].summary() | {"difference": differences}
