"""What steel keeps about each unit, besides its gauges, statuses and inventory."""

from collections.abc import Container
from typing import Literal

from msgspec import field

from estoc.resolver.api.state import Component, TurnComponent
from estoc.resolver.common.state import TurnOrder


class Cooldowns(Component, tag="steel.cooldowns"):
    """When it used each technique, counted in its own turns, and the chain that it has under way."""

    turn: int = field(name="turn", default=0)
    used_on: dict[str, int] = field(name="used_on", default={})
    chain: str = field(name="chain", default="")
    next_step: int = field(name="next_step", default=0)
    chained_on: int = field(name="chained_on", default=0)


class Casting(Component, tag="steel.casting"):
    """How often it has cast each spell, and the degree that a spell needs while it is silenced."""

    casts: dict[str, int] = field(name="casts", default={})
    silence: int = field(name="silence", default=0)


class Aim(Component, tag="steel.aim"):
    """The foe that it is aiming at, and what that adds to a shot."""

    target: str = field(name="target", default="")
    bonus: int = field(name="bonus", default=0)
    aimed_at: bool = field(name="aimed_at", default=False)
    """Whether anyone has ever aimed at it. If not, its steps cannot spoil an aim and need no check."""

    def forget_unseen(self, seen: Container[str]) -> None:
        if self.target not in seen:
            self.target = ""


class Defences(Component, tag="steel.defences"):
    """The attackers that it has parried since its last turn, and its dodges in a row."""

    parried: list[str] = field(name="parried", default=[])
    dodges: int = field(name="dodges", default=0)
    dodged_in_round: int = field(name="dodged_in_round", default=0)

    def forget_unseen(self, seen: Container[str]) -> None:
        # A parry stays spent, even if the attacker is now out of sight.
        self.parried = [name if name in seen else "" for name in self.parried]


class SteelTurn(TurnComponent, tag="steel.turn"):
    """What its action has led to this turn."""

    sprinting: bool = field(name="sprinting", default=False)
    second_attack: Literal["", "strike", "shot"] = field(name="second_attack", default="")
    """The free attack that its first has earned."""
    aim_spent: bool = field(name="aim_spent", default=False)


COMPONENTS = (TurnOrder, Cooldowns, Casting, Aim, Defences, SteelTurn)
