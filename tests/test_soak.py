import pytest

from tools.soak import IN_A_ROW, KINDS, field_of, soak_one


@pytest.mark.parametrize("number", range(0, 3 * len(KINDS) * IN_A_ROW, IN_A_ROW + 1))
def test_a_slice_of_the_soak(number):
    decisions, fault = soak_one(number)
    assert fault == ""
    # A random trigger may win the battle before anyone decides.
    assert decisions or field_of(number // IN_A_ROW).kind == "random mission"
