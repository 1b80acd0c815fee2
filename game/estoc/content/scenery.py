"""A map's picture as plain data."""

from msgspec import Struct


class Scenery(Struct, frozen=True):
    """Everything needed to draw a map, its image files included, so that a save outlives them."""
