"""What maps and templates share: properties, and the layout of the file."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from estoc.content.maps.interpret.vocabulary import Members


def xml_file(root: Element) -> bytes:
    """An element as a file, laid out as Tiled would."""
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def add_properties(element: Element, members: Members) -> None:
    """Write these properties, defaults included: Tiled before 1.9 does not give an element those of its class."""
    properties = Element("properties")
    for name, each in sorted(members.items()):
        if isinstance(each.value, dict):
            continue
        value = str(each.value).lower() if isinstance(each.value, bool) else str(each.value)
        attributes = {"name": name, "type": "" if each.type == "string" else each.type, "propertytype": each.kind}
        SubElement(properties, "property", {key: text for key, text in attributes.items() if text}, value=value)
    if len(properties):
        element.insert(0, properties)
