from random import Random

import pytest

from estoc.sim.intervals import Differences, SeedSums, wilson


def summed(*seeds):
    sums = SeedSums()
    for seed, figures in enumerate(seeds):
        for figure in figures:
            sums.add(seed, figure)
    return sums


def differences(*each):
    found = Differences()
    for difference in each:
        found.add(difference)
    return found


@pytest.mark.parametrize("wins", [0, 7, 20])
@pytest.mark.parametrize("copies", [1, 5])
def test_playing_a_seed_again_to_the_same_end_adds_no_certainty(wins, copies):
    sums = summed(*([int(seed < wins)] * copies for seed in range(20)))
    assert sums.interval() == pytest.approx(wilson(wins, 20))


def test_battles_of_a_seed_that_go_their_own_ways_count_in_full():
    assert summed(*[[0, 0], [0, 1], [1, 0], [1, 1]] * 5).interval() == pytest.approx(wilson(20, 40))


def test_the_margin_of_a_mean_counts_seeds():
    assert summed([2, 2], [4, 4]).margin() == summed([2], [4]).margin() == pytest.approx(1.96, abs=1e-3)


def test_a_paired_interval_is_bonett_and_prices():
    # 12 seeds gained and 4 lost of 98: (13 − 5) / 100, give or take 1.96 √((0.18 − 0.08²) / 100).
    found = differences(*[1] * 12, *[-1] * 4, *[0] * 82)
    assert found.mean == pytest.approx(8 / 98)
    assert found.interval(1) == pytest.approx((-0.0017, 0.1617), abs=1e-4)
    assert found.interval(5) == pytest.approx((-0.0273, 0.1873), abs=1e-4)


def test_noise_seldom_looks_decisive_however_many_values_are_tried():
    chance, fooled = Random(1), 0
    for _ in range(200):
        first, *others = ([chance.random() < 0.5 for _ in range(40)] for _ in range(9))
        intervals = (differences(*(b - a for a, b in zip(first, other, strict=True))).interval(8) for other in others)
        fooled += any(low * high > 0 for low, high in intervals)
    assert fooled <= 0.08 * 200
