import pytest

from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import SeededDice
from estoc.resolver.dice.throws import ROUGH_TOTALS, Throw
from tests.resolver.rulesets.steel.sparring import bout, weapon
from tests.support import ruins, wits


def thrown(dice, throw):
    return dice.throw(throw, "")


@pytest.mark.parametrize(("count", "sides"), [(1, 100), (2, 40), (20, 100)])
def test_rough_dice_have_few_totals_and_keep_their_mean(count, sides):
    totals = distribution_of(thrown, Throw(count, sides, 3, rough=True))
    assert len(totals.outcomes) == ROUGH_TOTALS
    assert totals.mean(int) == pytest.approx(count * (sides + 1) / 2 + 3, abs=0.5)


def test_rough_dice_fall_like_any_others():
    assert thrown(SeededDice(1), Throw(20, 100, rough=True)) == thrown(SeededDice(1), Throw(20, 100))


def test_odds_are_an_estimate_only_for_huge_dice():
    huge = weapon(attack="20d100", defence="20d100")
    battle = bout(huge, huge)
    assert battle.option("strike B").odds().estimate
    battle.act("strike B", rolls=[50] * 21)
    assert battle.option("parry").odds().estimate
    assert not bout(weapon(attack="2d12")).option("strike B").odds().estimate


def test_an_estimate_is_close():
    """Half of the d20 is a plain hit for 1,010 on average, and one face a critical for twice that."""
    odds = ruins.pair({"weapon": {"attack": "20d100"}}).option("strike B").odds()
    assert odds.mean == pytest.approx(0.5 * 1010 + 0.05 * 2020, rel=0.01)


def test_a_hundred_levels_make_wits_odds_an_estimate():
    units = {"A": wits.fighter(facing="E"), "B": wits.fighter(facing="W")}
    odds = wits.scene("A B", overlay={"numbers": {"level": 1}}, **units).option("strike B").odds()
    assert (odds.estimate, odds.chance) == (True, 0.5)
