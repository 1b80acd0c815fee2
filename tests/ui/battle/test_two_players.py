"""Two people at one screen: the pace, the shared card, their own devices and the rows of their actions."""

from contextlib import suppress

import pygame
import pytest
from pygame import Event

from estoc.content.home import shelved
from estoc.content.rules.loading import load_rules
from estoc.errors import IllegalOption
from estoc.ui.battle.input.opening import OpeningInput
from estoc.ui.result.scene import ResultScene
from estoc.ui.saving import last_played
from estoc.world.battle import Battle
from tests.support.staging import best, staged, unit

HIT = [30, 3]
"""A steel blow that hits, and its damage."""


def fencers(picture="A B", pace="always", **rest):
    battle = staged(picture, A=unit("knight", facing="E"), B=unit("knight", facing="W"), **rest)
    while not battle.round:
        battle.play(best(battle))
    battle.extra |= {"pace.blue": pace, "pace.orange": pace}
    return battle


def strike(seat, battle):
    battle._engine.world.dice.script = [*HIT]
    seat.window.click_at(seat.scene.board_view.camera.rect(battle.unit("B").cell).center)
    battle._engine.world.dice.script = None
    seat.wait()


def after(ruleset, *attacks, still_offers="end"):
    """The first seed's battle in which A makes these attacks, and then still has its turn."""
    for seed in range(200):
        battle = fencers(ruleset=ruleset, seed=seed)
        with suppress(IllegalOption):
            for attack in attacks:
                battle.play(attack)
                while battle.decision and battle.decision.topic != "turn":
                    battle.play(best(battle))
            if battle.option(still_offers) and battle.decision.unit == "A":
                return battle
    raise AssertionError(f"No seed lets A play {attacks}.")


def push(seat, button, pad=1):
    kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    seat.window.send(*(Event(kind, instance_id=pad, button=button) for kind in kinds))
    seat.wait()


def test_an_answer_given_for_a_player_is_shown_on_the_board(seat):
    battle = fencers(pace="never")
    battle.act("strike B", rolls=HIT)
    scene = seat.begin(battle)
    answer = scene.board_view.legend.verb(battle.decisions[1]).title
    assert any(tag.cell == battle.at["B"] and answer in tag.text for tag in scene.marks.tags)


def test_under_fog_a_defence_is_asked_on_a_card_over_what_both_sides_know(seat):
    battle = fencers("C # A B # D", C=unit(facing="W"), D=unit(facing="E"), fog=True)
    scene = seat.begin(battle)
    seat.click("I am ready")
    strike(seat, battle)
    assert seat.asked_a_question
    assert "take the seat" not in seat.window.text
    assert set(scene.timeline.playback.figures) == set(scene.known.order) == {"A", "B"}
    assert not {"C", "D"} & set(seat.window.text.replace(":", " ").split())
    seat.press("confirm")
    while seat.asked_a_question:
        seat.press("confirm")
    assert "C" not in scene.timeline.playback.figures
    seat.click("Blue, play on")
    assert "C" in scene.timeline.playback.figures


def test_a_player_answers_with_their_own_keys_and_not_with_the_others(seat):
    battle = fencers()
    battle.extra |= {"device.blue": "left-keys", "device.orange": "right-keys"}
    battle.act("strike B", rolls=HIT)
    rows = seat.begin(battle).asking.card.rows
    number = next(number for number, place in enumerate(rows, 1) if str(place.option) == "soak")
    seat.press(f"left-keys-{number}")
    assert len(battle.decisions) == 1
    seat.press(f"right-keys-{number}")
    assert battle.decisions[1] == "soak"


def test_a_gamepad_is_ignored_while_another_player_must_act(seat):
    battle = fencers("A . . . . . . . . B")
    battle.extra |= {"device.blue": "pad-1", "device.orange": "pad-2"}
    seat.begin(battle)
    for pad in (1, 1, 1, 1):
        push(seat, pygame.CONTROLLER_BUTTON_Y, pad)
    assert battle.decisions == ["end"]
    for pad in (2, 2):
        push(seat, pygame.CONTROLLER_BUTTON_Y, pad)
    assert battle.decisions == ["end", "end"]


def test_a_gamepad_plays_from_the_title_to_the_result(title, seat):
    title.send(*[Event(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_A)] * 3)
    for button in ["A", "DPAD_RIGHT", "A", "LEFTSHOULDER", "DPAD_RIGHT", "A", "START"]:
        push(seat, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert [notation.split()[0] for notation in seat.scene.battle.decisions] == ["move"]
    while seat.scene.controls.focus != "Concede":
        push(seat, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    for button in ["A", "DPAD_RIGHT", "A"]:
        push(seat, getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
    assert isinstance(seat.scene, ResultScene)


def test_a_turn_with_nothing_left_but_facing_ends_in_one_click(seat):
    battle = fencers("# . #\n# A B", pace="never")
    battle.act("strike B", rolls=[90])
    seat.begin(battle)
    seat.click_on((1, 0))
    assert battle.decisions[-2:] == ["face N", "end"]


def test_ending_by_key_keeps_the_facing_unless_the_pointer_moves(seat):
    battle = fencers("x . A . . . . . . . . B")
    seat.begin(battle)
    seat.point_at(battle.at["x"])
    seat.press("end-turn", "end-turn")
    assert battle.decisions == ["end"]


def test_crystals_opening_stances_are_set_on_one_screen(seat):
    battle = Battle.load("ford", "crystal", seed=1)
    assert isinstance(seat.begin(battle).asking, OpeningInput)
    seat.click("stance defensive for Maud", "Done")
    assert battle.round == 1
    assert "stance defensive" in battle.decisions


def test_after_continue_under_fog_the_recap_is_whole_and_there_is_one_autosave(title, seat):
    battle = staged("A . x . . . B", A=unit(facing="E"), B=unit(facing="W"), fog=True, fixed_order=False, seed=2)
    mover = battle.decision.unit
    start = battle.unit(mover).cell
    seat.begin(battle)
    seat.click("I am ready")
    seat.click_on(battle.at["x"])
    seat.click("Menu", "Quit to title")
    assert last_played()
    seat.click("Continue", "proceed")
    seat.end_turn()
    seat.window.app.settings.speed = "slow"
    seat.window.click("Watch what happened")
    assert seat.scene.timeline.playback.figures[mover].cell == start
    seat.wait()
    assert len(shelved("autosaves")) == 1


def test_a_ctrl_click_moves_nobody(seat):
    battle = fencers("A x . B")
    seat.begin(battle)
    pygame.key.set_mods(pygame.KMOD_LCTRL)
    seat.window.click_at(seat.scene.board_view.camera.rect(battle.at["x"]).center)
    pygame.key.set_mods(0)
    assert battle.decisions == []


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_an_action_keeps_its_place_whatever_the_unit_has_done(seat, ruleset):
    def bar(battle):
        scene = seat.begin(battle)
        return [(each.key, each.rect) for each in scene.controls.widgets if each.key.startswith("verb ")]

    far, near = fencers("A . . . . . . . . . . . . B", ruleset=ruleset), fencers(ruleset=ruleset)
    assert bar(far) == bar(near) == bar(after(ruleset, str(near.decision.options[0]))) != []


def test_under_ruins_the_cells_that_forfeit_an_attack_are_marked(seat):
    battle = fencers("A . . . . . . . . . . . . . . . . B", ruleset="ruins")
    scene, view = seat.begin(battle), battle.view("blue")
    furthest = max(view.reach)
    assert view.actions_after(view.reach[furthest]) == 0
    seat.point_at(furthest)
    assert furthest in scene.marks.reach_spent
    assert (1, 0) not in scene.marks.reach_spent
    assert "Too far to attack this turn" in seat.window.text


def test_under_crystal_a_click_on_a_foe_is_never_a_shove(seat):
    battle = fencers(ruleset="crystal", pace="never")
    seat.begin(battle)
    seat.click_on(battle.at["B"])
    while seat.asked_a_question:
        seat.press("confirm")
    seat.end_turn()
    assert battle.decision.unit == "B"
    seat.click_on(battle.at["A"])
    assert not any(notation.startswith("shove") for notation in battle.decisions)


def test_under_riposte_a_unit_that_has_made_a_flurry_is_not_asked_about_attacking(seat):
    battle = after("riposte", "strike B", "flurry B", still_offers="flurry B")
    seat.begin(battle)
    seat.press("end-turn")
    assert "without attacking" not in seat.window.text
