"""A whole Tiled map in one plain form, however it was saved."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from estoc.content.maps.scenery import Point
from estoc.content.maps.tiled import limits, shapes, tiledata
from estoc.content.maps.tiled.cutting import Flips, split_gid
from estoc.content.maps.tiled.exports import restore_templates
from estoc.content.maps.tiled.layers import TiledLayer, flat_layers
from estoc.content.maps.tiled.limits import OverLimit
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.objects import MapObject, ObjectReader
from estoc.content.maps.tiled.project import Project
from estoc.content.maps.tiled.tiledata import Area, Block
from estoc.content.maps.tiled.tilesets import Numbering, Tile, TilesetCache, unknown_tile
from estoc.grid.cells import Cell
from estoc.text import plural, tr

_MOST_UNKNOWN = 10


class LayerContents(NamedTuple):
    """A layer and what it holds: tile numbers in rows from the top, or objects, or neither for an image layer."""

    layer: TiledLayer
    gids: Sequence[int] = ()
    tiles: dict[int, tuple[Tile, Flips]] = {}
    """What each of its numbers stands for. An empty cell's is left out."""
    objects: Sequence[MapObject] = ()


class Document:
    """A map as Tiled shows it. Faults that leave the rest readable go to `files.findings`."""

    def __init__(self, path: Path, files: MapFiles) -> None:
        self.files = files
        self.root = files.root(path, "map")
        self.place = self.root.place
        declared = _declared_area(self.root)
        self.tile_size = (
            self.root.whole("tilewidth", least=1, most=limits.TILE_SIDE),
            self.root.whole("tileheight", least=1, most=limits.TILE_SIDE),
        )
        self.project = Project(path, files)
        self.properties = self.project.properties(self.root)
        self.cache = TilesetCache(files, self.project)
        self.lost_tiles = False
        self.lost_objects = False
        self._numbering = Numbering(self.root, self.cache)
        self._reader = ObjectReader(self.cache, self._numbering)
        self._tiles: dict[int, tuple[Tile | None, Flips]] = {}
        layers = [(layer, self._blocks(layer, declared)) for layer in flat_layers(self.root, self.project, files)]
        self.area = declared or self._cropped([block for _, blocks in layers for block in blocks])
        self.layers = [self._contents(layer, blocks) for layer, blocks in layers]
        restore_templates(self._reader.instances)
        self.objects = sorted((each for layer in self.layers for each in layer.objects), key=lambda each: each.id)

    def in_cells(self, point: Point) -> Point:
        """A position in cells rather than pixels."""
        return point[0] / self.tile_size[0], point[1] / self.tile_size[1]

    def cell_at(self, point: Point) -> Cell:
        """The cell under a position, whether or not it is on the map."""
        return int(point[0] // self.tile_size[0]), int(point[1] // self.tile_size[1])

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is on the map."""
        return 0 <= cell[0] < self.area.width and 0 <= cell[1] < self.area.height

    def covered(self, shape: MapObject) -> tuple[Cell, ...]:
        """The cells whose centres a shape covers. A point takes the cell that it is in."""
        if len(shape.outline) == 1:
            cell = self.cell_at(shape.centre)
            return (cell,) if self.holds(cell) else ()
        outline = [self.in_cells(point) for point in shape.edge()]
        return tuple(shapes.covered(outline, self.area.width, self.area.height))

    def name_cell(self, cell: Cell) -> str:
        """A cell for a message. An infinite map's is also given as Tiled's status bar shows it."""
        x, y = cell
        in_tiled = (
            tr(" [{x}, {y} in Tiled]", x=x + self.area.x, y=y + self.area.y) if self.area.x or self.area.y else ""
        )
        return tr("cell ({x}, {y}){in_tiled}", x=x, y=y, in_tiled=in_tiled)

    def first_cell(self, gids: Sequence[int], gid: int) -> str:
        """The name of the first cell of a layer that holds a tile."""
        y, x = divmod(gids.index(gid), self.area.width)
        return self.name_cell((x, y))

    def shift(self, layer: TiledLayer) -> Point:
        """How far a layer's objects or image lie from where the file puts them."""
        return layer.offset[0] - self.area.x * self.tile_size[0], layer.offset[1] - self.area.y * self.tile_size[1]

    def _blocks(self, layer: TiledLayer, declared: Area | None) -> list[Block]:
        if layer.node.tag != "layer":
            return []
        with self.files.findings.collecting():
            return tiledata.read_blocks(layer.node, declared, self.files.budget)
        self.lost_tiles = True
        return []

    def _cropped(self, blocks: list[Block]) -> Area:
        area = tiledata.painted_area(blocks)
        if area is None:
            raise self.place.fault(tr("the map is infinite and has no tiles, so it has no size. Paint some ground."))
        return _within_limit(area, self.root, tr("Erase stray tiles far from the rest."))

    def _contents(self, layer: TiledLayer, blocks: list[Block]) -> LayerContents:
        if blocks:
            self.files.budget.spend(limits.LAYER_CELLS, self.area.width * self.area.height, layer.node.place)
            gids = tiledata.flatten(blocks, self.area)
            return LayerContents(layer, gids, self._tiles_of(layer, gids))
        objects = [self._reader.read(node, self.shift(layer)) for node in layer.node.children("object")]
        self.lost_objects |= not all(objects)
        return LayerContents(layer, objects=[each for each in objects if each])

    def _tiles_of(self, layer: TiledLayer, gids: Sequence[int]) -> dict[int, tuple[Tile, Flips]]:
        numbers = set(gids)
        new = numbers - self._tiles.keys()
        self.files.budget.spend(limits.SPRITES, len(new), layer.node.place)
        self._tiles |= {gid: self._numbering.tile(gid) for gid in sorted(new)}
        used = {gid: self._tiles[gid] for gid in sorted(numbers) if split_gid(gid)[0]}
        unknown = [gid for gid, (tile, _) in used.items() if tile is None]
        for gid in unknown[:_MOST_UNKNOWN]:
            self.files.findings.error(layer.node.place.at(self.first_cell(gids, gid)), unknown_tile(gid))
        if len(unknown) > _MOST_UNKNOWN:
            self.files.findings.error(
                layer.node.place,
                str(
                    plural(
                        "{count} more tile is unknown.", "{count} more tiles are unknown.", len(unknown) - _MOST_UNKNOWN
                    )
                ),
            )
        blank = Tile(layer.node.place)
        return {gid: (tile or blank, flips) for gid, (tile, flips) in used.items()}


def _declared_area(root: Node) -> Area | None:
    orientation = root.text("orientation", "orthogonal")
    if orientation.casefold() != "orthogonal":
        raise root.place.fault(
            tr(
                "the map is {orientation}, and Estoc plays on square cells. "
                "Start a map with the orthogonal orientation.",
                orientation=orientation,
            )
        )
    if root.flag("infinite"):
        return None
    width, height = (root.whole(side, least=1, most=10**15) for side in ("width", "height"))
    return _within_limit(Area(0, 0, width, height), root, tr("Shrink it with Map > Resize Map."))


def _within_limit(area: Area, root: Node, fix: str) -> Area:
    if max(area.width, area.height) > limits.SIDE:
        size = f"{area.width}×{area.height}"
        raise OverLimit(
            root.place.message(
                tr(
                    "the map is {size} cells, past the limit of {side} a side. {fix}",
                    size=size,
                    side=limits.SIDE,
                    fix=fix,
                )
            )
        )
    return area
