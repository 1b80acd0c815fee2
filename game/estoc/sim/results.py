"""What a run has found so far."""

from typing import Any

from estoc.sim.rows import Row
from estoc.sim.runner import Runner
from estoc.sim.totals import Totals


class Results:
    """The totals of the whole run, and those for each value of a sweep."""

    def __init__(self, runner: Runner, planned: int) -> None:
        self.schedule, self.setup = runner.schedule, runner.setups[0]
        self.players = self.schedule.matchups[0].players
        self.whole = Totals(self.setup, self.players)
        self.by_value = {value: Totals(self.setup, self.players) for value in self.schedule.values if value}
        self.crashes, self._planned = 0, planned

    @property
    def played(self) -> int:
        """Battles finished or crashed."""
        return self.whole.battles + self.crashes

    @property
    def unplayed(self) -> int:
        """Battles that the run has yet to play."""
        return self._planned - self.played

    def add(self, row: Row) -> None:
        """Count a battle. One that crashed is left out of every other figure."""
        if row.error:
            self.crashes += 1
            return
        matchup = self.schedule.matchups[self.schedule.matchup_index(row.battle)]
        self.whole.add(row, matchup.players)
        if matchup.value:
            self.by_value[matchup.value].add(row, matchup.players)

    def win_counts(self, totals: Totals) -> list[tuple[str, int]]:
        """The wins of each team, and of each player if they trade teams."""
        return [*totals.wins.items(), *(totals.player_wins.items() if self.schedule.trades_players else ())]

    def summary(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        about = {"ruleset": self.setup.ruleset_name, "seed": self.schedule.seed, "players": self.players}
        found = self.whole.summary() | about | {"crashes": self.crashes, "unplayed": self.unplayed}
        if self.schedule.varied:
            values = [{"value": value} | totals.summary() for value, totals in self.by_value.items()]
            found["vary"] = {"key": self.schedule.varied, "values": values}
        return found
