"""The best mix for a size, against trying every mix; and the search for a KL limit."""

from functools import partial
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagecast.converter.quantize.allocation import Candidate, ParetoFrontier
from pagecast.converter.quantize.bit_allocator import smallest_within
from tests.converter.quantize.searches import run_search

TABLES = st.lists(
    st.lists(st.tuples(st.integers(1, 300), st.integers(0, 50)), min_size=1, max_size=4),
    min_size=1,
    max_size=4,
)


def frontier_of(table, unit=1):
    """Each matrix's format is its own size and KL."""
    rows = [
        [Candidate({i: (size * unit, kl)}, size * unit, kl) for size, kl in row]
        for i, row in enumerate(table)
    ]
    return ParetoFrontier(rows)


def totals(mix):
    return tuple(map(sum, zip(*mix, strict=True)))


@given(TABLES, st.integers(0, 900))
def test_no_mix_within_the_size_has_a_lower_kl(table, spare):
    frontier = frontier_of(table)
    budget = frontier.smallest + spare
    size, kl = totals(frontier.formats(budget).values())
    assert size <= budget
    assert kl == frontier.kl(budget) == min(kl for size, kl in map(totals, product(*table)) if size <= budget)
    assert frontier.size_for(kl) == min(size for size, mix_kl in map(totals, product(*table)) if mix_kl <= kl)


@pytest.mark.parametrize("spare", [0, 1, 10**9 + 6, 10**9 + 7, 10**11, 10**15])
def test_a_large_model_never_exceeds_its_size(spare):
    frontier = frontier_of([[(3, 9), (4, 2), (90, 0)], [(30, 40), (41, 9)]], unit=10**9 + 7)
    assert totals(frontier.formats(frontier.smallest + spare).values())[0] <= frontier.smallest + spare


@given(TABLES, st.floats(0.1, 200), st.floats(0.2, 5), st.floats(0, 5))
def test_the_search_ends_at_the_limit_however_wrong_the_estimates_are(table, limit, bias, floor):
    frontier = frontier_of(table)

    def real(size):
        return floor + bias * frontier.kl(size) ** 1.2

    tried, found = run_search(partial(smallest_within, limit, frontier), real)
    assert len(tried) == len(set(tried))
    if found is None:
        assert real(frontier.largest) > limit
    else:
        smaller = int(0.995 * found) - 1
        assert real(found) <= limit
        assert real(found) >= 0.95 * limit or smaller < frontier.smallest or real(smaller) > limit
