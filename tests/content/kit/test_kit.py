import json

import pytest

from estoc.content.kit.folder import FIRST_MAP, PROJECT, editor_files, write_kit
from estoc.content.maps.loading import inspect_map, rules_beside
from estoc.content.rules.loading import load_rules
from estoc.files import shipped
from tests.support.tiled import placed, scenario_of, write_map


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_kit(folder, "estoc")
    return folder


def rules_of(folder):
    return load_rules(*rules_beside(folder / FIRST_MAP))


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
