"""Who answers each decision on a shared screen: a human, a standing order or the computer."""

from estoc.ai.players import PLAYERS, Player, make_player, player_seed
from estoc.ai.turn import best_answer
from estoc.errors import UsageError
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import DEFENCE
from estoc.text import Text, say
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision

HUMAN = "human"
ASK, BEST, NEVER = "ask", "best", "never"


def seat(battle: Battle, team: str, player: str) -> None:
    """Say who plays a team: `human`, or a player's name. It is kept in the battle's saves."""
    team = battle.setup.team_name(team)
    if player.casefold() != HUMAN:
        make_player(player)
        _named_by_user.add(player)
    battle.extra[f"player.{team}"] = player if ":" in player else player.casefold()


_named_by_user: set[str] = set()
"""The `module:Class` players that the user named to this process. A save alone must never make us import a module."""


class Seats:
    """Each team's player and standing orders. They are kept in `battle.extra`, so that they survive a save."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._players: dict[str, Player] = {}

    def is_human(self, team: str) -> bool:
        """Teams are human unless a player is named for them."""
        return self._battle.extra.get(f"player.{team}", HUMAN) == HUMAN

    @property
    def humans(self) -> list[str]:
        """The teams that humans play."""
        return [team for team in self._battle.teams if self.is_human(team)]

    def has_secrets(self, team: str) -> bool:
        """Whether this team's view shows something that another human must not see."""
        battle, sides = self._battle, self._battle.setup.sides
        if all(sides[other] == sides[team] for other in self.humans):
            return False
        return battle.setup.scenario.fog or any(unit.hidden and unit.side == sides[team] for unit in battle.units)

    def order(self, team: str, topic: str) -> str:
        """A team's standing order for one kind of question."""
        known = self._battle.setup.ruleset.topics.get(topic)
        return self._battle.extra.get(f"order.{team}.{topic}", known.default if known else ASK)

    def set_order(self, team: str, topic: str, order: str) -> None:
        """Give one of `orders_for(topic)`."""
        if order not in self.orders_for(topic):
            raise UsageError(f'"{order}" is not a standing order for {topic}.')
        self._battle.extra[f"order.{team}.{topic}"] = order

    def orders_for(self, topic: str) -> dict[str, Text]:
        """The orders that can be given for a kind of question, with their titles."""
        ruleset = self._battle.setup.ruleset
        orders = {ASK: say("Ask me"), BEST: say("Best odds")}
        answers = ruleset.topics[topic].answers if topic in ruleset.topics else ()
        for verb in answers:
            orders[verb] = say(
                "Always: {answer}", answer=say(ruleset.verbs[verb].title if verb in ruleset.verbs else verb)
            )
        return orders if answers or topic == DEFENCE else {**orders, NEVER: say("Never")}

    def automatic(self) -> Option | None:
        """The answer to the present decision, or None if a human must give it."""
        decision = self._battle.decision
        if not decision:
            return None
        if self.is_human(decision.team):
            return _obey(self.order(decision.team, decision.topic), decision)
        return self._battle.option(self._player(decision.team).choose(self._battle.view(decision.team), decision))

    def _player(self, team: str) -> Player:
        if team not in self._players:
            battle = self._battle
            name = battle.extra[f"player.{team}"]
            name = name if name in PLAYERS or name in _named_by_user else "greedy"
            self._players[team] = make_player(name, player_seed(battle.seed, battle.teams.index(team)))
        return self._players[team]


def _obey(order: str, decision: Decision) -> Option | None:
    """The answer that a standing order gives: the best one, if the verb that it names is not on offer."""
    if order == ASK:
        return None
    if order == NEVER:
        return decision.options[-1]
    named = (option for option in decision.options if option.verb == order)
    return next(named, None) or best_answer(decision)
