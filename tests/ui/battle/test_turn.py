import pygame
from pygame import Event

from estoc.content.home import shelved
from estoc.content.maps.scenario import Zone
from estoc.errors import FileError
from estoc.ui.app import Scene
from estoc.ui.battle import watching
from estoc.ui.battle.panels.action_bar import ActionBar, VerbButton
from estoc.ui.battle.panels.layout import Layout
from tests.support.staging import staged, unit

FIELD = """
    . . . w . . .
    . . . . . . .
    A . . B x . .
    . . . . . . .
    . y ~ . . . .
"""


def field(**rest):
    return staged(FIELD, A=unit("rogue", facing="E"), B=unit("knight", facing="W"), **rest)


def test_pointing_at_a_foe_previews_the_walk_and_a_click_moves_and_strikes(seat):
    battle = field()
    scene = seat.begin(battle)
    seat.point_at((1, 2))
    seat.point_at(battle.at["B"])
    assert scene.marks.ghost.cell == (2, 2)
    assert "% to wound" in seat.window.text
    assert "The way there offers no free attack." in seat.window.text
    seat.click_on(battle.at["B"])
    assert battle.decisions[:2] == ["move 2,2", "strike B"]


def test_the_blow_is_struck_from_the_side_that_the_pointer_came_by(seat):
    battle = field()
    seat.begin(battle)
    seat.point_at((2, 1))
    seat.click_on(battle.at["B"])
    assert battle.decisions[:2] == ["move 2,1", "strike B"]


def test_the_step_that_provokes_carries_a_warning_with_its_odds(seat):
    battle = staged("A . . x .\n# # B # #", A=unit("rogue"), B=unit("knight"))
    scene = seat.begin(battle)
    seat.point_at(battle.at["x"])
    assert scene.marks.warnings == [(2, 0)]
    assert "Free attack by B\n" in seat.window.text


def test_a_shift_click_sets_a_waypoint(seat):
    battle = field()
    seat.begin(battle)
    seat.click_on((0, 0), shift=True)
    seat.click_on((1, 1))
    assert battle.decisions == ["move 1,1 via 0,0"]


def test_a_move_is_undone_on_the_board_as_in_the_battle(seat):
    battle = field()
    scene = seat.begin(battle)
    seat.click_on(battle.at["y"])
    assert scene.timeline.playback.figures["A"].cell == battle.at["y"]
    seat.click("Undo")
    assert scene.timeline.playback.figures["A"].cell == battle.unit("A").cell == battle.at["A"]


def test_a_turn_ends_facing_the_way_picked_and_the_next_is_autosaved(seat):
    battle = field()
    seat.begin(battle)
    seat.end_turn("SE")
    assert battle.decisions == ["face SE", "end"]
    assert shelved("autosaves")


def test_ending_a_turn_with_an_unused_attack_asks_first(seat):
    battle = staged("A B", A=unit(), B=unit())
    seat.begin(battle)
    seat.press("end-turn")
    assert "A can still attack from here." in seat.window.text
    seat.click("Go back")
    assert battle.decisions == []


def test_a_verb_from_the_bar_is_used_on_the_target_picked(seat):
    battle = field()
    scene = seat.begin(battle)
    seat.point_at((1, 2))
    seat.click("verb shove")
    assert list(scene.marks.targets) == [battle.at["B"]]
    seat.click_on(battle.at["B"])
    assert battle.decisions[:2] == ["move 2,2", "shove B"]


def test_the_ground_and_a_foes_sheet_explain_themselves(seat):
    battle = field()
    seat.begin(battle)
    seat.point_at((2, 4))
    assert "Water · costs 2" in seat.window.text
    seat.click_on(battle.at["B"], button=pygame.BUTTON_RIGHT)
    assert all(str(line.title) in seat.window.text for line in battle.view("blue").card("B") if line.gear)


def test_a_standing_order_given_at_the_prompt_answers_it(seat):
    battle = staged("A B", A=unit("knight", facing="E"), B=unit("knight", facing="W"))
    battle.act("strike B", rolls=[30, 3])
    battle.extra["pace.orange"] = "always"
    seat.begin(battle)
    assert "d100: 30" in seat.window.text
    seat.click("Standing orders…", *["topic defence"] * 3, "Done")
    assert battle.decisions[1] == battle.extra["order.orange.defence"] == "parry"


def test_a_unit_is_deployed_by_a_click_on_the_board(seat):
    cells = tuple((x, y) for x in range(2) for y in range(5))
    battle = field(zones=(Zone("camp", "deploy", cells, "blue"),))
    seat.begin(battle)
    seat.click_on(battle.at["y"])
    assert battle.unit("A").cell == battle.at["y"]


def test_dragging_pans_the_board_and_moves_nobody(seat):
    battle = field()
    camera = seat.begin(battle).board_view.camera
    (x, y), before = camera.rect((1, 1)).center, camera.origin
    seat.window.send(
        Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1),
        Event(pygame.MOUSEMOTION, pos=(x + 40, y)),
        Event(pygame.MOUSEBUTTONUP, pos=(x + 40, y), button=1),
    )
    assert camera.origin == (before[0] + 40, before[1])
    assert battle.decisions == []


def test_nothing_is_redrawn_while_a_player_thinks(seat):
    assert not seat.begin(field()).animating


def test_thirty_verbs_can_all_be_reached_on_the_bar(window):
    used = []
    bar = ActionBar(
        [VerbButton(str(n), f"Verb {n}", "", "sword", "", lambda n=n: used.append(n)) for n in range(30)], str
    )
    scene = Scene(window.app)
    scene.draw = lambda ui: bar.draw(ui, Layout(ui.area).bar, "")
    window.show(scene)
    for _ in range(3):
        window.click(*(label for label in window.labels if label.startswith("Verb")), "more")
    assert used[:30] == list(range(30))


def test_a_fault_in_watched_files_shows_over_the_last_good_map_until_they_are_mended(seat, monkeypatch):
    good, mended = field(), field()
    news = [FileError("yard.tmx: is cut short."), None, mended]

    def watch():
        if isinstance(latest := news.pop(0), FileError):
            raise latest
        return latest

    def poll():
        with monkeypatch.context() as patch:
            patch.setattr(watching, "POLL_SECONDS", 0)
            seat.window.send()

    monkeypatch.setattr(watching, "POLL_SECONDS", 1000)
    seat.begin(good, watch=watch)
    for _ in range(2):
        poll()
        assert "yard.tmx: is cut short." in seat.window.text
        assert seat.scene.battle is good
    poll()
    assert seat.scene.battle is mended
    assert "yard.tmx" not in seat.window.text


def test_a_foes_portrait_shows_the_cells_that_it_threatens(seat):
    battle = field()
    scene = seat.begin(battle)
    seat.window.hover("portrait B")
    assert scene.marks.threat == battle.view("blue").threat("B")


def test_a_sneak_is_warned_where_it_comes_close_enough_to_a_foes_back_to_be_noticed(seat):
    battle = staged("A . . . B . .", A=unit("rogue", facing="E", hidden=True), B=unit(facing="E"))
    scene = seat.begin(battle)
    seat.click("I am ready")
    seat.point_at((1, 0))
    assert scene.marks.path and not scene.marks.warnings
    seat.point_at((3, 0))
    assert scene.marks.warnings == [(2, 0)]
    assert "B may notice you this close" in seat.window.text
