"""A Tiled template for each unit and each thing."""

from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from estoc.content.kit.project import object_classes, with_values
from estoc.content.maps.interpret.vocabulary import Members, Property
from estoc.content.rules.loading import Rules
from estoc.files import shipped

_READY_MADE: dict[str, tuple[str, dict[str, str | int]]] = {
    "key": ("Item", {"quest": True}),
    "locked-door": ("Door", {"key": "Iron key"}),
    "lever": ("Trigger", {"when": "use", "label": "Pull the lever"}),
    "trap": ("Trigger", {"when": "enter", "do": "hurt it: d6"}),
    "dialogue": ("Trigger", {"when": "start", "do": "say: Write the first words here."}),
}


def xml_file(root: Element) -> bytes:
    """An element as a file, laid out as Tiled would."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def add_properties(element: Element, members: Members) -> None:
    """Write properties out, since Tiled before 1.9 does not give an element those of its class."""
    properties = Element("properties")
    for name, each in sorted(members.items()):
        if isinstance(each.value, dict):
            continue
        value = str(each.value).lower() if isinstance(each.value, bool) else str(each.value)
        attributes = {"name": name, "type": "" if each.type == "string" else each.type, "propertytype": each.kind}
        SubElement(properties, "property", {key: text for key, text in attributes.items() if text}, value=value)
    if len(properties):
        element.insert(0, properties)


def template_files(rules: Rules) -> dict[str, bytes]:
    """Each template by its path in the kit. A ruleset's own unit looks like the one that stands in for it."""
    pieces = parse(shipped("maps") / "tilesets" / "pieces.tsx").getroot()
    side = int(pieces.attrib["tilewidth"])
    gids = {_piece_name(tile): int(tile.attrib["id"]) + 1 for tile in pieces.iter("tile")}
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


def _piece_name(tile: Element) -> str:
    unit = tile.find("properties/property[@name='unit']")
    return tile.get("type", "") if unit is None else unit.attrib["value"]


def _template(name: str, members: Members, side: int, gid: int) -> bytes:
    root = Element("template")
    placed = Element("object", type=name)
    if gid:
        SubElement(root, "tileset", firstgid="1", source="../../tilesets/pieces.tsx")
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
