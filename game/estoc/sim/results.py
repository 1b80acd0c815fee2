"""What a run has found so far."""

from typing import Any

from estoc.sim.arena import Arena
from estoc.sim.rows import Row
from estoc.sim.tally import Tally


class Results:
    """A tally of the whole run, and one for each value of a sweep."""

    def __init__(self, arena: Arena) -> None:
        self.plan, self.setup = arena.plan, arena.setups[0]
        self.players = self.plan.matchups[0].players
        self.whole = Tally(self.setup, self.players)
        self.by_value = {value: Tally(self.setup, self.players) for value in self.plan.values if value}
        self.crashes = 0

    @property
    def played(self) -> int:
        """Battles finished or crashed."""
        return self.whole.battles + self.crashes

    def add(self, row: Row) -> None:
        """Count a battle. One that crashed is left out of every other figure."""
        if row.error:
            self.crashes += 1
            return
        players = self.plan.matchups[self.plan.matchup_index(row.battle)].players
        self.whole.add(row, players)
        if row.value:
            self.by_value[row.value].add(row, players)

    def summary(self) -> dict[str, Any]:
        """The object that `--json` prints."""
        about = {"ruleset": self.setup.ruleset_name, "seed": self.plan.seed, "players": self.players}
        found = self.whole.summary() | about | {"crashes": self.crashes}
        if self.plan.varied:
            values = [{"value": value} | tally.summary() for value, tally in self.by_value.items()]
            found["vary"] = {"key": self.plan.varied, "values": values}
        return found
