"""How much a map may ask of the machine. Each limit is tested before the memory is spent."""

from collections import Counter
from dataclasses import dataclass

from estoc.content.maps.tiled.places import Place
from estoc.errors import FileError
from estoc.files import MEGABYTE

SIDE = 256
IMAGE_SIDE = 16_384
TILE_SIDE = 4_096
FILE_BYTES = 16 * MEGABYTE
NESTING = 64
FARTHEST = 10_000_000
"""No position or size, in pixels or in cells, is further from zero."""


class OverLimit(FileError):
    """A fault after which nothing more of the map is read."""


@dataclass(frozen=True, eq=False)
class Limit:
    """A total for one map, with all the files that it uses."""

    most: int
    what: str
    fix: str


_SHRINK = f"Keep it within {SIDE}×{SIDE} cells"

BYTES = Limit(48 * MEGABYTE, "bytes of files", "Use fewer or smaller images.")
FILES = Limit(5_000, "files", "Gather single images into a sheet.")
TAGS = Limit(600_000, "XML tags", f"{_SHRINK}, and set the tile layer format to CSV.")
ELEMENTS = Limit(150_000, "elements", "Remove unused tilesets and objects.")
JSON_VALUES = Limit(2_500_000, "JSON values", f"{_SHRINK}, and merge some layers.")
LAYERS = Limit(256, "layers", "Merge some layers.")
LAYER_CELLS = Limit(32 * SIDE * SIDE, "cells in all its tile layers", "Merge some layers.")
UNPACKED_CELLS = Limit(40 * SIDE * SIDE, "cells of unpacked layer data", f"{_SHRINK}, and merge some layers.")
TILESETS = Limit(256, "tilesets", "Remove unused tilesets.")
TILES = Limit(100_000, "tiles in the tilesets that it draws from", "Check the tile size, or use smaller tilesets.")
SPRITES = Limit(20_000, "different tiles", "Draw large pictures with an image layer.")
PIXELS = Limit(40_000_000, "pixels of images", "Use fewer or smaller images.")
OBJECTS = Limit(10_000, "objects", "Paint decor in tile layers.")
POINTS = Limit(20_000, "points of polygons and polylines", "Simplify the shapes.")
PROPERTIES = Limit(1_000_000, "properties, inherited ones included", "Remove unused properties.")
STAMPS = Limit(20_000, "tile objects and repeats of image layers", "Paint repeating pictures in tile layers.")
UNITS = Limit(200, "units", "Remove some.")
ZONES = Limit(100, "zones", "Join some.")
ZONE_CELLS = Limit(2 * SIDE * SIDE, "cells in all its zones", "Make them smaller.")


class Budget:
    """What one map has used of each limit."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int, place: Place) -> None:
        """Count `amount` against a limit, and stop the reading once it is passed."""
        self._spent[limit] += amount
        if self._spent[limit] > limit.most:
            raise OverLimit(place.message(f"the map passes the limit of {limit.most:,} {limit.what}. {limit.fix}"))
