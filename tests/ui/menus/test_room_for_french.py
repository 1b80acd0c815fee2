"""Every label still fits the smallest window when it is 30% longer."""

import pytest

from estoc.text import Text
from estoc.ui.menus.pause import PauseScene
from estoc.ui.result.scene import ResultScene
from estoc.world.battle import Battle

WALKS = [
    ["New battle", "Next", "army blue", "Save army", "Cancel", "dismiss 0", "Back"],
    ["Settings", "key undo"],
    ["Rulebook", "chapter 1", "chapter 2"],
    ["Load"],
]


def longer(text):
    return text + " " + "n" * (round(len(text) * 0.3) - 1) if len(text) > 4 else text


@pytest.fixture(autouse=True)
def long_winded(monkeypatch):
    plain = Text.__str__
    monkeypatch.setattr(Text, "__str__", lambda text: longer(plain(text)))


def walk(window, labels):
    cut = list(window.app.ui.cut_short)
    for label in labels:
        window.click(longer(label) if longer(label) in window.labels else label)
        cut += window.app.ui.cut_short
    return cut


@pytest.mark.parametrize("labels", WALKS)
def test_the_menus_have_room(title, labels):
    assert walk(title, labels) == []


def test_the_pause_menu_and_a_result_for_four_teams_have_room(title):
    battle = Battle.load("crossroads", seed=1)
    title.show(PauseScene(title.app, battle, "blue"))
    assert walk(title, ["Load", "Back", "Concede"]) == []
    battle.concede("orange")
    battle.concede("purple")
    title.show(ResultScene(title.app, battle))
    assert walk(title, []) == []
