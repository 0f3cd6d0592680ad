import pickle
from functools import reduce

import pytest

from letterfield.core.trail import Trail


def test_growing_leaves_the_shorter_trail_as_it_was():
    one = Trail().then(1)
    two, other = one.then(2), one.then(3)
    assert (list(one), list(two), list(other)) == ([1], [1, 2], [1, 3])
    assert (len(two), two.last, Trail().last, list(reversed(two))) == (2, 2, None, [2, 1])
    assert two == Trail().then(1).then(2) != other


@pytest.mark.parametrize("length", [0, 1, 20_000])
def test_a_trail_of_any_length_can_be_pickled(length):
    trail = reduce(Trail.then, range(length), Trail())
    assert list(pickle.loads(pickle.dumps(trail))) == list(range(length))
