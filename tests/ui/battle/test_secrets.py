import pygame

from estoc.ai.seats import seat as seat_player
from estoc.ui.battle.animation.timeline import Timeline
from tests.support.staging import staged, unit

WALLED = """
    A . . # . . B
    . x . # . . y
    . . . # . . .
"""


def pixels(seat):
    return pygame.image.tobytes(seat.window.app.window.get_surface(), "RGB")


def test_without_secrets_there_is_no_hand_over(seat):
    battle = staged(WALLED, A=unit(), B=unit())
    scene = seat.begin(battle)
    seat.end_turn()
    assert scene.asking.decision.unit == "B"


def test_the_hand_over_covers_the_board_and_the_next_player_sees_nothing_of_the_last(seat):
    screens = []
    for goal in ((1, 1), (2, 2)):
        battle = staged(WALLED, A=unit("rogue"), B=unit(), fog=True)
        scene = seat.begin(battle)
        seat.click("I am ready")
        seat.click_on(goal)
        seat.end_turn()
        assert seat.window.text.splitlines() == ["Orange, take the seat", "Everyone else, look away.", "I am ready"]
        seat.click("I am ready")
        assert list(scene.timeline.playback.figures) == scene.known.order == ["B"]
        screens.append(pixels(seat))
    assert screens[0] == screens[1]


def test_the_incoming_player_may_watch_what_happened_through_their_own_fog(seat):
    battle = staged("A . x . . . B", A=unit(facing="E"), B=unit(facing="W"), fog=True)
    scene = seat.begin(battle)
    seat.click("I am ready")
    seat.click_on(battle.at["x"])
    seat.end_turn()
    seat.window.app.settings.speed = "normal"
    seat.window.click("Watch what happened")
    assert scene.timeline.playback.figures["A"].cell != battle.at["x"]
    seat.wait()
    assert scene.timeline.playback.figures["A"].cell == battle.at["x"]


def test_a_hidden_foe_played_by_the_computer_is_never_shown(seat):
    battle = staged(WALLED, A=unit(), B=unit("rogue", hidden=True))
    seat_player(battle, "orange", "greedy")
    scene = seat.begin(battle)
    seat.end_turn()
    assert battle.round == 2
    assert "B" not in seat.window.text.split()
    assert "B" not in scene.timeline.playback.figures


def test_an_unseen_move_takes_no_time():
    battle = staged(WALLED, B=unit(), A=unit(), fog=True)
    timeline, mark = Timeline(), len(battle.events)
    timeline.feed(battle.view("blue").events())
    timeline.skip()
    battle.play(battle.move_to("y"))
    timeline.feed(battle.witnessed("blue", mark))
    assert not timeline.busy


def test_a_move_cut_short_by_a_sighting_says_why(seat):
    battle = staged("A . . . x\n# # . # #\n# # B # #", A=unit(facing="E"), B=unit(facing="S"), fog=True)
    seat_player(battle, "orange", "greedy")
    seat.begin(battle)
    seat.click_on(battle.at["x"])
    assert "B comes into sight of blue\nA halts" in seat.window.text
