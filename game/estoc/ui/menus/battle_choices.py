"""A battle as the players have chosen it so far."""

from collections import defaultdict

from estoc.ai.players import PLAYERS
from estoc.ai.seats import HUMAN, player_key
from estoc.content.user.armies import Army, sheet_of
from estoc.content.user.posts import army_fault, fielded, posts_of, usual_budget
from estoc.errors import UsageError
from estoc.resolver.api.cards import Look
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.text import tr
from estoc.ui.messages import team_title
from estoc.world.setup import Setup

TURN_ORDER = "turn_order"


class BattleChoices:
    """Options, budgets and armies are remembered for each ruleset, so that a look at another one loses nothing."""

    def __init__(self, setup: Setup) -> None:
        self.scenario, self.rules = setup.scenario, setup.rules
        self.players = {team.name: team.player if team.player in PLAYERS else HUMAN for team in self.scenario.teams}
        self.preferences: dict[str, str] = {}
        """The humans' names, paces and devices, under the keys of `battle.extra`."""
        self._bare = setup
        self._budgets: dict[str, int] = {}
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
        """The value of each optional rule. Humans with secrets play by teams until they choose otherwise."""
        suggested = {TURN_ORDER: "teams"} if self.has_secrets else {}
        usual = self.rules.options(self.ruleset_name)
        chosen = usual | suggested | self._options.get(self.ruleset_name, {})
        return {key: chosen[key] for key in usual}

    def choose_option(self, key: str, value: str) -> None:
        self._options.setdefault(self.ruleset_name, {})[key] = value

    @property
    def has_secrets(self) -> bool:
        """Whether humans on different sides will have something to hide from each other."""
        sides, scenario = self._bare.sides, self.scenario
        hiding = (team for team in sides if scenario.fog or any(u.hidden and u.team == team for u in scenario.units))
        return any(map(self._faces_a_human, hiding))

    def hides_army(self, team: str) -> bool:
        """Whether fog will keep this team's army from a human foe, who must not see it now either."""
        return self.scenario.fog and self._faces_a_human(team)

    def _faces_a_human(self, team: str) -> bool:
        sides = self._bare.sides
        humans = [each for each, player in self.players.items() if player == HUMAN]
        return team in humans and any(sides[each] != sides[team] for each in humans)

    @property
    def usual_budget(self) -> int:
        return usual_budget(self.scenario, self.rules, self.ruleset_name)

    @property
    def budget(self) -> int:
        """The points that each army may cost."""
        return self._budgets.get(self.ruleset_name) or self._budgets.setdefault(self.ruleset_name, self.usual_budget)

    def choose_budget(self, points: int) -> None:
        self._budgets[self.ruleset_name] = points

    @property
    def extra(self) -> dict[str, str]:
        """What the battle is to remember of its players."""
        return self.preferences | {player_key(team): player for team, player in self.players.items()}

    @property
    def armies(self) -> dict[str, Army]:
        """For the teams that do not use the map's own units."""
        return self._armies[self.ruleset_name]

    def choose_ruleset(self, name: str) -> None:
        """Raises `FileError` if the ruleset, or the map under it, is at fault."""
        self._bare = Setup(self.scenario, self.rules, name, self._bare.origin)

    def looks(self, team: str) -> list[Look]:
        """A team's figures."""
        if team in self.armies:
            sheets = [sheet_of(self.ruleset, soldier) for soldier in self.armies[team]]
        else:
            sheets = [
                self._bare.recruits[unit.name].sheet for unit in posts_of(self.scenario, team) if not unit.reserve
            ]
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
