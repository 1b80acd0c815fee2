import pytest

from estoc.content.user.armies import Soldier
from estoc.sim.rows import Row
from estoc.sim.runner import pack, play_batch, unpack
from estoc.sim.tournament import Entrant, Tournament
from tests.sim.rig import duel


def played(winners):
    """Between `a` and `b`. In odd battles `a` is blue, and in even ones orange."""
    contest = Tournament([Entrant("a", "random"), Entrant("b", "greedy")], {"duel": duel()}, len(winners) // 2, 1)
    for number, winner in enumerate(winners, 1):
        team = winner and ("blue" if (winner == "a") == (number % 2 == 1) else "orange")
        contest.add(Row(run="r", battle=number, seed=number, winner=team or None))
    return contest


def test_ratings_and_intervals_are_those_of_the_odds():
    # Three to one is 400 log 3 = 191 points, and 200 battles leave 1.96 × 173.7 / √(200 × 3/16) = 56 of doubt in it.
    best, worst = played(["a", "a", "b", "a"] * 50).standings()
    assert (best.name, best.score) == ("a", (150, 0, 50))
    assert (best.rating, worst.rating) == pytest.approx((1500 + 191 / 2, 1500 - 191 / 2), abs=2)
    assert best.interval[1] - best.interval[0] == pytest.approx(56, abs=2)


def test_a_draw_is_half_a_win():
    with_draws, without = (played(each * 10).standings()[0] for each in (["a", "a", "", ""], ["a", "a", "a", "b"]))
    assert with_draws.rating == pytest.approx(without.rating, abs=0.1)


@pytest.mark.parametrize("winners", [["a"] * 100, ["", ""]])
def test_a_clean_sweep_or_no_win_at_all_has_a_finite_interval(winners):
    low, high = played(winners).standings()[0].interval
    assert 0 < low < high < 3000


def test_armies_travel_to_a_worker():
    entrants = [Entrant(kind, "greedy", (Soldier(kind, {"weapon": "mace"}),)) for kind in ("knight", "peasant")]
    schedule = Tournament(entrants, {"duel": duel()}, 1, 1).schedule
    outcomes = unpack(play_batch(pack(schedule), schedule.numbers))
    assert [outcome.row.winner for outcome in outcomes] == ["blue", "orange"]


def test_each_pair_plays_both_sides_and_no_seed_twice():
    schedule = played(["a"] * 6).schedule
    assert [each.players["blue"] for each in schedule.matchups] == ["random", "greedy"]
    assert len({schedule.battle_seed(number) for number in schedule.numbers}) == 6
