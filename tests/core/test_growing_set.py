from hypothesis import given
from hypothesis import strategies as st

from games import seeded
from letterfield.core.growing_set import GrowingSet


@seeded(100)
@given(st.lists(st.tuples(st.integers(0, 30), st.sampled_from("ABCDEF"))))
def test_every_version_stays_equal_to_a_frozenset_however_they_branch(steps):
    versions = [(GrowingSet(), frozenset())]
    for back, item in steps:
        growing, plain = versions[-1 - back % len(versions)]
        versions.append((growing.adding(item), plain | {item}))
    for growing, plain in versions:
        assert growing == plain
        assert {item for item in "ABCDEF" if item in growing} == plain
