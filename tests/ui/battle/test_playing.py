import pytest

import estoc
from estoc.ai.seats import seat as seat_player
from estoc.grid.cells import distance
from estoc.ui.battle.input.opening import OpeningInput
from estoc.ui.battle.scene import BattleScene
from estoc.ui.dialog import Dialog
from estoc.ui.result.scene import ResultScene


def next_step(scene):
    """The foe to attack, or else the cell to walk to, or else nothing."""
    click_map = scene.asking.click_map
    if scene.marks.compass:
        return None
    foe = scene.asking.targets()[0]
    if (order := click_map.intent(foe)) and order.action.verb != "shove":
        return foe
    nearest = min(click_map.view.reach, key=lambda cell: (distance(cell, foe), click_map.view.reach[cell]))
    return nearest if nearest != click_map.unit.cell else None


def test_two_people_play_a_whole_battle_with_the_mouse(seat):
    battle = estoc.Battle.load("duel", seed=1)
    seat.begin(battle)
    while isinstance(seat.scene, BattleScene):
        if seat.asked_a_question:
            seat.click(seat.scene.asking.card.first_key)
        elif cell := next_step(seat.scene):
            seat.click_on(cell)
        else:
            seat.end_turn()
    assert isinstance(seat.scene, ResultScene)
    assert battle.result.reason == "rout"


def test_a_whole_battle_is_played_against_the_computer_by_keyboard_alone(seat):
    battle = estoc.Battle.load("duel", seed=2)
    seat_player(battle, "orange", "greedy")
    seat.window.show(BattleScene(seat.window.app, battle))
    seat.press("confirm")
    while not isinstance(seat.scene, ResultScene):
        if isinstance(seat.scene, Dialog) or seat.asked_a_question or seat.scene.marks.compass:
            seat.press("confirm")
        elif cell := next_step(seat.scene):
            seat.steer_to(cell)
            seat.press("confirm")
        else:
            seat.press("end-turn", "confirm")
    assert battle.result.reason == "rout"
    assert any(notation == "strike Sibylle" for notation in battle.decisions)


def test_with_no_human_the_battle_plays_itself_before_a_spectator(seat):
    battle = estoc.Battle.load("duel", seed=3)
    for team in battle.teams:
        seat_player(battle, team, "greedy")
    seat.begin(battle)
    assert battle.result
    assert isinstance(seat.scene, ResultScene)


@pytest.mark.parametrize("ruleset", estoc.Battle.load("duel").setup.rules.rulesets)
def test_every_ruleset_shows_its_odds_and_questions_without_cutting_a_word(seat, ruleset):
    battle = estoc.Battle.load("duel", ruleset, seed=1)
    seat.begin(battle)
    shown = ""
    while len(battle.decisions) < 16 and battle.decision:
        if isinstance(seat.scene.asking, OpeningInput):
            seat.click("Done")
        elif seat.asked_a_question:
            assert str(battle.decision.prompt) in seat.window.text
            assert not seat.window.app.ui.cut_short
            seat.press("confirm")
        elif cell := next_step(seat.scene):
            seat.point_at(cell)
            shown += seat.window.text
            assert not seat.window.app.ui.cut_short
            seat.click_on(cell)
        else:
            seat.end_turn()
    assert "% to " in shown
