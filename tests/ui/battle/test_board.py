from itertools import dropwhile

import pygame
import pytest
from pygame import Rect

from estoc import Battle
from estoc.ai.players import make_player
from estoc.grid.board import Board
from estoc.grid.terrain import Terrain
from estoc.resolver.api.fighters import Gauge
from estoc.ui.art.haze import paint_haze
from estoc.ui.art.heights import paint_heights
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.board.marks import Marks
from estoc.ui.maps.trigger_diagram import links
from estoc.ui.toolkit.controls import Scroll
from tests.support.staging import staged, unit
from tests.support.tiled import OPEN, layer, placed, write_map

GREY = (128, 128, 128)


def board_pixels(seat, cell=None):
    seat.window.send()
    camera = seat.scene.board_view.camera
    area = camera.rect(cell) if cell else camera.viewport
    return pygame.image.tobytes(seat.window.app.window.get_surface().subsurface(area), "RGB")


def grey(width, height):
    surface = pygame.Surface((width, height))
    surface.fill(GREY)
    return surface


def test_fog_fades_across_the_edge_of_a_cell():
    surface = grey(240, 40)
    paint_haze(surface, ((frozenset({(3, 0), (4, 0), (5, 0)}), 200),), (0, 0, 0), 3, Rect(0, 0, 6, 1), (0, 0), 40)
    shades = [surface.get_at((x, 20)).r for x in range(240)]
    assert shades[20] == 128
    assert shades[200] < 40
    assert max(abs(shades[x + 1] - shades[x]) for x in range(239)) < 12


@pytest.mark.parametrize(("below", "has_a_face"), [(Terrain(), True), (Terrain(stairs=True), False)])
def test_high_ground_is_lighter_and_shows_a_face_except_over_stairs(below, has_a_face):
    surface = grey(40, 80)
    paint_heights(surface, Board([[Terrain()], [below]], ((1,), (0,))), Rect(0, 0, 1, 2), (0, 0), 40)
    assert surface.get_at((20, 20)).r > surface.get_at((20, 75)).r == 128
    assert (surface.get_at((15, 52)).r < 110) == has_a_face


@pytest.mark.parametrize("size", [(920, 524), (1840, 1048)])
def test_the_ford_fills_its_frame_and_can_still_be_seen_whole(size):
    camera = Camera(20, 14)
    camera.frame(Rect((0, 0), size))
    assert Rect(camera.origin, (20 * camera.cell, 14 * camera.cell)).contains(camera.viewport)
    camera.zoom(-5)
    assert camera.viewport.contains(Rect(camera.origin, (20 * camera.cell, 14 * camera.cell)))


@pytest.mark.parametrize("reduced", [False, True])
def test_figures_breathe_unless_motion_is_reduced(seat, reduced):
    scene = seat.begin(staged("A . B", A=unit(), B=unit()))
    seat.window.app.settings.speed, seat.window.app.settings.reduced_motion = "normal", reduced
    pictures = set()
    for _ in range(4):
        seat.window.send(dt=0.2)
        pictures.add(board_pixels(seat, (2, 0)))
    assert (len(pictures) == 1) == (scene.idle_seconds is None) == reduced
    assert not scene.animating


@pytest.mark.parametrize(
    "change",
    [
        {"statuses": {"prone": 1}},
        {"statuses": {"stunned": 1}},
        {"statuses": {"mounted": 1}},
        {"hidden": True},
        {"alarmed": True},
        {"state": "captive"},
        {"state": "down"},
        {"team": "blue"},
    ],
)
def test_each_state_of_a_unit_shows_on_the_board(seat, change):
    scene = seat.begin(staged("A . . . B", A=unit(), B=unit()))
    before = board_pixels(seat)
    vars(scene.timeline.playback.figures["B"]).update(change)
    assert board_pixels(seat) != before


def test_health_is_a_number_as_well_as_a_bar(seat):
    figure = seat.begin(staged("A . . . B", A=unit(), B=unit())).timeline.playback.figures["B"]
    pictures = set()
    for full in (8, 9):
        figure.gauges = {"health": Gauge(full, full)}
        pictures.add(board_pixels(seat))
    assert len(pictures) == 2


@pytest.fixture
def breach(tmp_path):
    rubble = layer(["....#.", "......", "......", "......"], reserve="true")
    rubble = rubble.replace('name="Ground"', 'name="Rubble"')
    lever = placed("Trigger", (1, 0), name="Lever", when="use", do="show Rubble\nopen Gate")
    return Battle.load(
        write_map(tmp_path, lever, placed("Door", (3, 2), name="Gate"), layers=layer(OPEN) + rubble), seed=1
    )


def test_a_layer_is_drawn_and_counts_once_a_trigger_shows_it(seat, breach):
    scene = seat.begin(breach)
    before = board_pixels(seat, (4, 0))
    if breach.decision.unit != "Maud":
        breach.play("end")
    breach.play("use Lever")
    scene = seat.begin(breach)
    assert board_pixels(seat, (4, 0)) != before
    assert not scene.board_view.legend.ground(scene.timeline.playback.hidden_layers).terrain((4, 0)).passable


def test_only_a_designer_who_watches_the_file_sees_triggers_and_what_they_point_at(seat, breach):
    scenario = breach.setup.scenario
    assert [(word, (4, 0) in cells or cells) for word, cells in links(scenario, scenario.triggers[0])] == [
        ("show", True),
        ("open", ((3, 2),)),
    ]
    seat.begin(breach)
    played = board_pixels(seat, (3, 2))
    seat.begin(breach, watch=lambda: None)
    assert board_pixels(seat, (3, 2)) != played


def test_the_camera_keeps_every_figure_in_view_when_they_all_fit():
    camera = Camera(20, 14)
    camera.frame(Rect(0, 0, 920, 524))
    camera.crowd = pygame.FRect(5, 2, 10, 10)
    camera.follow((5, 2), 4)
    camera.advance(float("inf"))
    assert camera.viewport.contains(camera.rect((5, 2)).union(camera.rect((14, 11))))


@pytest.mark.parametrize("ruleset", ["steel", "wits", "ruins", "crystal", "riposte"])
def test_every_die_of_a_real_fight_is_drawn_beside_a_figure(seat, ruleset):
    battle, player = Battle.load("duel", ruleset, 1), make_player("greedy", 1)
    view, ui, timeline = seat.begin(battle).board_view, seat.window.app.ui, Timeline(all_seeing=True)
    while (decision := battle.decision) and len(battle.decisions) < 60:
        battle.play(player.choose(battle.view(decision.team), decision))
    timeline.feed(battle.events)
    shown = set()
    while timeline.busy:
        timeline.advance(250, 1)
        view.draw(ui, Rect(0, 0, 300, 200), timeline, "", Marks())
        shown |= {(name, die.roll.label) for name, dice in timeline.stage.dice.items() for die in dice}
    fight = dropwhile(lambda event: event.kind != "round", battle.events)
    assert shown == {(event.unit, roll.label) for event in fight for roll in event.rolls} != set()


def test_the_camera_stays_still_on_a_map_that_is_cropped_by_less_than_a_row():
    camera = Camera(20, 12)
    camera.frame(Rect(0, 0, 920, 524))
    for cell in ((3, 2), (3, 9)):
        camera.follow(cell, 4)
        assert not camera.gliding


def test_panels_that_are_copied_from_the_last_frame_look_and_work_as_if_drawn(seat):
    scene, window = seat.begin(Battle.load("duel", seed=1)), seat.window
    seat.press("next-target", "confirm")
    window.app.settings.reduced_motion = True
    frames = []
    for _ in range(2):
        scene.controls.scrolls["nothing"] = Scroll(offset=1)  # A scroll that moves has every panel drawn again.
        window.send()
        widgets = [(each.label, tuple(each.rect)) for each in scene.controls.widgets]
        frames.append((pygame.image.tobytes(window.app.ui.surface, "RGB"), window.text, widgets))
    assert frames[0] == frames[1]
