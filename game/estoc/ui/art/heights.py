"""Storeys as height: higher ground is lighter, shows its southern face, and shades what lies below it."""

from functools import lru_cache

from pygame import Rect, Surface

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.ui.art.layers import OUTLINE, drawn

_MOST_DRAWN = 3
"""A greater drop looks the same."""


def paint_heights(surface: Surface, board: Board, cells: Rect, origin: tuple[int, int], side: int) -> None:
    """Shade these cells of a map whose top-left pixel is `origin`."""
    for y in range(cells.top, cells.bottom):
        for x in range(cells.left, cells.right):
            if board.terrain((x, y)).passable:
                rises = tuple(_rise(board, (x, y), other) for other in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)))
                if (storey := max(0, min(board.storey((x, y)), _MOST_DRAWN))) or any(rises):
                    surface.blit(_shading(storey, rises, side), (origin[0] + x * side, origin[1] + y * side))


def _rise(board: Board, cell: Cell, other: Cell) -> int:
    """How far a neighbour stands above a cell. Stairs join two heights, and a wall is drawn tall already."""
    if board.level_with(cell, other) or not board.terrain(other).passable:
        return 0
    return max(-1, min(board.storey(other) - board.storey(cell), _MOST_DRAWN))


@lru_cache(maxsize=128)
def _shading(storey: int, rises: tuple[int, ...], side: int) -> Surface:
    north, west, east, south = rises
    shapes = _box(0, 0, 100, 100, "#fff6dc", 0.07 * storey)
    if west > 0:
        shapes += "".join(_box(0, 0, width + 7 * west, 100, OUTLINE, 0.13) for width in (8, 16, 24, 32))
    if east > 0:
        shapes += "".join(_box(100 - width, 0, width, 100, OUTLINE, 0.14) for width in (5, 10, 15))
    if south > 0:
        shapes += "".join(_box(0, 100 - depth, 100, depth, OUTLINE, 0.14) for depth in (5, 10))
    if north > 0:
        shapes += _face(28 + 10 * north)
    rims = ((north, (0, 0, 100, 4)), (west, (0, 0, 4, 100)), (east, (96, 0, 4, 100)), (south, (0, 95, 100, 5)))
    shapes += "".join(_box(*box, "#fff6dc", 0.5) for rise, box in rims if rise < 0)
    return drawn(shapes, side, side, "0 0 100 100")


def _face(depth: int) -> str:
    """Courses of stone, through which the ground's own colour shows a little."""
    shadow = "".join(_box(0, depth, 100, reach, OUTLINE, 0.13) for reach in (6, 12, 19))
    half = depth / 2
    joints = f"M0 {half}h100M0 {depth}h100M25 0v{half}M75 0v{half}M1 {half}v{half}M50 {half}v{half}"
    stone = _box(0, 0, 100, depth, "#6a6064", 0.88) + _box(0, half, 100, half, OUTLINE, 0.22)
    return f'{shadow}{stone}<path d="{joints}" fill="none" stroke="{OUTLINE}" stroke-width="2.5" opacity="0.6"/>'


def _box(x: float, y: float, width: float, height: float, colour: str, opacity: float) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" opacity="{opacity}"/>'
