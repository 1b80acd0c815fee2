from itertools import combinations

import pygame
import pytest

from estoc.resolver.api.cards import Look
from estoc.ui.art.body import SPOTS, body_figure
from estoc.ui.art.emblem import emblem
from estoc.ui.art.icons import icon, icon_names
from estoc.ui.art.layers import names
from estoc.ui.art.miniatures import TEAM_COLOURS, miniature
from estoc.ui.art.things import thing

KNIGHT = Look("plate", "plumed", "sword", "medium-shield")


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def all_differ(pictures):
    return all(a != b for a, b in combinations(map(pixels, pictures), 2))


@pytest.mark.parametrize("size", [24, 47, 256])
def test_a_picture_comes_at_the_size_asked_for(size):
    pictures = [miniature(KNIGHT, 0, 3, size), thing("barrel", size), icon("sword", size, "red"), emblem(size)]
    assert [picture.size for picture in pictures] == [(size, size)] * 4
    assert body_figure(size).height == size


@pytest.mark.parametrize(
    ("part", "folder"), [("body", "bodies"), ("head", "heads"), ("weapon", "weapons"), ("off_hand", "weapons")]
)
def test_every_piece_of_gear_shows_on_the_miniature(part, folder):
    assert len(names(folder)) > 1
    assert all_differ(miniature(Look(**{part: name}), 0, 0, 48) for name in names(folder))


@pytest.mark.parametrize(("facing", "tip"), [(0, (50, 5)), (1, (81, 18)), (2, (94, 50)), (4, (50, 94)), (6, (5, 50))])
def test_the_white_wedge_points_where_the_unit_faces(facing, tip):
    assert min(miniature(Look(), 0, facing, 100).get_at(tip)) > 200


@pytest.mark.parametrize("team", range(4))
def test_a_miniature_wears_its_own_team_colour_and_no_other(team):
    picture = miniature(KNIGHT, team, 0, 128)
    worn = [pygame.mask.from_threshold(picture, colour, (3, 3, 3)).count() > 100 for colour in TEAM_COLOURS]
    assert worn == [other == team for other in range(4)]


def test_riders_and_the_fallen_are_drawn_differently():
    assert all_differ(miniature(KNIGHT, 0, 0, 48, **state) for state in ({}, {"mounted": True}, {"fallen": True}))


def test_unknown_gear_is_drawn_as_the_nearest_known():
    odd = miniature(Look("silk", "wig", "heavy-crossbow", "buckler"), 0, 0, 48)
    assert pixels(odd) == pixels(miniature(Look("cloth", "bare", "crossbow", "small-shield"), 0, 0, 48))


def test_every_thing_and_dropped_weapon_has_its_own_picture():
    assert all_differ(thing(name, 48) for name in names("things") + names("weapons"))


def test_an_unknown_thing_is_a_sack():
    assert pixels(thing("turnip", 48)) == pixels(thing("sack", 48))


def test_a_vertical_door_runs_north_and_south():
    bounds = thing("door-shut", 64, vertical=True).get_bounding_rect()
    assert bounds.height > 2 * bounds.width


def test_every_icon_and_the_fallback_has_its_own_glyph():
    assert all_differ(icon(name, 24, "white") for name in (*icon_names(), "no such icon"))


def test_an_icon_has_only_the_colour_asked_for():
    glyph = icon("skull", 24, pygame.Color(200, 100, 50))
    assert {tuple(glyph.get_at((x, y)))[:3] for x in range(24) for y in range(24)} == {(200, 100, 50)}


@pytest.mark.parametrize("spot", SPOTS)
def test_each_spot_lies_on_the_figure(spot):
    figure, (x, y) = body_figure(200), SPOTS[spot]
    assert figure.get_at((int(x * figure.width), int(y * figure.height))).a == 255
