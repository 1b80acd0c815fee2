"""The method, tried on battles that are decided by known worths and chance."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from estoc import FileError
from estoc.content.rules.loading import load_rules
from estoc.content.user.armies import Soldier, loadout_fault, price
from estoc.sim.pricing.checking import check_prices
from estoc.sim.pricing.fitting import best_army, fit_prices
from estoc.sim.pricing.price_list import price_list
from estoc.sim.pricing.recruiting import mixed, rearmed
from estoc.sim.pricing.sparring import Profile, Sparring
from estoc.sim.pricing.trials import Arena, read_trials
from estoc.sim.rows import Row
from estoc.sim.runner import Outcome
from estoc.world.setup import Setup
from tests.sim.rig import duel

STORED = Path(__file__).parents[2] / "cases" / "trials" / "format-1.jsonl"
SHIPPED = price_list(load_rules(), "crystal")
KINDS = ["archer", "knight", "mage", "rogue", "spearman"]
MAUL = ("weapons", "thunder-maul")
START = replace(SHIPPED, units=dict.fromkeys(KINDS, 20), gear=dict.fromkeys(SHIPPED.gear, 2))


def no_change(soldier):
    return Profile()


def arena_where(units=(), maul=0, massed=None, record=None, player="greedy"):
    """Each army fights at its worth, which is higher if it is all of the kind `massed`. A maul adds `maul`."""
    truth, chance = START.units | dict(units), Random(1)

    def worth(army):
        total = sum(truth[each.unit] + maul * (each.gear.get("weapon") == MAUL[1]) for each in army)
        return total * (1.4 if {each.unit for each in army} == {massed} else 1)

    def play(runner):
        for matchup in runner.schedule.matchups:
            blue, orange = (worth(matchup.armies[team]) for team in ("blue", "orange"))
            lead = 3 * (blue - orange) / (blue + orange) + chance.gauss(0, 0.25)
            row = Row(run="r", battle=1, seed=1, winner="blue" if lead > 0 else "orange")
            yield Outcome(row, left=dict.fromkeys(("blue", "orange"), min(1, abs(lead))))

    return Arena({"duel": duel()}, player, 1, play, record)


def fitted(arena, battles, start=START, with_gear=True):
    return fit_prices(arena, start, no_change, battles, KINDS, with_gear=with_gear)[0]


def test_a_fit_finds_what_units_are_worth():
    found = fitted(arena_where({"knight": 40, "mage": 12}), 200, with_gear=False)
    assert found.units == pytest.approx({"archer": 20, "knight": 40, "mage": 12, "rogue": 20, "spearman": 20}, rel=0.1)
    assert found.gear == START.gear


def test_gear_costs_what_it_adds():
    found = fitted(arena_where(maul=8), 400)
    assert found.of([Soldier("rogue", {"weapon": MAUL[1]})]) == pytest.approx(28, abs=2)
    assert found.units["rogue"] == pytest.approx(20, abs=1)


def test_a_unit_that_is_better_in_numbers_is_priced_for_that():
    found = fitted(arena_where(massed="archer"), 200, with_gear=False)
    assert 1.2 < found.units["archer"] / found.units["rogue"] < 1.5


def test_a_shooter_is_priced_for_the_player_who_gets_most_out_of_it(tmp_path):
    def sparrer(soldier):
        return Profile(from_afar=soldier.unit == "archer")

    for player, worth in (("greedy", 20), ("tactician", 30)):
        arena = arena_where({"archer": worth}, record=tmp_path / "r.jsonl", player=player)
        found, _ = fit_prices(arena, START, sparrer, 150, KINDS, with_gear=False)
    assert found.units["archer"] / found.units["rogue"] > 1.28  # The mean of the two would be 1.25.


def test_a_unit_that_does_not_need_its_dear_gear_is_no_bargain_without_it():
    start = replace(START, gear=START.gear | {("weapons", "gale-bow"): 16})
    cudgelled = [Soldier("archer", {"weapon": "cudgel"})]
    assert start.of(cudgelled) == 20 + 2 - 16 // 4
    assert fitted(arena_where(), 300, start).of(cudgelled) >= 19


def test_a_record_is_added_to_and_fitted_again_without_a_battle(tmp_path):
    def fit(battles):
        return fit_prices(arena_where(record=tmp_path / "r.jsonl"), START, no_change, battles, KINDS, with_gear=True)

    fit(20)
    more, again = fit(20), fit(0)
    assert again == more
    assert again[1] == 40


def test_a_stored_record_opens_and_a_damaged_one_names_its_line(tmp_path):
    assert [trial.ruleset for trial in read_trials(STORED)] == ["ruins"] * 3
    (path := tmp_path / "r.jsonl").write_text(STORED.read_text().replace('"won"', '"one"'))
    with pytest.raises(FileError, match=r"r\.jsonl: line 1: .*`one`"):
        read_trials(path)


def test_a_check_shows_the_bargain_and_finds_the_weak_unit_an_army():
    scores = check_prices(arena_where({"knight": 40, "mage": 10}), START, KINDS, 150)
    assert scores["knight"][0].rate > 0.9
    alone, helped = scores["mage"]
    assert (alone.rate < 0.1, helped.rate > 0.45, Soldier("mage") in helped.army) == (True, True, True)


def test_a_check_gives_more_battles_to_an_army_that_reads_too_high():
    scores = check_prices(arena_where({"knight": 40, "mage": 10}), START, KINDS, 100)
    assert [len(scores[kind][0].trials) for kind in ("knight", "mage")] == [30, 10]


def test_the_search_finds_the_bargain_within_the_budget():
    prices = replace(START, units=dict.fromkeys(KINDS, 18))
    score = best_army(arena_where(maul=6), prices, no_change, 300)
    assert [soldier.gear for soldier in score.army] == [{"weapon": MAUL[1]}] * 5
    assert prices.of(score.army) == 100


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_drawn_armies_are_legal_and_priced_as_in_the_army_builder(ruleset):
    prices, chance = price_list(load_rules(), ruleset), Random(1)
    army = mixed(prices, 90, chance)
    assert (abs(prices.of(army) - 90) <= 3, len({soldier.unit for soldier in army}) >= 3) == (True, True)
    for soldier in rearmed(prices, Soldier("knight")):
        assert (prices.of([soldier]), loadout_fault(prices.ruleset, soldier)) == (price(prices.ruleset, soldier), "")


def test_sparring_sees_what_a_bow_and_a_shield_do():
    setup = Setup.load("duel", "riposte")
    profile = Sparring(setup, price_list(setup.rules, "riposte")).profile
    assert (profile(Soldier("brute")).from_afar, profile(Soldier("brute", {"weapon": "bow"})).from_afar > 0.5) == (
        0,
        True,
    )
    assert profile(Soldier("knight", {"shield": ""})).taken > profile(Soldier("knight")).taken
