"""A map's picture as plain data. Lengths are in the map's own pixels, from the top-left of cell (0, 0)."""

from msgspec import Struct, field

Point = tuple[float, float]
Colour = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255, 255)


class Image(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An image file as it was on disk. Pixels of the colour `transparent` are not drawn."""

    content: bytes = field(name="content")
    size: tuple[int, int] = field(name="size")
    transparent: Colour | None = field(name="transparent", default=None)


class Frame(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A rectangle (x, y, width, height) of one of the scenery's images."""

    image: int
    rect: tuple[int, int, int, int]
    milliseconds: int = 0


class Sprite(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A tile as it is drawn. It is transposed first, then mirrored, then stretched to `size`."""

    frames: tuple[Frame, ...] = field(name="frames")
    size: Point = field(name="size")
    corner: Point = field(name="corner", default=(0, 0))
    """In a tile layer, where its top-left lies from that of its cell."""
    transposed: bool = field(name="transposed", default=False)
    mirror_x: bool = field(name="mirror_x", default=False)
    mirror_y: bool = field(name="mirror_y", default=False)


class Stamp(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A sprite placed freely, and turned clockwise about its centre."""

    sprite: int = field(name="sprite")
    centre: Point = field(name="centre")
    degrees: float = field(name="degrees", default=0)
    opacity: float = field(name="opacity", default=1)


class Layer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Tiles or stamps. `tiles` runs in rows from the top, and holds a sprite's index plus one, or zero for none."""

    tiles: tuple[int, ...] = field(name="tiles", default=())
    stamps: tuple[Stamp, ...] = field(name="stamps", default=())
    offset: Point = field(name="offset", default=(0, 0))
    tint: Colour = field(name="tint", default=WHITE)
    """Multiplies what is drawn. Its alpha is the layer's opacity."""
    switch: str = field(name="switch", default="")
    """The name by which triggers show and hide it, if they do."""
    reserve: bool = field(name="reserve", default=False)
    """Whether it is hidden at the start."""


class Scenery(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Everything needed to draw a map, its image files included, so that a save outlives them."""

    width: int = field(name="width")
    height: int = field(name="height")
    tile_size: tuple[int, int] = field(name="tile_size")
    images: tuple[Image, ...] = field(name="images", default=())
    sprites: tuple[Sprite, ...] = field(name="sprites", default=())
    layers: tuple[Layer, ...] = field(name="layers", default=())
    order: str = field(name="order", default="right-down")
    """The way in which tiles are laid, which matters where they overlap."""
