"""The hooks of `Ruleset`, grouped by job.

A hook that returns `Exchange | None` is written as a generator only if it has something to ask.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic

from estoc.grid.cells import Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Gear, Line, Look, Slot, Table, Term
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import HEALTH, MOUNTED, Fighter, Kit, S
from estoc.resolver.api.odds import Blow
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.dice.distribution import fresh_distribution_of
from estoc.resolver.dice.rolling import Dice

_LOSS_PER_STOREY = 0.15


class SheetHooks(ABC, Generic[S]):
    """How units start, and how the rules and units are shown."""

    @abstractmethod
    def outfit(self, sheet: S) -> Kit:
        """The gauges and gear that a unit starts with. Raises `RuleError` for a loadout that breaks a rule."""

    @abstractmethod
    def look(self, fighter: Fighter[S]) -> Look:
        """Its figure, with what it holds now."""

    @abstractmethod
    def card(self, fighter: Fighter[S]) -> Sequence[Line]:
        """Its gear and numbers as they stand. Foes who see it read this too."""

    def rulebook(self) -> Sequence[Table]:
        """The rules in brief, for the window. Verbs, statuses and units are listed without being named here."""
        return ()

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        """For each key of a sheet that the army builder may change, what it may hold."""
        return {}

    @abstractmethod
    def case_blow(
        self, case: Mapping[str, Any], attacker: Fighter[S], defender: Fighter[S], /
    ) -> tuple[Blow[Any], str]:
        """The blow and the defence that an odds case names. Raises `RuleError`."""


class RoundHooks(ABC, Generic[S]):
    """The order of play, and what happens by itself as it goes on."""

    def enter(self, field: Field[S], fighter: Fighter[S]) -> Exchange[None] | None:
        """A unit joins the battle: the time to roll for its place in the order."""
        return None

    @abstractmethod
    def initiative(self, fighter: Fighter[S]) -> tuple[int, ...]:
        """Its place as each round begins, highest first."""

    def begin_round(self, field: Field[S]) -> Exchange[None] | None:
        """A round begins, before its order is set."""
        return None

    def begin_turn(self, field: Field[S], fighter: Fighter[S]) -> Exchange[None] | None:
        """Its turn begins, with a fresh `fighter.turn`."""
        return None

    def end_turn(self, field: Field[S], fighter: Fighter[S]) -> Exchange[None] | None:
        """Its turn ends, and it still stands."""
        return None

    def after_step(self, field: Field[S], fighter: Fighter[S]) -> None:
        """It has walked one cell."""
        return

    def may_rewind(self, field: Field[S]) -> bool:
        """Whether `after_action` might rewind the coming action, so that the world must be kept as it is now."""
        return False

    def after_action(self, field: Field[S], fighter: Fighter[S], action: Option) -> Exchange[None] | None:
        """An action or manoeuvre has been resolved."""
        return None


class TurnHooks(ABC, Generic[S]):
    """What a unit may do on its turn, and what that costs."""

    board: BoardRules

    @abstractmethod
    def pace(self, fighter: Fighter[S]) -> int:
        """How far it can go in a turn and still attack, on horseback or not."""

    def ride(self, fighter: Fighter[S]) -> int:
        """The cells that its horse, if it has one, adds to a move."""
        return self.board.horse_movement if MOUNTED in fighter.statuses else 0

    def movement_left(self, fighter: Fighter[S]) -> int:
        """How far it may still go this turn."""
        return self.pace(fighter) - fighter.turn.walked

    def actions_left(self, fighter: Fighter[S]) -> int:
        """How many more times it could attack this turn, for weighing a move that would use some of them up."""
        return 1

    def attack_rate(self, fighter: Fighter[S], verb: str) -> float:
        """Advice for the computer: an attack's worth is multiplied by this, for a free follow-up or a reload."""
        return 1

    def walk(self, fighter: Fighter[S], cost: int) -> None:
        """Pay for movement. It touches only `fighter.turn`, since previews call it on a copy."""
        fighter.turn.walked += cost

    @abstractmethod
    def actions(self, field: Field[S], fighter: Fighter[S]) -> list[Option]:
        """What it may do now besides moving and manoeuvres, attacks first. Always taking the first must end.

        They may not depend on which way it now faces, since it can turn for free.
        """

    def action_slots(self, field: Field[S], fighter: Fighter[S]) -> Sequence[Slot]:
        """Every verb that `actions` could ever offer this fighter, in a fixed order."""
        return ()

    def may(self, fighter: Fighter[S], manoeuvre: str) -> bool:
        """Whether it can afford one of the board's: hide, shove, detonate, pick-up, mount, dismount, open, shut."""
        if manoeuvre in ("open", "shut"):
            return self.movement_left(fighter) >= max(1, self.board.door_movement)
        return not fighter.turn.actions

    def spend(self, field: Field[S], fighter: Fighter[S], manoeuvre: str) -> None:
        """Pay for one of the board's manoeuvres."""
        if manoeuvre in ("open", "shut"):
            self.walk(fighter, max(1, self.board.door_movement))
        else:
            fighter.turn.actions += 1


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
