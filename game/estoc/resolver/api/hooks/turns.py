"""Hooks for rounds and turns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import MOUNTED, Fighter, S
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.outlook import Outlook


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

    def outlook(self, fighter: Fighter[S]) -> Outlook:
        """Advice for the computer, which looks a few turns ahead."""
        return Outlook()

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
