import pygame
import pytest

from estoc.ui.maps.scenery import SceneryPainter
from estoc.ui.maps.sprites import SurfaceCache
from tests.support.tiled import COLOURS, OPEN, inspected, layer, placed, png, tileset, write_map

GREEN, GREY, _, BLUE, _, RED = COLOURS
BLACK = (0, 0, 0)


def painted(path, cell=16, origin=(0, 0), time_ms=0, size=(96, 64)):
    surface = pygame.Surface(size)
    SceneryPainter(inspected(path).scenery).paint(surface, origin, cell, time_ms)
    return surface


def colour(surface, *point):
    return pytest.approx(tuple(surface.get_at(point))[:3], abs=3)


def one_tile(gid, attributes=""):
    return layer(OPEN, attributes, data=f'<data encoding="csv">{gid}{",0" * 23}</data>')


@pytest.mark.parametrize("cell", [3, 11, 16, 37, 100])
def test_tiles_meet_without_seams_at_any_zoom(tmp_path, cell):
    surface = painted(write_map(tmp_path), cell, size=(6 * cell, 4 * cell))
    assert pygame.mask.from_threshold(surface, GREEN, (6, 6, 6, 255)).count() == 24 * cell * cell


def test_the_map_is_drawn_from_its_origin_and_only_within_the_clip(tmp_path):
    painter = SceneryPainter(inspected(write_map(tmp_path, rows=["..#...", *OPEN[1:]])).scenery)
    surface = pygame.Surface((100, 100))
    surface.set_clip((0, 0, 50, 100))
    painter.paint(surface, (-30, 10), 20)
    assert [colour(surface, *point) for point in ((15, 5), (15, 15), (35, 15), (55, 15))] == [BLACK, GREY, GREEN, BLACK]


@pytest.mark.parametrize(
    ("flags", "red_corner"),
    [(0b000, (12, 2)), (0b100, (3, 2)), (0b010, (12, 13)), (0b001, (2, 12)), (0b101, (13, 12)), (0b011, (2, 3))],
)
def test_flips_turn_a_tile_as_in_tiled(tmp_path, flags, red_corner):
    path = write_map(tmp_path, layers=one_tile(1 | flags << 29))
    sheet = pygame.Surface((96, 16))
    sheet.fill(RED, (11, 1, 3, 3))
    pygame.image.save(sheet, tmp_path / "sheet.png")
    assert colour(painted(path), *red_corner) == RED


def test_hidden_layers_are_not_drawn_and_groups_pass_on_opacity_tint_and_offset(tmp_path):
    group = f'<group opacity="0.5" offsetx="16" tintcolor="#808080">{one_tile(6)}</group>'
    surface = painted(write_map(tmp_path, layers=one_tile(4, 'visible="0"') + group))
    assert [colour(surface, 8, 8), colour(surface, 24, 8)] == [BLACK, (55, 0, 0)]


def test_an_animated_tile_shows_each_frame_for_its_time(tmp_path):
    frames = (
        '<tile id="5"><animation><frame tileid="3" duration="100"/><frame tileid="1" duration="50"/></animation></tile>'
    )
    painter = SceneryPainter(
        inspected(write_map(tmp_path, layers=one_tile(6), tilesets=tileset(inside=frames))).scenery
    )
    surface, seen = pygame.Surface((16, 16)), []
    for time_ms in (0, 99, 100, 149, 150):
        painter.paint(surface, (0, 0), 16, time_ms)
        seen.append(colour(surface, 8, 8))
    assert seen == [BLUE, BLUE, GREY, GREY, BLUE]


@pytest.mark.parametrize(("attributes", "above"), [("", BLUE), ('tilerendersize="grid"', BLACK)])
def test_a_large_tile_stands_on_its_cell_unless_it_is_fitted_to_the_grid(tmp_path, attributes, above):
    (tmp_path / "big.png").write_bytes(png((64, 32), [RED, BLUE]))
    collection = (
        f'<tileset firstgid="1" tilewidth="32" tileheight="32" {attributes}>'
        '<tile id="0" x="32" y="0" width="32" height="32"><image source="big.png"/></tile></tileset>'
    )
    path = write_map(tmp_path, layers=layer(["      ", "      ", "  .   ", "      "]), tilesets=collection)
    surface = painted(path, 100, size=(600, 400))
    assert [colour(surface, *point) for point in ((250, 250), (350, 150), (150, 250))] == [BLUE, above, BLACK]


def test_an_image_layer_repeats_and_its_key_colour_is_not_drawn(tmp_path):
    (tmp_path / "strip.png").write_bytes(png((32, 16), [RED, BLUE]))
    strip = '<imagelayer repeatx="1" offsetx="16"><image source="strip.png" trans="0000dc"/></imagelayer>'
    surface = painted(write_map(tmp_path, layers=layer(OPEN) + strip))
    assert [colour(surface, x, 8) for x in (8, 24, 40, 88)] == [GREEN, RED, GREEN, RED]
    assert colour(surface, 24, 24) == GREEN


@pytest.mark.parametrize("cell", [16, 2000])
def test_decor_is_stretched_and_turned_even_when_it_is_larger_than_the_screen(tmp_path, cell):
    beam = placed("", (1, 0), size=(3, 1), attributes='gid="6" rotation="90"')
    path = write_map(tmp_path, beam)
    surface = painted(path, cell, origin=(32 - 2 * cell, 32 - 3 * cell), size=(64, 64))
    assert [colour(surface, *point) for point in ((28, 28), (36, 28), (28, 36))] == [RED, GREEN, GREEN]


def test_a_full_shelf_drops_what_has_gone_longest_unused():
    shelf = SurfaceCache(2 * 100 * 100 * 4 + 1000)
    shelf.keep("a", pygame.Surface((100, 100)))
    shelf.keep("b", pygame.Surface((100, 100)))
    shelf.get("a")
    shelf.keep("c", pygame.Surface((100, 100)))
    assert [shelf.get(key) is not None for key in "abc"] == [True, False, True]


def test_a_transparent_colour_spares_translucent_pixels_of_that_colour(tmp_path):
    shadow = pygame.Surface((32, 16), pygame.SRCALPHA)
    shadow.fill((0, 0, 0, 128))
    shadow.fill(BLACK, (16, 0, 16, 16))
    pygame.image.save(shadow, tmp_path / "shadow.png")
    over = '<imagelayer><image source="shadow.png" trans="000000"/></imagelayer>'
    surface = painted(write_map(tmp_path, layers=layer(OPEN) + over))
    assert [colour(surface, 8, 8), colour(surface, 24, 8)] == [tuple(part // 2 for part in GREEN), GREEN]
