from itertools import combinations

import pygame
import pytest

from estoc.resolver.api.cards import Look
from estoc.ui.art.body import SPOTS, body_figure
from estoc.ui.art.emblem import emblem
from estoc.ui.art.icons import icon, icon_names
from estoc.ui.art.layers import names
from estoc.ui.art.liveries import LIVERIES
from estoc.ui.art.portraits import portrait
from estoc.ui.art.things import thing

KNIGHT = Look("plate", "plumed", "sword", "medium-shield")


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def all_differ(pictures):
    return all(a != b for a, b in combinations(map(pixels, pictures), 2))


@pytest.mark.parametrize("size", [24, 47, 256])
def test_a_picture_comes_at_the_size_asked_for(size):
    pictures = [portrait(KNIGHT, LIVERIES[0], size), thing("barrel", size), icon("sword", size, "red"), emblem(size)]
    assert [picture.size for picture in pictures] == [(size, size)] * 4
    assert body_figure(size).height == size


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
