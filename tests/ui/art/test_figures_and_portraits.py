import base64
from itertools import combinations

import pygame
import pytest
from msgspec.structs import replace

from estoc.content.maps.scenario import Team
from estoc.content.rules.loading import load_rules
from estoc.grid.cells import DIRECTIONS, Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.figures import figure, ring
from estoc.ui.art.layers import names
from estoc.ui.art.liveries import LIVERIES, liveries
from estoc.ui.art.portraits import full_length, piece, portrait, team_badge
from estoc.ui.art.poses import PoseBlend, pose_names
from estoc.ui.maps.picture import png_bytes
from tests.support.staging import staged, unit
from tests.ui.art.test_pictures import all_differ, pixels

KNIGHT, BLUE = Look("plate", "plumed", "sword", "medium-shield"), LIVERIES[0]
MAGENTA = (255, 0, 255)
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="8" height="12"><rect width="8" height="12" fill="#f0f"/></svg>'


def drawn(look, **arguments):
    return figure(look, BLUE, Direction.SE, 48, **arguments).picture


def count(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (3, 3, 3)).count()


@pytest.mark.parametrize(
    ("part", "folder"),
    [("body", "bodies"), ("head", "heads"), ("weapon", "weapons"), ("off_hand", "weapons"), ("back", "backs")],
)
def test_every_piece_of_gear_shows_on_the_figure(part, folder):
    assert len(names(folder)) > 1
    assert all_differ(drawn(Look(**{part: name})) for name in names(folder))


def test_unknown_gear_is_drawn_as_the_nearest_known():
    odd = drawn(Look("silk", "wig", "heavy-crossbow", "buckler", "hump", "odd"))
    assert pixels(odd) == pixels(drawn(Look("cloth", "bare", "crossbow", "small-shield")))


@pytest.mark.parametrize("name", ["steel", "wits", "ruins", "crystal", "riposte"])
def test_each_kind_of_a_ruleset_has_its_own_outline_at_forty_pixels(name):
    ruleset = load_rules().ruleset(name)
    looks = {kind: ruleset.look(ruleset.stand_in(sheet)) for kind, sheet in ruleset.roster.items()}
    sprites = {kind: figure(look, BLUE, Direction.SE, 40) for kind, look in looks.items()}
    for (kind, one), (other_kind, other) in combinations(sprites.items(), 2):
        masks = [pygame.mask.from_surface(each.picture) for each in (one, other)]
        shared = masks[0].overlap_area(masks[1], pygame.Vector2(one.anchor) - other.anchor)
        assert shared / (masks[0].count() + masks[1].count() - shared) < 0.88, (kind, other_kind)


def test_every_facing_pose_and_state_is_drawn_differently():
    assert all_differ(piece(KNIGHT, BLUE, facing, 40) for facing in DIRECTIONS)
    assert all_differ(drawn(replace(KNIGHT, off_hand=""), frame=PoseBlend(pose)) for pose in pose_names())
    assert all_differ(drawn(KNIGHT, **state) for state in ({}, {"mounted": True}, {"shade": "shadow"}))


@pytest.mark.parametrize("facing", DIRECTIONS)
def test_the_ring_is_shut_in_front_and_open_at_the_back(facing):
    sprite, board = ring(BLUE, facing, 100), pygame.Surface((200, 200), pygame.SRCALPHA)
    board.blit(sprite.picture, sprite.rect((100, 100)))
    ahead = pygame.Vector2(facing.vector).normalize().elementwise() * pygame.Vector2(45, 25)
    assert board.get_at(ahead.elementwise() + 100) == pygame.Color("white")
    assert board.get_at(100 - ahead.elementwise()).a < 100


@pytest.mark.parametrize("livery", LIVERIES)
def test_a_figure_wears_its_own_team_colour_and_no_other(livery):
    picture = full_length(KNIGHT, livery, 160)
    assert [count(picture, other.colour) > 100 for other in LIVERIES] == [other == livery for other in LIVERIES]


def test_teams_of_one_colour_still_differ_by_pattern():
    assert all_differ(team_badge(BLUE._replace(pattern=each.pattern), 24) for each in LIVERIES)


def test_a_team_wears_the_colour_that_it_is_given_or_named_for():
    teams = [Team(name, name) for name in ("red", "Yellow", "guards", "orange")] + [Team("blue", "b", colour="#102030")]
    worn = liveries(replace(staged("A B", A=unit(), B=unit()).setup.scenario, teams=tuple(teams)))
    (red, green, blue), yellow = worn["red"].colour, worn["Yellow"].colour
    assert red > 2 * max(green, blue)
    assert min(yellow[:2]) > 2 * yellow[2]
    assert (worn["blue"].colour, worn["orange"]) == ((16, 32, 48), LIVERIES[1])
    assert len({each.colour for each in worn.values()}) == 5


@pytest.mark.parametrize("kind", ["png", "svg+xml"])
def test_a_designers_own_image_replaces_the_figure_and_the_portrait(kind):
    square = pygame.Surface((8, 12))
    square.fill(MAGENTA)
    content = base64.b64encode(png_bytes(square) if kind == "png" else SVG).decode()
    look = replace(KNIGHT, image=f"data:image/{kind};base64,{content}")
    assert count(drawn(look), MAGENTA) > 1000
    assert count(portrait(look, BLUE, 48), MAGENTA) > 1000
    assert min(count(drawn(look, mounted=True), colour) for colour in (MAGENTA, BLUE.colour)) > 10
    assert drawn(look, frame=PoseBlend("fallen")).width > drawn(look).width


def test_a_damaged_image_leaves_the_layered_figure():
    assert pixels(drawn(replace(KNIGHT, image="data:image/png;base64,AAAA"))) == pixels(drawn(KNIGHT))
