import pytest

from tools.soak import pairings, soak_one


@pytest.mark.parametrize("number", range(0, 2 * len(pairings()), 17))
def test_a_slice_of_the_soak(number):
    decisions, fault = soak_one(number)
    assert (decisions > 0, fault) == (True, "")
