"""What a run has found so far."""

from typing import Any

from estoc.sim.arena import Arena
from estoc.sim.rows import Row
from estoc.sim.tally import Tally


class Results:
    """A tally of the whole run, and one for each value of a sweep."""

    def __init__(self, arena: Arena, planned: int) -> None:
        self.plan, self.setup = arena.plan, arena.setups[0]
        self.players = self.plan.matchups[0].players
        self.whole = Tally(self.setup, self.players)
        self.by_value = {value: Tally(self.setup, self.players) for value in self.plan.values if value}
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
        matchup = self.plan.matchups[self.plan.matchup_index(row.battle)]
        self.whole.add(row, matchup.players)
        if matchup.value:
            self.by_value[matchup.value].add(row, matchup.players)

    def contenders(self, tally: Tally) -> list[tuple[str, int]]:
        """The wins of each team, and of each player if they trade teams."""
        return [*tally.wins.items(), *(tally.player_wins.items() if self.plan.trades_players else ())]

    def summary(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        about = {"ruleset": self.setup.ruleset_name, "seed": self.plan.seed, "players": self.players}
        found = self.whole.summary() | about | {"crashes": self.crashes, "unplayed": self.unplayed}
        if self.plan.varied:
            values = [{"value": value} | tally.summary() for value, tally in self.by_value.items()]
            found["vary"] = {"key": self.plan.varied, "values": values}
        return found
