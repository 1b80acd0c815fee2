"""Which cells to shade. It follows the figures as they are drawn, so the fog lifts step by step."""

from collections.abc import Iterable

from pygame import Rect

from estoc.grid.board import Board
from estoc.grid.cells import Cell, Direction

Watcher = tuple[Cell, Direction]


class Fog:
    """Caches a watcher that sees each cell, so that a step retests few cells."""

    def __init__(self) -> None:
        self._board: Board | None = None
        self._watchers: frozenset[Watcher] = frozenset()
        self._seen_by: dict[Cell, Watcher | None] = {}

    def hidden(self, board: Board, watchers: frozenset[Watcher], cells: Rect) -> list[Cell]:
        """Those of these cells that no watcher sees."""
        if board is not self._board:
            self._board, self._seen_by = board, {}
        if watchers != self._watchers:
            fresh = watchers - self._watchers
            self._seen_by = {
                cell: seer or _seer(board, fresh, cell)
                for cell, seer in self._seen_by.items()
                if (seer is None or seer in watchers) and cells.collidepoint(cell)
            }
            self._watchers = watchers
        shown = [(x, y) for y in range(cells.top, cells.bottom) for x in range(cells.left, cells.right)]
        for cell in shown:
            if cell not in self._seen_by:
                self._seen_by[cell] = _seer(board, watchers, cell)
        return [cell for cell in shown if self._seen_by[cell] is None]


def _seer(board: Board, watchers: Iterable[Watcher], cell: Cell) -> Watcher | None:
    for at, facing in watchers:
        if board.shows(at, facing, cell):
            return at, facing
    return None
