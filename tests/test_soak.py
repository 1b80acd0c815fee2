import pytest

from tools.soak import IN_A_ROW, KINDS, soak_one


@pytest.mark.parametrize("number", range(0, 3 * len(KINDS) * IN_A_ROW, IN_A_ROW + 1))
def test_a_slice_of_the_soak(number):
    decisions, fault = soak_one(number)
    assert (decisions > 0, fault) == (True, "")
