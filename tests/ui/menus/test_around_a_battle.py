import pygame
import pytest

from estoc.ai.players import make_player, play_out
from estoc.content.home import shelved
from estoc.ui.battle.replay import ReplayScene
from estoc.ui.menus.pause import PauseScene
from estoc.ui.menus.title import TitleScene
from estoc.ui.result.moments import deciding_moments
from estoc.ui.result.scene import ResultScene
from estoc.world.battle import Battle
from tests.support.staging import staged, unit


@pytest.fixture
def paused(title):
    battle = Battle.load("duel", seed=1)
    battle.play("face NE")
    title.app.open.battle(battle)
    title.settle()
    title.press("back")
    assert isinstance(title.scene, PauseScene)
    return title


@pytest.fixture
def result(title):
    battle = Battle.load("duel", seed=1)
    battle.extra["player.orange"] = "greedy"
    title.show(ResultScene(title.app, play_out(battle, {team: make_player("greedy") for team in battle.teams})))
    title.settle()
    return battle


def test_continue_goes_back_to_the_battle_that_was_left(paused):
    paused.click("Quit to title", "Continue")
    assert paused.scene.battle.decisions == ["face NE"]


def test_there_is_nothing_to_continue_or_load_at_first(title):
    assert "Continue" not in title.labels
    title.click("Load")
    assert "Nothing is saved yet" in title.text


def test_a_named_save_is_loaded_from_the_list(paused):
    paused.click("Save")
    paused.type("Duel / été")
    paused.click("Save", "Quit to title", "Load", "Duel / été")
    assert "Steel, round 1" in paused.text
    paused.click("Load")
    assert paused.scene.battle.decisions == ["face NE"]


def test_a_save_is_replaced_or_deleted_only_after_a_question(paused):
    paused.click("Save", "Save", "Save", "Save")
    assert "already exists" in paused.text
    paused.click("Replace", "Quit to title", "Replays", "Delete", "Cancel")
    assert len(shelved("saves")) == 1
    paused.click("Delete", "Delete")
    assert shelved("saves") == []


def test_a_damaged_save_shows_its_message(paused):
    paused.click("Quit to title")
    [path] = shelved("autosaves")
    path.write_bytes(path.read_bytes()[:500])
    paused.click("Continue")
    assert "is damaged" in paused.text
    paused.click("Close", "Load")
    assert "is damaged" in paused.text
    assert "Load" not in paused.labels


def test_conceding_ends_the_battle_in_the_foes_favour(paused):
    team = paused.scene.battle.decision.team
    [foe] = set(paused.scene.battle.teams) - {team}
    paused.click("Concede", "Concede")
    paused.settle()
    assert f"{foe.title()} wins\n{team.title()} concedes" in paused.text


def test_the_result_names_the_winner_the_units_and_the_luck(title, result):
    assert f"{result.result.winner.title()} wins\nNo foe is left standing." in title.text
    assert all(unit.name in title.text for unit in result.units)
    assert title.text.count("Expected") == 2


@pytest.mark.parametrize(("button", "computer"), [("Rematch", "orange"), ("Swap sides", "blue")])
def test_a_return_match_has_the_same_units_and_fresh_dice(title, result, button, computer):
    title.click(button)
    battle = title.scene.battle
    assert battle.setup.scenario == result.setup.scenario
    assert battle.seed != result.seed
    assert [team for team in battle.teams if battle.extra.get(f"player.{team}") == "greedy"] == [computer]


def test_a_finished_battle_is_watched_from_its_result_and_from_the_title(title, result):
    title.click("Watch replay")
    assert isinstance(title.scene, ReplayScene)
    title.press("back")
    title.click("Title")
    assert isinstance(title.scene, TitleScene)
    title.click("Replays", "Watch")
    assert isinstance(title.scene, ReplayScene)


def test_the_result_keeps_the_board_and_the_log_in_reach(title, result):
    title.click("See the board")
    title.settle()
    figures = title.scene.timeline.playback.figures
    assert {name: figure.state for name, figure in figures.items()} == {unit.name: unit.state for unit in result.units}
    title.press("back")
    title.click("Log")
    assert f"{result.result.winner.title()} wins: no foe is left standing" in title.text


def test_a_deciding_moment_opens_the_replay_there(title, result):
    last = deciding_moments(result)[-1]
    title.click(f"moment {last.at}")
    assert title.scene.timeline.playback.round == last.round
    assert title.scene.timeline.playback.figures[last.event.unit].state == "standing"
    title.press("back")
    first = deciding_moments(result)[0]
    title.click(f"moment {first.at}")
    title.settle()
    assert title.scene.timeline.playback.round == first.round
    assert first.event in title.scene.timeline.log


@pytest.mark.parametrize("way_out", ["the menu", "the window's cross"])
def test_a_battle_that_cannot_be_saved_is_not_left_without_a_word(paused, estoc_home, monkeypatch, way_out):
    (estoc_home / "file").touch()
    monkeypatch.setenv("ESTOC_HOME", str(estoc_home / "file"))
    closing = (pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    paused.click("Quit to title") if way_out == "the menu" else paused.send(*closing)
    assert "could not be saved" in paused.text
    paused.click("Keep playing", "Resume")
    assert paused.scene.battle.decisions == ["face NE"]


def test_the_result_names_who_conceded_and_a_captive_as_one(title):
    battle = staged("A C . B", A=unit(), C=unit(captive=True), B=unit())
    battle.concede("blue")
    title.show(ResultScene(title.app, battle))
    assert {"Blue concedes", "Captive"} <= set(title.text.split("\n"))
