"""Doors, barrels, horses and whatever lies on the ground."""

from functools import lru_cache

from pygame import Surface

from estoc.grid.board import Board
from estoc.grid.cells import Cell
from estoc.ui.art.layers import drawing, drawn, layer, moved, names, nearest, outlined, shadowed
from estoc.ui.art.liveries import Livery
from estoc.ui.art.puppet import horse

_AMMUNITION = {"sling": "stone", "wand": "dart", "crystal-staff": "dart", "staff": "dart"}
_NO_TEAM = Livery((176, 132, 84), 2)


@lru_cache(maxsize=128)
def thing(name: str, size: int, vertical: bool = False) -> Surface:
    """A square picture; an unknown name is a sack. A `vertical` door stands in a wall that runs north and south."""
    weapon = nearest("weapons", name, "")
    if name.startswith("door-"):
        shapes = moved(
            layer("things/door-open" if name == "door-open" else "things/door-shut"), f"rotate({90 * vertical})"
        )
        lock = outlined(layer("parts/padlock")) if name == "door-locked" else ""
        return shadowed(drawn(shapes + lock, size, size), 0.035)
    if name == "horse":
        return shadowed(drawn(outlined(moved(horse("saddle"), "translate(-3 36) scale(0.86)")), size, size), 0.03)
    if weapon and name not in names("things"):
        return shadowed(drawn(_dropped(weapon), size, size), 0.035)
    return drawn(outlined(layer(f"things/{nearest('things', name, 'sack')}")), size, size)


def door_is_vertical(board: Board, cell: Cell) -> bool:
    """Whether a door on this cell has a wall to its north and to its south."""
    x, y = cell
    return not (board.terrain((x, y - 1)).passable or board.terrain((x, y + 1)).passable)


@lru_cache(maxsize=16)
def missile(weapon: str, size: int) -> Surface:
    """What a weapon sends through the air, pointing right: itself if it is thrown, and otherwise its ammunition."""
    name = nearest("weapons", weapon, "bow")
    if drawing(f"weapons/{name}").data["grip"] in ("throw", "stab", "swing") and name not in _AMMUNITION:
        return drawn(_dropped(name, 90), size, size)
    return drawn(outlined(drawing("parts/missiles").part(_AMMUNITION.get(name, "arrow"))), size, size)


def _dropped(weapon: str, angle: int = 55) -> str:
    """Weapons are drawn about their grip, so find the shape and bring it to the centre."""
    picture = drawing(f"weapons/{weapon}")
    angle = 0 if picture.data["grip"] in ("shield", "held") else angle
    shapes = moved(_NO_TEAM.paint(outlined(picture.part("gear"))), f"rotate({angle})")
    bounds = drawn(shapes, 200, 200, "-100 -100 200 200").get_bounding_rect()
    scale = min(1.1, 80 / max(bounds.size))
    return moved(shapes, f"scale({scale:.2f}) translate({100 - bounds.centerx} {100 - bounds.centery})")
