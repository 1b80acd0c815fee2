"""The method, tried on battles that are decided by known worths and chance."""

from pathlib import Path
from random import Random

import pytest

from estoc import FileError
from estoc.content.rules.loading import load_rules
from estoc.content.user.armies import Soldier, loadout_fault, price
from estoc.sim.pricing.checking import best_army, check_prices
from estoc.sim.pricing.fitting import fit_prices
from estoc.sim.pricing.price_list import PriceList, price_list
from estoc.sim.pricing.recruiting import mixed, rearmed, stripped
from estoc.sim.pricing.trials import Arena, read_trials
from estoc.sim.rows import Row
from estoc.sim.runner import Outcome
from tests.sim.rig import duel

STORED = Path(__file__).parents[2] / "cases" / "trials" / "format-1.jsonl"
SHIPPED = price_list(load_rules(), "steel")
KINDS = ["archer", "knight", "mage", "rogue", "spearman"]
BOW = ("weapons", "longbow")
START = PriceList(SHIPPED.ruleset, SHIPPED.tables, dict.fromkeys(KINDS, 20), {BOW: 3})


def arena_where(units=(), gear=(), massed=None, record=None):
    """Each army fights at its worth, which is higher if it is all of the kind `massed`."""
    truth, chance = (
        PriceList(START.ruleset, START.tables, START.units | dict(units), START.gear | dict(gear)),
        Random(1),
    )

    def play(runner):
        for matchup in runner.schedule.matchups:
            armies = (matchup.armies[team] for team in ("blue", "orange"))
            blue, orange = (
                truth.of(army) * (1.4 if {each.unit for each in army} == {massed} else 1) for army in armies
            )
            lead = 3 * (blue - orange) / (blue + orange) + chance.gauss(0, 0.25)
            row = Row(run="r", battle=1, seed=1, winner="blue" if lead > 0 else "orange")
            yield Outcome(row, left=dict.fromkeys(("blue", "orange"), min(1, abs(lead))))

    return Arena({"duel": duel()}, "greedy", 1, play, record)


def test_a_fit_finds_what_units_and_gear_are_worth():
    arena = arena_where({"knight": 40, "mage": 12}, {BOW: 8})
    found = fit_prices(arena, START, 400, KINDS, with_gear=True).fair_prices()
    assert found.units == pytest.approx({"archer": 20, "knight": 40, "mage": 12, "rogue": 20, "spearman": 20}, rel=0.1)
    assert found.gear[BOW] == pytest.approx(8, abs=2)


def test_a_unit_that_is_better_in_numbers_is_priced_for_that():
    found = fit_prices(arena_where(massed="archer"), START, 200, KINDS, with_gear=False).fair_prices()
    assert 1.25 < found.units["archer"] / found.units["rogue"] < 1.5


def test_a_unit_that_does_not_need_its_dear_gear_is_no_bargain_without_it():
    start = PriceList(START.ruleset, START.tables, START.units, {BOW: 12})
    found = fit_prices(arena_where(gear={BOW: 0}), start, 300, KINDS, with_gear=True).fair_prices()
    assert found.of([stripped(found, "archer")]) > 0.8 * found.units["rogue"]


def test_a_record_is_added_to_and_fitted_again_without_a_battle(tmp_path):
    def fit(battles):
        return fit_prices(arena_where(record=tmp_path / "r.jsonl"), START, battles, KINDS, with_gear=True)

    fit(20)
    more, again = fit(20), fit(0)
    assert (again.battles, again.fair_prices()) == (40, more.fair_prices())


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


def test_the_search_finds_the_bargain_within_the_budget():
    score = best_army(arena_where({"rogue": 30}), START, 200)
    assert [soldier.unit for soldier in score.army].count("rogue") >= 4
    assert START.of(score.army) <= 100


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_drawn_armies_are_legal_and_priced_as_in_the_army_builder(ruleset):
    prices, chance = price_list(load_rules(), ruleset), Random(1)
    army = mixed(prices, 90, chance)
    assert (abs(prices.of(army) - 90) <= 3, len({soldier.unit for soldier in army}) >= 3) == (True, True)
    for kind in prices.units:
        soldier = rearmed(prices, Soldier(kind), chance)
        assert (prices.of([soldier]), loadout_fault(prices.ruleset, soldier)) == (price(prices.ruleset, soldier), "")
