import pytest

from simulator.controllers.job_indexes import open_indexes, with_index

COMPLETIONS = {
    # rule: (before, index, after, still open of six)
    "the first": ("", 1, "1", [0, 2, 3, 4, 5]),
    "two in a row are listed": ("1", 0, "0,1", [2, 3, 4, 5]),
    "a gap closes into a span": ("0,1,3,5", 2, "0-3,5", [4]),
    "once more changes nothing": ("0-3", 2, "0-3", [4, 5]),
}


@pytest.mark.parametrize(("before", "index", "after", "still_open"), COMPLETIONS.values(), ids=COMPLETIONS)
def test_completed_indexes(before, index, after, still_open):
    assert with_index(before, index) == after
    assert list(open_indexes({"spec": {"completions": 6}}, {"completedIndexes": after})) == still_open
