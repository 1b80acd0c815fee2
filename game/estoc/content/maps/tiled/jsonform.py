"""Tiled's JSON maps, tilesets and templates, turned into the elements of its XML so that one reader serves both."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import msgspec

from estoc.content.maps.tiled import limits
from estoc.content.maps.tiled.limits import Budget
from estoc.content.maps.tiled.places import Place
from estoc.content.maps.tiled.xmlform import likely_damage, too_deep
from estoc.text import tr

Table = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def parse_json(text: str, place: Place, budget: Budget) -> Any:
    """Any JSON file's value."""
    budget.spend(limits.ELEMENTS, text.count("{") + text.count("["), place)
    budget.spend(limits.JSON_VALUES, text.count(","), place)
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise place.at(tr("line {line}, column {column}", line=error.lineno, column=error.colno)).fault(
            tr("this is not valid JSON ({cause}). {advice}", cause=error.msg, advice=likely_damage(text))
        ) from error
    except RecursionError as error:
        raise too_deep(place) from error
    except ValueError as error:
        raise place.fault(tr("it holds a number too long to read. Save it again from Tiled.")) from error


def as_text(value: object) -> str:
    """A JSON scalar as XML would spell it. Half a surrogate pair, which JSON allows, could never be written out."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    return json.dumps(value) if isinstance(value, int | float) else ""


class JsonForm:
    """Converts the values of one file."""

    def __init__(self, place: Place) -> None:
        self._place = place

    def root(self, value: object) -> Element:
        """The map, tileset or template that the file holds."""
        table = self.table(value, tr("the file"))
        if "layers" in table or table.get("type") == "map":
            return self._map(table)
        if "object" in table:
            return self._template(table)
        if "tilewidth" in table:
            return self._tileset(table)
        raise self._place.fault(tr("this is not a Tiled map, tileset or template."))

    def table(self, value: object, what: str) -> Table:
        """A value that must be a JSON object."""
        if not isinstance(value, dict):
            raise self._place.fault(
                tr("{what} must be an object in braces. Save the file again from Tiled.", what=what)
            )
        return value

    def tables(self, table: Table, key: str) -> list[Table]:
        """A list of objects, which may be left out."""
        value = table.get(key) or []
        if not isinstance(value, list):
            raise self._place.fault(tr('"{key}" must be a list. Save the file again from Tiled.', key=key))
        return [self.table(each, tr('each of "{key}"', key=key)) for each in value]

    def element(self, tag: str, table: Table) -> Element:
        """An element with the table's plain values as attributes, and its properties."""
        element = Element(tag, {key: as_text(value) for key, value in table.items() if value is not None})
        if table.get("properties"):
            listed = table["properties"]
            # Before Tiled 1.2, properties were one table of names and values.
            listed = _named(listed) if isinstance(listed, dict) else self.tables(table, "properties")
            element.append(self.properties(listed))
        return element

    def properties(self, listed: list[Table], depth: int = 0) -> Element:
        """A <properties> element."""
        element = Element("properties")
        element.extend([self._property("property", each, depth) for each in listed])
        return element

    def _property(self, tag: str, table: Table, depth: int) -> Element:
        if depth > limits.NESTING:
            raise too_deep(self._place)
        element, value = Element(tag, {key.lower(): as_text(each) for key, each in table.items()}), table.get("value")
        if isinstance(value, dict):
            element.set("type", "class")
            element.append(self.properties(_named(value), depth + 1))
        elif isinstance(value, list):
            element.set("type", "list")
            items = (each if isinstance(each, dict) and "value" in each else {"value": each} for each in value)
            element.extend([self._property("item", each, depth + 1) for each in items])
        return element

    def _map(self, table: Table) -> Element:
        element = self.element("map", table)
        element.extend([self._tileset(each) for each in self.tables(table, "tilesets")])
        element.extend([self._layer(each, 1) for each in self.tables(table, "layers")])
        return element

    def _template(self, table: Table) -> Element:
        element = Element("template")
        if table.get("tileset"):
            element.append(self._tileset(self.table(table["tileset"], '"tileset"')))
        element.append(self._object(self.table(table["object"], '"object"')))
        return element

    def _tileset(self, table: Table) -> Element:
        element = self._pictured("tileset", table)
        if table.get("tileoffset"):
            element.append(self.element("tileoffset", self.table(table["tileoffset"], '"tileoffset"')))
        for tile in self._tiles(table):
            child = self._pictured("tile", tile)
            if frames := self.tables(tile, "animation"):
                SubElement(child, "animation").extend([self.element("frame", frame) for frame in frames])
            element.append(child)
        return element

    def _tiles(self, table: Table) -> list[Table]:
        if not isinstance(table.get("tiles"), dict) and "tileproperties" not in table:
            return self.tables(table, "tiles")
        # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
        tiles, properties = (self.table(table.get(key) or {}, f'"{key}"') for key in ("tiles", "tileproperties"))
        return [
            {**self.table(tiles.get(key, {}), "a tile"), "id": key, "properties": properties.get(key)}
            for key in tiles | properties
        ]

    def _pictured(self, tag: str, table: Table) -> Element:
        element = self.element(tag, table)
        if table.get("image"):
            names = {"source": "image", "trans": "transparentcolor", "width": "imagewidth", "height": "imageheight"}
            SubElement(element, "image", {name: as_text(table.get(key)) for name, key in names.items()})
        return element

    def _layer(self, table: Table, depth: int) -> Element:
        if depth >= limits.NESTING:
            raise too_deep(self._place)
        tag = _LAYER_TAGS.get(as_text(table.get("type")))
        if tag is None:
            raise self._place.fault(
                tr(
                    'layer "{value}" needs a "type", one of: {names}.',
                    value=as_text(table.get("name")),
                    names=", ".join(_LAYER_TAGS),
                )
            )
        element = self._pictured(tag, {**table, "data": None})
        element.extend([self._layer(each, depth + 1) for each in self.tables(table, "layers")])
        element.extend([self._object(each) for each in self.tables(table, "objects")])
        if tag == "layer":
            element.append(self._data(table))
        return element

    def _data(self, layer: Table) -> Element:
        data = Element("data", {key: as_text(layer.get(key)) for key in ("encoding", "compression")})
        data.text = _cells(layer.get("data"))
        for table in self.tables(layer, "chunks"):
            chunk = self.element("chunk", {**table, "data": None})
            chunk.text = _cells(table.get("data"))
            data.append(chunk)
        return data

    def _object(self, table: Table) -> Element:
        element = self.element("object", table)
        for shape in ("point", "ellipse", "capsule"):
            if table.get(shape):
                SubElement(element, shape)
        for shape in ("polygon", "polyline"):
            if points := self.tables(table, shape):
                pairs = (f"{as_text(point.get('x'))},{as_text(point.get('y'))}" for point in points)
                SubElement(element, shape, points=" ".join(pairs))
        if isinstance(table.get("text"), dict):
            SubElement(element, "text").text = as_text(table["text"].get("text"))
        return element


def _named(table: Table) -> list[Table]:
    return [{"name": name, "value": value} for name, value in table.items()]


def _cells(data: object) -> str:
    """A list of tile numbers as CSV. What is not a number stays in it, to be refused along with its cell."""
    if not isinstance(data, list):
        return as_text(data)
    try:
        return msgspec.json.encode(data)[1:-1].decode()
    except (ValueError, OverflowError, RecursionError):
        return ",".join(map(as_text, data))
