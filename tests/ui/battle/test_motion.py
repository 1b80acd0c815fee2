from typing import get_args

import pygame
import pytest

from estoc.content.maps.scenario import Hint
from estoc.resolver.api.cards import Motion
from estoc.text import say
from estoc.world.events.event import Event
from tests.support.staging import staged, unit

MOTIONS = [motion for motion in get_args(Motion) if motion]


def board_midway(seat, motion):
    scene, window = seat.scene, seat.window
    scene.timeline.skip()
    scene.timeline.feed([Event("deed", say("A deed"), "A", "B", "blue", motion=motion, cells=((2, 0),))])
    window.send()
    window.send(dt=scene.timeline.beat.length * 0.7 / 1000)
    return pygame.image.tobytes(window.app.window.get_surface().subsurface(scene.board_view.camera.viewport), "RGB")


@pytest.fixture
def pair(seat):
    battle = staged("A . B", A=unit(), B=unit(), hints=(Hint("Mind the gap.", (1, 0)),))
    seat.begin(battle)
    seat.window.app.settings.speed = "normal"
    return battle


def test_each_motion_looks_and_sounds_like_no_other(seat, pair, monkeypatch):
    heard = []
    monkeypatch.setattr(seat.window.app.sounds, "play", heard.append)
    assert len({board_midway(seat, motion) for motion in MOTIONS}) == len(MOTIONS)
    assert heard == MOTIONS


def test_with_reduced_motion_a_blow_and_a_dodge_move_nothing(seat, pair):
    seat.window.app.settings.reduced_motion = True
    assert board_midway(seat, "blow") == board_midway(seat, "dodge")


def test_a_click_skips_what_is_being_shown(seat, pair):
    board_midway(seat, "spell")
    seat.window.click_at(seat.scene.board_view.camera.rect((1, 0)).center)
    assert not seat.scene.timeline.busy
    assert pair.decisions == []


def test_the_maps_advice_is_pinned_to_the_board(seat, pair):
    seat.window.move_to((0, 0))
    assert "Mind the gap." in seat.window.text
