"""A random battle, saved in a random mixture of Tiled's forms, is read back as that battle.

Each file is built as Tiled's JSON, and half of them are then spelt as its XML.
"""

import base64
import gzip
import json
import math
import os
import random
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

import pytest
import zstandard

from tests.support.tiled import COLOURS, inspected, png

TERRAINS = ["floor", "wall", "rough", "water"]
BARE, PIECE = 4, 5
FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
DEFAULTS = {"team": "blue", "unit": "archer", "facing": "E"}
ANCHORS = {"unspecified": (0, 1), "topleft": (0, 0), "center": (0.5, 0.5), "bottom": (0.5, 1), "right": (1, 0.5)}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
WIDTH, HEIGHT, CHUNK = 7, 4, 4
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


def as_xml(tag, table):
    plain = {
        key: str(int(value) if isinstance(value, bool) else value)
        for key, value in table.items()
        if not isinstance(value, list | dict) and key not in ("data", "image", "point", "ellipse")
    }
    if tag not in ("object", "tile", "property"):
        plain.pop("type", None)
    element = Element(tag, plain)
    if "properties" in table:
        SubElement(element, "properties").extend(as_xml("property", each) for each in table["properties"])
    if "image" in table:
        SubElement(element, "image", source=table["image"])
    element.extend(as_xml(key, table[key]) for key in ("tileoffset", "tileset", "object") if key in table)
    element.extend(as_xml(key, each) for key in ("tileset", "tile", "object") for each in table.get(f"{key}s", []))
    element.extend(as_xml(each["type"].removeprefix("tile"), each) for each in table.get("layers", []))
    element.extend(Element(shape) for shape in ("point", "ellipse") if shape in table)
    if "polygon" in table:
        SubElement(element, "polygon", points=" ".join("{x},{y}".format(**each) for each in table["polygon"]))
    if tag == "layer":
        data = SubElement(element, "data", {key: element.attrib.pop(key) for key in ("encoding", "compression")})
        for block in table.get("chunks", [table]):
            holder = data if block is table else SubElement(data, "chunk", as_xml("chunk", block).attrib)
            holder.text = block["data"] if isinstance(block["data"], str) else ",\n".join(map(str, block["data"]))
    return element


class Mixture:
    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.pick = lambda *choices: self.random.choice(choices)
        self.home = self.pick("", "maps", "maps/act 1")
        self.cell = self.pick((16, 16), (32, 24))
        self.infinite = self.pick(False, True)
        self.origin = (self.pick(-9, -2, 0, 5), self.pick(-5, 0, 3)) if self.infinite else (0, 0)
        self.class_key = self.pick("type", "class")
        self.alignment, self.tile_offset = self.pick(*ANCHORS), self.pick((0, 0), (-20, 12))
        self.ids = self.pick(range(6), [0, 2, 3, 7, 8, 11])
        self.first = self.pick(1, 13)
        self.tile_values = self.some_values()
        self.linked = self.save("tileset", "décor/tiles", self.tileset("décor"))
        self.terrain = {cell: self.pick(*TERRAINS) for cell in CELLS}
        self.units = []

    def save(self, tag, name, table):
        suffix = self.pick(*{"map": (".tmx", ".tmj"), "tileset": (".tsx", ".tsj"), "template": (".tx", ".tj")}[tag])
        path = self.folder / f"{name}{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"type": tag, **table}) if suffix.endswith("j") else tostring(as_xml(tag, table), "unicode")
        path.write_text(text, self.pick("utf-8", "utf-8-sig"))
        return path

    def link(self, path, start):
        return os.path.relpath(path, self.folder / start).replace("/", self.pick("/", "\\"))

    def some_values(self):
        """What one level of inheritance says of a unit."""
        values = {"team": self.pick("blue", "orange"), "unit": self.pick("mage", "brute")}
        values["facing"] = self.pick(*FACINGS)
        return {name: value for name, value in values.items() if self.pick(False, True)}

    def properties(self, values):
        def one(name, value):
            if name == "facing" and self.pick(False, True):
                return {"name": name, "type": "int", "propertytype": "Facing", "value": FACINGS.index(value)}
            return {"name": self.pick(name, name.title()), "value": self.pick(value, f" {value.upper()} ")}

        return {"properties": [one(name, value) for name, value in values.items()]}

    def ground(self, terrain, class_key):
        return self.pick(self.properties({"terrain": terrain}), {class_key: terrain})

    def tileset(self, start):
        tiles = [self.ground(terrain, self.class_key) for terrain in TERRAINS]
        tiles += [{}, {self.class_key: "Unit", **self.properties(self.tile_values)}]
        offset = dict(zip("xy", self.tile_offset, strict=True))
        table = {"tilewidth": 16, "tileheight": 16, "objectalignment": self.alignment, "tileoffset": offset}
        sheet = self.ids == range(6)
        (self.folder / "art.png").write_bytes(png((96 if sheet else 16, 16), COLOURS))
        for holder in [table] if sheet else tiles:
            holder["image"] = self.link(self.folder / "art.png", start)
        return table | {"tiles": [{"id": number, **tile} for number, tile in zip(self.ids, tiles, strict=True)]}

    def gid(self, tile, first=None):
        return (first or self.first) + self.ids[tile] + self.pick(0, 1 << 31, 1 << 30, 3 << 30)

    def tile_layer(self, tiles):
        packer = self.pick(None, *PACKERS)
        placed = {(x + self.origin[0], y + self.origin[1]): self.gid(tile) for (x, y), tile in tiles.items()}

        def block(x, y, width, height):
            gids = [placed.get((x + across, y + down), 0) for down in range(height) for across in range(width)]
            if packer is not None:
                gids = base64.b64encode(PACKERS[packer](struct.pack(f"<{len(gids)}I", *gids))).decode()
            return {"x": x, "y": y, "width": width, "height": height, "data": gids}

        layer = {"type": "tilelayer", "encoding": "csv" if packer is None else "base64", "compression": packer or ""}
        layer |= {"visible": self.pick(True, False), "offsetx": self.pick(0, 40)}
        if not self.infinite:
            return layer | block(0, 0, WIDTH, HEIGHT)
        corners = sorted({(x - x % CHUNK, y - y % CHUNK) for x, y in placed})
        return layer | {"chunks": [block(x, y, CHUNK, CHUNK) for x, y in corners]}

    def terrain_layer(self, terrain):
        cells = [cell for cell in CELLS if self.terrain[cell] == terrain]
        if self.pick(False, True):
            return self.tile_layer(dict.fromkeys(cells, TERRAINS.index(terrain))) | self.ground("water", "class")
        layer = self.tile_layer(dict.fromkeys(cells, BARE))
        holder = self.pick(layer, {"type": "group", "layers": [{"type": "group", "layers": [layer]}]})
        return {"type": "group", "layers": [holder | self.ground(terrain, "class")], **self.ground("wall", "class")}

    def shape(self):
        """An object's shape, and where its centre lies from its position before it is turned."""
        width, height = self.pick((16, 16), (64, 40))
        box = {"width": width, "height": height}
        corners = [{"x": 0, "y": 0}, {"x": -width, "y": 0}, {"x": -width, "y": height}, {"x": 0, "y": height}]
        across, down = ANCHORS[self.alignment]
        middle = (0.5 - across + self.tile_offset[0] / 16) * width, (0.5 - down + self.tile_offset[1] / 16) * height
        return self.pick(
            (box, (width / 2, height / 2)),
            (box | {"ellipse": True}, (width / 2, height / 2)),
            ({"point": True}, (0, 0)),
            ({"polygon": corners}, (-width / 2, height / 2)),
            (box | {"gid": self.gid(PIECE)}, middle),
            (box | {"gid": self.gid(PIECE)}, middle),
        )

    def unit_layer(self, number, cell, team):
        shape, (across, down) = self.shape()
        degrees, shift = self.pick(0, 90, -135, 30), self.pick(0, -24, 50)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = ((cell[i] + self.origin[i] + self.random.uniform(0.1, 0.9)) * self.cell[i] - shift for i in (0, 1))
        own, values = self.some_values() | {"team": team}, DEFAULTS | (self.tile_values if "gid" in shape else {})
        if "gid" not in shape or self.pick(False, True):
            shape[self.class_key] = self.pick("Unit", "unit")
        shape["rotation"] = degrees
        if self.pick(False, True):
            values |= (shared := self.some_values())
            shape = self.from_template(number, shape | self.properties(shared))
        values |= own
        self.units.append((values["team"], values["unit"], cell, values["facing"]))
        position = {"id": number, "x": x - across * cos + down * sin, "y": y - across * sin - down * cos}
        layer = {"type": "objectgroup", "offsetx": shift, "objects": [shape | position | self.properties(own)]}
        return {"type": "group", "offsety": shift, "layers": [layer]}

    def from_template(self, number, shape):
        template, instance = {"object": shape}, {}
        if "gid" in shape:
            template["tileset"] = {"firstgid": 1, "source": self.link(self.linked, "kit/units")}
            instance = self.pick({}, {"gid": shape["gid"]})
            shape["gid"] = self.gid(BARE if instance else PIECE, first=1)
        if self.pick(False, True):
            instance["rotation"], shape["rotation"] = shape["rotation"], 45
        # To Tiled, an empty name or size is one that the instance has not changed.
        instance |= self.pick({}, {"name": "", "width": 0, "height": 0})
        return instance | {"template": self.link(self.save("template", f"kit/units/{number}", template), self.home)}

    def write_project(self):
        classes = {"Unit": DEFAULTS} | {terrain: {"terrain": terrain} for terrain in TERRAINS}
        types = [{"type": "enum", "name": "Facing", "storageType": "int", "values": FACINGS}]
        for name, values in classes.items():
            types.append({"type": "class", "name": name, "members": self.properties(values)["properties"]})
        (self.folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))

    def write(self):
        posts = [(x, 1) for x in self.random.sample(range(WIDTH), 4)]
        self.terrain |= {(x, 1): "floor" for x in range(WIDTH)}
        layers = [self.tile_layer(dict.fromkeys(CELLS, BARE)), *map(self.terrain_layer, TERRAINS[1:])]
        layers += [self.unit_layer(n, cell, ("blue", "orange")[n % 2]) for n, cell in enumerate(posts, 1)][::-1]
        tileset = self.pick(self.tileset(self.home), {"source": self.link(self.linked, self.home)})
        spare = [{"firstgid": 1, **self.tileset(self.home)}] if self.first > 1 else []
        table = {"orientation": "orthogonal", "infinite": self.infinite, "width": WIDTH, "height": HEIGHT}
        table |= {"tilewidth": self.cell[0], "tileheight": self.cell[1]}
        table |= {"tilesets": [*spare, {"firstgid": self.first, **tileset}], "layers": layers}
        self.write_project()
        return self.save("map", f"./{self.home}/map", table)


@pytest.mark.parametrize("seed", range(40))
def test_any_mixture_of_forms_gives_the_battle_that_was_drawn(tmp_path, seed):
    mixture = Mixture(tmp_path, seed)
    inspection = inspected(mixture.write())
    # A layer's terrain is idle when all its tiles happen to have their own.
    assert [each for each in inspection.problems if '"terrain" does nothing' not in each.message] == []
    scenario = inspection.scenario
    assert {(x, y): name for y, row in enumerate(scenario.terrain) for x, name in enumerate(row)} == mixture.terrain
    assert [(unit.team, unit.unit, unit.cell, unit.facing.name) for unit in scenario.units] == mixture.units
