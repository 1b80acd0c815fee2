"""Layers, taken out of their groups with all that they inherit."""

from collections.abc import Iterator
from typing import NamedTuple

from estoc.content.maps.scenery import WHITE, Colour, Point
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.nodes import Node
from estoc.content.maps.tiled.places import Place, quoted
from estoc.content.maps.tiled.project import Project
from estoc.text import tr


class TiledLayer(NamedTuple):
    """A tile, object or image layer, or a group on the way to one."""

    node: Node
    properties: dict[str, tuple[str, Place]]
    """Each value, with the layer or nearest group that gives it."""
    offset: Point = (0, 0)
    tint: tuple[float, ...] = (1, 1, 1, 1)
    visible: bool = True
    names: tuple[str, ...] = ()
    """Those of the groups around it, and then its own."""

    @property
    def colour(self) -> Colour:
        """Its tint, with its opacity as alpha."""
        red, green, blue, alpha = (round(255 * part) for part in self.tint)
        return red, green, blue, alpha


def flat_layers(root: Node, project: Project, files: MapFiles) -> list[TiledLayer]:
    """The map's layers from the bottom up, without the groups."""

    def walk(group: TiledLayer) -> Iterator[TiledLayer]:
        for child in group.node.children("layer", "objectgroup", "imagelayer", "group"):
            label = tr("group {name}" if child.tag == "group" else "layer {name}", name=quoted(child.text("name")))
            node = Node(child.element, root.place.at(label))
            files.budget.spend(limits.LAYERS, 1, node.place)
            layer = _within(group, node, project)
            yield from walk(layer) if node.tag == "group" else [layer]

    return list(walk(TiledLayer(root, {})))


def _within(group: TiledLayer, node: Node, project: Project) -> TiledLayer:
    # Before Tiled 0.15 an image layer's offset was its x and y.
    x, y = (node.number(f"offset{axis}", node.number(axis, 0) if node.tag == "imagelayer" else 0) for axis in "xy")
    tint = [part / 255 for part in node.colour("tintcolor") or WHITE]
    tint[3] *= node.number("opacity", 1, 0, 1)
    return TiledLayer(
        node,
        group.properties | {name: (value, node.place) for name, value in project.properties(node).items()},
        (group.offset[0] + x, group.offset[1] + y),
        tuple(ours * theirs for ours, theirs in zip(tint, group.tint, strict=True)),
        group.visible and node.flag("visible", True),
        (*group.names, node.text("name")),
    )
