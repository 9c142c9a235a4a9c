from itertools import accumulate, combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagecast.runtime.distributed.partition import balance, stage_cores


@given(st.lists(st.integers(1, 50), min_size=1, max_size=9), st.data())
def test_no_other_cut_has_a_cheaper_dearest_stage(costs, data):
    count = data.draw(st.integers(1, len(costs)))

    def dearest(cuts):
        return max(sum(costs[a:b]) for a, b in pairwise([0, *cuts]))

    sizes = balance(costs, count)
    assert (len(sizes), sum(sizes), min(sizes) > 0) == (count, len(costs), True)
    others = ([*cuts, len(costs)] for cuts in combinations(range(1, len(costs)), count - 1))
    assert dearest(accumulate(sizes)) == min(map(dearest, others))


@pytest.mark.parametrize(
    ("count", "allowed", "expected"),
    [
        (1, range(8), [[0, 4, 1, 5, 2, 6, 3, 7]]),
        (2, range(8), [[0, 4, 1, 5], [2, 6, 3, 7]]),
        (3, range(8), [[0, 4], [1, 5], [2, 6, 3, 7]]),
        (3, [0, 2, 3, 6], [[0], [2], [6, 3]]),
        (3, [1, 2], [[1], [2], [1]]),
    ],
)
def test_stages_keep_to_whole_cores_and_numa_nodes_within_the_mask(tmp_path, count, allowed, expected):
    """Two nodes of two cores, with CPU n + 4 the second thread of CPU n."""
    for cpu in range(8):
        folder = tmp_path / f"sys/devices/system/cpu/cpu{cpu}"
        (folder / "topology").mkdir(parents=True)
        (folder / f"node{cpu % 4 // 2}").mkdir()
        (folder / "topology/thread_siblings_list").write_text(f"{cpu % 4},{cpu % 4 + 4}\n")
    assert stage_cores(count, set(allowed), tmp_path) == expected
