from estoc.ui.art.body import SPOTS
from tests.support.staging import staged, unit


def pair(ruleset):
    return staged("A B", ruleset=ruleset, A=unit(facing="E"), B=unit(facing="W"))


def play_until(battle, reached):
    while not reached():
        battle.play(battle.decision.options[0])


def test_defences_are_listed_best_first_and_a_number_picks_one(seat):
    battle = pair("steel")
    play_until(battle, lambda: battle.decision.topic == "defence")
    best_first = sorted(battle.decision.options, key=lambda option: -option.worth())
    asked_at = len(battle.decisions)
    scene = seat.begin(battle)
    rows = [widget.key for widget in scene.controls.widgets if widget.key.startswith("option ")]
    assert rows == [f"option {option}" for option in best_first]
    seat.press("action-2")
    assert battle.decisions[asked_at] == str(best_first[1])


def test_a_called_shot_is_picked_on_the_figure(seat):
    battle = pair("wits")
    play_until(battle, lambda: battle.decision.topic == "spot")
    shot = next(option for option in battle.decision.options if option.word in SPOTS)
    asked_at = len(battle.decisions)
    seat.begin(battle)
    seat.click(f"spot {shot}")
    assert battle.decisions[asked_at] == str(shot)


def test_a_clash_is_shown_as_a_contest_of_scores(seat):
    battle = pair("crystal")
    play_until(battle, lambda: battle.decision.topic == "attack")
    seat.begin(battle)
    scores = [str(event.rolls[-1].total) for event in battle.events if event.kind == "clash-roll"]
    lines = seat.window.text.splitlines()
    assert all([score, name] == lines[lines.index(score) :][:2] for score, name in zip(scores[-2:], "AB", strict=True))
