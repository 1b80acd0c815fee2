import sys

import pytest

from estoc import Battle, UsageError
from estoc.ai.seats import Seats, seat
from tests.support.staging import staged, unit


def hit(rolls=(30, 5)):
    battle = staged("A B", A=unit(), B=unit("rogue", facing="W", agility=95, dexterity=10, strength=10, techniques=[]))
    battle.act("strike B", rolls=rolls)
    return battle, Seats(battle)


@pytest.mark.parametrize(
    ("order", "answer"), [("ask", "None"), ("best", "dodge"), ("parry", "parry"), ("soak", "soak")]
)
def test_a_standing_order_answers_for_a_human(order, answer):
    _, seats = hit()
    seats.set_order("orange", "defence", order)
    assert str(seats.automatic()) == answer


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
