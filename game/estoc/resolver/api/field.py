"""All that a ruleset may ask of the battle, or do to it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.resolver.api.cards import EventSort, Highlight, Motion
from estoc.resolver.api.fighters import HEALTH, Fighter, S
from estoc.resolver.api.options import Exchange
from estoc.resolver.dice.rolling import Dice
from estoc.text import Text


class Field(Protocol[S]):
    """Facts of geometry, and effects that apply at once and tell of themselves in the log.

    Options and their odds may rest only on what the chooser knows: `foes`, `allies`, `knows`, `free_cells`.
    `fighters` is the whole truth, for resolving what has been chosen.
    """

    @property
    def dice(self) -> Dice: ...
    @property
    def board(self) -> Board:
        """The ground, with shut doors as walls."""

    @property
    def round(self) -> int: ...
    @property
    def active(self) -> Fighter[S] | None:
        """Whose turn it is."""

    @property
    def imagined(self) -> bool:
        """Whether this is a look-ahead, in which a covered die must be rolled again before it is shown."""

    def fighters(self) -> Sequence[Fighter[S]]:
        """Everyone standing on the board."""

    def fighter(self, name: str) -> Fighter[S] | None:
        """A unit by name, standing or not."""

    def foes(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """The standing foes that the fighter's side sees."""

    def allies(self, fighter: Fighter[S]) -> Sequence[Fighter[S]]:
        """The others standing on its side."""

    def knows(self, fighter: Fighter[S], other: Fighter[S]) -> bool:
        """Whether the fighter's side sees the other."""

    def has_cover(self, shooter: Fighter[S], target: Fighter[S]) -> bool:
        """Whether a missile would meet cover."""

    def is_back_stab(self, attacker: Fighter[S], target: Fighter[S]) -> bool:
        """Whether a melee attack now would be a back-stab."""

    def free_cells(self, fighter: Fighter[S], movement: int) -> dict[Cell, int]:
        """The cells that seem free within this much movement, with the cost of each."""

    def tell(
        self,
        kind: str,
        text: Text,
        unit: Fighter[S] | None = None,
        other: Fighter[S] | None = None,
        *,
        motion: Motion = "",
        sort: EventSort = "",
        highlight: Highlight = "",
        incoming: int | None = None,
        cells: Sequence[Cell] = (),
        secret: bool = False,
    ) -> None:
        """Log an event with every die rolled since the last. Simulations count events by `kind`.

        The text names units only as `{unit}` and `{other}`, so that one unseen can become "someone".
        A secret is told only to those who see both. `incoming` is the damage that the blow still carries after this.
        """

    def attack(self, attacker: Fighter[S], target: Fighter[S] | Cell, *, melee: bool) -> None:
        """Begin an attack: the attacker turns, uses up its back-stab if in melee, and is revealed at the end."""

    def reveal(self, fighter: Fighter[S]) -> None:
        """Bring a fighter out of hiding now."""

    def hide(self, fighter: Fighter[S]) -> None:
        """Put a fighter into hiding, wherever it is, with a fresh sneak roll."""

    def hurt(self, fighter: Fighter[S], amount: int, by: Fighter[S] | None = None, gauge: str = HEALTH) -> None:
        """Deal damage. At no health the fighter is down; what another empty gauge means is for the ruleset."""

    def heal(self, fighter: Fighter[S], amount: int, gauge: str = HEALTH) -> None:
        """Give points back, up to the full gauge."""

    def set_gauge(self, fighter: Fighter[S], gauge: str, left: int, full: int | None = None) -> None:
        """Spend or regain points without a line of its own in the window's log. With `full`, the gauge may be new."""

    def set_status(self, fighter: Fighter[S], status: str, level: int = 1, *, quietly: bool = False) -> None:
        """Give a status at some level; 0 lifts it. A new one has a line in the window's log, unless given quietly."""

    def equip(self, fighter: Fighter[S], **gear: str) -> None:
        """Change its `weapon`, `off_hand`, `armour` or `shield`."""

    def drop(self, item: str, cell: Cell) -> None:
        """Leave an item on the passable cell nearest to this one."""

    def down(self, fighter: Fighter[S]) -> None:
        """Fell a fighter whatever its health."""

    def dismiss(self, fighter: Fighter[S], *, beaten: bool = False) -> None:
        """Take a fighter off the board for good. One who is `beaten` leaves its loot, and is `down` to triggers."""

    def turn_to(self, fighter: Fighter[S], cell: Cell) -> None:
        """Turn a fighter toward a cell."""

    def place(self, fighter: Fighter[S], cell: Cell) -> bool:
        """Move a fighter without provoking. It fails, and the fighter stays, if the cell proves not to be free."""

    def push(self, fighter: Fighter[S], away_from: Cell) -> Exchange[None]:
        """Drive a fighter one cell straight back, over a drop or into a pit if there is one."""

    def blast(self, cells: Collection[Cell]) -> Exchange[None]:
        """Set off the barrels on these cells."""

    def conjure(self, unit: str, maker: Fighter[S], cell: Cell) -> Exchange[Fighter[S] | None]:
        """Bring a unit of the roster onto the maker's team, if the cell proves free. A rout ignores it."""

    def grant_turn(self, fighter: Fighter[S]) -> None:
        """Give a fighter the next turn, besides its own."""

    def end_turn(self) -> None:
        """End the present turn as soon as this exchange is over."""

    def rewind(self) -> None:
        """Put the world back to before the action just resolved. Fighters must then be fetched again by name."""
