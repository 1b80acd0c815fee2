"""What a combat system must say for the board to play it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, TypeVar

from estoc.grid.cells import Arc, Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Choice, Gear, Line, Look, Slot, Table, Term, Topic
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import MOUNTED, Fighter, Kit, S, StandIn
from estoc.resolver.api.odds import Blow
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.schema import Data, Positive, convert, read_each, under
from estoc.resolver.api.state import Component, Inventory
from estoc.resolver.dice.distribution import fresh_distribution_of
from estoc.resolver.dice.rolling import Dice

D = TypeVar("D", bound="RulesetData")
_LOSS_PER_STOREY = 0.15


class RulesetData(Data, frozen=True, kw_only=True):
    """What every folder under `rules/` holds. A ruleset extends it with its own tables and `options`."""

    title: str
    text: str
    gauges: dict[str, Term]
    verbs: dict[str, Term]
    statuses: dict[str, Term] = {}
    topics: dict[str, Topic] = {}
    """The questions, besides the board's, for which a player may give a standing order."""
    choices: dict[str, Choice] = {}
    units: dict[str, dict[str, Any]]


class Case(Data, frozen=True, kw_only=True):
    """An odds case without its sheets. A ruleset extends it with any keys of its own."""

    attack: str = ""
    defence: str = ""
    arc: Arc = Arc.FRONT
    distance: Positive = 1
    cover: bool = False


class Ruleset(ABC, Generic[S, D]):
    """A combat system. It keeps no state of any battle, so that one instance serves them all.

    A hook that returns `Exchange | None` is written as a generator only if it has something to ask.
    """

    sheet_type: type[S]
    mechanics: ClassVar[tuple[str, ...]] = ()
    """The kinds of event that simulations count, even at zero."""
    components: ClassVar[tuple[type[Component], ...]] = ()
    """The state that it keeps about each unit. Every unit has one of each, which starts at its defaults."""
    event_kinds: ClassVar[Collection[str]] = ()
    """Every kind of event that it may tell."""
    question_topics: ClassVar[Collection[str]] = ()
    """The topics of its questions, besides the shared ones."""

    def __init__(self, data: D, board: BoardRules) -> None:
        """Subclasses take the raw tables, convert them, and build what `outfit` needs before calling this."""
        self.data, self.board = data, board
        self.verbs = {**board.verbs, **data.verbs}
        self.statuses = {**board.statuses, **data.statuses}
        self.topics = {**board.topics, **data.topics}
        with under("units"):
            self.roster = read_each(data.units, self.read_sheet)

    # Sheets

    def read_sheet(self, table: Mapping[str, Any]) -> S:
        """A checked sheet. Raises `RuleError`."""
        sheet = convert(table, self.sheet_type)
        self.outfit(sheet)
        return sheet

    def stand_in(self, sheet: S) -> StandIn[S]:
        """A fresh fighter with this sheet, outside any battle."""
        kit = self.outfit(sheet)
        gear = kit.weapon, kit.off_hand, kit.armour, kit.shield
        return StandIn(sheet, kit.gauges, *gear, Inventory(dict(kit.items)))

    @abstractmethod
    def outfit(self, sheet: S) -> Kit:
        """The gauges and gear that a unit starts with. Raises `RuleError` for a loadout that breaks a rule."""

    @abstractmethod
    def look(self, fighter: Fighter[S]) -> Look:
        """Its miniature, with what it holds now."""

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
    def case_blow(self, case: Mapping[str, Any], attacker: Fighter[S], defender: Fighter[S]) -> tuple[Blow[Any], str]:
        """The blow and the defence that an odds case names. Raises `RuleError`."""

    # Turns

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

    def walk(self, fighter: Fighter[S], cost: int) -> None:
        """Pay for movement. It touches only `fighter.turn`, since previews call it on a copy."""
        fighter.turn.walked += cost

    def after_step(self, field: Field[S], fighter: Fighter[S]) -> None:
        """It has walked one cell."""
        return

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

    def may_rewind(self, field: Field[S]) -> bool:
        """Whether `after_action` might rewind the coming action, so that the world must be kept as it is now."""
        return False

    def after_action(self, field: Field[S], fighter: Fighter[S], action: Option) -> Exchange[None] | None:
        """An action or manoeuvre has been resolved."""
        return None

    # On the board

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
        """Use up the missile, the load or the spell that has hit a barrel out of its reach."""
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

    @abstractmethod
    def shove(self, dice: Dice, shover: Fighter[S], target: Fighter[S]) -> bool:
        """The contest of a shove. It only rolls, so that `shove_chance` can run it too."""

    def play_shove(self, field: Field[S], shover: Fighter[S], target: Fighter[S], stake: float) -> Exchange[bool]:
        """That contest as it is played, for a ruleset whose players have a say in it. `stake` is a win's worth."""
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
