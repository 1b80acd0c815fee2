"""What a cell is made of."""

from typing import Annotated

from msgspec import Meta, Struct


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    """One kind of ground, as `rules/terrain.toml` describes it."""

    title: str = ""
    text: str = ""
    cost: Annotated[int, Meta(ge=1, le=20)] = 1
    passable: bool = True
    blocks_sight: bool = False
    cover: bool = False
    deadly: bool = False
    stairs: bool = False
    damage: str | int = 0
    """Dice, thrown for a unit that enters it or ends its turn in it."""

    @property
    def walkable(self) -> bool:
        """Whether a unit can stand there and live."""
        return self.passable and not self.deadly


WALL = Terrain(passable=False, blocks_sight=True)
"""What lies beyond the edge of the board, and what a shut door amounts to."""
