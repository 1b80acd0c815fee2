import sys

import pytest

from estoc import Battle, UsageError
from estoc.ai.pace import matters
from estoc.ai.seats import HandChanges, Seats, seat
from estoc.resolver.api.options import Option
from estoc.text import say
from estoc.world.ecs.agenda import Decision
from tests.support.staging import staged, unit


def hit(rolls=(30, 5), **scenario):
    dodger = unit("rogue", facing="W", agility=95, dexterity=10, strength=10, techniques=[])
    battle = staged("A B", A=unit(), B=dodger, **scenario)
    battle.act("strike B", rolls=rolls)
    return battle, Seats(battle)


@pytest.mark.parametrize(
    ("order", "answer"), [("ask", "None"), ("best", "dodge"), ("parry", "parry"), ("soak", "soak")]
)
def test_a_standing_order_answers_for_a_human(order, answer):
    _, seats = hit()
    seats.set_order("orange", "defence", order)
    assert str(seats.automatic()) == answer


@pytest.mark.parametrize(("pace", "answer"), [("always", "None"), ("matters", "dodge"), ("never", "dodge")])
def test_a_plainly_best_defence_is_asked_only_of_those_who_want_every_question(pace, answer):
    _, seats = hit()
    seats.set_pace("orange", pace)
    assert str(seats.automatic()) == answer


def test_an_order_beats_the_pace_and_a_turn_is_always_asked():
    battle, seats = hit()
    battle.extra |= {"order.orange.defence": "ask", "pace.orange": "never", "pace.blue": "never"}
    assert seats.automatic() is None
    battle.act("dodge", rolls=[40])
    assert (battle.decision.topic, seats.automatic()) == ("turn", None)


@pytest.mark.parametrize(
    ("best", "other", "asked"),
    [
        ((-0.20, ""), (-0.21, ""), True),
        ((-0.20, ""), (-0.26, ""), False),
        ((-0.20, "the parry"), (-0.26, ""), True),
        ((-0.20, "the parry"), (-0.26, "the dodge"), True),
        ((-0.20, "the parry"), (-0.70, ""), False),
        ((-0.20, ""), (-0.21, "the parry"), False),
        ((0.0, ""), (-0.01, ""), False),
        ((-0.20, ""), (-0.20, ""), False),
    ],
)
def test_a_question_matters_unless_one_answer_is_best_now_and_later(best, other, asked):
    options = [
        Option(verb, weigh=worth, cost=(lambda cost=cost: say(cost)) if cost else None)
        for verb, (worth, cost) in {"one": best, "two": other}.items()
    ]
    assert matters(Decision("blue", "A", options, "defence", say("")), 0.04) is asked


@pytest.mark.parametrize(("cost", "asked"), [(None, False), (lambda: say("the parry"), True)])
def test_a_weak_blow_is_struck_unasked_only_if_it_is_free(cost, asked):
    options = [Option("counter", weigh=0.03, cost=cost), Option("pass")]
    assert matters(Decision("blue", "A", options, "counter", say("")), 0.04) is asked


@pytest.mark.parametrize(("target", "asked"), [("B", False), ("C", True)])
def test_in_anothers_turn_a_close_choice_of_blow_is_asked_only_if_the_targets_differ(target, asked):
    options = [Option("strike", "B", reckon=list, weigh=0.3), Option("power", target, reckon=list, weigh=0.29)]
    assert matters(Decision("blue", "A", options, "attack", say("")), 0.04) is asked


def test_opening_stances_and_ones_own_called_shot_are_asked():
    assert Seats(Battle.load("duel", "crystal", 1)).automatic() is None
    battle = staged("A B", ruleset="wits", A=unit(facing="E"), B=unit(facing="W"))
    battle.play("strike B")
    assert (battle.decision.topic, Seats(battle).automatic()) == ("spot", None)


@pytest.mark.parametrize(("mover", "asked"), [("human", False), ("greedy", True)])
def test_a_unit_that_a_human_mover_cannot_see_is_not_asked(mover, asked):
    battle = staged(
        "A . . . .\n. . B . .\n# # # # #\n. . . . D", A=unit(perception=0), B=unit(hidden=True, stealth=100), D=unit()
    )
    seat(battle, "blue", mover)
    seats = Seats(battle)
    seats.set_order("orange", "free-attack", "ask")
    battle.play("move 4,0")
    assert battle.decision.topic == "free-attack"
    assert (seats.automatic() is None) is asked


@pytest.mark.parametrize(("fog", "question", "turn"), [(False, "swap", "swap"), (True, "card", "cover")])
def test_a_question_needs_no_hand_over_screen_and_a_turn_with_secrets_does(fog, question, turn):
    battle, seats = hit(fog=fog)
    assert (seats.passing("orange"), seats.passing("blue")) == ("stay", question)
    battle.act("dodge", rolls=[40])
    battle.play("end")
    assert seats.passing("blue") == turn


@pytest.mark.parametrize(("pace", "changes"), [("always", 3), ("matters", 1)])
def test_control_passes_for_each_turn_and_there_and_back_for_each_question_asked(pace, changes):
    battle = Battle(hit()[0].setup, seed=1)
    battle.extra["pace.orange"] = pace
    hands = HandChanges(battle)
    for team, topic in [("blue", "turn"), ("orange", "defence"), ("blue", "turn"), ("orange", "turn")]:
        hands.note(Decision(team, "B", [Option("dodge"), Option("soak", weigh=-1)], topic, say("")))
    assert hands.count == changes


def test_an_order_that_cannot_be_obeyed_takes_the_best_odds():
    _, seats = hit(rolls=[1])
    seats.set_order("orange", "defence", "dodge")
    assert str(seats.automatic()) in ("parry", "soak")


def test_a_defence_cannot_be_ordered_never():
    with pytest.raises(UsageError):
        hit()[1].set_order("orange", "defence", "never")


def test_seats_and_orders_survive_a_save(tmp_path):
    battle = Battle.load("duel", seed=1)
    seat(battle, "Orange", "Greedy")
    Seats(battle).set_order("blue", "free-attack", "never")
    battle.save(tmp_path / "duel.estoc")
    seats = Seats(Battle.restore(tmp_path / "duel.estoc"))
    assert (seats.humans, seats.order("blue", "free-attack")) == (["blue"], "never")


def test_a_save_cannot_make_the_game_import_a_module():
    battle = Battle.load("duel", seed=1)
    battle.extra.update({f"player.{team}": "this:Zen" for team in battle.teams})
    assert Seats(battle).automatic() in battle.decision.options
    assert "this" not in sys.modules


@pytest.mark.parametrize(
    ("fog", "hidden", "orange", "secrets"),
    [
        (False, False, "human", False),
        (True, False, "human", True),
        (False, True, "human", True),
        (True, True, "greedy", False),
    ],
)
def test_only_humans_who_see_different_things_have_secrets(fog, hidden, orange, secrets):
    battle = staged("A . . . B", A=unit(hidden=hidden), B=unit(facing="E"), fog=fog)
    seat(battle, "orange", orange)
    assert Seats(battle).has_secrets("blue") is secrets
