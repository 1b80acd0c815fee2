"""Lists, drop-downs and classes, as Tiled's reference and its exporter have them."""

import json

import pytest

from estoc.content.formats.images import image_size
from estoc.content.kit.folder import PROJECT, editor_files
from estoc.content.maps.tiled.document import Document
from estoc.content.maps.tiled.map_files import MapFiles
from estoc.content.rules.loading import load_rules
from tests.support.tiled import placed, scenario_of, write_files, write_map

TYPES = [
    {"name": "Goal", "type": "enum", "storageType": "int", "values": ["rout", "hold", "escape"]},
    {"name": "Ways", "type": "enum", "storageType": "int", "values": ["a", "b", "c"], "valuesAsFlags": True},
    {
        "name": "Side",
        "type": "class",
        "members": [
            {"name": "objective", "type": "int", "propertyType": "Goal", "value": 0},
            {"name": "units", "type": "object", "value": 0},
        ],
    },
]


def in_json(folder, properties=(), objects=()):
    layers = [{"type": "objectgroup", "objects": list(objects)}]
    whole = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": layers, "properties": properties}
    return Document(write_files(folder, {"map.tmj": json.dumps(whole)}) / "map.tmj", MapFiles())


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"type": "list", "value": [{"type": "string", "value": "a"}, {"type": "object", "value": 7}]}, {"p": "a\n#7"}),
        ({"type": "list", "value": [{"type": "int", "propertytype": "Goal", "value": 1}]}, {"p": "hold"}),
        ({"type": "int", "propertytype": "Ways", "value": 5}, {"p": "a,c"}),
        (
            {"type": "class", "propertytype": "Side", "value": {"objective": 2, "units": 4}},
            {"p.objective": "escape", "p.units": "#4"},
        ),
    ],
)
def test_a_typed_value_in_json(tmp_path, written, read):
    write_files(tmp_path, {"p.tiled-project": json.dumps({"propertyTypes": TYPES})})
    assert in_json(tmp_path, [{"name": "p", **written}]).properties == read


def test_a_list_serves_where_commas_do_and_a_nameless_property_is_ignored(tmp_path):
    items = '<property name="carries" type="list"><item value="Seal"/><item value="Map"/></property>'
    carrier = placed("Unit", (1, 1), team="blue", unit="rogue").replace("</properties>", f"{items}</properties>")
    assert scenario_of(write_map(tmp_path, carrier, **{"": "oops"})).units[2].carries == ("Seal", "Map")


def test_an_instance_s_class_value_replaces_its_template_s(tmp_path):
    def sheet(**values):
        return [{"name": "steel", "type": "class", "value": values}]

    write_files(tmp_path, {"u.tj": json.dumps({"object": {"properties": sheet(agility=9, strength=8)}})})
    document = in_json(tmp_path, objects=[{"template": "u.tj", "properties": sheet(mind=7)}, {"template": "u.tj"}])
    assert [each.properties for each in document.objects] == [
        {"steel.mind": "7"},
        {"steel.agility": "9", "steel.strength": "8"},
    ]


def test_an_export_that_resolves_classes_changes_nothing(tmp_path):
    project = editor_files(load_rules())[PROJECT]
    classes = {each["name"]: each.get("members") for each in json.loads(project)["propertyTypes"]}

    def resolved(kind):
        return [
            {"name": each["name"], "type": each["type"], "propertytype": each.get("propertyType")}
            | {
                "value": {m["name"]: m["value"] for m in classes[each["propertyType"]]}
                if each["value"] == {}
                else each["value"]
            }
            for each in classes[kind]
        ]

    template = {"object": {"type": "Unit", "properties": [{"name": "unit", "value": "knight"}]}}
    write_files(tmp_path, {PROJECT: project, "u.tj": json.dumps(template)})
    before = in_json(tmp_path, objects=[{"template": "u.tj"}])
    after = in_json(tmp_path, resolved("Battle"), [{"template": "u.tj", "properties": resolved("Unit")}])
    assert after.objects[0].properties == before.objects[0].properties
    assert not [key for key in after.properties if "." in key]


@pytest.mark.parametrize(("side", "pixels"), [("25.4mm", 90), ("1in", 90), ("2.54cm", 90), ("32px", 32), ("50%", 5)])
def test_an_svg_has_90_pixels_an_inch(side, pixels):
    assert image_size(f'<svg width="{side}" height="{side}" viewBox="0 0 10 10"/>'.encode()) == (pixels, pixels)
