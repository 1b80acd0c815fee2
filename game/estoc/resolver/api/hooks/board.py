"""Hooks for the board's own rules: zones, sight, shoves, falls and blasts."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import Generic

from estoc.grid.cells import Cell
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, S
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.dice.distribution import fresh_distribution_of
from estoc.resolver.dice.rolling import Dice

_LOSS_PER_STOREY = 0.15


class ReachHooks(ABC, Generic[S]):
    """How far a unit threatens, and how it reacts to those who pass."""

    @abstractmethod
    def reach(self, fighter: Fighter[S]) -> int:
        """The reach of its aggro zone; 0 while it has none."""

    @abstractmethod
    def attack_range(self, fighter: Fighter[S]) -> int:
        """How far off its weapon can hit now, in melee or not."""

    def barrel_range(self, fighter: Fighter[S]) -> int:
        """How far off a missile or a spell of its own can set off a barrel now; 0 if it has none."""
        furthest = self.attack_range(fighter)
        return furthest if furthest > max(1, self.reach(fighter)) else 0

    def shoot_barrel(self, field: Field[S], fighter: Fighter[S], cell: Cell) -> None:
        """Spend the missile or the spell with which it has hit a barrel from a distance."""
        return

    def alert(self, fighter: Fighter[S]) -> bool:
        """Whether it turns to follow a foe who circles it."""
        return True

    def untouchable(self, fighter: Fighter[S]) -> bool:
        """Whether shoves, blasts and free attacks must leave it alone."""
        return False

    @abstractmethod
    def free_attack(self, field: Field[S], holder: Fighter[S], mover: Fighter[S]) -> Option | None:
        """The `free-attack` option, if it can make one. Its exchange returns whether the mover was struck."""


class StealthHooks(ABC, Generic[S]):
    """Seeing and hiding."""

    @abstractmethod
    def cone_ranks(self, fighter: Fighter[S]) -> int:
        """The length of its vision cone."""

    @abstractmethod
    def sneak(self, dice: Dice, fighter: Fighter[S]) -> int:
        """Its sneak roll, as a number that only `spots` and `notices` read."""

    @abstractmethod
    def spots(self, dice: Dice, watcher: Fighter[S], sneak: int) -> bool:
        """The roll for a hidden foe on the edge of its cone."""

    @abstractmethod
    def notices(self, watcher: Fighter[S], sneak: int) -> bool:
        """Whether it notices a hidden foe close by, without a roll."""


class HazardHooks(ABC, Generic[S]):
    """Shoves, falls and blasts."""

    @abstractmethod
    def shove(self, dice: Dice, shover: Fighter[S], target: Fighter[S]) -> bool:
        """The contest of a shove. It only rolls, so that `shove_chance` can run it too."""

    def play_shove(self, field: Field[S], shover: Fighter[S], target: Fighter[S], stake: float) -> Exchange[bool]:
        """Play the shove. Override it if players make choices during the contest. `stake` is a win's worth."""
        yield from ()
        return self.shove(field.dice, shover, target)

    def shove_chance(self, shover: Fighter[S], target: Fighter[S]) -> Fraction:
        """The exact chance of winning the contest."""
        return fresh_distribution_of(self.shove, shover, target).mean(bool)

    @abstractmethod
    def fall(self, field: Field[S], fighter: Fighter[S], storeys: int) -> Exchange[None] | None:
        """Hurt a fighter who has fallen."""

    def fall_loss(self, fighter: Fighter[S], storeys: int) -> float:
        """What that would cost it, for weighing a shove, where all of its health is 1."""
        return _LOSS_PER_STOREY * storeys

    @abstractmethod
    def explosion(self, field: Field[S], fighter: Fighter[S], damage: int) -> Exchange[None] | None:
        """Hurt a fighter caught in a blast of this listed damage."""
