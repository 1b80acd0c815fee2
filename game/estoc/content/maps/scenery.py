"""A map's picture as plain data. Lengths are in the map's own pixels, from the top-left of cell (0, 0)."""

from msgspec import Struct

Point = tuple[float, float]
Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class Image(Struct, frozen=True, omit_defaults=True):
    """An image file as it was on disk. Pixels of the colour `transparent` are not drawn."""

    content: bytes
    size: tuple[int, int]
    transparent: Colour | None = None


class Frame(Struct, frozen=True, array_like=True):
    """A rectangle (x, y, width, height) of one of the scenery's images."""

    image: int
    rect: tuple[int, int, int, int]
    milliseconds: int = 0


class Sprite(Struct, frozen=True, omit_defaults=True):
    """A tile as it is drawn. It is transposed first, then mirrored, then stretched to `size`."""

    frames: tuple[Frame, ...]
    size: Point
    corner: Point = (0, 0)
    """In a tile layer, where its top-left lies from that of its cell."""
    transposed: bool = False
    mirror_x: bool = False
    mirror_y: bool = False


class Stamp(Struct, frozen=True, omit_defaults=True):
    """A sprite placed freely, and turned clockwise about its centre."""

    sprite: int
    centre: Point
    degrees: float = 0
    opacity: float = 1


class Layer(Struct, frozen=True, omit_defaults=True):
    """Tiles or stamps. `tiles` runs in rows from the top, and holds a sprite's index plus one, or zero for none."""

    tiles: tuple[int, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    offset: Point = (0, 0)
    tint: Colour = WHITE
    """Multiplies what is drawn. Its alpha is the layer's opacity."""


class Scenery(Struct, frozen=True, omit_defaults=True):
    """Everything needed to draw a map, its image files included, so that a save outlives them."""

    width: int
    height: int
    tile_size: tuple[int, int]
    images: tuple[Image, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    layers: tuple[Layer, ...] = ()
    order: str = "right-down"
    """The way in which tiles are laid, which matters where they overlap."""
