import base64
import gzip
import io
import json
import struct
import zlib

import pytest
import zstandard
from PIL import Image

from estoc.content.formats.images import image_size
from estoc.content.maps.loading import inspect_map
from estoc.content.rules.loading import load_rules
from estoc.grid.cells import Direction
from tests.support.tiled import (
    BLUE,
    COLOURS,
    OPEN,
    ORANGE,
    assert_says,
    gids,
    layer,
    messages,
    placed,
    png,
    properties,
    scenario_of,
    tileset,
    unit,
    write_map,
)

SOLDIER = properties({"team": "blue", "unit": "archer"})
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(numbers, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def third_unit(path):
    return scenario_of(path).units[2]


@pytest.mark.parametrize("compression", [*PACKERS, "xml"])
def test_an_infinite_map_is_cropped_to_its_tiles_in_any_encoding(tmp_path, compression):
    numbers = gids(["    ", " .#~", " ...", "    "])
    if compression == "xml":
        form, text = "", "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in numbers)
    else:
        form, text = f'encoding="base64" compression="{compression}"', packed(numbers, compression)
    data = f'<data {form}><chunk x="-4" y="8" width="4" height="4">{text}</chunk></data>'
    units = unit((-3, 9)), unit((-1, 10), "orange")
    scenario = scenario_of(write_map(tmp_path, layers=layer(OPEN, data=data), units=units, attributes='infinite="1"'))
    assert scenario.terrain == (("floor", "wall", "water"), ("floor", "floor", "floor"))
    assert [each.cell for each in scenario.units] == [(0, 0), (2, 1)]


@pytest.mark.parametrize(
    ("alignment", "rotation", "cell"),
    [
        ("unspecified", 0, (3, 1)),
        ("topleft", 0, (3, 2)),
        ("bottomright", 0, (2, 1)),
        ("topright", 0, (2, 2)),
        ("bottomleft", 90, (3, 2)),
        ("bottomleft", 180, (2, 2)),
        ("topleft", -90, (3, 1)),
    ],
)
def test_a_tile_object_turns_about_its_anchor(tmp_path, alignment, rotation, cell):
    piece = f'<object type="Unit" gid="{6 | 1 << 31}" x="48" y="32" rotation="{rotation}">{SOLDIER}</object>'
    assert third_unit(write_map(tmp_path, piece, tilesets=tileset(f'objectalignment="{alignment}"'))).cell == cell


def test_a_tile_offset_moves_an_object_in_proportion_to_its_size(tmp_path):
    piece = f'<object type="Unit" gid="6" x="8" y="40" width="32" height="32">{SOLDIER}</object>'
    assert third_unit(write_map(tmp_path, piece, tilesets=tileset(inside='<tileoffset x="16" y="8"/>'))).cell == (3, 2)


@pytest.mark.parametrize(
    ("shape", "cell"),
    [
        ("<ellipse/>", (2, 1)),
        ("<capsule/>", (2, 1)),
        ("<text>Hi</text>", (2, 1)),
        ("<point/>", (1, 1)),
        ('<polygon points="0,0 80,0 0,48"/>', (3, 2)),
        ('<polyline points="0,0 -16,48"/>', (0, 2)),
    ],
)
def test_a_unit_of_any_shape_stands_under_its_centre(tmp_path, shape, cell):
    piece = placed("Unit", (1, 1), size=(3, 1), inside=shape, team="blue", unit="archer")
    assert third_unit(write_map(tmp_path, piece)).cell == cell


def test_the_offsets_of_nested_groups_add_up_for_objects_and_not_for_terrain(tmp_path):
    inner = layer(["o     ", *["      "] * 3]) + f'<objectgroup offsety="16">{unit((0, 0), name="Far")}</objectgroup>'
    groups = f'<group offsetx="16">{properties({"terrain": "rough"})}<group offsetx="32">{inner}</group></group>'
    scenario = scenario_of(write_map(tmp_path, layers=layer(OPEN) + groups))
    assert {each.name: each.cell for each in scenario.units}["Far"] == (3, 1)
    assert scenario.terrain[0][:2] == ("rough", "floor")


def test_a_value_comes_from_the_object_else_its_template_its_tile_or_its_class(tmp_path):
    members = {"team": "green", "unit": "mage", "facing": "W", "leader": True, "arrives": 1}
    listed = [{"name": name, "value": value} for name, value in members.items()]
    project = {"propertyTypes": [{"type": "class", "name": "Unit", "members": listed}]}
    (tmp_path / "game.tiled-project").write_text(json.dumps(project))
    folder = tmp_path / "deep"
    folder.mkdir()
    tile = f'<tile id="5" class="Unit">{properties({"team": "red", "unit": "rogue", "facing": "S"})}</tile>'
    (folder / "pieces.tsx").write_text(tileset(inside=tile))
    template = {
        "type": "template",
        "tileset": {"firstgid": 11, "source": "pieces.tsx"},
        "object": {
            "gid": 16,
            "name": "Scout",
            "properties": [{"name": "team", "value": "pink"}, {"name": "unit", "value": "brute"}],
        },
    }
    (folder / "scout.tj").write_text(json.dumps(template))
    piece = f'<object template="scout.tj" x="32" y="32">{properties({"team": "blue"})}</object>'
    scout = third_unit(write_map(folder, piece))
    assert (scout.name, scout.cell) == ("Scout", (2, 1))
    assert (scout.team, scout.unit, scout.facing, scout.leader) == ("blue", "brute", Direction.S, True)


def test_classes_give_terrain_and_a_drop_down_may_be_stored_as_a_number(tmp_path):
    types = [
        {"type": "enum", "name": "Kind", "storageType": "int", "values": ["floor", "water", "pit"]},
        {
            "type": "class",
            "name": "Wet",
            "members": [{"name": "terrain", "type": "int", "propertyType": "Kind", "value": 1}],
        },
    ]
    (tmp_path / "game.tiled-project").write_text(json.dumps({"propertyTypes": types}))
    pond = layer([" o    ", *["      "] * 3], 'class="Wet"')
    assert scenario_of(write_map(tmp_path, layers=layer(OPEN) + pond)).terrain[0][:2] == ("floor", "water")


def test_object_types_of_older_tiled_give_defaults(tmp_path):
    (tmp_path / "game.tiled-project").write_text('{"objectTypesFile": "types.xml"}')
    (tmp_path / "types.xml").write_text(
        '<objecttypes><objecttype name="Unit"><property name="facing" default="SE"/></objecttype></objecttypes>'
    )
    assert scenario_of(write_map(tmp_path)).units[0].facing == Direction.SE


def test_a_json_map_may_mix_groups_chunks_templates_and_xml_tilesets(tmp_path):
    write_map(tmp_path)
    (tmp_path / "ground.tsx").write_text(tileset())
    (tmp_path / "foe.tx").write_text(f"<template>{ORANGE}</template>")
    chunk = {"x": 16, "y": 0, "width": 3, "height": 1, "data": packed(gids([".^."]), "zstd")}
    hero = {"id": 2, "class": "Unit", "point": True, "x": 260, "y": 4, "properties": {"team": "blue", "unit": "mage"}}
    layers = [
        {"type": "tilelayer", "encoding": "base64", "compression": "zstd", "chunks": [chunk]},
        {"type": "objectgroup", "objects": [hero, {"id": 1, "template": "foe.tx", "x": 288, "y": 0}]},
    ]
    whole = {"infinite": True, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "ground.tsx"}]}
    (tmp_path / "map.json").write_text(json.dumps({**whole, "layers": [{"type": "group", "layers": layers}]}))
    scenario = scenario_of(tmp_path / "map.json")
    assert scenario.terrain == (("floor", "rough", "floor"),)
    assert [(each.name, each.cell) for each in scenario.units] == [("Barin", (2, 0)), ("Mage", (0, 0))]


def test_a_script_may_write_tile_numbers_with_a_point_or_as_text(tmp_path):
    write_map(tmp_path)
    (tmp_path / "ground.tsx").write_text(tileset())
    whole = {"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"source": "ground.tsx"}]}
    (tmp_path / "map.tmj").write_text(json.dumps({**whole, "layers": [{"type": "tilelayer", "data": [2.0, "4"]}]}))
    scenario = inspect_map(tmp_path / "map.tmj", load_rules(), unfinished=True).scenario
    assert scenario.terrain == (("wall", "water"),)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_resaved_by_a_text_editor_keeps_its_accents(tmp_path, encoding):
    path = write_map(tmp_path, title="Gué d'été")
    path.write_bytes(('\r\n<?xml version="1.0" encoding="UTF-8"?>\r\n' + path.read_text("utf-8")).encode(encoding))
    assert scenario_of(path).title == "Gué d'été"


def test_a_sheet_with_margin_and_spacing_is_cut_as_tiled_cuts_it(tmp_path):
    path = write_map(
        tmp_path,
        rows=["..#.", "....", "....", "...."],
        units=[BLUE, unit((3, 3), "orange")],
        tilesets=tileset('margin="4" spacing="2"'),
    )
    # 4 + 16 + 2 leaves 12 pixels: no second column, though one would fit with the margin added again.
    (tmp_path / "sheet.png").write_bytes(png((34, 42), COLOURS[:1]))
    assert [each.frames[0].rect for each in scenario_of(path).scenery.sprites] == [(4, 4, 16, 16), (4, 22, 16, 16)]


@pytest.mark.parametrize("kind", ["png", "jpeg", "bmp", "gif", "webp"])
def test_an_image_is_measured(kind):
    file = io.BytesIO()
    Image.new("RGB", (48, 20)).save(file, kind)
    assert image_size(file.getvalue()) == (48, 20)


@pytest.mark.parametrize(
    "header",
    [b'<?xml version="1.0"?><svg stroke-width="2" width="48px" height="20"/>', b'<svg viewBox="0 0 48 20"/>'],
)
def test_so_is_an_svg(header):
    assert image_size(header) == (48, 20)


def test_a_damaged_image_is_named(tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes(png((96, 16), COLOURS)[:-20])
    assert_says(messages(path), "sheet.png", "damaged")


def test_a_missing_image_that_is_not_drawn_is_only_a_warning(tmp_path):
    sketch = '<imagelayer name="Sketch" visible="0"><image source="Sheet.png"/></imagelayer>'
    (tmp_path / "spare.tsx").write_text('<tileset tilewidth="8" tileheight="8"><image source="no.png"/></tileset>')
    tilesets = tileset() + '<tileset firstgid="99" source="spare.tsx"/>'
    path = write_map(tmp_path, layers=layer(OPEN) + sketch.replace("Sheet", "sheets"), tilesets=tilesets)
    first, second = messages(path, "warning")
    assert messages(path) == []
    assert 'Did you mean "sheet.png"' in first
    assert "no.png" in second


def test_a_merge_conflict_is_called_one(tmp_path):
    path = write_map(tmp_path)
    path.write_text(path.read_text().replace("<layer", "\n<<<<<<< HEAD\n<layer"))
    assert_says(messages(path), "line 2", "merge conflict")
