"""The shipped lessons teach all their tasks to a pupil who obeys, and end whatever the pupil does."""

import pytest

from estoc import Battle
from estoc.ai.players import make_player
from estoc.ai.seats import Seats
from estoc.content.maps.texts import texts_of
from estoc.content.packs.finding import find_pack
from estoc.world.setup import Setup

LESSONS = ("steel", "wits", "ruins", "crystal", "riposte")


@pytest.fixture(scope="module", params=LESSONS)
def lesson(request):
    return Setup.load(f"lessons/{request.param}")


def obey(view, decision):
    """Play what a task asks for, spend nothing unasked, and otherwise fight."""
    wanted = [verb for task in view.tasks if decision.unit in task.units for verb in task.verbs]
    options = {option.verb: option for option in reversed(decision.options)}
    if "riposte" in wanted:
        wanted.append("parry")
    if decision.topic in ("boost", "absorb", "rewind"):
        wanted.append("pass")
    asked = next((options[verb] for verb in wanted if verb in options), None)
    return asked or make_player("greedy").choose(view, decision)


def idle(view, decision):
    return next((option for option in decision.options if option.verb == "end"), decision.options[-1])


def play(setup, pupil, seed):
    battle, teacher = Battle(setup, seed), make_player("greedy")
    while decision := battle.decision:
        choose = pupil if decision.team == "blue" else teacher.choose
        battle.play(choose(battle.view(decision.team), decision))
    return battle


def test_there_is_a_lesson_for_each_ruleset_and_it_is_all_in_french(lesson):
    pack = find_pack("lessons")
    assert set(pack.maps) == set(lesson.rules.rulesets)
    assert pack.maps[lesson.ruleset_name].read_text("utf-8").count(lesson.scenario.title) == 1
    assert set(texts_of(lesson.scenario)) <= pack.translations()["fr"].keys()


def test_a_pupil_who_obeys_hears_every_explanation_and_wins(lesson):
    battle = play(lesson, obey, seed=1)
    assert battle.result.winner == "blue"
    taught = [count for name, count in battle.firings.items() if name.startswith(("Explain", "Prompt", "Farewell"))]
    assert len(taught) >= 3
    assert set(taught) == {1}


def test_it_ends_before_the_round_limit_even_if_the_pupil_does_nothing(lesson):
    assert play(lesson, idle, seed=2).result.reason in ("mission", "rout")


def test_the_crystal_lesson_asks_about_bending_time_only_while_that_is_the_task():
    battle, asked = Battle.load("lessons/crystal", seed=1), set()
    while decision := battle.decision:
        view = battle.view(decision.team)
        if (decision.topic, decision.team) == ("rewind", "blue"):
            is_the_task = any("rewind" in task.verbs for task in view.tasks)
            asked.add((is_the_task, Seats(battle).by_order(decision) is None))
        battle.play((obey if decision.team == "blue" else make_player("greedy").choose)(view, decision))
    assert asked == {(True, True), (False, False)}
