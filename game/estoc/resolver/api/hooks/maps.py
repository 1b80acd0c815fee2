"""Hooks for what a map holds and does: items on the ground, and its triggers' commands."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Generic

from estoc.resolver.api.cards import Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import HEALTH, Fighter, S


class ItemHooks(Generic[S]):
    """Items on the ground."""

    def items(self) -> Sequence[str]:
        """The items that a map may leave on the ground. Every ruleset should know `potion`."""
        return ()

    def item(self, item: str) -> Term:
        """An item on the ground, listed or dropped. Its icon names its picture: `potion`, `sack` or a weapon."""
        return Term(item, icon="sack")

    def item_worth(self, fighter: Fighter[S], item: str) -> float | None:
        """What picking an item up is worth to this fighter; None if it cannot take it."""
        return None

    def take(self, field: Field[S], fighter: Fighter[S], item: str) -> None:
        """Give a fighter the item that it has picked up."""
        return

    def give(self, field: Field[S], fighter: Fighter[S], item: str) -> None:
        """Hand it one of `items` at no cost. What it cannot take lands on its cell."""
        if self.item_worth(fighter, item) is None:
            field.drop(item, fighter.cell)
        else:
            self.take(field, fighter, item)


class ScriptHooks(ABC, Generic[S]):
    """What a map does to a unit outside any blow: how it starts, a trigger's commands, harmful ground."""

    def harm(self, field: Field[S], fighter: Fighter[S], amount: int) -> None:
        """Take health with no defence and no armour, and apply whatever the rules attach to that loss."""
        field.hurt(fighter, amount)

    def restore(self, field: Field[S], fighter: Fighter[S], amount: int) -> None:
        """Give health back, and lift whatever the rules attach to its loss."""
        field.heal(fighter, amount)

    def start_hurt(self, field: Field[S], fighter: Fighter[S], health_left: int) -> None:
        """Start a unit that is on the board with this much health: at least 1, and at most all of it."""
        field.set_gauge(fighter, HEALTH, max(1, min(health_left, fighter.gauges[HEALTH].full)))

    @abstractmethod
    def starting_statuses(self) -> Collection[str]:
        """The statuses that a map may start a unit with."""

    def start_with(self, field: Field[S], fighter: Fighter[S], status: str, level: int = 0) -> None:
        """Give one of `starting_statuses` to a unit on the board, at this level or else at its usual one."""
        field.set_status(fighter, status, level or 1, quietly=True)
