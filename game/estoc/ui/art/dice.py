"""Dice, and the burst on which a blow's damage is written."""

import re
from functools import lru_cache

from pygame import Surface, Vector2

from estoc.ui.art.layers import drawn, outlined

_SHAPES = {
    4: "M0 -46L47 38H-47Z",
    6: "M-28 -38H28Q38 -38 38 -28V28Q38 38 28 38H-28Q-38 38 -38 28V-28Q-38 -38 -28 -38Z",
    8: "M-8 -45H8L46 -9V9L8 45H-8L-46 9V-9Z",
    12: "M0 -45L46 -12L29 42H-29L-46 -12Z",
    20: "M0 -47L42 -24V24L0 47L-42 24V-24Z",
    100: "M0 -46L46 -14L42 22L0 46L-42 22L-46 -14Z",
}


@lru_cache(maxsize=64)
def die(dice: str, size: int, fill: str) -> Surface:
    """A blank die in the shape nearest to a throw such as `2d6+1`."""
    sides = int(found[1]) if (found := re.search(r"d(\d+)", dice)) else 6
    shape = _SHAPES[min(_SHAPES, key=lambda known: abs(known - sides))]
    lit = f'<path d="{shape}" fill="#ffffff" opacity="0.55" stroke="none" transform="translate(0 -3) scale(0.76)"/>'
    return drawn(outlined(f'<path d="{shape}" fill="{fill}" stroke-width="6"/>{lit}'), size, size)


@lru_cache(maxsize=32)
def burst(size: int) -> Surface:
    """A red star of many points."""
    corners = (Vector2(0, -34 if corner % 2 else -47).rotate(corner * 18) for corner in range(20))
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    shapes = (
        f'<polygon points="{points}" fill="#d8342f" stroke-width="5"/><circle r="27" fill="#f0584a" stroke="none"/>'
    )
    return drawn(outlined(shapes), size, size)
