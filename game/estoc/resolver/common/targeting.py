"""Which units a fighter can reach, and what stands in the way."""

from collections.abc import Iterable

from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Fighter, S


def in_reach(field: Field[S], fighter: Fighter[S], others: Iterable[Fighter[S]], reach: int = 1) -> list[Fighter[S]]:
    """Those of the others that a weapon of this reach touches."""
    cell, board = fighter.cell, field.board
    return [other for other in others if board.reaches(cell, other.cell, reach)]


def in_range(field: Field[S], fighter: Fighter[S], others: Iterable[Fighter[S]], furthest: int) -> list[Fighter[S]]:
    """Those of the others that are in sight and no further off than this."""
    cell, board = fighter.cell, field.board
    return [other for other in others if board.in_range(cell, other.cell, furthest)]
