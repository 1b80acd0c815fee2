"""Sets of cells, washed or hatched within a rounded border."""

from collections.abc import Collection
from functools import lru_cache

from pygame import Surface

from estoc.grid.cells import Cell
from estoc.ui.art.colours import Rgb
from estoc.ui.art.layers import drawn


def paint_region(
    surface: Surface,
    cells: Collection[Cell],
    colour: Rgb,
    alpha: int,
    origin: tuple[int, int],
    side: int,
    *,
    dashed: bool = False,
    hatching: int = 0,
) -> None:
    """Paint on a map whose top-left pixel is `origin`. Hatching of 1 rises to the right, and of -1 falls."""
    clip = surface.get_clip()
    for x, y in cells:
        if clip.colliderect(box := (origin[0] + x * side, origin[1] + y * side, side, side)):
            joined = (x, y - 1) in cells, (x + 1, y) in cells, (x, y + 1) in cells, (x - 1, y) in cells
            if alpha or not all(joined):
                surface.blit(_cell(side, colour, alpha, joined, dashed, hatching), box)


@lru_cache(maxsize=256)
def _cell(side: int, colour: Rgb, alpha: int, joined: tuple[bool, ...], dashed: bool, hatching: int) -> Surface:
    """`joined` says whether the region goes on to the north, east, south and west."""
    north, east, south, west = (40 if goes_on else -3 for goes_on in joined)
    box = f'x="{-west}" y="{-north}" width="{100 + west + east}" height="{100 + north + south}" rx="16"'
    paint, dashes = "#" + bytes(colour).hex(), 'stroke-dasharray="13 12"' * dashed
    shapes = f'<rect {box} fill="{paint}" fill-opacity="{alpha / 255}"/>'
    if hatching:
        stripes = "".join(f"M{x + 75 * hatching} -25l{-150 * hatching} 150" for x in range(-50, 151, 25))
        shapes += f'<path d="{stripes}" fill="none" stroke="{paint}" stroke-width="3" opacity="0.5"/>'
    for stroke, width, opacity in (("#0e1016", 7, 0.3), (paint, 4, 1)):
        shapes += f'<rect {box} fill="none" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}" {dashes}/>'
    return drawn(shapes, side, side, "0 0 100 100")
