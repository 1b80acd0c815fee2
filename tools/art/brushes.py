"""Terrain brushes: the 47 ways in which a cell can join its eight neighbours, painted from a distance field."""

from collections.abc import Callable
from itertools import product

import numpy as np
from paint import TILE, shade
from PIL import Image

# Whether the same terrain lies N, NE, E, SE, S, SW, W and NW, which is the order of Tiled's Wang ids.
Joins = tuple[int, ...]
Painter = Callable[[Joins], Image.Image]
Coat = tuple[str | Image.Image, np.ndarray]

BLOB: list[Joins] = [
    joins
    for joins in product((0, 1), repeat=8)
    if all(joins[corner] <= min(joins[corner - 1], joins[(corner + 1) % 8]) for corner in (1, 3, 5, 7))
]
LINES: list[Joins] = [joins for joins in BLOB if not any(joins[1::2])]
CORNERS: list[Joins] = [joins for joins in product((0, 1), repeat=8) if any(joins) and not any(joins[::2])]

_Y, _X = np.mgrid[:TILE, :TILE] + 0.5
_U, _V = _X * 2 * np.pi / TILE, _Y * 2 * np.pi / TILE
_WOBBLE = (np.sin(_U + _V + 1) + np.sin(2 * _U - _V) * 0.6 + np.sin(_U - 2 * _V + 2) * 0.6) / 2
_FRAY = (np.sin(5 * _U + 2 * _V) + np.sin(3 * _U - 7 * _V + 1) + np.sin(8 * _U + 5 * _V + 2)) / 3
_DARK = "#0e1022"


def depth(joins: Joins, radius: float, north: float = 0, west: float = 0, south: float = 0) -> np.ndarray:
    """How far inside the shape each pixel lies, with round corners and the named sides pulled in."""
    n, ne, e, se, s, sw, w, nw = joins
    up, down, left, right = _Y - north, TILE - south - _Y, _X - west, TILE - _X
    far = np.full((TILE, TILE), float(TILE))
    across = np.minimum(far if w else left, far if e else right)
    along = np.minimum(far if n else up, far if s else down)
    rounded = radius - np.hypot(radius - across, radius - along)
    field = np.where((across < radius) & (along < radius), rounded, np.minimum(across, along))
    for joined, dx, dy in ((ne, right, up), (se, right, down), (sw, left, down), (nw, left, up)):
        if not joined:
            outside = np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(None, 0)
            field = np.minimum(field, outside)
    return field


def past(field: np.ndarray, start: float, softness: float = 1) -> np.ndarray:
    """Opacity that rises from 0 to 1 where the field passes `start`, in a few steps so that it packs small."""
    return np.round(((field - start) / softness + 0.5).clip(0, 1) * 6) / 6


def coats(*layers: Coat) -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE))
    for paint, opacity in layers:
        coat = Image.new("RGBA", picture.size, paint) if isinstance(paint, str) else paint.copy()
        coat.putalpha(Image.fromarray((opacity * 255).astype(np.uint8)))
        picture.alpha_composite(coat)
    return picture


def water(colour: str, bank: str | Image.Image, wild: bool) -> Painter:
    """A sandy, wandering shore if wild, else a straight quay."""

    def paint(joins: Joins) -> Image.Image:
        radius, wobble = (48, _WOBBLE * 4 - 1) if wild else (8, 0)
        field = depth(joins, radius) + wobble
        lee = depth(joins, radius, north=7, west=5) + wobble
        wet = past(field, 12)
        return coats(
            (bank, past(field + _FRAY * 1.5, 4.5, 2) if wild else past(field, 0)),
            (_DARK, past(field, 10.5) * 0.14),
            ("#c4e6dc", wet),
            (shade("#4aa3ad", 0.1), past(field + _FRAY * 0.8, 14)),
            ("#43929f", past(field, 21, 5)),
            (colour, past(field, 32, 12)),
            (_DARK, wet * (1 - past(lee, 12, 4)) * 0.22),
        )

    return paint


def road(surface: Image.Image, verge: str) -> Painter:
    def paint(joins: Joins) -> Image.Image:
        field = depth(joins, 48) + _WOBBLE * 4 + _FRAY * 1.8
        return coats((verge, past(field, 7, 4) * 0.6), (surface, past(field, 14)))

    return paint


def carpet(surface: Image.Image, braid: str) -> Painter:
    def paint(joins: Joins) -> Image.Image:
        field = depth(joins, 1)
        hem = past(field, 14) - past(field, 18) + past(field, 22) - past(field, 23)
        return coats((_DARK, past(field, 8) * 0.35), (surface, past(field, 10)), (braid, hem))

    return paint


def wash(colour: str, strength: float) -> Painter:
    """A faint stain that breaks up a wide floor. It joins at corners, so its outline ignores the cells."""

    def paint(joins: Joins) -> Image.Image:
        ne, se, sw, nw = joins[1::2]
        east, south = _X / TILE, _Y / TILE
        field = (nw * (1 - east) + ne * east) * (1 - south) + (sw * (1 - east) + se * east) * south
        return coats((colour, past(field + _WOBBLE * 0.09 + _FRAY * 0.05, 0.5, 0.7) * strength))

    return paint


def wall(top: Image.Image, face: Image.Image, coping: str) -> Painter:
    def paint(joins: Joins) -> Image.Image:
        foot, crown = depth(joins, 4), depth(joins, 4, south=28)
        return coats(
            ("#1d1a20", past(foot, 0)),
            (face, past(foot, 2)),
            (_DARK, past(foot, 2) * (1 - past(foot, 9, 12)) * 0.3),
            (_DARK, past(foot, 0) * past(crown, -4, 4) * 0.35),
            ("#1d1a20", past(crown, 0)),
            (shade(coping, 0.35), past(crown, 2)),
            (coping, past(depth(joins, 4, north=2, west=2, south=28), 2)),
            (shade(coping, -0.6), past(crown, 10)),
            (top, past(crown, 12)),
            (_DARK, past(crown, 12) * (1 - past(depth(joins, 4, north=5, west=4, south=28), 12, 2)) * 0.3),
        )

    return paint


def ledge(face: Image.Image, lip: str, wild: bool) -> Painter:
    """A rim and a pale wash over any floor, so that each storey is lighter than the one below."""

    def paint(joins: Joins) -> Image.Image:
        radius, fray = (26, _FRAY * 1.6 - 1.5) if wild else (3, 0)
        foot, crown = depth(joins, radius) + fray, depth(joins, radius + 6, south=13) + fray - 6
        solid, side = past(foot, 0), past(foot, 0) * (1 - past(crown, 0))
        return coats(
            ("#fff6d2", solid * 0.15),
            (face, side),
            ("#1d1a20", solid * (1 - past(foot, 1.5))),
            (lip, past(crown, 0) - past(crown, 5)),
            (_DARK, (past(crown, 5) - past(crown, 6.5)) * 0.25),
        )

    return paint


def pit(face: Image.Image, lip: str, wild: bool) -> Painter:
    def paint(joins: Joins) -> Image.Image:
        radius, fray = (30, _FRAY * 2 + _WOBBLE) if wild else (3, 0)
        mouth, floor = depth(joins, radius) + fray, depth(joins, radius, north=20, west=3) + fray
        return coats(
            (shade(lip, -0.4), past(mouth, 2)),
            (lip, past(mouth, 3.5)),
            (face, past(mouth, 9)),
            (_DARK, past(mouth, 9) * 0.4),
            ("#08080f", past(mouth, 9) * past(floor, 6, 22)),
        )

    return paint


def cast_shadow(north: bool, west: bool, north_west: bool) -> Image.Image:
    """What falls on a cell from walls or ledges on those sides of it."""
    below, beside = 1 - past(_Y, 15, 20), 1 - past(_X, 15, 20)
    from_north = below * north * (1 if north_west else past(_X - _Y * 0.7, 2, 10))
    from_west = beside * west * (1 if north_west else past(_Y - _X, 4, 10))
    return coats((_DARK, np.maximum(np.maximum(from_north, from_west), below * beside * north_west) * 0.36))
