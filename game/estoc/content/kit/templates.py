"""A Tiled template for each unit and each thing."""

from xml.etree.ElementTree import Element, SubElement

from estoc.content.kit.project import object_classes, with_values
from estoc.content.maps.interpret.vocabulary import Members, Property
from estoc.content.rules.loading import Rules
from estoc.content.tiled_writing.elements import add_properties, xml_file
from estoc.content.tiled_writing.tilesets import FOLDER, PIECES, shipped_tileset

_READY_MADE: dict[str, tuple[str, dict[str, str | int]]] = {
    "key": ("Item", {"quest": True}),
    "locked-door": ("Door", {"key": "Iron key"}),
    "lever": ("Trigger", {"when": "use", "label": "Pull the lever"}),
    "trap": ("Trigger", {"when": "enter", "do": "hurt it: d6"}),
    "dialogue": ("Trigger", {"when": "start", "do": "say: Write the first words here."}),
}


def template_files(rules: Rules) -> dict[str, bytes]:
    """Each template by its path in the kit. A ruleset's own unit looks like the one that stands in for it."""
    pieces = shipped_tileset(PIECES)
    side, gids = pieces.side, {name: tile + 1 for name, tile in pieces.named.items()}
    classes = object_classes(rules)
    files = {}
    for kind, stand_in in rules.unit_kinds.items():
        members = with_values(classes["Unit"], unit=kind)
        files[f"templates/units/{kind}.tx"] = _template("Unit", members, side, gids.get(stand_in, 0))
    for name, members in classes.items():
        if name != "Unit":
            files[f"templates/things/{name.lower()}.tx"] = _template(name, members, side, gids.get(name, 0))
    for name, (kind, values) in _READY_MADE.items():
        # A key's name is free text, which the drop-down of items would not take.
        members = with_values(classes[kind], **values) | ({"item": Property("Iron key")} if kind == "Item" else {})
        files[f"templates/things/{name}.tx"] = _template(kind, members, side, gids.get(kind, 0))
    return files


def _template(name: str, members: Members, side: int, gid: int) -> bytes:
    root = Element("template")
    placed = Element("object", type=name)
    if gid:
        SubElement(root, "tileset", firstgid="1", source=f"../../{FOLDER}/{PIECES}.tsx")
        placed.set("gid", str(gid))
    if name == "Patrol":
        SubElement(placed, "polyline", points=f"0,0 {3 * side},0")
    elif name == "Hint":
        SubElement(placed, "point")
    else:
        span = str(2 * side if name == "Zone" else side)
        placed.attrib.update(width=span, height=span)
    add_properties(placed, members)
    root.append(placed)
    return xml_file(root)
