"""A battle as the players have chosen it so far."""

from collections import defaultdict

from estoc.ai.seats import HUMAN
from estoc.content.user.armies import AnyRuleset, Army, army_fault, fielded, sheet_of
from estoc.errors import UsageError
from estoc.resolver.api.cards import Look
from estoc.text import tr
from estoc.ui.messages import team_title
from estoc.world.setup import Setup


class Draft:
    """Options and armies are remembered for each ruleset, so that a look at another one loses nothing."""

    def __init__(self, setup: Setup) -> None:
        self.scenario, self.rules = setup.scenario, setup.rules
        self.players = dict.fromkeys(setup.sides, HUMAN)
        self.budget = self.rules.board.army_budget
        self._bare = setup
        self._options: dict[str, dict[str, str]] = {}
        self._armies: dict[str, dict[str, Army]] = defaultdict(dict)

    @property
    def ruleset_name(self) -> str:
        """The chosen ruleset's name."""
        return self._bare.ruleset_name

    @property
    def ruleset(self) -> AnyRuleset:
        """The chosen ruleset."""
        return self._bare.ruleset

    @property
    def options(self) -> dict[str, str]:
        """The value of each optional rule."""
        return self._options.setdefault(self.ruleset_name, self.rules.options(self.ruleset_name))

    @property
    def armies(self) -> dict[str, Army]:
        """For the teams that do not use the map's own units."""
        return self._armies[self.ruleset_name]

    def choose_ruleset(self, name: str) -> None:
        """Raises `FileError` if the ruleset, or the map under it, is at fault."""
        self._bare = Setup(self.scenario, self.rules, name, self._bare.origin)

    def described(self, ruleset: str) -> tuple[str, str]:
        """A ruleset's title and explanation, without the wait for building it."""
        data = self.rules.data[ruleset]
        return tr(str(data.get("title", ruleset))), tr(str(data.get("text", "")))

    def looks(self, team: str) -> list[Look]:
        """A team's figures."""
        if team in self.armies:
            sheets = [sheet_of(self.ruleset, soldier) for soldier in self.armies[team]]
        else:
            sheets = [self._bare.recruits[unit.name].sheet for unit in self.scenario.units if unit.team == team]
        return [self.ruleset.look(self.ruleset.stand_in(sheet)) for sheet in sheets]

    def setup(self) -> Setup:
        """All of it, ready to play. Raises `EstocError`."""
        options = {key: value for key, value in self.options.items() if value != self._default(key)}
        rules, scenario = self.rules.with_options(self.ruleset_name, options), self.scenario
        for team, army in self.armies.items():
            if fault := army_fault(self.ruleset, army, self.budget, scenario, team):
                raise UsageError(tr("{team}: {fault}", team=team_title(team), fault=fault))
            scenario = fielded(scenario, rules, self.ruleset_name, team, army)
        return Setup(scenario, rules, self.ruleset_name, self._bare.origin)

    def _default(self, key: str) -> str:
        return self.rules.options(self.ruleset_name)[key]
