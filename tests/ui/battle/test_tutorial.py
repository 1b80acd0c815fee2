from estoc.content.home import shelved


def begin(seat, skipping=0):
    seat.window.app.open.tutorial()
    seat.window.send()
    seat.wait()
    for _ in range(skipping):
        seat.press("back")
        seat.click("Skip this lesson")


def test_the_tutorial_is_played_to_its_end_by_doing_what_it_says(seat):
    begin(seat)
    seat.click_on(seat.scene.lesson.flag)
    seat.click("Next lesson")

    seat.end_turn("E")
    seat.click("Next lesson")

    seat.point_at(seat.scene.lesson.flag)
    assert "Free attack by Barin" in seat.window.text
    seat.click_on((7, 4))
    seat.end_turn()
    seat.click_on(seat.scene.lesson.flag)
    seat.click("Next lesson")

    seat.click_on((8, 5))
    seat.click("Next lesson")

    assert seat.asked_a_question
    seat.click("Parry")
    seat.click("Next lesson")

    assert seat.scene.marks.back_stabs == [(7, 5)]
    seat.click_on((7, 5))
    seat.click("Next lesson")

    assert seat.scene.marks.cones
    for cell in ((3, 2), (7, 1), (11, 2)):
        seat.click_on(cell)
        seat.end_turn()
    seat.click_on(seat.scene.lesson.flag)
    seat.window.click("Finish")
    assert not seat.window.app.scenes
    assert not shelved("autosaves")


def test_walking_into_the_cone_fails_the_lesson_which_can_be_started_again(seat):
    begin(seat, skipping=6)
    seat.click_on((7, 7))
    assert "Renard was seen" in seat.window.text
    seat.click("Start again")
    assert seat.scene.battle.unit("Renard").hidden
