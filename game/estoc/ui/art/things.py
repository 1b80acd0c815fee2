"""Doors, barrels, horses and whatever lies on the ground."""

from functools import lru_cache

from pygame import Surface

from estoc.ui.art.layers import drawn, layer, moved, names, nearest, shadowed


@lru_cache(maxsize=128)
def thing(name: str, size: int, vertical: bool = False) -> Surface:
    """A square picture; an unknown name is a sack. A `vertical` door stands in a wall that runs north and south."""
    weapon = nearest("weapons", name, "")
    if name in names("things") or not weapon:
        shapes = layer(f"things/{nearest('things', name, 'sack')}")
    else:
        shapes = _dropped(weapon)
    return shadowed(drawn(moved(shapes, "rotate(90)") if vertical else shapes, size, size), 0.035)


def _dropped(weapon: str) -> str:
    """Weapons are drawn where a hand holds them, so find the shape and bring it to the centre."""
    shapes = moved(layer(f"weapons/{weapon}"), "rotate(0)" if weapon.endswith("shield") else "rotate(55)")
    bounds = drawn(shapes, 100, 100).get_bounding_rect()
    scale = min(1.4, 72 / max(bounds.size))
    return moved(shapes, f"scale({scale:.2f}) translate({50 - bounds.centerx} {50 - bounds.centery})")
