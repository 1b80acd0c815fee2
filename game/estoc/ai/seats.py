"""Who answers each decision on a shared screen: a human, a standing order or the computer."""

from typing import Literal

from estoc.ai.pace import aims_an_attack, best_answer, matters
from estoc.ai.players import PLAYERS, Player, make_player, player_seed
from estoc.errors import UsageError, did_you_mean
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import CHOICE, DEFENCE, DEPLOY, TURN
from estoc.text import Text, say
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision

HUMAN = "human"
PACE, ASK, BEST, NEVER = "pace", "ask", "best", "never"
ALWAYS, MATTERS = "always", "matters"
PACES = {ALWAYS: say("Every time"), MATTERS: say("When it matters"), NEVER: say("Never")}
"""How often a human is asked the questions for which they have given no standing order."""

Passing = Literal["stay", "swap", "card", "cover"]


def player_key(team: str) -> str:
    """The key of `battle.extra` that names who plays a team."""
    return f"player.{team}"


def seat(battle: Battle, team: str, player: str) -> None:
    """Say who plays a team: `human`, or a player's name. It is kept in the battle's saves."""
    team = battle.setup.team_name(team)
    if player.casefold() != HUMAN:
        make_player(player)
        _named_by_user.add(player)
    battle.extra[player_key(team)] = player if ":" in player else player.casefold()


_named_by_user: set[str] = set()
"""The `module:Class` players that the user named to this process. A save alone must never make us import a module."""


def check_pace(pace: str) -> None:
    """Raise `UsageError` unless it is one of `PACES`."""
    if pace not in PACES:
        raise UsageError(f'"{pace}" is not a pace. {did_you_mean(pace, PACES)}')


class Seats:
    """Each team's player, pace and standing orders. They are kept in `battle.extra`, so that they survive a save."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._players: dict[str, Player] = {}

    def is_human(self, team: str) -> bool:
        """Teams are human unless a player is named for them."""
        return self._battle.extra.get(player_key(team), HUMAN) == HUMAN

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

    def pace(self, team: str) -> str:
        """One of `PACES`."""
        pace = self._battle.extra.get(f"pace.{team}", MATTERS)
        return pace if pace in PACES else MATTERS

    def set_pace(self, team: str, pace: str) -> None:
        """Give one of `PACES`."""
        check_pace(pace)
        self._battle.extra[f"pace.{self._battle.setup.team_name(team)}"] = pace

    def order(self, team: str, topic: str) -> str:
        """A team's standing order for one kind of question."""
        known = self._battle.setup.ruleset.topics.get(topic)
        default = known.default if known and known.default != ASK else PACE
        if any(each.name == team and topic in each.asked for each in self._battle.setup.scenario.teams):
            default = ASK
        return self._battle.extra.get(f"order.{team}.{topic}", default)

    def set_order(self, team: str, topic: str, order: str) -> None:
        """Give one of `orders_for(topic)`."""
        if order not in self.orders_for(topic):
            raise UsageError(f'"{order}" is not a standing order for {topic}.')
        self._battle.extra[f"order.{team}.{topic}"] = order

    def orders_for(self, topic: str) -> dict[str, Text]:
        """The orders that can be given for a kind of question, with their titles."""
        ruleset = self._battle.setup.ruleset
        orders = {PACE: say("Follow my pace"), ASK: say("Ask me"), BEST: say("Best odds")}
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
            return self.by_order(decision)
        return self._battle.option(self._player(decision.team).choose(self._battle.view(decision.team), decision))

    def by_order(self, decision: Decision) -> Option | None:
        """The answer that a human's standing order or pace gives, or None if they are to be asked."""
        if decision.topic in (TURN, CHOICE):
            return None
        order = self.order(decision.team, decision.topic)
        if order == NEVER and self._serves_a_task(decision):
            order = ASK
        if order == NEVER:
            return decision.options[-1]
        if order not in (PACE, ASK):
            return next((option for option in decision.options if option.verb == order), None) or best_answer(decision)
        if decision.topic == DEPLOY:
            return None
        wanted = order == ASK or self._suits_pace(decision)
        return None if wanted and not self._would_betray(decision) else best_answer(decision)

    def passing(self, holder: str) -> Passing:
        """How the present decision reaches its human while the team `holder` has the seat.

        `stay`: it is the holder's. `swap`: there are no secrets, so the other team's view is shown at once.
        `card`: it is asked over what both sides know, and the holder keeps the seat. `cover`: by a hand-over screen.
        """
        battle, decision = self._battle, self._battle.decision
        if not decision or decision.team == holder:
            return "stay"
        sides = battle.setup.sides
        secrets = self.has_secrets(decision.team) or (holder in sides and self.has_secrets(holder))
        if sides.get(holder) == sides[decision.team] or not secrets:
            return "swap"
        mover = self._mover()
        in_anothers_turn = mover and sides[mover] != sides[decision.team] and decision.topic not in (TURN, DEPLOY)
        return "card" if in_anothers_turn and holder in sides and self._sees_all_named(holder, decision) else "cover"

    def _serves_a_task(self, decision: Decision) -> bool:
        """Whether a task asks for one of a question's answers, and the player has given no order against it."""
        battle, verbs = self._battle, {option.verb for option in decision.options}
        if not battle.setup.task_numbers or f"order.{decision.team}.{decision.topic}" in battle.extra:
            return False
        return any(decision.unit in task.units and verbs & {*task.verbs} for task in battle.view(decision.team).tasks)

    def _suits_pace(self, decision: Decision) -> bool:
        pace = self.pace(decision.team)
        if pace != MATTERS:
            return pace == ALWAYS
        mover = self._mover()
        # What is chosen before the first turn, and how a player's own attack is made, are theirs to decide.
        if not mover or (mover == decision.team and aims_an_attack(decision)):
            return True
        topic = self._battle.setup.ruleset.topics.get(decision.topic)
        return not topic or matters(decision, topic.close)

    def _would_betray(self, decision: Decision) -> bool:
        """Whether asking would tell the human whose turn it is of a unit that they cannot see."""
        mover = self._mover()
        return bool(mover) and self.is_human(mover) and not self._sees_all_named(mover, decision)

    def _mover(self) -> str:
        """The team whose turn it is; "" before the first."""
        active = self._battle.active
        return self._battle.unit(active).team if active else ""

    def _sees_all_named(self, team: str, decision: Decision) -> bool:
        view = self._battle.view(team)
        try:
            for name in filter(None, (decision.unit, decision.other, *(option.unit for option in decision.options))):
                view.unit(name)
        except KeyError:
            return False
        return True

    def _player(self, team: str) -> Player:
        if team not in self._players:
            battle = self._battle
            name = battle.extra[player_key(team)]
            name = name if name in PLAYERS or name in _named_by_user else "greedy"
            self._players[team] = make_player(name, player_seed(battle.seed, battle.teams.index(team)))
        return self._players[team]


class HandChanges:
    """Counts how often control of a battle would pass from one human to another, if humans played every team."""

    def __init__(self, battle: Battle) -> None:
        self._seats, self._holder, self.count = Seats(battle), "", 0

    def note(self, decision: Decision) -> None:
        """Call it at each decision, before that is played."""
        if decision.team != self._holder and not self._seats.by_order(decision):
            self.count += bool(self._holder)
            self._holder = decision.team
