import pytest

from estoc.content.maps.loading import inspect_map
from estoc.content.maps.scenario import Hint, Thing
from estoc.content.maps.sheets import sheet_for
from estoc.content.rules.loading import load_rules
from tests.support.tiled import BLUE, OPEN, ORANGE, assert_says, layer, messages, placed, scenario_of, unit, write_map

BARE = ["      "] * 3
BEAT = '<polyline points="8,8 40,8 41,9 40,24 8,8"/>'


def test_the_topmost_tile_with_a_terrain_decides_and_a_bare_cell_is_wall(tmp_path):
    layers = layer([".#~o .", *OPEN[1:]]) + layer([" .o   ", *BARE]) + layer(["     o", *BARE], terrain="pit")
    assert scenario_of(write_map(tmp_path, layers=layers)).terrain[0] == (
        "floor",
        "floor",
        "water",
        "floor",
        "wall",
        "pit",
    )


def test_a_tile_s_own_terrain_beats_its_layer_s(tmp_path):
    layers = layer(OPEN) + layer([" ~o   ", *BARE], terrain="rough")
    assert scenario_of(write_map(tmp_path, layers=layers)).terrain[0][1:3] == ("water", "rough")


def test_storeys_come_from_layers_and_level_ground_has_none(tmp_path):
    assert scenario_of(write_map(tmp_path)).storeys == ()
    layers = layer(OPEN) + layer([" oo   ", *BARE], storey=2) + layer(["  o   ", *BARE], storey=0)
    assert scenario_of(write_map(tmp_path, layers=layers)).storeys[0] == (0, 2, 0, 0, 0, 0)


def test_repeated_names_are_numbered_in_order_of_id_whatever_their_case(tmp_path):
    names = ["", "", "swordsman 3", "", "MAUD"]
    scenario = scenario_of(write_map(tmp_path, *(unit((x, 1), name=name) for x, name in enumerate(names))))
    assert [each.name for each in scenario.units[2:]] == [
        "Swordsman",
        "Swordsman 2",
        "swordsman 3",
        "Swordsman 4",
        "MAUD 2",
    ]


def test_a_number_on_the_sheet_applies_under_the_map_s_ruleset_and_a_prefix_wins(tmp_path):
    units = unit((1, 1), agility=61), unit((2, 1), **{"steel.agility": " 62.0 ", "agility": 10})
    _, _, plain, prefixed = scenario_of(write_map(tmp_path, *units)).units
    assert (plain.sheets, prefixed.sheets) == ({"steel": {"agility": 61}}, {"steel": {"agility": 62}})
    assert sheet_for(load_rules(), "steel", plain).sheet.agility == 61


def test_a_class_property_named_for_a_ruleset_is_a_prefix(tmp_path):
    sheet = (
        '<property name="steel" type="class"><properties><property name="agility" value="55"/></properties></property>'
    )
    scenario = scenario_of(write_map(tmp_path, units=[BLUE.replace("<properties>", "<properties>" + sheet), ORANGE]))
    assert scenario.units[0].sheets == {"steel": {"agility": 55}}


@pytest.mark.parametrize("value", ["quick", "4.5", "-9000"])
def test_a_number_that_does_not_suit_the_sheet_is_an_error(tmp_path, value):
    assert_says(messages(write_map(tmp_path, unit((1, 1), name="Odo", agility=value))), "Odo", "agility")


def test_a_unit_needs_a_team_and_a_kind(tmp_path):
    first, second = messages(write_map(tmp_path, placed("Unit", (1, 1))))
    assert '"team"' in first
    assert '"unit"' in second


def test_units_that_arrive_in_different_rounds_may_share_a_cell(tmp_path):
    assert scenario_of(write_map(tmp_path, unit((0, 0), arrives=3))).units[2].arrives == 3


@pytest.mark.parametrize(
    ("on_unit", "on_patrol"),
    [
        (' name="patrol" value="north BEAT"', {}),
        (' name="patrol" type="object" value="4"', {}),
        (' name="note" value=""', {"unit": "odo"}),
    ],
)
def test_a_unit_and_its_patrol_may_name_or_link_each_other(tmp_path, on_unit, on_patrol):
    sentry = unit((1, 1), name="Odo").replace("<properties>", f"<properties><property{on_unit}/>")
    patrol = placed("Patrol", (1, 1), "North beat", inside=BEAT, **on_patrol)
    assert scenario_of(write_map(tmp_path, sentry, patrol)).units[2].patrol == ((1, 1), (3, 1), (3, 2))


def test_a_patrol_must_exist_and_keep_to_open_ground(tmp_path):
    patrol = placed("Patrol", (1, 1), "beat", inside=BEAT)
    assert_says(messages(write_map(tmp_path, unit((1, 1), patrol="baet"), patrol)), 'Did you mean "beat"')
    rows = ["......", "...#..", "......", "......"]
    assert_says(messages(write_map(tmp_path, unit((1, 1), patrol="beat"), patrol, rows=rows)), "cell (3, 1)", "wall")


def test_things_and_hints_are_read_with_their_defaults(tmp_path):
    objects = [
        placed("door", (1, 1), open="Yes"),
        placed("Barrel", (2, 1), radius=3),
        placed("Item", (3, 1)),
        placed("Horse", (4, 1)),
        placed("Hint", (1, 2), text="Go round.", round=2, team="Blue"),
        placed("Hint", (2, 2), inside="<text>Mind the barrel.</text>"),
    ]
    scenario = scenario_of(write_map(tmp_path, *objects))
    assert scenario.things == (
        Thing("door", (1, 1), open=True),
        Thing("barrel", (2, 1), radius=3),
        Thing("item", (3, 1), item="potion"),
        Thing("horse", (4, 1)),
    )
    assert scenario.hints == (Hint("Go round.", (1, 2), 2, "blue"), Hint("Mind the barrel.", (2, 2)))


def test_a_unit_cannot_stand_in_a_shut_door(tmp_path):
    assert_says(messages(write_map(tmp_path, placed("Door", (0, 0)))), "Maud", "door")
    assert messages(write_map(tmp_path, placed("Door", (0, 0), open="true"))) == []


def test_game_objects_are_left_out_of_the_scenery_and_decor_is_not(tmp_path):
    objects = placed("Barrel", (1, 2), attributes='gid="6"'), placed("Statue", (3, 2), attributes='gid="6"')
    assert [stamp.centre for stamp in scenario_of(write_map(tmp_path, *objects)).scenery.layers[1].stamps] == [(56, 24)]


def test_a_rules_folder_adds_terrain(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "terrain.toml").write_text("[mud]\ncost = 3\n")
    path = write_map(tmp_path, layers=layer(["oooooo"] * 4, terrain="Mud"))
    assert inspect_map(path, load_rules(tmp_path / "rules")).scenario.terrain[0][0] == "mud"
