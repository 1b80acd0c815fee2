import pygame
import pytest
from pygame import Event, Rect

from estoc.ui.app import Scene
from estoc.ui.dialog import Dialog
from estoc.ui.toolkit.lettering import font, width_of, wrapped
from estoc.ui.toolkit.window import scale_for
from tests.support.window import key_event


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.done, self.clicks, self.name, self.size = [], [], "", "small"

    def draw(self, ui):
        ui.panel(Rect(0, 0, 600, 400))
        ui.button(Rect(10, 10, 200, 40), "First", lambda: self.done.append("first"), tip="About the first")
        ui.button(Rect(220, 10, 200, 40), "Barred", None)
        sizes = {"small": "Small", "medium": "Medium", "large": "Large"}
        ui.chooser(Rect(10, 60, 300, 40), "Size", sizes, self.size, lambda size: setattr(self, "size", size))
        rename = lambda name: setattr(self, "name", name)  # noqa: E731
        ui.text_field(Rect(10, 110, 300, 40), "Name", self.name, rename, lambda: self.done.append(self.name))
        with ui.scrolling("list", Rect(10, 160, 300, 120)) as column:
            for row in range(20):
                ui.button(column.take(40), f"Row {row}", lambda row=row: self.done.append(row))

    def handle(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.clicks.append(event.pos)
        return False

    def on_action(self, action):
        self.done.append(action)


@pytest.fixture
def form(window):
    return window.show(Form(window.app))


def test_a_click_goes_to_a_widget_or_else_to_the_scene_but_never_through_a_panel(window, form):
    window.click("First", "Barred")
    window.click_at((500, 300))
    window.click_at((900, 300))
    assert (form.done, form.clicks) == (["first"], [(900, 300)])


def test_tab_skips_what_is_disabled_and_the_arrows_step_a_chooser(window, form):
    window.press("next-focus", "right", "right", "right", "left")
    assert form.size == "large"


def test_a_tip_shows_for_the_pointer_and_for_the_keyboard(window, form):
    assert "About the first" not in window.text
    window.hover("First")
    assert "About the first" in window.text
    window.press("down")
    assert "About the first" not in window.text
    window.press("up")
    assert "About the first" in window.text


def test_the_list_scrolls_to_follow_the_focus(window, form):
    window.press(*["down"] * 15, "confirm")
    assert form.done == [12]
    assert form.controls.focused.shown == form.controls.focused.rect


def test_the_wheel_and_the_bar_both_reach_the_end_of_a_list(window, form):
    window.hover("Row 0")
    window.wheel(-50)
    window.click_at((100, 270))
    window.click_at((304, 161))
    window.click_at((100, 165))
    assert form.done == [19, 0]


def test_a_row_that_is_scrolled_away_takes_no_click(window, form):
    window.click_at((100, 300))
    assert form.done == []


def test_typing_in_a_field_sets_off_no_action(window, form):
    window.click("Name")
    window.press("e")
    window.type("Été\x1b!")
    window.press("backspace", "confirm")
    assert form.done == ["Été"]


def test_a_held_key_repeats_the_arrows_but_not_a_confirmation(window, form):
    window.send(*[key_event("confirm")] * 3, key_event("confirm", pygame.KEYUP))
    window.send(*[key_event("down")] * 3)
    assert (form.done, form.controls.focus) == (["first"], "Row 0")


def test_a_dialog_keeps_the_input_from_the_scene_below(window, form):
    window.show(Dialog(window.app, "Sure?", "Think.", [("No", None), ("Yes", lambda: form.done.append("yes"))]))
    window.click_at((20, 20))
    window.press("right", "confirm")
    assert (form.done, window.scene) == (["yes"], form)


def test_a_board_scene_keeps_the_arrows_until_tab_and_gets_them_back(window):
    form = Form(window.app)
    form.always_focused = False
    window.show(form)
    window.press("left", "next-focus", "confirm", "back", "confirm")
    assert form.done == ["left", "first", "confirm"]


def test_the_digit_row_works_on_azerty(window, form):
    window.send(Event(pygame.KEYDOWN, key=ord("é"), scancode=pygame.KSCAN_2, mod=0, unicode="é"))
    assert form.done == ["action-2"]


def test_a_held_key_is_let_go_when_the_window_loses_the_focus(window, form):
    window.send(key_event("show-zones"))
    assert window.app.keys.held("show-zones")
    window.send(Event(pygame.WINDOWFOCUSLOST))
    assert not window.app.keys.held("show-zones")


def test_a_toast_goes_once_it_has_been_read(window, form):
    window.app.notify("Saved.")
    window.send(dt=1)
    assert "Saved." in window.text
    window.send(dt=5)
    assert "Saved." not in window.text


@pytest.mark.parametrize("size", [(640, 360), (1280, 720), (1280, 1024), (1920, 1080), (3440, 1440), (3840, 2160)])
@pytest.mark.parametrize("preference", [0.5, 1, 2])
def test_there_is_always_room_for_the_smallest_layout(size, preference):
    scale = scale_for(size, preference)
    assert round(size[0] / scale) >= 1280
    assert round(size[1] / scale) >= 720


def test_wrapping_loses_nothing_and_breaks_a_word_only_if_it_must(window):
    lines = wrapped("short words and " + "x" * 60, "Sans-Regular", 15, 130)
    assert lines[0] == "short words and"
    assert "".join(lines[1:]) == "x" * 60
    assert all(width_of(line, "Sans-Regular", 15) <= 130 for line in lines)


@pytest.mark.parametrize("face", ["Sans-Regular", "Sans-Bold"])
def test_the_font_has_french_and_the_signs_of_the_odds(window, face):
    assert None not in font(face, 15).metrics("éèêàçôùœÉŒ«»’\u202f−×÷≤≥→…·")


def test_a_number_is_not_left_alone_on_the_last_line(window):
    width = width_of("Mabel joins with agility", "Sans-Bold", 13) + 4
    assert wrapped("Mabel joins with agility 50", "Sans-Bold", 13, width) == ("Mabel joins with", "agility 50")
