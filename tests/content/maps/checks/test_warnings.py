import pytest

from estoc.content.maps.loading import shipped_maps
from estoc.files import shipped
from tests.support.tiled import OPEN, assert_says, inspected, layer, messages, placed, tileset, unit, write_map

SPLIT = ["..#..."] * 4


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        (unit((1, 1), facng="S"), 'Did you mean "facing"'),
        (unit((1, 1), agilty=50), 'Did you mean "agility"'),
        (unit((1, 1), **{"steel.agilty": 50}), 'Did you mean "agility"'),
        (unit((1, 1), **{"stele.agility": 50}), 'Did you mean "steel.agility"'),
        (unit((1, 1), arrives=31), "after the last round"),
        (placed("Barel", (1, 1)), 'Did you mean "Barrel"'),
        (placed("", (1, 1), team="blue", unit="archer"), 'Set its class to "Unit"'),
        (placed("", (1, 1), "door"), 'Set its class to "Door"'),
        (placed("Door", (1, 1), opne="true"), 'Did you mean "open"'),
        (placed("Item", (1, 1), item="poton"), 'Did you mean "potion"'),
        (placed("Zone", (1, 1)), '"purpose"'),
        (placed("Hint", (1, 1)), "says nothing"),
        (placed("Patrol", (1, 1), inside='<polyline points="0,0 16,0"/>'), "no unit walks"),
        (placed("", (1, 2), attributes='gid="2"'), "is decor"),
    ],
)
def test_a_near_miss_is_warned_of_and_the_map_still_plays(tmp_path, piece, words):
    path = write_map(tmp_path, piece)
    assert_says(messages(path, "warning"), "object 3", words)
    assert inspected(path).scenario


def test_near_misses_on_the_map_its_layers_and_unpainted_tiles_are_warned_of(tmp_path):
    spare = tileset().replace('"water"', '"watre"')
    found = messages(write_map(tmp_path, layers=layer(OPEN, terain="wall"), tilesets=spare, titel="A"), "warning")
    assert [each.rpartition("mean ")[2] for each in found] == ['"title"?', '"terrain"?', '"water"?']


def test_what_belongs_to_other_tools_is_left_alone(tmp_path):
    objects = unit((1, 1), note="x", height="tall", name="Odo"), placed("Light", (2, 2), radius="far")
    assert inspected(write_map(tmp_path, *objects, author="me")).problems == ()


def test_units_that_cannot_meet_are_warned_of(tmp_path):
    first, second = messages(write_map(tmp_path, rows=SPLIT), "warning")
    assert "Maud" in first
    assert "cannot reach any foe" in second


def test_a_shut_door_and_a_drop_are_ways_through(tmp_path):
    assert messages(write_map(tmp_path, placed("Door", (2, 3)), rows=[*SPLIT[:3], "......"]), "warning") == []
    assert messages(write_map(tmp_path, layers=layer(OPEN) + layer(["oo    "] * 4, storey=1)), "warning") == []


@pytest.mark.parametrize(("top", "warnings"), [("  oo  ", 2), ("  =o  ", 0)])
def test_a_zone_upstairs_needs_stairs(tmp_path, top, warnings):
    layers = layer(OPEN) + layer([top, *["      "] * 3], storey=1)
    found = messages(write_map(tmp_path, placed("Zone", (3, 0), "Roof"), layers=layers, objective="hold"), "warning")
    assert len(found) == warnings
    assert all("Roof" in each and "cannot reach" in each for each in found)


def test_a_hidden_unit_in_a_cone_is_warned_of_unless_a_shut_door_hides_it(tmp_path):
    rogue = unit((5, 1), name="Sly", hidden="true")
    assert_says(messages(write_map(tmp_path, rogue), "warning"), "Sly", "Barin", "cone")
    assert messages(write_map(tmp_path, rogue, placed("Door", (5, 2))), "warning") == []


@pytest.mark.parametrize("name", shipped_maps())
def test_a_shipped_map_has_no_problem(name):
    assert inspected(shipped("maps") / f"{name}.tmx").problems == ()
