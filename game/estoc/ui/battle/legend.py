"""The names, icons and colours of a battle's teams, terms and ground."""

from collections.abc import Mapping
from typing import Any

from estoc.content.maps.scenario import Scenario
from estoc.content.maps.starting import board_of
from estoc.content.rules.loading import Rules
from estoc.grid.board import Board
from estoc.grid.terrain import Terrain
from estoc.resolver.api.cards import Term
from estoc.resolver.api.options import Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.text import tr
from estoc.ui.art.liveries import LIVERIES, Livery, liveries
from estoc.ui.players import player_name

_NO_TEAM = (250, 246, 232)


class Legend:
    """Looks up titles and colours. Without rules, as in a replay of unreadable ones, a key stands for its title."""

    def __init__(
        self,
        scenario: Scenario,
        rules: Rules | None,
        ruleset: Ruleset[Any, Any] | None,
        extra: Mapping[str, str] | None = None,
    ) -> None:
        self.scenario, self.ruleset, self._extra = scenario, ruleset, extra or {}
        self.sides = {team.name: team.side for team in scenario.teams}
        self.leaders = {unit.name for unit in scenario.units if unit.leader}
        self.heroes = {unit.name for unit in scenario.units if unit.hero}
        plain = Terrain()
        self.board = board_of(scenario, rules) if rules else Board([[plain] * len(row) for row in scenario.terrain])
        self.knows_ground = rules is not None
        self._liveries = liveries(scenario)

    def livery(self, team: str) -> Livery:
        """A team's colour and pattern."""
        return self._liveries.get(team, LIVERIES[0])

    def colour(self, team: str) -> tuple[int, int, int]:
        return self._liveries[team].colour if team in self._liveries else _NO_TEAM

    def player(self, team: str) -> str:
        """What a team's player is called."""
        return player_name(self._extra, team)

    def verb(self, key: str) -> Term:
        return _term(self.ruleset.verbs if self.ruleset else {}, key)

    def status(self, key: str) -> Term:
        return _term(self.ruleset.statuses if self.ruleset else {}, key)

    def gauge(self, key: str) -> Term:
        return _term(self.ruleset.data.gauges if self.ruleset else {}, key)

    def topic(self, key: str) -> Term:
        return _term(self.ruleset.topics if self.ruleset else {}, key)

    def kind(self, key: str) -> Term:
        """A kind of unit."""
        sheet = self.ruleset.roster.get(key) if self.ruleset else None
        return Term(sheet.title or key, sheet.text) if sheet else _term({}, key)

    def title(self, option: Option) -> str:
        """An option's name, with its target."""
        title = str(option.title) if option.title else tr(self.verb(option.verb).title)
        target = option.unit or ("" if option.title else option.word)
        return tr("{action}: {target}", action=title, target=target) if target and target not in title else title


def _term(terms: Mapping[str, Term], key: str) -> Term:
    return terms.get(key) or Term(key.replace("-", " ").capitalize())
