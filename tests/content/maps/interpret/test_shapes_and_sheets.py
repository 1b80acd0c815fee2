import pytest

from estoc.content.maps.sheets import sheet_for
from estoc.content.rules.loading import load_rules
from tests.support.tiled import (
    OPEN,
    assert_says,
    inspected,
    layer,
    messages,
    placed,
    properties,
    scenario_of,
    unit,
    write_map,
)


def with_shapes(*shapes, **values):
    return f'{layer(OPEN)}<objectgroup name="Collisions">{properties(values)}{"".join(shapes)}</objectgroup>'


def test_a_shape_paints_over_the_tiles_with_its_own_terrain_or_its_layer_s(tmp_path):
    shapes = with_shapes(placed("", (3, 0), size=(1, 2)), placed("", (3, 1), terrain="rough", storey=1), terrain="wall")
    scenario = scenario_of(write_map(tmp_path, layers=shapes))
    assert [row[3] for row in scenario.terrain] == ["wall", "rough", "floor", "floor"]
    assert [row[3] for row in scenario.storeys] == [0, 1, 0, 0]


def test_a_shape_leaves_a_unit_s_and_a_door_s_cell_alone(tmp_path):
    path = write_map(
        tmp_path, placed("Door", (2, 0)), layers=with_shapes(placed("", (0, 0), size=(3, 1)), terrain="wall")
    )
    assert inspected(path).scenario.terrain[0][:3] == ("floor", "wall", "floor")
    first, second = messages(path, "warning")
    assert ("cell (0, 0)" in first, "cell (2, 0)" in second) == (True, True)


def test_a_patrol_through_a_shape_s_wall_still_loads(tmp_path):
    route = placed("Patrol", (0, 0), inside='<polyline points="8,24 56,24 8,40"/>', unit="Maud")
    path = write_map(tmp_path, route, layers=with_shapes(placed("", (3, 1)), terrain="wall"))
    assert inspected(path).scenario.units[0].patrol == ((0, 1), (0, 2))
    assert_says(messages(path, "warning"), "cell (3, 1)", "wall")


@pytest.mark.parametrize(
    ("values", "ruleset", "key", "value"),
    [
        ({"weapon": "Greatsword", "shield": "none"}, "steel", "weapon", "greatsword"),
        ({"weapon": "mace", "steel.weapon": "stiletto"}, "steel", "weapon", "stiletto"),
        ({"weapon.title": "Fang"}, "steel", "weapon", {"like": "arming-sword", "title": "Fang"}),
        ({"techniques": "cleave, bind"}, "steel", "techniques", ("cleave", "bind")),
        ({"ancestry": "akaan"}, "steel", "ancestry", "akaan"),
        ({"boots": "yes"}, "steel", "boots", True),
        ({"title": "Captain"}, "wits", "title", "Captain"),
        ({"ruins.proud": "true"}, "ruins", "proud", True),
    ],
)
def test_any_key_of_the_sheet_applies(tmp_path, values, ruleset, key, value):
    found = inspected(write_map(tmp_path, unit((1, 1), **values))).scenario.units[2]
    assert getattr(sheet_for(load_rules(), ruleset, found).sheet, key) == value


def test_a_bad_key_spoils_no_other(tmp_path):
    path = write_map(tmp_path, unit((1, 1), weapon="mcae", armour="none", agility=70))
    assert inspected(path).scenario.units[2].sheets == {"steel": {"agility": 70, "armour": ""}}
    assert_says(messages(path, "warning"), 'Did you mean "mace"?')
