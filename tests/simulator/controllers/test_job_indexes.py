import pytest

from simulator.controllers.job_indexes import forget_lost_indexes, open_indexes, with_index
from tests.builders import manifest, run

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


def test_a_job_that_shrinks_forgets_the_indexes_past_its_end():
    status = {"completedIndexes": "0,2-5,7", "failedIndexes": "1,6", "succeeded": 6}
    forget_lost_indexes({"spec": {"completions": 4}}, status)

    assert status == {"completedIndexes": "0,2,3", "failedIndexes": "1", "succeeded": 3}


def test_an_index_costs_no_more_when_many_have_completed():
    def work_for(completions):
        pod = {"restartPolicy": "Never", "containers": [{"name": "main", "image": "busybox", "command": ["date"]}]}
        spec = {"completionMode": "Indexed", "completions": completions, "template": {"spec": pod}}
        simulation = run(version=2, objects=[manifest("Job", "shards", spec=spec)])
        assert simulation.api.store.all("Job")[0]["status"]["completedIndexes"] == f"0-{completions - 1}"
        return simulation.api.budget.spent

    assert work_for(42) - work_for(41) == work_for(22) - work_for(21)
