"""Tile layers that triggers show and hide, and the ground that results."""

from collections.abc import Container, Sequence
from typing import TypeVar

from msgspec import Struct, field

T = TypeVar("T")
Rows = tuple[tuple[T, ...], ...]

UNMARKED = "floor"
UNPAINTED = "wall"


class GroundLayer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one layer, or a run of layers that always count, says of the ground. A cell is `y * width + x`."""

    switch: str = field(name="switch", default="")
    """The name by which triggers show and hide it. Without one it always counts."""
    reserve: bool = field(name="reserve", default=False)
    painted: tuple[int, ...] = field(name="painted", default=())
    terrain: dict[int, str] = field(name="terrain", default={})
    storeys: dict[int, int] = field(name="storeys", default={})


def stack_layers(
    layers: Sequence[GroundLayer], hidden: Container[str], width: int, height: int
) -> tuple[Rows[str], Rows[int]]:
    """The terrain and storeys that the layers give, from the bottom up. Level ground has no rows of storeys."""
    counting = [layer for layer in layers if not layer.switch or layer.switch not in hidden]
    terrain = {cell: UNMARKED for layer in counting for cell in layer.painted}
    storeys: dict[int, int] = {}
    for layer in counting:
        terrain |= layer.terrain
        storeys |= layer.storeys
    heights = _rows(storeys, 0, width, height) if any(storeys.values()) else ()
    return _rows(terrain, UNPAINTED, width, height), heights


def _rows(cells: dict[int, T], default: T, width: int, height: int) -> Rows[T]:
    return tuple(tuple(cells.get(y * width + x, default) for x in range(width)) for y in range(height))
