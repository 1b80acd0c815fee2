from collections import Counter
from fractions import Fraction

import pytest

from estoc.resolver.api.odds import Stake, attack_loss, attack_odds, defence_odds, wounds_against
from estoc.resolver.common.percentile import Outcome, Percentile
from estoc.resolver.dice.distribution import chance_of, distribution_of
from estoc.resolver.dice.rolling import SeededDice
from estoc.resolver.dice.throws import Throw
from tests.resolver.coins.coins import Toss


def two_dice(dice):
    return dice.throw(Throw(2, 6, 1), "")


def exploding(dice):
    face = dice.roll(4, "")
    return face + dice.roll(4, "") if face == 4 else face


def staged_twice(dice):
    return dice.stage(exploding) + dice.stage(exploding) == 16


def exploding_on_heads(dice):
    return dice.end_with(exploding) if dice.roll(2, "") == 1 else 1


def percentile(dice, target):
    return Percentile(5, 96).roll(dice, target, "")


def test_a_throw_has_the_odds_of_its_dice():
    assert distribution_of(two_dice).chances() == {
        total + 1: Fraction(6 - abs(7 - total), 36) for total in range(2, 13)
    }


def test_a_rule_may_roll_more_dice_on_some_branches():
    expected = dict.fromkeys((1, 2, 3), Fraction(1, 4)) | dict.fromkeys((5, 6, 7, 8), Fraction(1, 16))
    assert distribution_of(exploding).chances() == expected


def test_a_stage_that_ends_some_branches_gets_their_share():
    expected = {1: Fraction(5, 8), 2: Fraction(1, 8), 3: Fraction(1, 8)} | dict.fromkeys((5, 6, 7, 8), Fraction(1, 32))
    assert distribution_of(exploding_on_heads).chances() == expected


def test_stages_are_independent():
    assert chance_of(staged_twice) == Fraction(1, 256)


@pytest.mark.parametrize(("target", "successes"), [(-20, 0), (5, 0), (60, 55), (95, 90), (140, 90)])
def test_a_percentile_test_always_has_its_criticals_and_fumbles(target, successes):
    chances = distribution_of(percentile, target).chances()
    assert chances[Outcome.CRITICAL] == chances[Outcome.FUMBLE] == Fraction(5, 100)
    assert chances.get(Outcome.SUCCESS, 0) == Fraction(successes, 100)


def test_the_defender_is_taken_to_pick_its_best_defence():
    """A blow of 3: ducking takes 1.5 on average and bracing 2, but with 3 left only bracing is sure to survive."""
    healthy, hurt = attack_odds(Toss(3, 1), Stake(10, 10)), attack_odds(Toss(3, 1), Stake(3, 10))
    assert (healthy.chance, healthy.damage) == (Fraction(1, 2), {0: Fraction(3, 4), 3: Fraction(1, 4)})
    assert (hurt.damage, hurt.downed) == ({0: Fraction(1, 2), 2: Fraction(1, 2)}, 0)
    assert [tuple(answer) for answer in hurt.answers] == [("duck", 0.5, 1.5, 0.5, 0), ("brace", 0, 2, 0, 1)]
    assert attack_loss(Toss(3, 1), Stake(3, 10)) == 0.1


def test_a_defence_is_reckoned_from_the_dice_already_shown():
    assert defence_odds(Toss(3, 1), True, "duck", Stake(3, 10)).downed == Fraction(1, 2)


def test_a_defence_that_is_not_allowed_gives_way_to_the_passive_one():
    assert wounds_against(Toss(3, 1), "parry").chances() == wounds_against(Toss(3, 1), "brace").chances()


def test_seeded_dice_follow_the_published_splitmix64_sequence():
    dice = SeededDice(1234567)
    assert [dice.face(1 << 64) - 1 for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_seeded_dice_are_fair():
    dice = SeededDice(1)
    counts = Counter(dice.face(6) for _ in range(12_000))
    assert set(counts) == set(range(1, 7))
    # The 0.1% point of chi-squared with five degrees of freedom.
    assert sum((count - 2000) ** 2 / 2000 for count in counts.values()) < 20.5


@pytest.mark.parametrize(
    ("notation", "throw"), [("d6", (1, 6, 0)), (" 2D6 + 1", (2, 6, 1)), ("d4−1", (1, 4, -1)), (3, (0, 0, 3))]
)
def test_dice_notation(notation, throw):
    assert Throw.parse(notation) == Throw(*throw)


@pytest.mark.parametrize("notation", ["", "d", "d0", "6d", "d6+", "21d6", "d101", "d6*2", True, 1.5, ["d6"]])
def test_bad_or_huge_dice_are_refused(notation):
    with pytest.raises(ValueError, match="dice"):
        Throw.parse(notation)
