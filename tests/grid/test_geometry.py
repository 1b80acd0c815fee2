import itertools
import random

import pytest

from estoc.content.maps.ascii_map import TERRAIN
from estoc.content.rules.loading import load_rules
from estoc.grid.board import Board
from estoc.grid.cells import Direction, arc, distance, parse_direction, step, towards
from estoc.grid.paths import default_routes, reachable
from estoc.grid.provoking import Holder, cross, follow


def board_of(picture):
    """A board, and the cells of each symbol on it."""
    rows = [line.split() for line in picture.strip().splitlines()]
    cells = {}
    for y, row in enumerate(rows):
        for x, token in enumerate(row):
            cells.setdefault(token[0], set()).add((x, y))
    terrain = [[load_rules().terrain[TERRAIN.get(token[0], "floor")] for token in row] for row in rows]
    return Board(terrain, [[int(token[1:] or 0) for token in row] for row in rows]), cells


def only(cells):
    [cell] = cells
    return cell


@pytest.mark.parametrize(("offset", "cells"), [((1, 1), 1), ((2, 1), 2), ((2, 2), 3), ((3, 0), 3), ((3, 2), 4)])
def test_distance_is_the_straight_line_rounded(offset, cells):
    assert distance((0, 0), offset) == cells


@pytest.mark.parametrize(
    ("facing", "other", "expected"),
    [
        ("N", (5, -1), "front"),
        ("N", (3, 0), "flank"),
        ("N", (-9, 1), "rear"),
        ("NE", (1, 1), "flank"),
        ("NE", (0, 1), "rear"),
    ],
)
def test_arcs_follow_the_sign_of_the_dot_product(facing, other, expected):
    assert arc((0, 0), Direction[facing], other) == expected


@pytest.mark.parametrize("text", ["NE", "north-east", " North East ", "northeast"])
def test_a_facing_can_be_written_several_ways(text):
    assert parse_direction(text) is Direction.NE


def test_towards_picks_the_nearest_of_eight_ways():
    assert [towards((0, 0), cell).name for cell in [(0, -3), (5, -1), (2, 1), (-4, 4)]] == ["N", "E", "SE", "SW"]


def test_sight_is_symmetric_on_any_ground():
    chance = random.Random(1)
    board, _ = board_of("\n".join(" ".join(chance.choice("...#*") for _ in range(8)) for _ in range(8)))
    cells = list(itertools.product(range(8), repeat=2))
    answers = [(board.sees(a, b), board.sees(b, a)) for a, b in itertools.combinations(cells, 2)]
    assert set(answers) == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("picture", "sees"),
    [
        ("a # b", False),
        ("a * b", False),
        ("a = b", True),
        ("a _ b", True),
        ("a #\n# b", False),
        ("a #\n. b", True),
        ("a . .\n. . #\n. # b", False),
        ("a # .\n. . b", False),
    ],
)
def test_what_blocks_sight(picture, sees):
    board, at = board_of(picture)
    assert board.sees(only(at["a"]), only(at["b"])) is sees


def test_a_unit_in_a_thicket_is_seen_and_has_cover():
    board, _ = board_of(". . *")
    assert board.sees((0, 0), (2, 0))
    assert board.has_cover((0, 0), (2, 0))


def test_cover_is_the_cell_next_to_the_target_or_anyone_on_the_line():
    board, _ = board_of(". . . = .\n. . . . .")
    assert board.has_cover((0, 0), (4, 0))
    assert not board.has_cover((4, 0), (0, 0))
    assert board.has_cover((0, 1), (4, 1), [(1, 1)])
    assert not board.has_cover((0, 1), (4, 1), [(1, 0), (0, 1), (4, 1)])


@pytest.mark.parametrize(
    ("facing", "reach", "picture"),
    [
        ("N", 1, ". . . . .\n. z z z .\n. z a z .\n. . . . ."),
        ("N", 2, ". z z z .\nz z z z z\nz z a z z\n. . . . ."),
        ("NE", 1, ". . . . .\n. z z z .\n. . a z .\n. . . z ."),
        ("N", 2, ". . . . .\nz z # z z\nz z a z z\n. . . . ."),
    ],
)
def test_an_aggro_zone_is_the_half_circle_in_sight(facing, reach, picture):
    board, at = board_of(picture)
    assert board.aggro_zone(only(at["a"]), Direction[facing], reach) - at.get("#", set()) == at["z"]


@pytest.mark.parametrize(
    ("facing", "picture"),
    [
        ("N", ". e e e e e .\ne c c c c c e\n. e c c c e .\n. . e c e . .\n. . . a . . ."),
        ("NE", ". e e e .\ne c c c e\ne c c c e\ne c c c e\na e e e ."),
    ],
)
def test_a_cone_of_three_ranks_and_its_edge(facing, picture):
    board, at = board_of(picture)
    assert board.vision_cone(only(at["a"]), Direction[facing], 3) == (at["c"], at["e"])


def test_a_wall_cuts_a_cone():
    board, _ = board_of(". . .\n. # .\n. . .\n. . .")
    cone = board.vision_cone((1, 3), Direction.N, 3)
    assert (1, 2) in cone.inside
    assert (1, 0) not in cone.inside | cone.edge


def test_steps_cost_the_terrain_entered():
    board, _ = board_of("a : . ~ .")
    assert reachable(board, (0, 0), 5) == {(0, 0): 0, (1, 0): 2, (2, 0): 3, (3, 0): 5}


@pytest.mark.parametrize(("beside", "cost"), [(".", 1), ("~", 1), ("#", 2), ("=", 2), ("_", 2)])
def test_a_diagonal_step_needs_both_cells_beside_it(beside, cost):
    board, _ = board_of(f"a {beside}\n. b")
    assert reachable(board, (0, 0), 3)[1, 1] == cost


def test_a_step_does_not_wrap_round_the_board():
    board, _ = board_of(". . . a\n. . . .")
    assert set(reachable(board, (3, 0), 1)) == {(3, 0), (2, 0), (2, 1), (3, 1)}


def test_storeys_change_only_by_the_stairs():
    assert set(reachable(board_of("a .1 .1")[0], (0, 0), 5)) == {(0, 0)}
    assert set(reachable(board_of("a ^ .1 .2")[0], (0, 0), 5)) == {(0, 0), (1, 0), (2, 0)}


def test_melee_crosses_storeys_only_on_stairs():
    board, _ = board_of(". .1 ^")
    assert not board.reaches((0, 0), (1, 0), 1)
    assert board.reaches((2, 0), (1, 0), 1)
    assert board.aggro_zone((0, 0), Direction.E, 1) == set()


@pytest.mark.parametrize(
    ("mover", "facing"), [((1, 0), "N"), ((1, 1), "NE"), ((-1, 1), "NW"), ((0, 1), "E"), ((1, 2), "E"), ((-2, 1), "NW")]
)
def test_a_foe_turns_the_least_that_clears_its_rear_and_clockwise_on_a_tie(mover, facing):
    assert follow((0, 0), Direction.N, mover).name == facing


def test_a_long_run_among_many_foes_finds_every_cell_with_bounded_work(monkeypatch):
    board, _ = board_of("\n".join([". " * 16] * 16))
    foes = [(x, y) for x in (3, 7, 11) for y in (4, 10)]
    holders = [Holder(str(cell), cell, Direction.W, 1, 2, 0) for cell in foes]
    crossings = itertools.count()

    def counted(*step):
        assert next(crossings) < 200_000
        return cross(*step)

    monkeypatch.setattr("estoc.grid.paths.cross", counted)
    assert default_routes(board, (0, 0), 40, foes, holders).keys() == reachable(board, (0, 0), 40, foes).keys()


def test_a_direction_is_the_same_from_anywhere_on_the_board():
    for way in Direction:
        assert towards((7, 5), step((7, 5), way)) is way


@pytest.mark.parametrize(("low_wall", "covered"), [((3, 2), True), ((3, 0), False)])
def test_cover_lies_on_the_line_of_a_slanting_shot(low_wall, covered):
    board, _ = board_of("\n".join(" ".join(".="[(x, y) == low_wall] for x in range(5)) for y in range(4)))
    assert board.has_cover((2, 1), (4, 3)) is covered


def test_the_fog_lifts_from_every_cell_next_to_a_unit_and_no_further_behind_it():
    board, at = board_of("s s s s s\ns s a s s\n. s s s .\n. . . . .")
    cells = itertools.product(range(5), range(4))
    assert {cell for cell in cells if board.shows(only(at["a"]), Direction.N, cell)} == at["s"] | at["a"]
