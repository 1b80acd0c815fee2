"""The terrain and storey of each cell, from tile layers and then from shapes."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from estoc.content.maps.ground_layers import UNMARKED, GroundLayer, stack_layers
from estoc.content.maps.interpret.values import Values, unique_names
from estoc.content.maps.interpret.vocabulary import CLASSES, GROUND, TOP_STOREY
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.document import Document, LayerContents
from estoc.content.maps.tiled.drawing import Switch
from estoc.content.maps.tiled.objects import MapObject
from estoc.content.maps.tiled.places import Place
from estoc.content.maps.tiled.tilesets import Tile
from estoc.content.rules.loading import Rules
from estoc.grid.cells import Cell
from estoc.text import folded, tr

Marks = dict[str, Any]
"""The `terrain` and `storey` that a tile, a shape or a layer gives, if it does."""


_NOT_GIVEN = TOP_STOREY + 1
_SPARED = ("unit", "door")
_AREAS = {"zone", "trigger"}
"""These paint the ground only if they say so themselves."""


class Ground:
    """A map's ground at the start, and the layers that it is made of."""

    def __init__(self, document: Document, rules: Rules) -> None:
        self._document, self._rules, self._findings = document, rules, document.files.findings
        self._tiles: dict[Tile, Marks] = {}
        tiled = {index: contents for index, contents in enumerate(document.layers) if contents.gids}
        names = unique_names([folded(each.layer.names[-1]) or "layer" for each in tiled.values()])
        self.switches = {
            index: Switch(name, self._is_reserve(contents))
            for (index, contents), name in zip(tiled.items(), names, strict=True)
        }
        """For each tile layer by its index, the name that triggers would know it by."""
        self._tiled = tiled
        self._shapes = self._read_shapes()
        self.shaped = {divmod(cell, document.area.width)[::-1] for cell in self._shapes.terrain}
        """The cells whose terrain comes from a shape."""
        starting = [index for index, switch in self.switches.items() if not switch.reserve]
        # Where a layer is unreadable, walls in its place would only bring false alarms.
        lost = GroundLayer(painted=tuple(range(document.area.width * document.area.height * document.lost_tiles)))
        layers = [lost, self._merged(starting), self._shapes]
        self.terrain, self.storeys = stack_layers(layers, (), document.area.width, document.area.height)

    def switched(self, commanded: Collection[str]) -> dict[int, Switch]:
        """The layers that start hidden, or that are among those which commands name."""
        return {index: each for index, each in self.switches.items() if each.reserve or each.name in commanded}

    def layers(self, switched: Mapping[int, Switch]) -> tuple[GroundLayer, ...]:
        """The layers for a battle to stack, or none if the ground never changes."""
        if not switched:
            return ()
        layers = []
        for switch, run in groupby(self._tiled, lambda index: switched.get(index, Switch())):
            layers.append(replace(self._merged(list(run)), switch=switch.name, reserve=switch.reserve))
        return (*layers, self._shapes)

    def marks_of(self, tile: Tile) -> Marks:
        """What a tile itself says of the ground."""
        if tile not in self._tiles:
            properties = self._document.project.over_class(tile.kind, tile.place, tile.properties)
            self._tiles[tile] = self._marks(Values(properties, tile.place, self._findings))
        return self._tiles[tile]

    def _marks(self, values: Values) -> Marks:
        marks = {
            "terrain": values.choice("terrain", self._rules.terrain) or None,
            "storey": values.whole("storey", _NOT_GIVEN, -TOP_STOREY, TOP_STOREY),
        }
        return {name: value for name, value in marks.items() if value not in (None, _NOT_GIVEN)}

    def _layer_marks(self, contents: LayerContents, *, forgiving: bool = False) -> Marks:
        marks: Marks = {}
        for name, (text, place) in contents.layer.properties.items():
            marks |= self._marks(Values({name: text}, place, self._findings, forgiving))
        return marks

    def _is_reserve(self, contents: LayerContents) -> bool:
        text, place = contents.layer.properties.get("reserve", ("false", self._document.place))
        return Values({"reserve": text}, place, self._findings).optional.flag("reserve")

    def _merged(self, indices: list[int]) -> GroundLayer:
        """Some tile layers as one: each tile's value, or else its layer's, from the bottom up."""
        size = self._document.area.width * self._document.area.height
        cells: dict[str, list[Any]] = {name: [None] * size for name in ("painted", *GROUND)}
        for contents in (self._tiled[index] for index in indices):
            inherited = self._layer_marks(contents) | {"painted": UNMARKED}
            marks = {gid: inherited | self.marks_of(tile) for gid, (tile, _) in contents.tiles.items()}
            for name, below in cells.items():
                if by_gid := {gid: each[name] for gid, each in marks.items() if name in each}:
                    cells[name] = list(map(by_gid.get, contents.gids, below))
        painted, terrain, storeys = (
            {cell: value for cell, value in enumerate(values) if value is not None} for values in cells.values()
        )
        return GroundLayer(painted=tuple(painted), terrain=terrain, storeys=storeys)

    def _read_shapes(self) -> GroundLayer:
        document = self._document
        spared = {document.cell_at(each.centre): each.place for each in document.objects if each.kind in _SPARED}
        given: dict[str, dict[int, Any]] = {name: {} for name in GROUND}
        for shape, marks in self._marked_shapes():
            cells = [y * document.area.width + x for x, y in self._cells_under(shape, spared)]
            for name, value in marks.items():
                given[name] |= dict.fromkeys(cells, value)
        return GroundLayer(terrain=given["terrain"], storeys=given["storey"])

    def _marked_shapes(self) -> Iterator[tuple[MapObject, Marks]]:
        for contents in self._document.layers:
            inherited = self._layer_marks(contents, forgiving=True) if contents.objects else {}
            for each in contents.objects:
                if each.tile is None and each.kind not in CLASSES.keys() - _AREAS:
                    own = self._marks(Values(each.properties, each.place, self._findings).optional)
                    if marks := own if each.kind in _AREAS else inherited | own:
                        yield each, marks

    def _cells_under(self, shape: MapObject, spared: Mapping[Cell, Place]) -> list[Cell]:
        document = self._document
        cells = document.covered(shape) if shape.shape != "polyline" and len(shape.outline) > 1 else ()
        document.files.budget.spend(limits.SHAPE_CELLS, len(cells), shape.place)
        if not cells:
            self._findings.warn(shape.place, tr("it covers the centre of no cell, so it paints no ground."))
        for cell in sorted(spared.keys() & cells):
            self._findings.warn(
                shape.place,
                tr(
                    "it leaves {cell} as it is, since {other} is there. Move one of them.",
                    cell=document.name_cell(cell),
                    other=spared[cell].within[-1],
                ),
            )
        return [cell for cell in cells if cell not in spared]
