from estoc.ui.art.body import SPOTS
from tests.support.staging import staged, unit


def pair(ruleset):
    battle = staged("A B", ruleset=ruleset, A=unit(facing="E"), B=unit(facing="W"))
    battle.extra |= {"pace.blue": "always", "pace.orange": "always"}
    return battle


def play_until(battle, reached):
    while not reached():
        battle.play(battle.decision.options[0])


def test_the_best_defence_is_marked_but_not_moved_and_a_number_picks_one(seat):
    battle = pair("steel")
    play_until(battle, lambda: battle.decision.topic == "defence")
    offered, asked_at = [*map(str, battle.decision.options)], len(battle.decisions)
    best = max(battle.decision.options, key=lambda option: option.worth())
    scene = seat.begin(battle)
    rows = [widget.key.removeprefix("option ") for widget in scene.controls.widgets if widget.key.startswith("option ")]
    assert [row for row in rows if row in offered] == [
        slot.verb for slot in battle.decision.slots() if slot.verb in offered
    ]
    assert scene.controls.focus == f"option {best}"
    seat.press(f"action-{rows.index(offered[1]) + 1}")
    assert battle.decisions[asked_at] == offered[1]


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
