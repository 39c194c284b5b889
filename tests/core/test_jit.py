from sandbox.core.jit import with_fixed_types
from sandbox.core.math import length


def test_a_whole_number_in_the_first_call_does_not_round_later_ones():
    measure = with_fixed_types(length)
    assert measure(3, 4) == 5
    assert measure(0.3, 0.4) == 0.5
