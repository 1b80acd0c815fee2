import pygame
import pytest

from estoc.content.rules.loading import load_rules
from estoc.ui.maps.picture import map_picture
from tests.support.tiled import COLOURS, OPEN, layer, placed, scenario_of, unit, write_map

CELL = 32


def marked(scenario, **options):
    """The cells whose middles are not bare grass."""
    surface = map_picture(scenario, load_rules(), "steel", CELL, **options)
    grass = pygame.mask.from_threshold(surface, COLOURS[0], (6, 6, 6, 255))
    return {(x, y) for x in range(6) for y in range(4) if not grass.get_at((x * CELL + 16, y * CELL + 16))}


def test_units_things_and_goals_are_drawn_on_their_cells(tmp_path):
    objects = placed("Barrel", (2, 0)), placed("Item", (3, 0)), placed("Zone", (2, 2))
    scenario = scenario_of(write_map(tmp_path, *objects, objective="hold"))
    assert marked(scenario) == {(0, 0), (5, 3), (2, 0), (3, 0), (2, 2)}


@pytest.mark.parametrize(
    ("secret", "values", "public"),
    [({"hidden": "true"}, {}, {(0, 0), (5, 3)}), ({"arrives": 2}, {}, {(0, 0), (5, 3)}), ({}, {"fog": "true"}, set())],
)
def test_what_a_player_must_not_know_is_drawn_only_on_request(tmp_path, secret, values, public):
    scenario = scenario_of(write_map(tmp_path, unit((0, 3), **secret), **values))
    assert marked(scenario) == public
    assert marked(scenario, secrets=True) == {(0, 0), (5, 3), (0, 3)}


def test_an_aggro_zone_covers_the_front_and_flanks(tmp_path):
    scenario = scenario_of(write_map(tmp_path, unit((2, 2), name="Odo")))
    assert marked(scenario, zones=True, only=["Odo"]) - marked(scenario) == {(1, 1), (2, 1), (3, 1), (1, 2), (3, 2)}


def test_a_cone_and_its_edge_lie_ahead(tmp_path):
    scenario = scenario_of(write_map(tmp_path, unit((2, 2), name="Odo")))
    drawn = marked(scenario, cones=True, only=["Odo"]) - marked(scenario)
    assert drawn == {(2, 1), (1, 0), (2, 0), (3, 0), (1, 1), (3, 1), (4, 0)}


def test_reach_stops_at_a_shut_door(tmp_path):
    scenario = scenario_of(write_map(tmp_path, placed("Door", (0, 2)), rows=["..#...", "..#...", ".##...", "......"]))
    assert marked(scenario, reach=True, only=["Maud"]) - marked(scenario) == {(1, 0), (0, 1), (1, 1)}


def test_a_translucent_layer_over_nothing_keeps_its_colour(tmp_path):
    scenario = scenario_of(write_map(tmp_path, layers=layer(OPEN, 'opacity="0.5"')))
    assert tuple(map_picture(scenario, load_rules(), "steel", 16).get_at((40, 40))) == pytest.approx(
        (0, 160, 0, 128), abs=2
    )
