import json

import pytest

from estoc.content.kit.folder import FIRST_MAP, PROJECT, SAMPLE_MISSION, editor_files, make_pack, update_kit, write_kit
from estoc.content.maps.loading import inspect_map
from estoc.content.packs.finding import Pack
from estoc.content.rules.finding import rules_for_map
from estoc.content.rules.loading import load_rules
from estoc.content.sharing.checking import check_pack
from estoc.content.sharing.packing import write_pack
from estoc.files import shipped
from tests.support.tiled import placed, scenario_of, write_files, write_map


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit(folder, "estoc")
    return folder


def rules_of(folder):
    return rules_for_map(folder / FIRST_MAP)


def test_the_shipped_project_and_templates_are_up_to_date():
    maps = shipped("maps")
    paths = [maps / PROJECT, *(maps / "templates").rglob("*.tx")]
    on_disk = {path.relative_to(maps).as_posix(): path.read_bytes().replace(b"\r\n", b"\n") for path in paths}
    assert on_disk == editor_files(load_rules()), "Run: python tools/build_kit.py"


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_the_first_map_has_no_problem_under_any_ruleset(kit, ruleset):
    inspection = inspect_map(kit / FIRST_MAP, rules_of(kit), ruleset)
    assert inspection.problems == ()
    assert "veteran" in [each.unit for each in inspection.scenario.units]
    assert {"wall", "water", "low-wall", "floor"} == {name for row in inspection.scenario.terrain for name in row}


def test_every_unit_has_a_template_and_a_place_in_the_drop_down(kit):
    kinds = list(rules_of(kit).unit_kinds)
    pieces = [
        f'<object template="templates/units/{kind}.tx" x="{16 * x - 40}" y="72"/>' for x, kind in enumerate(kinds)
    ]
    path = write_map(kit, *pieces, rows=["." * len(kinds)] * 4)
    assert [each.unit for each in inspect_map(path, rules_of(kit)).scenario.units[2:]] == kinds
    types = {each["name"]: each for each in json.loads((kit / PROJECT).read_bytes())["propertyTypes"]}
    assert types["UnitKind"]["values"] == kinds


def test_tiled_is_told_to_open_the_project_and_the_first_map(kit):
    session = json.loads((kit / "estoc.tiled-session").read_bytes())
    assert (session["project"], session["activeFile"]) == (PROJECT, FIRST_MAP)


def test_the_project_s_defaults_change_nothing(kit, tmp_path):
    objects = [placed(kind, (x, 1)) for x, kind in enumerate(("Door", "Barrel", "Item", "Horse"))]
    objects.append(placed("Hint", (0, 2), text="Hello"))
    inside, outside = (write_map(folder, *objects, attributes='class="Battle"') for folder in (kit, tmp_path))
    assert scenario_of(inside) == scenario_of(outside)


def test_the_kit_is_a_sound_pack_and_all_in_french(tmp_path):
    write_kit(tmp_path, "estoc")
    assert make_pack(tmp_path) == []
    report = check_pack(Pack(tmp_path))
    assert report.problems == []
    assert list(write_pack(report, tmp_path / "a.zip").values()) == [0]


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_the_sample_mission_has_no_problem_under_any_ruleset(kit, ruleset):
    assert inspect_map(kit / SAMPLE_MISSION, rules_of(kit), ruleset).problems == ()


def test_an_older_kit_gains_classes_and_keeps_the_designer_s(tmp_path):
    own = {"id": 7, "name": "Chest", "type": "class", "members": [{"name": "gold", "type": "int", "value": 5}]}
    door = {"id": 2, "name": "Door", "type": "class", "members": [{"name": "open", "type": "bool", "value": True}]}
    teams = {"id": 3, "name": "Team", "type": "enum", "values": ["rebels"]}
    template = '<template><object type="Door" name="Mine"/></template>'
    write_files(
        tmp_path, {PROJECT: json.dumps({"propertyTypes": [own, door, teams]}), "templates/things/door.tx": template}
    )
    update_kit(tmp_path, "estoc")
    types = {each["name"]: each for each in json.loads((tmp_path / PROJECT).read_bytes())["propertyTypes"]}
    assert (types["Chest"], types["Team"]["values"][:3]) == (own, ["rebels", "", "blue"])
    assert {each["name"]: each["value"] for each in types["Door"]["members"]} == {
        "open": True,
        "locked": False,
        "key": "",
    }
    assert "Trigger" in types
    assert len({each["id"] for each in types.values()}) == len(types)
    assert all(word in (tmp_path / "templates/things/door.tx").read_text() for word in ("Mine", "locked"))
    assert not (tmp_path / SAMPLE_MISSION).exists()


def test_a_kit_does_not_become_a_pack_if_that_would_stop_a_map(tmp_path):
    path = write_map(tmp_path, placed("Trigger", (1, 1), script="warp(3)"))
    assert make_pack(tmp_path) == [path]
    assert not (tmp_path / "pack.toml").exists()
