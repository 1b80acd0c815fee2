"""How much a map may ask of the machine. Each limit is tested before the memory is spent."""

from collections import Counter
from dataclasses import dataclass

from estoc.content.maps.tiled.places import Place
from estoc.errors import FileError
from estoc.files import MEGABYTE
from estoc.text import phrase, tr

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


_LESS_ART = phrase("Use fewer or smaller images.")
_MERGE = phrase("Merge some layers.")
_FEWER = phrase("Remove some.")
_SHRINK = phrase("Make the map smaller, and merge some layers.")

BYTES = Limit(48 * MEGABYTE, phrase("bytes of files"), _LESS_ART)
FILES = Limit(5_000, phrase("files"), phrase("Gather single images into a sheet."))
TAGS = Limit(600_000, phrase("XML tags"), phrase("Make the map smaller, and set the tile layer format to CSV."))
ELEMENTS = Limit(150_000, phrase("elements"), phrase("Remove unused tilesets and objects."))
JSON_VALUES = Limit(2_500_000, phrase("JSON values"), _SHRINK)
LAYERS = Limit(256, phrase("layers"), _MERGE)
LAYER_CELLS = Limit(32 * SIDE * SIDE, phrase("cells in all its tile layers"), _MERGE)
UNPACKED_CELLS = Limit(40 * SIDE * SIDE, phrase("cells of unpacked layer data"), _SHRINK)
TILESETS = Limit(256, phrase("tilesets"), phrase("Remove unused tilesets."))
TILES = Limit(
    100_000, phrase("tiles in the tilesets that it draws from"), phrase("Check the tile size, or use smaller tilesets.")
)
SPRITES = Limit(20_000, phrase("different tiles"), phrase("Draw large pictures with an image layer."))
PIXELS = Limit(40_000_000, phrase("pixels of images"), _LESS_ART)
OBJECTS = Limit(10_000, phrase("objects"), phrase("Paint decor in tile layers."))
POINTS = Limit(20_000, phrase("points of polygons and polylines"), phrase("Simplify the shapes."))
PROPERTIES = Limit(1_000_000, phrase("properties, inherited ones included"), phrase("Remove unused properties."))
STAMPS = Limit(
    20_000, phrase("tile objects and repeats of image layers"), phrase("Paint repeating pictures in tile layers.")
)
UNITS = Limit(200, phrase("units"), _FEWER)
ZONES = Limit(100, phrase("zones"), phrase("Join some."))
TRIGGERS = Limit(2_000, phrase("triggers"), _FEWER)
SHAPE_CELLS = Limit(32 * SIDE * SIDE, phrase("cells under its triggers and shapes"), phrase("Make them smaller."))
ZONE_CELLS = Limit(2 * SIDE * SIDE, phrase("cells in all its zones"), phrase("Make them smaller."))


class Budget:
    """What one map has used of each limit."""

    def __init__(self) -> None:
        self._spent: Counter[Limit] = Counter()

    def spend(self, limit: Limit, amount: int, place: Place) -> None:
        """Count `amount` against a limit, and stop the reading once it is passed."""
        self._spent[limit] += amount
        if self._spent[limit] > limit.most:
            raise OverLimit(
                place.message(
                    tr(
                        "the map passes the limit of {most} {what}. {fix}",
                        most=f"{limit.most:,}",
                        what=tr(limit.what),
                        fix=tr(limit.fix),
                    )
                )
            )
