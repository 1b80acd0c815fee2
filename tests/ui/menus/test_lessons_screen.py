from estoc.ui.teaching.lesson import LessonScene


def finish(window, loser):
    window.scene.battle.concede(loser)
    window.scene.on_end()
    window.send()


def test_a_lost_lesson_starts_again_and_a_won_one_leads_to_the_next(title):
    title.click("Lessons", "lesson steel")
    finish(title, "blue")
    title.click("Start again")
    assert title.scene.battle.setup.ruleset_name == "steel"
    finish(title, "orange")
    title.click("Next lesson")
    assert isinstance(title.scene, LessonScene)
    assert title.scene.battle.setup.ruleset_name == title.scene.battle.setup.rules.rulesets[1]
    assert title.scene.controller.seats.humans == ["blue"]
