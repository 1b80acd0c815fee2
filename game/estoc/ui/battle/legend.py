"""The names, icons and colours of a battle's teams, terms and ground."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from estoc.content.maps.ground_layers import stack_layers
from estoc.content.maps.scenario import Scenario
from estoc.content.maps.starting import board_of
from estoc.content.rules.loading import Rules
from estoc.grid.board import Board
from estoc.grid.terrain import Terrain
from estoc.resolver.api.cards import Term
from estoc.resolver.api.options import Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.text import tr, unit_name
from estoc.ui.art.colours import CHALK, Rgb
from estoc.ui.art.liveries import LIVERIES, Livery, liveries
from estoc.ui.messages import key_wording
from estoc.ui.players import player_name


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
        self.leaders = {unit.name for unit in scenario.units if unit.leader or unit.hero}
        self.heroes = {unit.name for unit in scenario.units if unit.hero}
        plain = Terrain()
        self.board = board_of(scenario, rules) if rules else Board([[plain] * len(row) for row in scenario.terrain])
        self.knows_ground, self._rules = rules is not None, rules
        self._grounds: dict[tuple[str, ...], Board] = {}
        self._liveries = liveries(scenario)

    def ground(self, hidden_layers: tuple[str, ...]) -> Board:
        """The board while these tile layers are hidden, with every door open."""
        if not (self._rules and self.scenario.ground_layers):
            return self.board
        if hidden_layers not in self._grounds:
            terrain, storeys = stack_layers(
                self.scenario.ground_layers, hidden_layers, self.board.width, self.board.height
            )
            self._grounds[hidden_layers] = board_of(
                replace(self.scenario, terrain=terrain, storeys=storeys), self._rules
            )
        return self._grounds[hidden_layers]

    def livery(self, team: str) -> Livery:
        """A team's colour and pattern."""
        return self._liveries.get(team, LIVERIES[0])

    def colour(self, team: str) -> Rgb:
        return self._liveries[team].colour if team in self._liveries else CHALK

    def player(self, team: str, unit: str = "") -> str:
        """What a team's player is called or, where two share a company, the one who leads this unit."""
        return self._extra.get(f"owner.{unit}") or player_name(self._extra, team)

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
        target = unit_name(option.unit) or ("" if option.title else option.word)
        return tr("{action}: {target}", action=title, target=target) if target and target not in title else title


def _term(terms: Mapping[str, Term], key: str) -> Term:
    return terms.get(key) or Term(key_wording(key))
