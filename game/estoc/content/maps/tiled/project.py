"""Custom properties, and the classes and drop-downs of the nearest Tiled project."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element

from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.jsonform import JsonForm, Table, as_text
from estoc.content.maps.tiled.map_files import MapFiles, is_file
from estoc.content.maps.tiled.nodes import Node, parse_number
from estoc.content.maps.tiled.places import Place

Properties = dict[str, str]
"""Values by lower-cased name. A member of a class value is `name.member`, and a link to an object is `#id`."""


def class_of(node: Node) -> str:
    """An element's class, lower-cased. Objects and tiles call it `type` in every Tiled but 1.9."""
    return (node.text("class") or (node.text("type") if node.tag in ("object", "tile") else "")).casefold()


def without_blanks(properties: Properties) -> Properties:
    """A property left empty counts as not given."""
    return {name: value for name, value in properties.items() if value}


class Project:
    """What the project beside or above a map says of properties."""

    def __init__(self, map_path: Path, files: MapFiles) -> None:
        self._files = files
        self._enums: dict[str, list[str]] = {}
        self._classes: dict[str, Properties] = {}
        if path := _nearest_project(map_path):
            with files.findings.collecting():
                self._read(path)

    def own(self, node: Node) -> Properties:
        """The properties written on an element."""
        found: Properties = {}
        for each in node.element.iterfind("properties/property"):
            name = each.get("name", "").strip().casefold()
            if each.find("properties") is None:
                found[name] = self._value(each)
            for member in each.iterfind("properties/property"):
                found[f"{name}.{member.get('name', '').strip().casefold()}"] = self._value(member)
        return found

    def over_class(self, kind: str, place: Place, *properties: Properties) -> Properties:
        """A class's defaults, with each set of properties laid over the one before."""
        merged = dict(self._classes.get(kind, {}))
        for each in properties:
            merged.update(each)
        self._files.budget.spend(limits.PROPERTIES, len(merged), place)
        return merged

    def properties(self, node: Node) -> Properties:
        """The properties of a map or a layer."""
        return without_blanks(self.over_class(class_of(node), node.place, self.own(node)))

    def _value(self, element: Element) -> str:
        value = (element.get("value") or element.text or "").strip()
        if element.get("type") == "object":
            return "" if value in ("", "0") else f"#{value}"
        choices = self._enums.get(element.get("propertytype", ""), [])
        index = parse_number(value) if choices and element.get("type") == "int" else None
        return choices[int(index)] if index is not None and 0 <= index < len(choices) else value

    def _read(self, path: Path) -> None:
        place = Place(path)
        form = JsonForm(place)
        project = form.table(self._files.parsed(path), "a Tiled project")
        types = form.tables(project, "propertyTypes")
        for each in types:
            if each.get("type") == "enum" and isinstance(each.get("values"), list) and not each.get("valuesAsFlags"):
                self._enums[as_text(each.get("name"))] = [as_text(value).strip() for value in each["values"]]
        if reference := as_text(project.get("objectTypesFile")):
            self._read_object_types(reference, place)
        for each in types:
            if each.get("type") == "class":
                self._define(each, form.tables(each, "members"), form, place)

    def _define(self, kind: Table, members: list[Table], form: JsonForm, place: Place) -> None:
        holder = Element("class")
        holder.append(form.properties(members))
        name = as_text(kind.get("name")).strip().casefold()
        self._classes[name] = self._classes.get(name, {}) | self.own(Node(holder, place))

    def _read_object_types(self, reference: str, project: Place) -> None:
        """Up to Tiled 1.8, objects' defaults were in a file of their own, which a project names before it exists."""
        if not is_file(project.path.parent / reference):
            return
        place = Place(self._files.locate(reference, project, "object types file"))
        types = self._files.parsed(place.path)
        listed = list(map(_as_table, types.children("objecttype"))) if isinstance(types, Node) else types
        form = JsonForm(place)
        for each in form.tables({"types": listed}, "types"):
            self._define(each, form.tables(each, "properties"), form, place)


def _as_table(kind: Node) -> Table:
    members = [{**each.attrib, "value": each.get("default")} for each in kind.element]
    return {"name": kind.text("name"), "properties": members}


def _nearest_project(map_path: Path) -> Path | None:
    for folder in Path(os.path.normpath(map_path.absolute())).parents:
        try:
            # macOS leaves "._name" files of its own on shared drives and in archives.
            found = [each for each in folder.glob("*.tiled-project") if is_file(each) and each.name[:2] != "._"]
        except OSError:
            continue
        if found:
            return min(found)
    return None
