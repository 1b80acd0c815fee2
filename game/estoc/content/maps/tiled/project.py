"""Custom properties, and the classes and drop-downs of the nearest Tiled project."""

from pathlib import Path
from xml.etree.ElementTree import Element

from estoc.content.formats.pack_file import nearest_project
from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.exports import without_placeholders
from estoc.content.maps.tiled.jsonform import JsonForm, Table, as_text
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.maps.tiled.nodes import Node, parse_number
from estoc.content.maps.tiled.places import Place
from estoc.content.maps.tiled.properties import Properties, Written, flattened
from estoc.files import is_file
from estoc.text import tr

_MOST_NESTED_CLASSES = 4


def class_of(node: Node) -> str:
    """An element's class, lower-cased. Objects and tiles call it `type` in every Tiled but 1.9."""
    return (node.text("class") or (node.text("type") if node.tag in ("object", "tile") else "")).casefold()


class Project:
    """What the project beside or above a map says of properties."""

    def __init__(self, map_path: Path, files: MapFiles) -> None:
        self._files = files
        self._enums: dict[str, list[str]] = {}
        self._flag_enums: set[str] = set()
        self._members: dict[str, dict[str, Element]] = {}
        """For each class, the <property> of each member: its type and its default."""
        self._defaults: dict[str, Written] = {}
        self._place = Place(map_path)
        if path := nearest_project(map_path, files.pack):
            with files.findings.collecting():
                self._read(path)

    def own(self, node: Node) -> Written:
        """The properties written on an element."""
        return without_placeholders({name: self._value(each) for name, each in _by_name(node.element).items()})

    def of_class(self, kind: str) -> Written:
        """The defaults of a class."""
        if kind not in self._defaults:
            self._defaults[kind] = {name: self._value(each) for name, each in self._members.get(kind, {}).items()}
        return self._defaults[kind]

    def over_class(self, kind: str, place: Place, *written: Written) -> Properties:
        """A class's defaults, with each set of properties laid over the one before."""
        merged = dict(self.of_class(kind))
        for each in written:
            merged.update(each)
        properties = flattened(merged)
        self._files.budget.spend(limits.PROPERTIES, max(len(merged), len(properties)), place)
        return properties

    def properties(self, node: Node) -> Properties:
        """The properties of a map or a layer."""
        return self.over_class(class_of(node), node.place, self.own(node))

    def _value(self, element: Element, member: Element | None = None, depth: int = 0) -> str | Written:
        """A property's value. JSON gives no type to the members of a class value, so `member` says what it is."""
        typed = element if member is None or element.get("type") or element.get("propertytype") else member
        name = element.get("propertytype") or ("" if member is None else member.get("propertytype", ""))
        if element.get("type") == "class" or element.find("properties") is not None:
            return self._class_value(_by_name(element), name.strip().casefold(), depth)
        if element.get("type") == "list":
            items = (self._value(each, None, depth) for each in element.iterfind("item"))
            return "\n".join(each for each in items if isinstance(each, str) and each)
        value = (element.get("value") or element.text or "").strip()
        if typed.get("type") == "object":
            return "" if value in ("", "0") else f"#{value}"
        return self._choice(name, value) if typed.get("type") == "int" else value

    def _class_value(self, given: dict[str, Element], kind: str, depth: int) -> Written:
        """The members that are set, over the class's defaults. A default of 0 only holds a member's place."""
        members = self._members.get(kind, {}) if kind else self._only_class_with(given)
        self._files.budget.spend(limits.PROPERTIES, len(members), self._place)
        defaults = {} if depth >= _MOST_NESTED_CLASSES else members
        values = {name: self._value(each, None, depth + 1) for name, each in defaults.items() if name not in given}
        own = {name: self._value(each, members.get(name), depth + 1) for name, each in given.items()}
        return {name: value for name, value in values.items() if value not in ("0", "")} | own

    def _only_class_with(self, given: dict[str, Element]) -> dict[str, Element]:
        """A map exported without its project does not name the class of a value. Take the smallest that fits."""
        fitting = (members for members in self._members.values() if given and given.keys() <= members.keys())
        return {name: each for name, each in min(fitting, key=len, default={}).items() if name in given}

    def _choice(self, enum: str, value: str) -> str:
        """The name, or for a set of flags the names, that a drop-down stores as a number."""
        choices, number = self._enums.get(enum, []), parse_number(value)
        if not choices or number is None or number < 0:
            return value
        if enum in self._flag_enums:
            return ",".join(choice for bit, choice in enumerate(choices) if int(number) >> bit & 1)
        return choices[int(number)] if number < len(choices) else value

    def _read(self, path: Path) -> None:
        place = Place(self._files.locate(path.name, Place(path), tr("project")))
        form = JsonForm(place)
        project = form.table(self._files.parsed(path), tr("a Tiled project"))
        if reference := as_text(project.get("objectTypesFile")):
            self._read_object_types(reference, place)
        for each in form.tables(project, "propertyTypes"):
            name = as_text(each.get("name"))
            if each.get("type") == "class":
                self._define(each, form.tables(each, "members"), form)
            elif isinstance(each.get("values"), list):
                self._enums[name] = [as_text(value).strip() for value in each["values"]]
                if each.get("valuesAsFlags"):
                    self._flag_enums.add(name)

    def _define(self, kind: Table, members: list[Table], form: JsonForm) -> None:
        holder = Element("class")
        holder.append(form.properties(members))
        self._members.setdefault(as_text(kind.get("name")).strip().casefold(), {}).update(_by_name(holder))

    def _read_object_types(self, reference: str, project: Place) -> None:
        """Up to Tiled 1.8, objects' defaults were in a file of their own, which a project names before it exists."""
        if not is_file(project.path.parent / reference):
            return
        place = Place(self._files.locate(reference, project, tr("object types file")))
        types = self._files.parsed(place.path)
        listed = list(map(_as_table, types.children("objecttype"))) if isinstance(types, Node) else types
        form = JsonForm(place)
        for each in form.tables({"types": listed}, "types"):
            self._define(each, form.tables(each, "properties"), form)


def _as_table(kind: Node) -> Table:
    members = [{**each.attrib, "value": each.get("default")} for each in kind.element]
    return {"name": kind.text("name"), "properties": members}


def _by_name(element: Element) -> dict[str, Element]:
    """An element's <property> children. One without a name is ignored."""
    named = {each.get("name", "").strip().casefold(): each for each in element.iterfind("properties/property")}
    named.pop("", None)
    return named
