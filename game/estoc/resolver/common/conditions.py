"""Conditions that a designer adds as data, under `[conditions]`. A condition's level counts the turns left."""

from collections.abc import Container, Iterator, Mapping
from typing import Any, Final, Generic, Literal, TypeVar

from estoc.resolver.api.cards import Term, Terms, counted, total
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.api.schema import Fault, Modifier, Small, check_names, refuse
from estoc.resolver.dice.throws import Throw
from estoc.text import Text, phrase, say, tr

LASTING_HARM: Final = "lasting-harm"
"""The kind of event for a condition's damage. A ruleset lists it in its `event_kinds`."""


class TimedCondition(Term, frozen=True, kw_only=True):
    """A status that lasts `turns` of its bearer's turns (0: until something ends it), and may `then` leave another."""

    turns: Small = 0
    hurts: Throw | None = None
    """Damage as each of its bearer's turns begins, past any armour."""
    then: str = ""
    worth: Small = 0
    """What it amounts to for the computer, in points of health."""

    def warnings(self) -> Iterator[Fault]:
        if self.then and not self.turns:
            yield Fault(("then",), tr('does nothing, since a condition without "turns" never wears off.'))


class DataCondition(TimedCondition, frozen=True, kw_only=True):
    """A condition that adds to its bearer's tests to attack and to defend, to its damage, and to its cells a turn."""

    attack: Modifier = 0
    defence: Modifier = 0
    damage: Modifier = 0
    movement: Modifier = 0


T = TypeVar("T", bound=TimedCondition)
Number = Literal["attack", "defence", "damage", "movement", "evasion", "mobility", "halves"]


class Conditions(Generic[T]):
    """A ruleset's table of conditions, and their course on a fighter."""

    def __init__(self, table: Mapping[str, T], taken: Container[str]) -> None:
        """`taken` holds the names of the ruleset's other statuses. Raises `RuleError`."""
        self.table = table
        for key, condition in table.items():
            check_names(table, [condition.then], "conditions", key, "then")
            if key in taken:
                raise refuse(tr("a status has this name too. Rename the condition."), "conditions", key)

    def held(self, fighter: Fighter[Any]) -> list[tuple[str, T]]:
        """Those that it has."""
        return [(key, self.table[key]) for key in fighter.statuses if key in self.table]

    def terms(self, fighter: Fighter[Any], number: Number) -> Terms:
        """What its conditions add to one of its numbers."""
        if not fighter.statuses or self.table.keys().isdisjoint(fighter.statuses):
            return []
        return counted(*((condition.title, getattr(condition, number)) for _, condition in self.held(fighter)))

    def total(self, fighter: Fighter[Any], number: Number) -> int:
        """The sum of `terms`."""
        return 0 if self.table.keys().isdisjoint(fighter.statuses) else total(self.terms(fighter, number))

    def burden(self, target: Fighter[Any], key: str) -> int:
        """What giving a condition is worth, in points of health. Nothing, if the target has it or it is not listed."""
        return self.table[key].worth if key in self.table and key not in target.statuses else 0

    def usual_level(self, status: str) -> int:
        """The level that a status begins at: a condition's turns, and otherwise 1."""
        return (self.table[status].turns if status in self.table else 0) or 1

    def give(self, field: Field[Any], fighter: Fighter[Any], key: str) -> None:
        """Give a condition, good or bad, for its full length."""
        field.set_status(fighter, key, self.usual_level(key))

    def harms(self, fighter: Fighter[Any]) -> Iterator[tuple[Throw, Text]]:
        """The dice of each condition that hurts it, with a line for the log, for as long as it stands."""
        for _, condition in self.held(fighter):
            if condition.hurts and fighter.standing:
                yield condition.hurts, say("{unit} suffers: {condition}", condition=say(condition.title))

    def begin_turn(self, field: Field[Any], fighter: Fighter[Any]) -> None:
        """Deal the damage of its conditions, straight to health."""
        for dice, text in self.harms(fighter):
            damage = field.dice.throw(dice, phrase("damage"))
            field.tell(LASTING_HARM, text, fighter)
            field.hurt(fighter, damage)

    def end_turn(self, field: Field[Any], fighter: Fighter[Any]) -> None:
        """Take a turn off each. Those that follow are given last, so that they have their full length."""
        following = []
        for key, condition in self.held(fighter):
            if condition.turns:
                field.set_status(fighter, key, fighter.statuses[key] - 1)
                if condition.then and key not in fighter.statuses:
                    following.append(condition.then)
        for key in following:
            self.give(field, fighter, key)
