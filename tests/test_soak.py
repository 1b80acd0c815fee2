import pytest

from tools.soak import IN_A_ROW, pairings, soak_one


@pytest.mark.parametrize("number", range(0, IN_A_ROW * len(pairings()), 701))
def test_a_slice_of_the_soak(number):
    decisions, fault = soak_one(number)
    assert (decisions > 0, fault) == (True, "")
