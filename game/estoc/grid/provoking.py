"""How a step turns the foes around it and provokes them. Paths are planned and walked by this one reckoning."""

from enum import Enum
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from estoc.grid.board import Board
from estoc.grid.cells import Cell, Direction, distance, is_behind

POLEARM_REACH = 2
PROVOKED = 2
"""The count of steps in a zone that offers the free attack. It is offered once a turn."""


class Timing(Enum):
    """When a step offers a free attack."""

    BEFORE = "before"
    AFTER = "after"
    PERHAPS = "perhaps"
    """After the step, if the polearm wins its roll."""


class Holder(Struct, frozen=True, cache_hash=True, gc=False):
    """A foe as one mover meets it in one turn."""

    name: str
    cell: Cell
    facing: Direction
    reach: int
    follows: int
    """Within how many cells it turns to keep the mover out of its rear; 0 if it does not."""
    steps: int
    fog: bool = False


def follow(cell: Cell, facing: Direction, mover: Cell) -> Direction:
    """The least turn that brings the mover out of the rear, clockwise on a tie."""
    if not is_behind(cell, facing, mover):
        return facing
    turns = (facing.turned(eighths) for eighths in (1, -1, 2, -2))
    return next(turned for turned in turns if not is_behind(cell, turned, mover))


def is_aware(board: Board, cell: Cell, mover: Cell, *, fog: bool) -> bool:
    """Under fog nobody turns for a mover behind a wall, which would give that mover away."""
    return not fog or board.sees(cell, mover)


def in_zone(board: Board, holder: Holder, cell: Cell) -> bool:
    """Whether a cell is in the holder's aggro zone."""
    return cell in board.aggro_zone(holder.cell, holder.facing, holder.reach)


def count_step(board: Board, holder: Holder, was_in: bool, end: Cell) -> tuple[int, Timing | None]:
    """The holder's count after a step, and the attack that the step offers. The holder has already turned."""
    is_in = in_zone(board, holder, end)
    if holder.steps >= PROVOKED or not (was_in or is_in):
        return holder.steps, None
    meets_polearm = not was_in and holder.reach >= POLEARM_REACH
    count = holder.steps + (2 if meets_polearm and distance(holder.cell, end) == 1 else 1)
    if count >= PROVOKED:
        return PROVOKED, Timing.AFTER if is_in else Timing.BEFORE
    return count, Timing.PERHAPS if meets_polearm else None


@lru_cache(maxsize=1 << 14)
def cross(board: Board, holder: Holder, start: Cell, end: Cell) -> tuple[Holder, Timing | None]:
    """The holder as a step will leave it, and the attack that the step will offer."""
    was_in = in_zone(board, holder, start)
    if distance(holder.cell, end) <= holder.follows and is_aware(board, holder.cell, end, fog=holder.fog):
        facing = follow(holder.cell, holder.facing, end)
        holder = holder if facing == holder.facing else replace(holder, facing=facing)
    count, timing = count_step(board, holder, was_in, end)
    return holder if count == holder.steps else replace(holder, steps=count), timing
