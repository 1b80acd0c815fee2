import base64
import json
import struct
import zlib

import pytest
import zstandard

from tests.support.tiled import OPEN, assert_says, layer, messages, scenario_of, unit, write_map


def test_a_map_at_the_limits_loads(tmp_path):
    units = [unit((x, 0), "blue" if x % 2 else "orange") for x in range(200)]
    scenario = scenario_of(write_map(tmp_path, rows=["." * 256] * 256, units=units))
    assert (len(scenario.terrain), len(scenario.units), scenario.units[-1].name) == (256, 200, "Swordsman 200")


def test_one_cell_or_one_unit_more_is_refused(tmp_path):
    assert_says(messages(write_map(tmp_path, rows=["." * 257] * 4)), "257×4", "256")
    units = [unit((x, 0), "blue" if x % 2 else "orange") for x in range(201)]
    assert_says(messages(write_map(tmp_path, rows=["." * 256], units=units)), "200 units")


def test_an_infinite_map_with_a_stray_tile_far_away_is_refused(tmp_path):
    chunks = "".join(f'<chunk x="{x}" y="{x}" width="1" height="1">1</chunk>' for x in (0, 5_000_000))
    data = f'<data encoding="csv">{chunks}</data>'
    assert_says(messages(write_map(tmp_path, layers=layer(OPEN, data=data), attributes='infinite="1"')), "256", "stray")


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_that_swells_past_its_layer_is_refused(tmp_path, name, pack):
    data = f'<data encoding="base64" compression="{name}">{base64.b64encode(pack(bytes(1 << 22))).decode()}</data>'
    assert_says(messages(write_map(tmp_path, layers=layer(OPEN, data=data))), "Ground", "more tiles")


def test_a_chunk_that_claims_a_huge_size_is_refused(tmp_path):
    data = '<data encoding="csv"><chunk width="90000" height="90000">1</chunk></data>'
    assert_says(messages(write_map(tmp_path, layers=layer(OPEN, data=data))), "limit", "unpacked")


def test_entity_declarations_are_refused_and_tileds_old_doctype_is_not(tmp_path):
    path = write_map(tmp_path)
    plain = path.read_text()
    path.write_text('<!DOCTYPE map [<!ENTITY a "b">]>' + plain)
    assert_says(messages(path), "entity")
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + plain)
    assert messages(path) == []


def test_a_template_that_refers_to_itself_is_refused(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    assert_says(messages(write_map(tmp_path, '<object template="loop.tx"/>')), "loop.tx", "itself")


@pytest.mark.parametrize("depth", [70, 5000])
def test_deep_nesting_is_refused_in_both_formats(tmp_path, depth):
    assert_says(messages(write_map(tmp_path, layers="<group>" * depth + "</group>" * depth)), "nested", "64")
    (tmp_path / "map.tmj").write_text('{"type": "group", "layers": [' * depth + "]}" * depth)
    assert_says(messages(tmp_path / "map.tmj"), "nested", "64")


@pytest.mark.parametrize(("side", "words"), [(20_000, "16,384"), (8_000, "40,000,000 pixels")])
def test_a_huge_image_is_refused_from_its_header(tmp_path, side, words):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes(b"GIF89a" + struct.pack("<HH3xc4xHH4x", side, side, b",", side, side))
    assert_says(messages(path), "sheet.png", words)


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "map.tmj").write_text(json.dumps({"layers": [], "note": "x" * (17 << 20)}))
    assert_says(messages(tmp_path / "map.tmj"), "16 MB")
