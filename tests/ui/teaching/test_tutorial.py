from estoc.content.home import shelved


def begin(seat, skipping=0):
    seat.window.app.open.tutorial()
    seat.window.send()
    seat.wait()
    for _ in range(skipping):
        seat.press("back")
        seat.click("Skip this exercise")


def test_the_tutorial_is_played_to_its_end_by_doing_what_it_says(seat):
    begin(seat)
    seat.click_on(seat.scene.exercise.flag)
    seat.click("Next exercise")

    seat.end_turn("E")
    seat.click("Next exercise")

    seat.point_at(seat.scene.exercise.flag)
    assert "Free attack by Barin" in seat.window.text
    assert "Tip:" not in seat.window.text
    seat.click_on((7, 4))
    seat.end_turn()
    seat.click_on(seat.scene.exercise.flag)
    seat.click("Next exercise")

    seat.click_on((8, 5))
    seat.click("Next exercise")

    assert seat.asked_a_question
    seat.click("Parry")
    seat.click("Next exercise")

    assert seat.scene.marks.back_stabs == [(7, 5)]
    seat.click_on((7, 5))
    seat.click("Next exercise")

    assert seat.scene.marks.cones
    for cell in ((3, 2), (7, 1), (11, 2)):
        seat.click_on(cell)
        seat.end_turn()
    seat.click_on(seat.scene.exercise.flag)
    seat.window.click("Finish")
    assert "See the lessons" in seat.window.labels
    assert not shelved("autosaves")


def test_walking_into_the_cone_fails_the_exercise_which_can_be_started_again(seat):
    begin(seat, skipping=6)
    seat.click_on((7, 7))
    assert "Renard was seen" in seat.window.text
    seat.click("Start again")
    assert seat.scene.battle.unit("Renard").hidden


def test_the_first_attack_hits_and_wounds(seat):
    begin(seat, skipping=3)
    seat.click_on((8, 5))
    assert [event.unit for event in seat.scene.battle.events if event.kind == "hurt"] == ["Barin"]
    assert not any("fumble" in event.headline for event in seat.scene.battle.events)
