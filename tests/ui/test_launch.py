import os
import subprocess
import sys

import pygame
import pytest

from estoc.content.home import shelved
from estoc.errors import EstocError
from estoc.ui.battle.scene import BattleScene
from estoc.ui.launch import open_battle
from estoc.ui.saving import autosave
from estoc.world.battle import Battle


@pytest.fixture(autouse=True)
def closed_at_once(monkeypatch):
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_without_a_display_the_game_points_to_the_terminal():
    seen = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
    bare = {name: value for name, value in os.environ.items() if name not in seen}
    run = subprocess.run([sys.executable, "-m", "estoc"], env=bare, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert " sim MAP" in run.stderr
    assert "--text" in run.stderr
    assert "Traceback" not in run.stderr


def test_closing_the_window_keeps_the_battle_as_it_stands(window):
    battle = Battle.load("duel", seed=1)
    autosave(window.app, battle)
    battle.play("face NE")
    open_battle(battle)
    assert Battle.restore(shelved("autosaves")[0]).decisions == ["face NE"]


def test_a_crash_leaves_a_save_and_a_report_and_says_where(monkeypatch, estoc_home):
    monkeypatch.setattr(BattleScene, "draw", lambda *_: 1 / 0)
    with pytest.raises(EstocError) as caught:
        open_battle(Battle.load("duel", seed=7))
    [save], [report] = shelved("saves"), (estoc_home / "crashes").iterdir()
    assert str(save) in str(caught.value)
    assert str(report) in str(caught.value)
    assert Battle.restore(save).seed == 7
    assert "ZeroDivisionError" in report.read_text()
