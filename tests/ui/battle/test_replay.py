import pytest
from msgspec.structs import replace

from estoc.ui.battle.replay import ReplayScene
from estoc.world.saves.save_file import read_save
from tests.support.staging import staged, unit


@pytest.fixture
def record(tmp_path):
    battle = staged("A . x # . . B", A=unit(), B=unit(), fog=True)
    battle.act(battle.move_to("x"), "end", "move 4,0", "end")
    battle.concede("orange")
    battle.save(tmp_path / "battle.estoc")
    return read_save(tmp_path / "battle.estoc")


def cells(scene):
    return {name: figure.cell for name, figure in scene.timeline.playback.figures.items()}


def test_a_replay_plays_from_the_opening_to_the_end(seat, record):
    scene = seat.window.show(ReplayScene(seat.window.app, record))
    assert cells(scene) == {"A": (0, 0), "B": (6, 0)}
    seat.press("confirm")
    assert cells(scene) == {"A": (2, 0), "B": (4, 0)}
    assert "concedes" in seat.window.text


def test_a_replay_steps_both_ways_and_seeks(seat, record):
    scene = seat.window.show(ReplayScene(seat.window.app, record))
    seat.click("Step on", "Step on")
    assert cells(scene) == {"A": (2, 0), "B": (6, 0)}
    seat.click("Step back")
    assert cells(scene) == {"A": (0, 0), "B": (6, 0)}
    rail = seat.window.widget("Seek").rect
    seat.window.click_at((rail.right - 2, rail.centery))
    assert cells(scene) == {"A": (2, 0), "B": (4, 0)}


def test_a_replay_changes_whose_eyes_it_uses_at_the_same_moment(seat, record):
    scene = seat.window.show(ReplayScene(seat.window.app, record))
    seat.click("Step on", "Step on", "Seen by ›")
    assert cells(scene) == {"A": (2, 0)}
    seat.click("Seen by ›")
    assert cells(scene) == {"B": (6, 0)}


def test_a_replay_plays_though_its_rules_can_no_longer_be_read(seat, record):
    outlived = replace(record, setup=replace(record.setup, rules={"board": {"unheard-of": 1}}))
    scene = seat.window.show(ReplayScene(seat.window.app, outlived))
    seat.press("confirm")
    assert cells(scene) == {"A": (2, 0), "B": (4, 0)}


def test_an_unfinished_battle_is_replayed_through_a_players_own_eyes_at_first(seat, record):
    scene = seat.window.show(ReplayScene(seat.window.app, replace(record, events=record.events[:-2])))
    assert list(cells(scene)) == ["A"]
