from msgspec.structs import replace

from estoc.content.maps import triggers as t
from estoc.content.maps.scenario import Thing
from estoc.content.rules.loading import load_rules
from estoc.ui.battle.animation.captions import Floater
from estoc.world.battle import Battle
from estoc.world.setup import Setup
from tests.support.staging import staged, unit

A = t.Names(units=("A",))
HALL = """
    A . . . + . B
    . . . . # . .
    . . x . # . .
"""


def mission(*triggers, things=None, **rest):
    battle = staged(HALL, A=unit("rogue", facing="E"), B=unit("knight"), triggers=triggers, **rest)
    if things is None:
        return battle
    return Battle(Setup(replace(battle.setup.scenario, things=things), battle.setup.rules), seed=1)


def opening(*commands):
    return t.Trigger(name="opening", when="start", commands=commands)


TALK = opening(t.Say("Night falls."), t.Say("Quiet, now.", A), t.Say("A dog barks."))


def test_dialogue_is_read_a_line_at_a_time_and_only_once_by_players_without_secrets(seat):
    seat.begin(mission(TALK))
    assert "Narrator\n" in seat.window.text and "Click or Enter: next · Esc: skip" in seat.window.text
    seat.press("confirm")
    assert seat.scene.interludes.dialogue.waiting[0].words == "Quiet, now."
    assert "end" not in [widget.key for widget in seat.scene.controls.widgets]
    seat.click("Next", "Next")
    seat.end_turn()
    assert seat.scene.asking.decision.unit == "B"
    assert "Next" not in seat.window.labels


def test_dialogue_is_skipped_and_read_again(seat):
    seat.begin(mission(TALK))
    seat.click("Skip")
    assert "Next" not in seat.window.labels
    seat.click("Tasks and dialogue")
    assert all(words in seat.window.text for words in ("Night falls.", "Quiet, now.", "A dog barks."))


def test_a_resumed_battle_does_not_say_its_lines_again(seat):
    battle = mission(TALK)
    battle.play("end")
    assert not seat.begin(battle).interludes.dialogue.waiting


def test_under_fog_each_player_reads_what_their_side_heard(seat):
    seat.begin(mission(TALK, fog=True))
    seat.click("I am ready", "Skip")
    seat.end_turn()
    seat.click("I am ready")
    assert [line.words for line in seat.scene.interludes.dialogue.waiting] == ["Night falls.", "A dog barks."]


def test_a_missions_question_is_asked_on_a_card_whatever_the_pace(seat):
    battle = mission(opening(t.AskPlayer(A, "Spare him?", (t.Answer("Strike"), t.Answer("Spare him", "spared")))))
    battle.extra["pace.blue"] = "never"
    seat.begin(battle)
    assert "Spare him?" in seat.window.text
    seat.press("confirm")
    assert battle.decisions == []
    seat.press("action-2")
    assert battle.flags["spared"] == 1


def test_a_lever_is_listed_as_a_task_and_one_click_walks_up_and_pulls_it(seat):
    words = {"task": "Raise the gate", "label": "Pull the lever"}
    battle = mission(t.Trigger(name="lever", when="use", cells=((3, 2),), who=A, commands=(t.SetFlag("up"),), **words))
    scene = seat.begin(battle)
    assert "task lever" in [widget.key for widget in scene.controls.widgets]
    assert scene.marks.tasks == [(3, 2)]
    seat.point_at((3, 2))
    assert "Pull the lever" in seat.window.text
    seat.click_on((3, 2))
    assert battle.flags["up"] == 1
    assert not scene.marks.tasks


def test_a_locked_door_says_what_it_needs_and_opens_to_whoever_carries_it(seat):
    things = (Thing("door", (4, 0), locked=True, key="Iron key"), Thing("item", (1, 0), item="Iron key", quest=True))
    battle = mission(things=things)
    if battle.decision.unit == "B":
        battle.play("end")
    seat.begin(battle)
    seat.point_at((4, 0))
    assert "needs: Iron key" in seat.window.text
    seat.click("verb pick-up")
    assert "Carries\nIron key" in seat.window.text
    seat.end_turn()
    seat.end_turn()
    seat.click_on((4, 0))
    assert battle.decisions[-1] == "open 4,0"


def test_one_click_walks_up_to_a_quest_item_and_takes_it(seat):
    battle = mission(things=(Thing("item", (3, 2), item="Iron key", quest=True),))
    seat.begin(battle)
    seat.click_on((3, 2))
    assert battle.decisions[-1] == "pick-up 3,2"


def test_a_path_through_harmful_ground_warns(seat):
    rules = load_rules().with_value(("terrain", "rough", "damage"), "1d6")
    battle = staged("A : x # B", A=unit(), B=unit(), rules=rules)
    scene = seat.begin(battle)
    seat.point_at(battle.at["x"])
    assert scene.marks.warnings == [(1, 0)]
    assert "1d6 damage" in seat.window.text


def test_opening_words_do_not_say_that_the_other_side_is_moving(seat):
    seat.begin(Battle.load("lessons/crystal", seed=1))
    seat.click("Done")
    assert "Blue is next" in seat.window.text


def test_a_door_is_opened_from_straight_in_front_when_that_is_no_further(seat):
    battle = staged(". . # .\nA . + B\n. . # .", A=unit(facing="E"), B=unit())
    seat.begin(battle)
    seat.click_on((2, 1))
    assert battle.decisions == ["move 1,1", "open 2,1"]


def test_dice_and_poses_do_not_freeze_behind_a_line_of_dialogue(seat):
    scene = seat.begin(mission(TALK))
    scene.timeline.stage.floaters.append(Floater("Miss", "plain", (0, 0)))
    seat.wait()
    assert scene.interludes.dialogue.waiting and not scene.timeline.stage.floaters
