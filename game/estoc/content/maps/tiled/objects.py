"""Objects, with what they inherit from their template, their tile and their class, placed as Tiled draws them."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from estoc.content.maps.scenery import Point
from estoc.content.maps.tiled import limits, shapes
from estoc.content.maps.tiled.cutting import Flips
from estoc.content.maps.tiled.exports import Instance
from estoc.content.maps.tiled.nodes import LARGEST_ID, Node, parse_number
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.tiled.project import class_of
from estoc.content.maps.tiled.properties import Properties, Written
from estoc.content.maps.tiled.tilesets import Numbering, Tile, TilesetCache, unknown_tile
from estoc.text import tr

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_SIZE = ("width", "height")
_INHERITED = ("name", "rotation", "visible", "opacity")


class MapObject(NamedTuple):
    """One object. Its lengths are pixels from the top-left of cell (0, 0)."""

    place: Place
    id: int
    name: str
    kind: str
    """Its class, lower-cased."""
    properties: Properties
    shape: str
    centre: Point
    size: Point
    degrees: float
    outline: list[Point]
    """Its points or its corners. A round shape gives its box."""
    text: str
    visible: bool
    opacity: float
    depth: float
    """What Tiled sorts objects by, to draw them from the top down."""
    tile: Tile | None
    flips: Flips

    def edge(self) -> list[Point]:
        """Its true outline, curves included."""
        width, height = self.size
        if self.shape not in ("ellipse", "capsule"):
            return self.outline
        radius = (width / 2, height / 2) if self.shape == "ellipse" else (min(self.size) / 2, min(self.size) / 2)
        return shapes.placed(shapes.rounded(self.size, radius), self.outline[0], self.degrees)


class _Template(NamedTuple):
    node: Node
    properties: Written = {}
    tile: Tile | None = None
    flips: Flips = Flips()


class ObjectReader:
    """Reads the objects of one map."""

    def __init__(self, cache: TilesetCache, numbering: Numbering) -> None:
        self._cache = cache
        self._numbering = numbering
        self._templates: dict[Path, _Template | None] = {}
        self.instances: list[Instance] = []

    def read(self, node: Node, shift: Point) -> MapObject | None:
        """An object of a layer that is moved by `shift`. If it cannot be read, the reason is noted."""
        files = self._cache.files
        files.budget.spend(limits.OBJECTS, 1, node.place)
        with files.findings.collecting():
            template = self._template(node.at(_label(node)))
            if template:
                whole = _inherit(node, template.node)
                return self._object(whole.at(_label(whole)), template, shift)
        return None

    def _object(self, node: Node, template: _Template, shift: Point) -> MapObject:
        tile, flips = _tile(node, self._numbering) if node.text("gid") else (template.tile, template.flips)
        kind = class_of(node) or class_of(template.node) or (tile.kind if tile else "")
        shape = None if tile else next(node.children(*_SHAPES), None) or next(template.node.children(*_SHAPES), None)
        size, points = self._outline(node, shape, tile)
        origin, degrees = (node.number("x", 0) + shift[0], node.number("y", 0) + shift[1]), node.number("rotation", 0)
        centre, *outline = shapes.placed([shapes.middle(points), *points], origin, degrees)
        project = self._cache.project
        written = (tile.properties if tile else {}, template.properties, project.own(node))
        properties = project.over_class(kind, node.place, *written)
        if node.text("template"):
            self.instances.append(Instance(properties, project.of_class(kind), *written))
        return MapObject(
            place=node.place,
            id=node.whole("id", 0, most=LARGEST_ID),
            name=" ".join(node.text("name").split()),
            kind=kind,
            properties=properties,
            shape=shape.tag if shape else "rectangle",
            centre=centre,
            size=size,
            degrees=degrees,
            outline=outline,
            text=(shape.element.text or "").strip() if shape else "",
            visible=node.flag("visible", True),
            opacity=node.number("opacity", 1, 0, 1),
            depth=origin[1],
            tile=tile,
            flips=flips,
        )

    def _outline(self, node: Node, shape: Node | None, tile: Tile | None) -> tuple[Point, list[Point]]:
        """An object's size, and its points from its own position before it is turned."""
        width, height = node.number("width", 0), node.number("height", 0)
        if tile:
            box = (width or tile.size[0], height or tile.size[1])
            size, offset = tile.drawn(box)
            x, y = (offset[i] - tile.style.anchor[i] * box[i] + (box[i] - size[i]) / 2 for i in (0, 1))
            return size, shapes.rectangle((x, y), size)
        if shape and shape.tag in ("polygon", "polyline"):
            pairs = shape.text("points").split()
            self._cache.files.budget.spend(limits.POINTS, len(pairs), node.place)
            return (width, height), [_point(pair, node.place) for pair in pairs] or [(0, 0)]
        if (shape and shape.tag == "point") or not (width or height):
            return (0, 0), [(0, 0)]
        return (width, height), shapes.rectangle((0, 0), (width, height))

    def _template(self, node: Node) -> _Template | None:
        """The object's template, or a blank one. None for a broken template that has been reported already."""
        if not node.text("template"):
            return _Template(Node(Element("object"), node.place))
        path = self._cache.files.locate(node.text("template"), node.place, tr("template"))
        if path not in self._templates:
            self._templates[path] = None
            self._templates[path] = self._read_template(path)
        return self._templates[path]

    def _read_template(self, path: Path) -> _Template:
        root = self._cache.files.root(path, "template")
        node = root.child("object")
        if node is None:
            raise root.place.fault(tr("the template holds no object. Save it again from Tiled."))
        if node.text("template"):
            raise root.place.fault(
                tr(
                    "a template cannot refer to itself or to another template, as this one does to {template}. "
                    'Remove its "template" attribute.',
                    template=quoted(node.text("template")),
                )
            )
        return _Template(node, self._cache.project.own(node), *_tile(node, Numbering(root, self._cache)))


def _label(node: Node) -> str:
    name = node.text("name")
    return " ".join([tr("object"), *node.text("id").split()[:1], *([quoted(name)] if name else [])])


def _inherit(node: Node, template: Node) -> Node:
    inherited = {name: template.text(name) for name in _INHERITED if not node.text(name)}
    # A size is inherited whole, and to Tiled one with a side of 0 is not given.
    if node.text("template") and any(parse_number(node.text(side, "0")) == 0 for side in _SIZE):
        inherited |= {side: template.text(side) for side in _SIZE}
    merged = Element("object", node.element.attrib | inherited)
    merged.extend(node.element)
    return Node(merged, node.place)


def _tile(node: Node, numbering: Numbering) -> tuple[Tile | None, Flips]:
    gid = node.whole("gid", 0, most=LARGEST_ID)
    tile, flips = numbering.tile(gid)
    if gid and tile is None:
        raise node.place.fault(unknown_tile(gid))
    return tile, flips


def _point(pair: str, place: Place) -> Point:
    x, _, y = pair.partition(",")
    across, down = parse_number(x), parse_number(y)
    if across is None or down is None or max(abs(across), abs(down)) > limits.FARTHEST:
        raise place.fault(tr("{pair} is not a point near the map. Draw the shape again.", pair=quoted(pair)))
    return across, down
